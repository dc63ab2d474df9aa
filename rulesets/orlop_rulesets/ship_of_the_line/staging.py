"""Staging an example that is written for the whole family `age-of-sail`."""

from orlop.kit import Staging
from orlop_rulesets.age_of_sail import MAP_IN_GUNSHOTS, Example
from orlop_rulesets.ship_of_the_line.firing import firing_phase

_GUNSHOT = 6


def stage(example: Example) -> Staging:
    ships = [
        {"hull": "large-fifth-rate", "at": [round(across), round(down)], "facing": "north"}
        for across, down in example.places(_GUNSHOT)
    ]
    scenario = {
        "map": {"size": [_GUNSHOT * MAP_IN_GUNSHOTS] * 2},
        "wind": "west" if example.wind_is_from_the_left else "east",
    }
    return example.staged(scenario, ships, {"firing": firing_phase})
