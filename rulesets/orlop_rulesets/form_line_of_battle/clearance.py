"""Whether two bases meet, settled by arithmetic wherever it is not a close call."""

import math

from orlop.geometry.open_table import shapes
from orlop.geometry.open_table.plane import Pose
from orlop_rulesets.form_line_of_battle.model import Ship

_IN_DOUBT = 0.35
"""The most centimetres by which rounding their corners can move two bases together or apart."""
_SINES = tuple(math.sin(math.radians(degrees)) for degrees in range(360))
_COSINES = _SINES[90:] + _SINES[:90]


def would_overlap(ship: Ship, pose: Pose, other: Ship) -> bool:
    """Whether her base, at a pose, would share any area with another's."""
    diagonals = math.hypot(ship.length, ship.width) + math.hypot(other.length, other.width)
    if math.dist(pose.at, other.at) > diagonals / 2 + _IN_DOUBT:
        return False
    apart = _separation(ship, pose, other)
    if abs(apart) > _IN_DOUBT:
        return apart < 0
    return shapes.overlap(other.outline, ship.base.at(pose))


def would_be_within(ship: Ship, pose: Pose, other: Ship, gap: float) -> bool:
    """Whether her base, at a pose, would be no more than so far from another's."""
    apart = _separation(ship, pose, other)
    if apart > gap + _IN_DOUBT:
        return False
    # Two rectangles are never further apart than the diagonal of a square on their separation.
    if max(apart, 0) * math.sqrt(2) < gap - _IN_DOUBT:
        return True
    return shapes.gap(ship.base.at(pose), other.outline) <= gap


def _separation(ship: Ship, pose: Pose, other: Ship) -> float:
    """The widest space between them, square to any side of either. It is negative in an overlap."""
    (x, y), heading = pose
    across, down = other.at[0] - x, other.at[1] - y
    turn = (other.heading - heading) % 360
    along, athwart = abs(_COSINES[turn]), abs(_SINES[turn])
    widest = -math.inf
    for one, facing, two in ((ship, heading % 360, other), (other, other.heading % 360, ship)):
        sine, cosine = _SINES[facing], _COSINES[facing]
        lengthways = one.length + two.length * along + two.width * athwart
        sideways = one.width + two.length * athwart + two.width * along
        widest = max(
            widest,
            abs(across * sine - down * cosine) - lengthways / 2,
            abs(across * cosine + down * sine) - sideways / 2,
        )
    return widest
