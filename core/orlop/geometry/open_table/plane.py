"""Points, headings and arcs."""

import math
import re
from typing import Annotated, NamedTuple

from orlop._base import InputError, Items, Node, Scalar
from orlop._model import Notation

__all__ = ["Arc", "Point", "Pose", "angle_off", "bearing", "distance", "offset", "turn_between"]

_LENGTH = r"(-?[0-9]{1,5}(?:\.[0-9])?)"
_ONE = 1 << 20
_SINES = tuple(round(math.sin(math.radians(degrees)) * _ONE) for degrees in range(360))


def _read(node: Node) -> tuple[float, float]:
    parts = node.items if isinstance(node, Items) else (node,)
    text = ",".join(part.text if isinstance(part, Scalar) else "?" for part in parts)
    if found := re.fullmatch(rf"\(?{_LENGTH}\s*[,xX\u00d7 ]\s*{_LENGTH}\)?", text):
        return float(found[1]), float(found[2])
    raise InputError(
        "Expected centimetres across and then down, to one decimal place, such as [45, 20.5].",
        node.where,
    )


Point = Annotated[tuple[float, float], Notation("point", _read)]
"""The type of a point: centimetres from the left edge, then from the top."""


class Pose(NamedTuple):
    """Where a piece's centre is, and the way that it faces."""

    at: Point
    heading: int


class Arc(NamedTuple):
    """The bearings from a heading, clockwise from `first` to `last`. Both edges are inside."""

    first: int
    last: int

    def holds(self, pose: Pose, target: Point) -> bool:
        """Whether a point is in this arc of a piece at some pose."""
        width = self.last - self.first
        swept = (bearing(pose.at, target) - pose.heading - self.first) % 360
        return width >= 360 or swept <= width % 360

    def mirrored(self) -> "Arc":
        """The same arc on the other side."""
        return Arc(-self.last, -self.first)


def millimetres(length: float) -> int:
    return round(length * 10)


def distance(one: Point, other: Point) -> float:
    """Rounded up to the millimetre, so that `distance(...) <= reach` is exact."""
    across, down = millimetres(other[0] - one[0]), millimetres(other[1] - one[1])
    square = across * across + down * down
    return (math.isqrt(square - 1) + 1) / 10 if square else 0.0


def bearing(origin: Point, target: Point) -> int:
    """The heading on which a point lies, to the nearest degree."""
    # No line between whole millimetres lies on a half degree, so the rounding is never in doubt.
    across, up = millimetres(target[0] - origin[0]), millimetres(origin[1] - target[1])
    return round(math.degrees(math.atan2(across, up))) % 360


def turn_between(heading: int, other: int) -> int:
    """The shorter turn from one heading to another: -179 to 180, clockwise being positive."""
    return 180 - (heading - other + 180) % 360


def angle_off(pose: Pose, target: Point) -> int:
    """Where a point lies from a piece: 0 is ahead, 90 to its right and -90 to its left."""
    return turn_between(pose.heading, bearing(pose.at, target))


def offset(pose: Pose, ahead: float, right: float = 0) -> Point:
    """The point that lies so far ahead of a piece, and so far to its right."""
    (x, y), heading = pose
    sine, cosine = _SINES[heading % 360], _SINES[(heading + 90) % 360]
    forward, sideways = millimetres(ahead), millimetres(right)
    across = _scaled_down(forward * sine + sideways * cosine)
    down = _scaled_down(sideways * sine - forward * cosine)
    return (millimetres(x) + across) / 10, (millimetres(y) + down) / 10


def round_a_circle(length: float, turn: int) -> tuple[float, float]:
    """How far ahead and to the right a piece ends, going this far while it turns this much."""
    if not turn:
        return length, 0
    radius = length / math.radians(turn) / _ONE
    return radius * _SINES[turn % 360], radius * (_ONE - _SINES[(turn + 90) % 360])


def _scaled_down(number: int) -> int:
    """Halves go away from zero, so that a mirrored move ends in the mirrored place."""
    whole = (abs(number) + _ONE // 2) // _ONE
    return whole if number >= 0 else -whole
