"""Staging an example that is written for the whole family `age-of-sail`."""

from orlop.kit import Staging
from orlop_rulesets.age_of_sail import MAP_IN_GUNSHOTS, Example
from orlop_rulesets.sails_of_glory.firing import combat_phase
from orlop_rulesets.sails_of_glory.reloading import reloading_phase

_GUNSHOT = 26
_BASE_WIDTH = 3.6


def stage(example: Example) -> Staging:
    ships = [{"log": "concorde", "at": at} for at in example.places(_GUNSHOT, _BASE_WIDTH)]
    scenario = {
        "map": {"size": [_GUNSHOT * MAP_IN_GUNSHOTS] * 2},
        "wind": 270 if example.wind_is_from_the_left else 90,
    }
    return example.staged(scenario, ships, {"combat": combat_phase, "reloading": reloading_phase})
