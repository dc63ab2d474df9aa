"""Points, headings and arcs.

Computer players call these functions more than any others, so each does its own arithmetic. Whole
millimetres are held in floats, which are exact for them and quicker than integers.
"""

import math
import re
from math import atan2, ceil, floor, sqrt
from typing import Annotated, NamedTuple

from orlop._base import InputError, Items, Node, Scalar
from orlop._model import Notation

__all__ = [
    "Arc",
    "Point",
    "Pose",
    "angle_off",
    "bearing",
    "distance",
    "offset",
    "round_a_circle",
    "turn_between",
]

_LENGTH = r"(-?[0-9]{1,5}(?:\.[0-9])?)"
_ONE = 1 << 20
_SINES = tuple(round(math.sin(math.radians(degrees)) * _ONE) / _ONE for degrees in range(360))
"""To 20 binary places, so that their products with whole millimetres are exact."""
_COSINES = _SINES[90:] + _SINES[:90]
_DEGREES = 180 / math.pi
_ROUND = 1.5 * 2**52
"""No float this large has a fraction, so `x + _ROUND - _ROUND` is `round(x)`, without a call."""
_EXACT_ROOTS = 2.0**50
"""Below this, `sqrt` gives a whole number only for a perfect square."""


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
        first = self.first
        width = self.last - first
        return width >= 360 or (bearing(pose[0], target) - pose[1] - first) % 360 <= width % 360

    def mirrored(self) -> "Arc":
        """The same arc on the other side."""
        return Arc(-self.last, -self.first)


new_tuple = tuple.__new__
"""`new_tuple(Pose, (at, heading))` is `Pose(at, heading)` in half the time."""


def millimetres(length: float) -> int:
    return round(length * 10)


def distance(one: Point, other: Point) -> float:
    """Rounded up to the millimetre, so that `distance(...) <= reach` is exact."""
    across = (other[0] - one[0]) * 10.0 + _ROUND - _ROUND
    down = (other[1] - one[1]) * 10.0 + _ROUND - _ROUND
    square = across * across + down * down
    if square < _EXACT_ROOTS:
        return ceil(sqrt(square)) / 10
    return (math.isqrt(round(across) ** 2 + round(down) ** 2 - 1) + 1) / 10


def bearing(origin: Point, target: Point) -> int:
    """The heading on which a point lies, to the nearest degree."""
    # No line between whole millimetres lies on a half degree, so the rounding is never in doubt.
    across = (target[0] - origin[0]) * 10.0 + _ROUND - _ROUND
    up = (origin[1] - target[1]) * 10.0 + _ROUND - _ROUND
    return floor(atan2(across, up) * _DEGREES + 0.5) % 360


def turn_between(heading: int, other: int) -> int:
    """The shorter turn from one heading to another: -179 to 180, clockwise being positive."""
    return 180 - (heading - other + 180) % 360


def angle_off(pose: Pose, target: Point) -> int:
    """Where a point lies from a piece: 0 is ahead, 90 to its right and -90 to its left."""
    return 180 - (pose[1] - bearing(pose[0], target) + 180) % 360


def offset(pose: Pose, ahead: float, right: float = 0) -> Point:
    """The point that lies so far ahead of a piece, and so far to its right."""
    x, y = pose[0]
    heading = pose[1] % 360
    sine, cosine = _SINES[heading], _COSINES[heading]
    forward, sideways = ahead * 10.0 + _ROUND - _ROUND, right * 10.0 + _ROUND - _ROUND
    across, down = forward * sine + sideways * cosine, sideways * sine - forward * cosine
    # Halves go away from zero, so that a mirrored move ends in the mirrored place.
    across = floor(across + 0.5) if across >= 0.0 else ceil(across - 0.5)
    down = floor(down + 0.5) if down >= 0.0 else ceil(down - 0.5)
    return (x * 10.0 + _ROUND - _ROUND + across) / 10.0, (y * 10.0 + _ROUND - _ROUND + down) / 10.0


def round_a_circle(length: float, turn: int) -> tuple[float, float]:
    """How far ahead and to the right a piece ends, going this far while it turns this much."""
    if not turn:
        return length, 0.0
    radius = length / math.radians(turn)
    return radius * _SINES[turn % 360], radius * (1 - _COSINES[turn % 360])
