"""The wind, and how a ship lies to it."""

from orlop.geometry.squares import QUARTERS, Direction
from orlop_rulesets.age_of_sail import PointOfSail
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.vocabulary import vocabulary

_BY_QUARTERS_OFF_THE_WIND = ("close-hauled", "reaching", "running", "reaching")


@vocabulary.value
def point_of_sail(battle: Battle, ship: Ship) -> PointOfSail:
    """How a ship lies to the wind, which limits her maneuvers."""
    return _BY_QUARTERS_OFF_THE_WIND[QUARTERS[ship.facing] - QUARTERS[battle.wind]]


@vocabulary.setter("wind")
def set_wind(battle: Battle, wind: Direction) -> None:
    battle.wind = wind
