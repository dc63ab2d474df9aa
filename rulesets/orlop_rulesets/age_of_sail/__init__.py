"""The family `age-of-sail`: the words that mean the same in every sailing game.

A rule that is written `for age-of-sail` plays in any ruleset that lists `AGE_OF_SAIL` among its
`families`. `__all__` is public.
"""

from orlop.kit import Package
from orlop_rulesets.age_of_sail.family import AGE_OF_SAIL
from orlop_rulesets.age_of_sail.fates import cannot, is_held_back, note_brought_in, note_held_back
from orlop_rulesets.age_of_sail.spots import Spot, spot_of_cell, spot_of_point
from orlop_rulesets.age_of_sail.words import accuracy, attacked, pace, why_not_attack

plugin = Package(__name__, "age-of-sail", family="family:AGE_OF_SAIL")

__all__ = [
    "AGE_OF_SAIL",
    "Spot",
    "accuracy",
    "attacked",
    "cannot",
    "is_held_back",
    "note_brought_in",
    "note_held_back",
    "pace",
    "spot_of_cell",
    "spot_of_point",
    "why_not_attack",
]
