"""Playing many games, to see what a rule does. `balance` and `Verdict` are its public names.

Start with `experiments`, which says what to play. `workers` shares the games out in `batches`, and
`totals` adds up their results, with `intervals` for the uncertainty. `wording`, `report`,
`spreadsheet` and `charts` (which draws with `plotting`) present them. That is all that `orlop sim`
and `orlop compare` need. `balancing` builds `orlop balance` on it.
"""

from orlop_apps.lab.balancing.verdict import Verdict, balance

__all__ = ["Verdict", "balance"]
