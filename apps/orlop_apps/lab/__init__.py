"""Playing many games, to see what a rule does. `balance` and `Verdict` are its public names.

Start with `experiments`, which says what to play. `workers` shares the games out in `batches`, and
`findings` adds up their results, with `intervals` for the uncertainty. `verdicts`, `charts`,
`report` and `spreadsheet` present them. That is all that `orlop sim` and `orlop compare` need.

`orlop balance` starts in `inquiry`. `balancing` plays until `stopping` says that it is enough, and
adds up the games' `courses` too. `evening` searches for a fair setting. `judgement` and `cautions`
put the result into words.
"""

from orlop_apps.lab.inquiry import Verdict, balance

__all__ = ["Verdict", "balance"]
