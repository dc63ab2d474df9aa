"""The family `age-of-sail`: the words that mean the same in every sailing game.

A rule that is written `for age-of-sail` plays in any ruleset that lists `AGE_OF_SAIL` among its
`families`. `__all__` is public.
"""

from orlop.kit import Package
from orlop_rulesets.age_of_sail.cards import notes_that_hold, ship_card
from orlop_rulesets.age_of_sail.family import AGE_OF_SAIL
from orlop_rulesets.age_of_sail.fates import (
    cannot,
    is_held_back,
    link,
    note_brought_in,
    note_held_back,
    unlink,
)
from orlop_rulesets.age_of_sail.rows import Entry, between
from orlop_rulesets.age_of_sail.sailing import POINTS_OF_SAIL, PointOfSail
from orlop_rulesets.age_of_sail.scenario import ShipKeys, given_numbers, ships_by_id, two_sides
from orlop_rulesets.age_of_sail.silhouettes import SILHOUETTES
from orlop_rulesets.age_of_sail.spots import Spot, spot_of_cell, spot_of_point
from orlop_rulesets.age_of_sail.victory import claim_the_sea, score_bounties, sides_with
from orlop_rulesets.age_of_sail.words import accuracy, attacked, pace, why_not_attack

plugin = Package(__name__, "age-of-sail", family="family:AGE_OF_SAIL")

__all__ = [
    "AGE_OF_SAIL",
    "POINTS_OF_SAIL",
    "SILHOUETTES",
    "Entry",
    "PointOfSail",
    "ShipKeys",
    "Spot",
    "accuracy",
    "attacked",
    "between",
    "cannot",
    "claim_the_sea",
    "given_numbers",
    "is_held_back",
    "link",
    "note_brought_in",
    "note_held_back",
    "notes_that_hold",
    "pace",
    "score_bounties",
    "ship_card",
    "ships_by_id",
    "sides_with",
    "spot_of_cell",
    "spot_of_point",
    "two_sides",
    "unlink",
    "why_not_attack",
]
