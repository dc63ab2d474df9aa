"""Arcs, ranges and lines of fire."""

import math

from orlop.geometry.open_table import neighbours, shapes
from orlop.geometry.open_table.plane import Point, Pose, bearing, distance, offset
from orlop.geometry.open_table.shapes import Outline
from orlop_rulesets.sails_of_glory.catalogues import ARCS, TERRAIN
from orlop_rulesets.sails_of_glory.model import ArcId, Battle, Broadside, Face, Ship
from orlop_rulesets.sails_of_glory.vocabulary import vocabulary

_ENDS: dict[str | None, Face] = {"front": "bow", "back": "stern"}
_BEARING_ERROR = 0.03
"""More than two bearings can be out by together, in radians, as each is a whole degree."""


def firing_point(ship: Ship, pose: Pose, broadside: Broadside) -> Point:
    """Where the ruler starts: the middle of that side of her base, at the central arc's root."""
    return offset(pose, 0, ship.width / (-2 if broadside == "port" else 2))


def aiming_points(ship: Ship, pose: Pose) -> list[Point]:
    """Her mainmast, and the corners of her base and the middle of each edge."""
    ahead, abeam = ship.length / 2, ship.width / 2
    return [offset(pose, ahead * fore, abeam * side) for fore in (1, 0, -1) for side in (1, 0, -1)]


def ranges(battle: Battle, firer: Ship, target: Ship, broadside: Broadside) -> dict[ArcId, float]:
    """For each arc that bears, the range to the nearest point of the target that it can see."""
    origin, hand = firing_point(firer, firer.pose, broadside), -1 if broadside == "port" else 1
    if _is_wholly_on_the_other_hand(firer, target, hand):
        return {}
    points = aiming_points(target, target.pose)
    obstacles = _obstacles(battle, (firer, target), origin, *points)
    sighted = [
        (distance(origin, point), hand * (bearing(firer.at, point) - firer.heading) % 360, point)
        for point in points
    ]
    sighted.sort()
    found = {}
    for arc in ARCS.of(battle).values():
        for range, off, point in sighted:
            if arc.first <= off <= arc.last and shapes.clear_line(origin, point, obstacles):
                found[arc.id] = range
                break
    return found


def _is_wholly_on_the_other_hand(firer: Ship, target: Ship, hand: int) -> bool:
    """Whether her base is well clear of the firer's keel line, on the side away from the guns."""
    off = math.radians(bearing(firer.at, target.at) - firer.heading)
    apart = distance(firer.at, target.at)
    return -hand * math.sin(off) * apart > target.base.reach + _BEARING_ERROR * apart


@vocabulary.query
def face_hit(battle: Battle, firer: Ship, target: Ship, broadside: Broadside) -> Face:
    """The part of the target's base that a ruler crosses, from the central arc to her mainmast."""
    origin = firing_point(firer, firer.pose, broadside)
    return _ENDS.get(shapes.face_crossed(target.outline, origin, target.at), "side")


@vocabulary.query
def in_plain_view(battle: Battle, ship: Ship, other: Ship) -> bool:
    """Whether no base and no land lies between two ships' mainmasts."""
    return shapes.clear_line(
        ship.at, other.at, _obstacles(battle, (ship, other), ship.at, other.at)
    )


def _obstacles(battle: Battle, but: tuple[Ship, Ship], *points: Point) -> list[Outline]:
    """What may block a line between any two of these points."""
    land = battle.outlines_of(row.id for row in TERRAIN.of(battle).values() if row.blocks_fire)
    others = (
        ship for ship in neighbours.near(battle.units.values(), 0, *points) if ship not in but
    )
    return [*land, *(ship.outline for ship in others)]
