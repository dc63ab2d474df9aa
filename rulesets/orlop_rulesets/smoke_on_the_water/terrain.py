"""What lies under a ship, and where she can safely go."""

from collections.abc import Iterator

from orlop.geometry.open_table import neighbours, pieces, shapes
from orlop.geometry.open_table.pieces import TerrainId
from orlop.geometry.open_table.plane import Point, Pose, distance, offset
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import DRAUGHTS, TERRAIN, Water
from orlop_rulesets.smoke_on_the_water.catalogues.vessels import build_of
from orlop_rulesets.smoke_on_the_water.model import Battle, Ship
from orlop_rulesets.smoke_on_the_water.vocabulary import vocabulary


def leading_end(ship: Ship, pose: Pose, astern: bool = False) -> Point:
    """The part of her that meets things first."""
    return offset(pose, -ship.length / 2 if astern else ship.length / 2)


def water_at(battle: Battle, point: Point) -> Water:
    return TERRAIN.of(battle)[pieces.terrain(battle, point)]


@vocabulary.value
def depth_needed(battle: Battle, ship: Ship) -> int:
    """The water that she needs, which is from 1 to 4 by her draught."""
    return DRAUGHTS.of(battle)[ship.draught].depth


def too_shallow(battle: Battle, ship: Ship, water: Water) -> bool:
    return water.dry or 0 < water.depth <= depth_needed(battle, ship)


def is_dangerous(battle: Battle, ship: Ship, water: Water) -> bool:
    return water.shunned or too_shallow(battle, ship, water)


def along_keel(battle: Battle, ship: Ship, pose: Pose) -> Iterator[Water]:
    ends = leading_end(ship, pose), pose.at, leading_end(ship, pose, astern=True)
    return (water_at(battle, point) for point in ends)


def lies_clear(battle: Battle, ship: Ship, pose: Pose) -> bool:
    keel = along_keel(battle, ship, pose)
    return battle.holds(pose.at) and not any(is_dangerous(battle, ship, water) for water in keel)


def fouls(ship: Ship, pose: Pose, other: Ship, other_pose: Pose) -> bool:
    near = distance(pose.at, other_pose.at) < ship.base.reach + other.base.reach
    return near and shapes.overlap(ship.base.at(pose), other.base.at(other_pose))


def gap_within(battle: Battle, ship: Ship, other: Ship, reach: float) -> bool:
    """Whether two bases are no more than so far apart. Their centres can usually tell."""
    spare = distance(ship.at, other.at) - reach
    if not 0 < spare <= ship.base.reach + other.base.reach:
        return spare <= 0
    return pieces.gap(battle, ship, other) <= reach


@vocabulary.query
def has_room(battle: Battle, ship: Ship, at: Point, heading: int) -> bool:
    """Whether a ship could lie at a place: on the table, off the land, and clear of the others."""
    pose = Pose(at, heading % 360)
    near = neighbours.near(battle.units.values(), ship.base.reach, at)
    others = (other for other in near if other is not ship)
    return (
        battle.holds(at)
        and not any(water.dry for water in along_keel(battle, ship, pose))
        and not any(fouls(ship, pose, other, other.pose) for other in others)
    )


def can_lie(battle: Battle, ship: Ship, pose: Pose) -> bool:
    """Whether she could be put back there. What is aground, or does not float, needs no water."""
    if build_of(battle, ship).floats and not ship.aground:
        return has_room(battle, ship, *pose)
    return not any(fouls(ship, pose, other, other.pose) for other in battle.ships_on_table())


@vocabulary.query
def passed_within(battle: Battle, ship: Ship, place: Point, reach: float) -> bool:
    """Whether a ship's keel lies within so many centimetres of a place, or did this turn."""
    ends = leading_end(ship, ship.pose), leading_end(ship, ship.pose, astern=True)
    return any(distance(point, place) <= reach for point in (*ship.wake, *ends, ship.at))


@vocabulary.event
def terrain_crossed(battle: Battle, ship: Ship, terrain: TerrainId) -> None:
    """A ship has steamed over some terrain. It is announced once a move, when all have moved."""
