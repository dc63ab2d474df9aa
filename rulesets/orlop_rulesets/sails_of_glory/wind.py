"""How a ship lies to the wind: taken aback, beating, reaching or running."""

from orlop.kit import Rulebook
from orlop_rulesets.sails_of_glory.catalogues import FIGURES
from orlop_rulesets.sails_of_glory.model import ABACK, Attitude, Battle, Ship
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary


@vocabulary.value
def attitude_on(battle: Battle, ship: Ship, heading: int) -> Attitude:
    """How a ship would lie to the wind on a heading."""
    return battle.rules.derive(attitudes)[(heading - battle.wind) % 360]


def attitudes(rules: Rulebook) -> list[Attitude]:
    """How any ship lies, by her degrees clockwise from the wind, unless a rule says otherwise."""
    figures = FIGURES.under(rules)

    def lying(off_the_wind: int) -> Attitude:
        if off_the_wind < figures["beating-from"].value:
            return ABACK
        if off_the_wind < figures["reaching-from"].value:
            return "beating"
        return "reaching" if off_the_wind < figures["running-from"].value else "running"

    return [lying(min(degrees, 360 - degrees)) for degrees in range(360)]


@vocabulary.field
def attitude(battle: Battle, ship: Ship) -> Attitude:
    """How she lies to the wind."""
    return attitude_on(battle, ship, ship.heading)


@vocabulary.setter("wind")
def _set_wind(battle: Battle, wind: int) -> None:
    battle.wind = wind % 360
