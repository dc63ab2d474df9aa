"""The family `age-of-sail`: the words that mean the same in every sailing game.

A rule that is written `for age-of-sail` plays in any ruleset that lists `AGE_OF_SAIL` among its
`families`. `__all__` is public.
"""

from orlop.kit import Package
from orlop_rulesets.age_of_sail.cards import notes_that_hold, ship_card
from orlop_rulesets.age_of_sail.choices import allowed, ask_allowed
from orlop_rulesets.age_of_sail.defaults import (
    SizeClass,
    damage_hull,
    damage_rigging,
    fate,
    hull_condition,
    lengths,
    lengths_apart,
    repair_hull,
    repair_rigging,
    rigging_condition,
    size_class,
)
from orlop_rulesets.age_of_sail.examples import MAP_IN_GUNSHOTS, Example
from orlop_rulesets.age_of_sail.family import AGE_OF_SAIL, CONFORMANCE, MEASURES
from orlop_rulesets.age_of_sail.fates import (
    Fate,
    cannot,
    is_held_back,
    link,
    note_brought_in,
    note_held_back,
    say_if_held_back,
    unlink,
)
from orlop_rulesets.age_of_sail.openings import DeclaredFire, let_rules_set
from orlop_rulesets.age_of_sail.required import (
    bring_in,
    condition,
    give_up,
    gunshots,
    gunshots_apart,
    hold_back,
    in_action,
    is_prize,
    mend_hits,
    retake,
    shift_wind,
    spot,
    take_hits,
    to_windward,
)
from orlop_rulesets.age_of_sail.rows import Entry, between
from orlop_rulesets.age_of_sail.sailing import POINTS_OF_SAIL, PointOfSail
from orlop_rulesets.age_of_sail.scenario import ShipKeys, given_numbers, ships_by_id, two_sides
from orlop_rulesets.age_of_sail.silhouettes import SILHOUETTES
from orlop_rulesets.age_of_sail.spots import Spot, spot_of_cell, spot_of_point
from orlop_rulesets.age_of_sail.victory import claim_the_sea, score_bounties, sides_with
from orlop_rulesets.age_of_sail.words import (
    accuracy,
    all_ships,
    attacked,
    enemies,
    pace,
    ship_lost,
    ship_sunk,
    ships,
    why_not_attack,
)

plugin = Package(__name__, "age-of-sail", family="family:AGE_OF_SAIL")

__all__ = [
    "AGE_OF_SAIL",
    "CONFORMANCE",
    "MAP_IN_GUNSHOTS",
    "MEASURES",
    "POINTS_OF_SAIL",
    "SILHOUETTES",
    "DeclaredFire",
    "Entry",
    "Example",
    "Fate",
    "PointOfSail",
    "ShipKeys",
    "SizeClass",
    "Spot",
    "accuracy",
    "all_ships",
    "allowed",
    "ask_allowed",
    "attacked",
    "between",
    "bring_in",
    "cannot",
    "claim_the_sea",
    "condition",
    "damage_hull",
    "damage_rigging",
    "enemies",
    "fate",
    "give_up",
    "given_numbers",
    "gunshots",
    "gunshots_apart",
    "hold_back",
    "hull_condition",
    "in_action",
    "is_held_back",
    "is_prize",
    "lengths",
    "lengths_apart",
    "let_rules_set",
    "link",
    "mend_hits",
    "note_brought_in",
    "note_held_back",
    "notes_that_hold",
    "pace",
    "repair_hull",
    "repair_rigging",
    "retake",
    "rigging_condition",
    "say_if_held_back",
    "score_bounties",
    "shift_wind",
    "ship_card",
    "ship_lost",
    "ship_sunk",
    "ships",
    "ships_by_id",
    "sides_with",
    "size_class",
    "spot",
    "spot_of_cell",
    "spot_of_point",
    "take_hits",
    "to_windward",
    "two_sides",
    "unlink",
    "why_not_attack",
]
