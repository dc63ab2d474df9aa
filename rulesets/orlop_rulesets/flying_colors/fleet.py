"""Finding ships: lists of them, the nearest enemy, and the distance between two."""

from orlop.geometry import hexes
from orlop.kit import Side, why_not_see
from orlop_rulesets.flying_colors.model import Battle, Ship
from orlop_rulesets.flying_colors.vocabulary import vocabulary

_SEARCHED_FIRST = 6
"""The nearest enemy is sought within this many hexes first, which is quicker in a large fleet."""


@vocabulary.field
def ships(battle: Battle) -> list[Ship]:
    """The ships still fighting, in the scenario's order."""
    return battle.ships_in_action()


@vocabulary.field
def all_ships(battle: Battle) -> list[Ship]:
    """Every ship of the battle, whatever has become of her."""
    return list(battle.units.values())


@vocabulary.field
def active_ship(battle: Battle) -> Ship | None:
    """The ship whose activation it is."""
    return battle.units[battle.active] if battle.active else None


@vocabulary.field
def enemy(battle: Battle, side: Side) -> Side:
    """The other side."""
    return battle.enemy_of(side)


@vocabulary.field
def enemies(battle: Battle, ship: Ship) -> list[Ship]:
    """The other side's ships still fighting."""
    return [other for other in battle.units.values() if other.side != ship.side and other.in_action]


def enemies_within(battle: Battle, ship: Ship, reach: int) -> list[Ship]:
    near = hexes.within(battle.units.values(), reach, ship.at)
    return [other for other in near if other.side != ship.side and other.in_action]


def sighted(battle: Battle, ship: Ship) -> list[Ship]:
    """The enemies that her side can see."""
    if not why_not_see.is_hooked(battle):
        return enemies(battle, ship)
    return [other for other in enemies(battle, ship) if battle.sees(ship.side, other)]


def nearest_enemy(battle: Battle, ship: Ship) -> Ship | None:
    near = enemies_within(battle, ship, _SEARCHED_FIRST)
    seen = [other for other in near if battle.sees(ship.side, other)] or sighted(battle, ship)
    return min(seen, key=lambda other: distance(battle, ship, other), default=None)


@vocabulary.query
def named(battle: Battle, name: str) -> Ship | None:
    """The first ship of this name."""
    return next((ship for ship in battle.units.values() if ship.name == name), None)


@vocabulary.query
def distance(battle: Battle, one: Ship, other: Ship) -> int:
    """The hexes between two ships."""
    return hexes.distance(one.at, other.at)
