"""Bases, areas and lines of sight.

Every test is made on whole millimetres, where it is exact.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from orlop.geometry.open_table._polygons import Polygon
from orlop.geometry.open_table._segments import is_simple_ring, side_of
from orlop.geometry.open_table.plane import Point, Pose, distance, millimetres, offset

__all__ = [
    "Base",
    "Outline",
    "box",
    "clear_line",
    "crosses",
    "face_crossed",
    "gap",
    "holds",
    "nearest_point",
    "overlap",
]

Outline = tuple[Point, ...]
"""The type of a shape: its corners, in order."""
Face = Literal["front", "right", "back", "left"]

_FACES: tuple[Face, ...] = ("front", "right", "back", "left")


class Base(NamedTuple):
    """The rectangle that a piece stands on."""

    length: float
    width: float

    def at(self, pose: Pose) -> Outline:
        """Its corners, clockwise from the front left."""
        return _corners(self, pose)

    @property
    def reach(self) -> float:
        """No part of it is further than this from its centre."""
        return _reach(self)


def circle(centre: Point, radius: float) -> Outline:
    return tuple(offset(Pose(centre, heading), radius) for heading in range(0, 360, 15))


def box(corner: Point, opposite: Point) -> Outline:
    """The upright rectangle with these opposite corners."""
    return corner, (opposite[0], corner[1]), opposite, (corner[0], opposite[1])


def is_simple(outline: Outline) -> bool:
    """Whether it encloses something, and never crosses itself."""
    return is_simple_ring(_whole(outline))


def overlap(one: Outline, other: Outline) -> bool:
    """Whether two shapes share any area. Those that only touch do not."""
    return _polygon(one).overlaps(_polygon(other))


def holds(outline: Outline, point: Point) -> bool:
    """Whether a point is inside a shape, or on its edge."""
    return _polygon(outline).holds(round(point[0] * 10), round(point[1] * 10))


@lru_cache(maxsize=1024)
def gap(one: Outline, other: Outline) -> float:
    """The space between two shapes, to the nearest millimetre."""
    return round(round(_polygon(one).distance_to(_polygon(other)), 6)) / 10


def nearest_point(outline: Outline, origin: Point) -> Point:
    """The point of a shape that a ruler from `origin` reaches first."""
    x, y = _polygon(outline).nearest_to((millimetres(origin[0]), millimetres(origin[1])))
    return round(round(x, 6)) / 10, round(round(y, 6)) / 10


def crosses(start: Point, end: Point, outline: Outline) -> bool:
    """Whether a line passes through a shape. One that only grazes it does not."""
    return not clear_line(start, end, (outline,))


def clear_line(start: Point, end: Point, obstacles: Iterable[Outline]) -> bool:
    """Whether a line crosses none of some shapes."""
    line = None
    for obstacle in obstacles:
        line = line or _whole((start, end))
        if _polygon(obstacle).is_entered(*line):
            return False
    return True


def face_crossed(corners: Outline, origin: Point, target: Point) -> Face | None:
    """The face by which a line from outside enters a base. A corner counts as the long side."""
    line = _whole((origin, target))
    ring = _whole(corners)
    for index in (1, 3, 0, 2):
        edge = ring[index], ring[(index + 1) % 4]
        outside = side_of(edge, line[0]) < 0 <= side_of(edge, line[1])
        if outside and side_of(line, edge[0]) * side_of(line, edge[1]) <= 0:
            return _FACES[index]
    return None


def _whole(points: Iterable[Point]) -> list[tuple[int, int]]:
    return [(round(x * 10), round(y * 10)) for x, y in points]


@lru_cache(maxsize=256)
def _reach(base: Base) -> float:
    return distance((0, 0), (base.length / 2, base.width / 2)) + 0.2


@lru_cache(maxsize=4096)
def _corners(base: Base, pose: Pose) -> Outline:
    ahead, right = base.length / 2, base.width / 2
    return (
        offset(pose, ahead, -right),
        offset(pose, ahead, right),
        offset(pose, -ahead, right),
        offset(pose, -ahead, -right),
    )


@lru_cache(maxsize=4096)
def _polygon(outline: Outline) -> Polygon:
    return Polygon(_whole(outline))
