"""What the map's terrain does: it grounds ships, and stops shots."""

from orlop.geometry.open_table.plane import Point
from orlop.geometry.open_table.shapes import Outline
from orlop_rulesets.form_line_of_battle.catalogues import TERRAIN, type_of
from orlop_rulesets.form_line_of_battle.model import Battle, Ship
from orlop_rulesets.form_line_of_battle.vocabulary import vocabulary


@vocabulary.value
def draught(battle: Battle, ship: Ship) -> int:
    """She grounds on terrain whose depth is less than this."""
    return type_of(battle, ship).draught


def shallows(battle: Battle, ship: Ship) -> list[Outline]:
    """The terrain that she draws too much water for."""
    return shallower_than(battle, draught(battle, ship)) if battle.zones else []


def shallower_than(battle: Battle, depth: int) -> list[Outline]:
    terrain = TERRAIN.of(battle)
    return [zone.outline for zone in battle.zones if terrain[zone.terrain].depth < depth]


@vocabulary.query
def crosses_land(battle: Battle, origin: Point, mark: Point) -> bool:
    """Whether a line crosses land. A battery fires, and is fired at, over the land it stands on."""
    return battle.screened(origin, mark, lambda kind: TERRAIN.of(battle)[kind].blocks_fire)
