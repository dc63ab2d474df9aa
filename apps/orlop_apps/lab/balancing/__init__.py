"""`orlop balance`, which starts in `verdict`.

`until_sure` plays until `stopping` says that it is enough, and adds up the `game_details` too.
`fair_setting` searches among `setting_trials` for the fairest. `sentences` and
`warnings_and_tables` put the result into words.
"""
