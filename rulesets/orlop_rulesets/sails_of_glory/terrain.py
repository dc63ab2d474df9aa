"""Shoals, land, and the edge of the table."""

from functools import lru_cache

from orlop.geometry.open_table import neighbours, pieces, shapes
from orlop.geometry.open_table.plane import Point, Pose, offset
from orlop_rulesets.sails_of_glory.catalogues import TERRAIN, Water, log_of
from orlop_rulesets.sails_of_glory.model import Battle, Ship
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary


@vocabulary.value
def draught(battle: Battle, ship: Ship) -> int:
    """What decides the terrain that a ship runs aground on: her Burden."""
    return log_of(battle, ship).burden


def under_keel(battle: Battle, ship: Ship, pose: Pose) -> list[str]:
    """The terrain at her bow, her mainmast and her stern."""
    keel = offset(pose, ship.length / 2), pose.at, offset(pose, -ship.length / 2)
    return [pieces.terrain(battle, point) for point in keel]


def bad_ground(battle: Battle, ship: Ship, pose: Pose) -> Water | None:
    """What she would be aground on, if she lay there."""
    if not is_near_terrain(battle, pose.at, ship.length):
        return None
    waters = (TERRAIN.of(battle)[kind] for kind in under_keel(battle, ship, pose))
    return next((water for water in waters if water.grounds_burden(draught(battle, ship))), None)


def is_near_terrain(battle: Battle, at: Point, reach: float) -> bool:
    """False if there is only open water, on which no ship grounds, within reach of a point."""
    x, y = at
    for zone in battle.zones:
        left, top, right, bottom = _bounds(zone.outline)
        if left - reach <= x <= right + reach and top - reach <= y <= bottom + reach:
            return True
    return bool(battle.zones and TERRAIN.of(battle)[pieces.OPEN].grounds)


@lru_cache(maxsize=1024)
def _bounds(outline: shapes.Outline) -> tuple[float, float, float, float]:
    across, down = zip(*outline, strict=True)
    return min(across), min(down), max(across), max(down)


def distance_to_edge(battle: Battle, at: Point) -> float:
    """The centimetres to the nearest edge, which are negative beyond it."""
    return min(*at, battle.size[0] - at[0], battle.size[1] - at[1])


def is_unsafe(battle: Battle, ship: Ship, pose: Pose) -> bool:
    return not battle.holds(pose.at) or bad_ground(battle, ship, pose) is not None


def has_room(battle: Battle, ship: Ship, pose: Pose) -> bool:
    """Whether she could be put there: clear of every base, and afloat unless she is aground."""
    if ship.status != "aground" and is_unsafe(battle, ship, pose):
        return False
    near = neighbours.near(battle.units.values(), ship.base.reach, pose.at)
    return not any(shapes.overlap(ship.base.at(pose), other.outline) for other in near)
