"""How one ship lies from another, tabulated for every position within gunshot.

Each aspect has a number, so that a ship's guns are a plain list of what she does from each.
"""

from functools import cache
from typing import NamedTuple

from orlop.geometry import hexes
from orlop.geometry.hexes import HEADINGS
from orlop_rulesets.flying_colors import aiming
from orlop_rulesets.flying_colors.model import BROADSIDES
from orlop_rulesets.flying_colors.players.cells import (
    MIDDLE,
    Cell,
    Place,
    from_middle,
    length,
    off_middle,
    place_of,
)

LONGEST_SHOT = 8
"""Anything further is not worth steering for."""
RANGES = range(LONGEST_SHOT + 1)
END_ON = "end-on"
"""The arc dead ahead and dead astern."""


class Aspect(NamedTuple):
    """How a target lies from a firer."""

    range: int
    arc: str = "full"
    end: str | None = None
    downwind: int = 0
    aback: bool = False


ASPECTS = [
    Aspect(range, arc, end, downwind, aback)
    for range in RANGES
    for arc in ("full", "partial", "outside", END_ON)
    for end in ((None, "bow", "stern") if arc == "full" else (None,))
    for downwind, aback in ((-1, False), (0, False), (1, False), (0, True))
]
NUMBERS: dict[tuple[object, ...], int] = {aspect: n for n, aspect in enumerate(ASPECTS)}
OUT_OF_RANGE = len(ASPECTS)


Numbers = dict[Place, int]
"""The number of the aspect, for each place round an enemy that has one."""


class Chart(NamedTuple):
    firing: tuple[Numbers, Numbers]
    """For a ship there, with each of her broadsides."""
    either: Numbers
    fired_on: dict[tuple[str, ...], Numbers]
    """For the enemy, by the broadsides that she has used up."""


@cache
def chart_round(enemy_heading: int, wind: int) -> Chart:
    firing: tuple[Numbers, Numbers] = {}, {}
    fired_on: tuple[Numbers, Numbers] = {}, {}
    for heading in HEADINGS:
        for offset, side, aspect in _targets(heading, enemy_heading, wind):
            firing[side][place_of(-offset, heading)] = aspect
        for offset, side, aspect in _targets(enemy_heading, heading, wind):
            fired_on[side][place_of(offset, heading)] = aspect
    port, starboard = fired_on
    loaded = {(): port | starboard, ("port",): starboard, ("starboard",): port}
    return Chart(firing, firing[0] | firing[1], loaded)


def read(
    chart: Numbers, centre: Cell, places: list[Place], guns: list[float], weight: float
) -> list[float]:
    """What some guns do at each place, times a weight, with the chart's enemy at `centre`."""
    shift, aspect = place_of(centre, 0), chart.get
    return [weight * guns[aspect(place - shift, OUT_OF_RANGE)] for place in places]


@cache
def crossed(offset: Cell) -> tuple[frozenset[Cell], ...]:
    """The sets of cells that would each block a shot, if they were all occupied."""
    line = hexes.between(MIDDLE, off_middle(offset))
    return tuple(frozenset(map(from_middle, each)) for each in line)


def _targets(heading: int, target_heading: int, wind: int) -> list[tuple[Cell, int, int]]:
    """For each offset of a target: the side that faces it, and the number of its aspect.

    In the same hex, she is taken to pass the stern if their courses cross.
    """
    (name,), _ = aiming.bearing_in_one_hex(heading, target_heading, "stern")
    end, downwind = None, 0
    if aiming.courses_cross(heading, target_heading):
        astern = hexes.stepped(MIDDLE, target_heading, -1)
        end, downwind = "stern", aiming.downwind(astern, wind, MIDDLE)
    alongside = (0, BROADSIDES.index(name), 0, "full"), end, downwind
    further = zip(_bearings(heading), _ends(target_heading), _downwind(wind), strict=True)
    attitude = hexes.points_between(heading, wind)
    heeled, aback = attitude in (1, 2), attitude == 3
    return [
        (offset, side, NUMBERS[range, arc, end if arc == "full" else None, lee * heeled, aback])
        for (offset, side, range, arc), end, lee in (alongside, *further)
    ]


@cache
def _in_gunshot() -> list[str]:
    """The hexes round the middle."""
    column, row = hexes.position(MIDDLE)
    corners = (hexes.hex_at(column + n, row + n) for n in (-LONGEST_SHOT, LONGEST_SHOT))
    square = hexes.rectangle(*corners)
    return [hex for hex in square if 0 < length(from_middle(hex)) <= LONGEST_SHOT]


@cache
def _bearings(heading: int) -> list[tuple[Cell, int, int, str]]:
    """For each hex: its offset, the side that faces it, its range and its arc."""

    def bearing(hex: str) -> tuple[Cell, int, int, str]:
        sides, arc = aiming.bearing_of(MIDDLE, heading, hex)
        offset, side = from_middle(hex), BROADSIDES.index(sides[0])
        return offset, side, length(offset), END_ON if len(sides) > 1 else arc

    return [bearing(hex) for hex in _in_gunshot()]


@cache
def _ends(target_heading: int) -> list[str | None]:
    return [aiming.end_facing(hex, target_heading, MIDDLE) for hex in _in_gunshot()]


@cache
def _downwind(wind: int) -> list[int]:
    return [aiming.downwind(MIDDLE, wind, hex) for hex in _in_gunshot()]
