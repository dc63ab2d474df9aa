"""How a ship lies to the wind: taken aback, beating, reaching or running."""

from orlop.geometry.open_table.plane import turn_between
from orlop_rulesets.sails_of_glory.catalogues import figure
from orlop_rulesets.sails_of_glory.model import ABACK, Attitude, Battle, Ship
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary


@vocabulary.value
def attitude_on(battle: Battle, ship: Ship, heading: int) -> Attitude:
    """How a ship would lie to the wind on a heading."""
    off_the_wind = abs(turn_between(heading, battle.wind))
    if off_the_wind < figure(battle, "beating-from"):
        return ABACK
    if off_the_wind < figure(battle, "reaching-from"):
        return "beating"
    return "reaching" if off_the_wind < figure(battle, "running-from") else "running"


@vocabulary.field
def attitude(battle: Battle, ship: Ship) -> Attitude:
    """How she lies to the wind."""
    return attitude_on(battle, ship, ship.heading)


@vocabulary.setter("wind")
def _set_wind(battle: Battle, wind: int) -> None:
    battle.wind = wind % 360
