"""Which guns bear on a ship, wherever she lies: a table, which ignores anything in the way.

It is read as `field[apart][aspect][off]`. `apart` is whole centimetres between the mainmasts. The
others are the bearing of the target less her own heading, and less the firer's. Either may be
negative. What it gives is an *aim*, which is a place in `AIMS`.
"""

from cmath import polar
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import floor
from typing import NamedTuple

from orlop.geometry.open_table.plane import Pose, bearing
from orlop.geometry.open_table.shapes import Base
from orlop_rulesets.sails_of_glory.players.helm import DEGREES, TO_BEARING, Place

Field = Sequence[Sequence[bytes]]

RAKES = ("side", "bow", "stern")
AIMS = [None, *product(range(2), range(3), (False, True), RAKES)]
"""None if no gun bears. Else the broadside, the arc, whether the range is short, and the face."""
SIDE_OF = [-1 if aim is None else aim[0] for aim in AIMS]
"""For each aim, 0 if it is to port and 1 if to starboard."""
_NUMBERS = {aim: number for number, aim in enumerate(AIMS)}
_DEGREES_IN_A_RADIAN = 57
_ASPECT_STEP = 6
_TO_NEAREST = 0.499
"""Not quite a half, which a distance may be exactly, and then noise would decide its rounding."""
_FURTHEST = 120
"""Centimetres beyond which no shot is planned for, to keep a table small."""


class Reach(NamedTuple):
    """How far the shot in one broadside carries, in centimetres."""

    short: float
    long: float


def aims(places: Sequence[Place], there: Place, ours: Field, hers: Field) -> list[tuple[int, int]]:
    """From each place, our aim at a ship that is there, and her aim in return."""
    target, course, _ = there
    reach, her_reach = len(ours), len(hers)
    furthest = max(reach, her_reach)
    found = []
    for at, heading, _ in places:
        length, angle = polar(target - at)
        if (apart := floor(length + _TO_NEAREST)) >= furthest:
            found.append((0, 0))
            continue
        line = floor(angle * DEGREES + TO_BEARING)
        off, aspect = line - heading, line - course
        found.append(
            (
                ours[apart][aspect][off] if apart < reach else 0,
                hers[apart][off + 180][aspect + 180] if apart < her_reach else 0,
            )
        )
    return found


@lru_cache(maxsize=128)
def field_of_fire(
    firer: Base, target: Base, arcs: tuple[tuple[int, int], ...], reaches: tuple[Reach, ...]
) -> Field:
    """`arcs` are the edges of each, the strongest first. `reaches` are to port and starboard."""
    views = [_view(target, aspect) for aspect in range(0, 181, _ASPECT_STEP)]
    folded = [round(abs(180 - turn % 360) / _ASPECT_STEP) for turn in range(720)]
    furthest = max(reach.long for reach in reaches) + (firer.width + target.length) / 2
    field = []
    for apart in range(int(min(furthest, _FURTHEST)) + 2):
        rows = []
        for breadth, depth, face in views:
            gap = apart - firer.width / 2 - depth
            spread = round(_DEGREES_IN_A_RADIAN * breadth / max(apart, breadth))
            bands = tuple(gap <= short if gap <= long else None for short, long in reaches)
            rows.append(_row(arcs, spread, face, bands))
        field.append([rows[index] for index in folded])
    return field


def _view(base: Base, aspect: int) -> tuple[float, float, str]:
    """From so many degrees off her bow: half her breadth, half her depth, and the face seen."""
    corners = base.at(Pose((0, 0), aspect))
    end_on = bearing((0, 0), (base.width, -base.length))
    face = "bow" if aspect < end_on else "stern" if aspect > 180 - end_on else "side"
    return max(x for x, _ in corners), max(y for _, y in corners), face


@lru_cache(maxsize=2048)
def _row(
    arcs: tuple[tuple[int, int], ...], spread: int, face: str, bands: tuple[bool | None, ...]
) -> bytes:
    """The aim at each angle, for a target that spreads so many degrees to either hand.

    `bands` say for each broadside whether the range is short, or are None if it is too long.
    """
    port, starboard = halves = bytearray(181), bytearray(181)
    for side, short in enumerate(bands):
        if short is None:
            continue
        for arc, (first, last) in reversed(list(enumerate(arcs))):
            first, last = max(first - spread, 1), min(last + spread, 179)
            halves[side][first : last + 1] = [_NUMBERS[side, arc, short, face]] * (last + 1 - first)
    return bytes(starboard + port[179:0:-1]) * 2
