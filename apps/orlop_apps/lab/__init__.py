"""Playing many games, to see what a rule does. `orlop sim`, `orlop compare` and the table use it.

Start with `experiments`, which says what to play. `workers` shares the games out in `batches`, and
`findings` adds up their results, with `intervals` for the uncertainty. `verdicts`, `charts`,
`report` and `spreadsheet` present them.
"""
