"""The programs that people run, built on the engine. None of them names a ruleset.

`cli` is the `orlop` command, and the place to start. It calls on `terminal` to play at a keyboard,
`table` to play in a browser, `mail` to play by letter, and `lab` to measure a rule over many games.
`gym` is for programs that learn to play. `starters` copies `templates` for `orlop new`.
"""
