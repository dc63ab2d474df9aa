"""Staging an example that is written for the whole family `age-of-sail`."""

from orlop.kit import Staging
from orlop_rulesets.age_of_sail import MAP_IN_GUNSHOTS, Example
from orlop_rulesets.smoke_on_the_water.firing import gunnery_phase

_GUNSHOT = 85


def stage(example: Example) -> Staging | None:
    if example.windward:
        return None
    # Heavy smoothbores, so that her guns reach exactly one gunshot.
    guns = {"port-deck": ["HSB"] * 3, "starboard-deck": ["HSB"] * 3}
    ships = [
        {"vessel": "hartford", "navy": "union", "guns": guns, "speed": "slow", "at": at}
        for at in example.places(_GUNSHOT)
    ]
    scenario = {"map": {"size": [_GUNSHOT * MAP_IN_GUNSHOTS] * 2}}
    return example.staged(scenario, ships, {"gunnery": gunnery_phase})
