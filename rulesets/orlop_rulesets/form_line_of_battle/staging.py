"""Staging an example that is written for the whole family `age-of-sail`."""

from orlop.kit import Staging
from orlop_rulesets.age_of_sail import MAP_IN_GUNSHOTS, Example
from orlop_rulesets.form_line_of_battle.firing import open_fire
from orlop_rulesets.form_line_of_battle.model import Battle

_GUNSHOT = 40


def stage(example: Example) -> Staging:
    # A frigate's guns fall short of a whole gunshot.
    ships = [{"type": "third-rate", "at": at} for at in example.places(_GUNSHOT)]
    scenario = {
        "map": {"size": [_GUNSHOT * MAP_IN_GUNSHOTS] * 2},
        "wind": 270 if example.wind_is_from_the_left else 90,
    }
    return example.staged(scenario, ships, {"firing": _each_side_fires})


def _each_side_fires(battle: Battle) -> None:
    for ship in battle.ships_in_action():
        battle.phasing, ship.fired = ship.side, ()
        open_fire(battle, ship)
