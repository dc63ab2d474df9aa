"""Staging an example that is written for the whole family `age-of-sail`."""

from orlop.geometry import hexes
from orlop.kit import Staging
from orlop_rulesets.age_of_sail import MAP_IN_GUNSHOTS, Example
from orlop_rulesets.flying_colors import firing, orders
from orlop_rulesets.flying_colors.model import Battle

_GUNSHOT = 8


def stage(example: Example) -> Staging:
    frigate = {"nation": "british", "counter": "british-shannon"}
    ships = [
        frigate | {"at": hexes.hex_at(round(across), round(down))}
        for across, down in example.places(_GUNSHOT)
    ]
    scenario = {
        "map": {"size": [_GUNSHOT * MAP_IN_GUNSHOTS] * 2},
        "year": 1805,
        "wind": 3 if example.wind_is_from_the_left else 5,
    }
    return example.staged(scenario, ships, {"activation": _each_ship_fires})


def _each_ship_fires(battle: Battle) -> None:
    """An activation with no movement points, and one shot."""
    for ship in battle.ships_in_action():
        ship.fired, battle.active = (), ship.id
        if ship.in_action and isinstance(shot := orders.ask_what_next(battle, ship, {}, []), dict):
            firing.fire(battle, ship, battle.units[shot["target"]], shot["aim"])
    battle.active = None
