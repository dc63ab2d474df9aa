"""The map, and finding things on it."""

from orlop.geometry import hexes
from orlop.geometry.hexes import Hex
from orlop.kit import RuleFault, Side
from orlop_rulesets.flying_colors.catalogues import AREAS, CARDS
from orlop_rulesets.flying_colors.model import AreaId, Battle, CardId, Ship, TerrainId
from orlop_rulesets.flying_colors.vocabulary import vocabulary

_FIRST_LOOK = 6
"""Hexes within which a ship in a fleet action nearly always has an enemy."""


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
def every_card(battle: Battle) -> list[CardId]:
    """The deck, with each card as often as it has copies."""
    return [card.id for card in CARDS.of(battle).values() for _ in range(card.copies)]


@vocabulary.field
def every_area(battle: Battle) -> list[AreaId]:
    """The named areas of the maps."""
    return list(AREAS.of(battle))


@vocabulary.field
def enemy(battle: Battle, side: Side) -> Side:
    """The other side."""
    return battle.enemy_of(side)


@vocabulary.field
def enemies(battle: Battle, ship: Ship) -> list[Ship]:
    """The other side's ships still fighting."""
    return [other for other in battle.ships_in_action() if other.side != ship.side]


def enemies_within(battle: Battle, ship: Ship, reach: int) -> list[Ship]:
    near = hexes.within(battle.units.values(), reach, ship.at)
    return [other for other in near if other.side != ship.side and other.in_action]


def sighted(battle: Battle, ship: Ship) -> list[Ship]:
    """The enemies that her side can see."""
    return [other for other in enemies(battle, ship) if battle.sees(ship.side, other)]


@vocabulary.field
def terrain(battle: Battle, hex: Hex) -> TerrainId:
    """What is there."""
    return battle.terrain.get(hex, "sea")


def hazardous(battle: Battle, hex: Hex) -> bool:
    """Whether a hex is anything but open sea on the map."""
    return battle.terrain.get(hex, "sea") != "sea" or not hexes.on_map(hex, battle.size)


def nearest_enemy(battle: Battle, ship: Ship) -> Ship | None:
    near = enemies_within(battle, ship, _FIRST_LOOK)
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


@vocabulary.query
def hexes_apart(battle: Battle, one: Hex, other: Hex) -> int:
    """The steps from one hex to another."""
    return hexes.distance(one, other)


@vocabulary.query
def hex_at(battle: Battle, column: int, row: int) -> Hex:
    """The hex in this column and row."""
    return hexes.hex_at(column, row)


@vocabulary.query
def hexes_between(battle: Battle, corner: Hex, opposite: Hex) -> list[Hex]:
    """The hexes of the map in a rectangle."""
    found = hexes.rectangle(corner, opposite)
    battle.spend(20 * len(found))
    return [hex for hex in found if hexes.on_map(hex, battle.size)]


@vocabulary.query
def hexes_of(battle: Battle, area: AreaId) -> list[Hex]:
    """The hexes of a named area."""
    row = AREAS.of(battle)[area]
    return hexes_between(battle, row.corner, row.opposite)


@vocabulary.effect
def lay(battle: Battle, hex: Hex, terrain: TerrainId) -> None:
    """Put terrain on a hex."""
    battle.terrain[hex] = terrain


@vocabulary.setter("wind")
def shift_wind(battle: Battle, heading: int) -> None:
    battle.wind = hexes.turned(heading, 0)


@vocabulary.setter("heading")
def turn(battle: Battle, ship: Ship, heading: int) -> None:
    ship.heading = hexes.turned(heading, 0)


@vocabulary.setter("at")
def put(battle: Battle, ship: Ship, hex: Hex) -> None:
    if not hexes.on_map(hex, battle.size):
        raise RuleFault(f"puts {ship.name} at {hex}, which is off the map")
    ship.at = hex
