"""Bases, areas and lines of sight.

Shapely is given whole millimetres, on which its predicates are exact.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import shapely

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
_INSIDES_MEET = "T********"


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
        return distance((0, 0), (self.length / 2, self.width / 2)) + 0.2


def circle(centre: Point, radius: float) -> Outline:
    return tuple(offset(Pose(centre, heading), radius) for heading in range(0, 360, 15))


def box(corner: Point, opposite: Point) -> Outline:
    """The upright rectangle with these opposite corners."""
    return corner, (opposite[0], corner[1]), opposite, (corner[0], opposite[1])


def is_simple(outline: Outline) -> bool:
    """Whether it encloses something, and never crosses itself."""
    return len(outline) > 2 and bool(_polygon(outline).is_valid)


def overlap(one: Outline, other: Outline) -> bool:
    """Whether two shapes share any area. Those that only touch do not."""
    return _boxes_meet(one, other) and _insides_meet(_polygon(one), _polygon(other))


def holds(outline: Outline, point: Point) -> bool:
    """Whether a point is inside a shape, or on its edge."""
    return bool(shapely.intersects_xy(_polygon(outline), *map(millimetres, point)))


def gap(one: Outline, other: Outline) -> float:
    """The space between two shapes, to the nearest millimetre."""
    return round(round(float(_polygon(one).distance(_polygon(other))), 6)) / 10


def nearest_point(outline: Outline, origin: Point) -> Point:
    """The point of a shape that a ruler from `origin` reaches first."""
    start = shapely.Point(*map(millimetres, origin))
    x, y = shapely.shortest_line(_polygon(outline), start).coords[0]
    return round(round(x, 6)) / 10, round(round(y, 6)) / 10


def crosses(start: Point, end: Point, outline: Outline) -> bool:
    """Whether a line passes through a shape. One that only grazes it does not."""
    if start == end or not _boxes_meet((start, end), outline):
        return False
    return _line_enters(start, end, outline)


def clear_line(start: Point, end: Point, obstacles: Iterable[Outline]) -> bool:
    """Whether a line crosses none of some shapes."""
    return not any(crosses(start, end, obstacle) for obstacle in obstacles)


def face_crossed(corners: Outline, origin: Point, target: Point) -> Face | None:
    """The face by which a line from outside enters a base. A corner counts as the long side."""
    line = _whole((origin, target))
    ring = _whole(corners)
    for index in (1, 3, 0, 2):
        edge = ring[index], ring[(index + 1) % 4]
        outside = _side_of(edge, line[0]) < 0 <= _side_of(edge, line[1])
        if outside and _side_of(line, edge[0]) * _side_of(line, edge[1]) <= 0:
            return _FACES[index]
    return None


def _side_of(line: Sequence[tuple[int, int]], point: tuple[int, int]) -> int:
    """Positive to the right of a line, and negative to its left."""
    (x1, y1), (x2, y2) = line
    return (x2 - x1) * (point[1] - y1) - (y2 - y1) * (point[0] - x1)


def _insides_meet(one: shapely.Geometry, other: shapely.Geometry) -> bool:
    return bool(shapely.relate_pattern(one, other, _INSIDES_MEET))


def _boxes_meet(one: Outline, other: Outline) -> bool:
    (left, top, right, bottom), (west, north, east, south) = _bounds(one), _bounds(other)
    return left <= east and west <= right and top <= south and north <= bottom


def _whole(points: Iterable[Point]) -> list[tuple[int, int]]:
    return [(millimetres(x), millimetres(y)) for x, y in points]


@lru_cache(maxsize=4096)
def _line_enters(start: Point, end: Point, outline: Outline) -> bool:
    return _insides_meet(shapely.linestrings(_whole((start, end))), _polygon(outline))


@lru_cache(maxsize=4096)
def _corners(base: Base, pose: Pose) -> Outline:
    ahead, right = base.length / 2, base.width / 2
    signs = ((1, -1), (1, 1), (-1, 1), (-1, -1))
    return tuple(offset(pose, ahead * fore, right * side) for fore, side in signs)


@lru_cache(maxsize=4096)
def _bounds(outline: Outline) -> tuple[float, float, float, float]:
    across, down = zip(*outline, strict=True)
    return min(across), min(down), max(across), max(down)


@lru_cache(maxsize=4096)
def _polygon(outline: Outline) -> shapely.Polygon:
    return shapely.polygons(_whole(outline))
