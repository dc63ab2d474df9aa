"""The map: its hexes, its named areas and what is in them."""

from orlop.geometry import hexes
from orlop.geometry.hexes import Hex
from orlop_rulesets.flying_colors.catalogues import AREAS
from orlop_rulesets.flying_colors.model import AreaId, Battle, TerrainId
from orlop_rulesets.flying_colors.vocabulary import vocabulary


@vocabulary.field
def every_area(battle: Battle) -> list[AreaId]:
    """The named areas of the maps."""
    return list(AREAS.of(battle))


@vocabulary.field
def terrain(battle: Battle, hex: Hex) -> TerrainId:
    """What is there."""
    return battle.terrain.get(hex, "sea")


def hazardous(battle: Battle, hex: Hex) -> bool:
    """Whether a hex is anything but open sea on the map."""
    return battle.terrain.get(hex, "sea") != "sea" or not hexes.on_map(hex, battle.size)


@vocabulary.query
def hexes_apart(battle: Battle, one: Hex, other: Hex) -> int:
    """The steps from one hex to another."""
    return hexes.distance(one, other)


@vocabulary.query
def hex_at(battle: Battle, column: int, row: int) -> Hex:
    """The hex in this column and row."""
    return hexes.hex_at(column, row)


@vocabulary.query
def next_hex(battle: Battle, hex: Hex, heading: int) -> Hex:
    """The hex beside this one, on a heading. It may be off the map."""
    return hexes.stepped(hex, hexes.turned(heading, 0))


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
