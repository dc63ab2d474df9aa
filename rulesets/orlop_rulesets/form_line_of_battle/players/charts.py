"""Charts of what each position is worth to a ship, worked out once for each way of fighting.

A chart has an entry for her heading, the square that her enemy lies in, and the enemy's heading.
She is in the middle, and the wind is from the top. A move only slides such a chart, so a few
hundred operations on arrays try every move from every position. Entries are whole numbers, so that
every machine draws the same chart.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from orlop.geometry.open_table.plane import Pose, bearing, distance, offset
from orlop_rulesets.form_line_of_battle.players.estimates import FieldOfFire
from orlop_rulesets.form_line_of_battle.players.handling import (
    HEADINGS,
    STEP,
    THROWS,
    Handling,
    likely_moves,
)

Chart = NDArray[np.int16]
Whole = NDArray[np.intp]

_SQUARE = 2
"""The side of a square, in centimetres."""
_RADIUS = 22
"""The squares from her to the edge. Anything further off counts as on the edge."""
_SIDE = 2 * _RADIUS + 1
_SHAPE = (HEADINGS, _SIDE, _SIDE, HEADINGS)
_TOO_NEAR = 2.5
"""The centimetres between two centres at which the bases must overlap."""
_CARDS_AHEAD = 4
_MODIFIERS = range(-4, 6)
_GROWTH = 1.38
"""How much more harm a broadside does for each point added to its score."""
_PLAIN_BROADSIDE = 40


def worth_of(modifier: int) -> int:
    """A broadside's entry in a chart."""
    return round(_PLAIN_BROADSIDE * _GROWTH ** min(max(modifier, _MODIFIERS[0]), _MODIFIERS[-1]))


class Moves(NamedTuple):
    """Her likely moves, by her heading, her throw and her choice."""

    shifts: NDArray[np.complex128]
    """The squares across and down, as the two parts of a complex number."""
    headings: Whole


@lru_cache(maxsize=360)
def squares_per_centimetre(heading: int) -> complex:
    """Multiply by this to turn a vector clockwise through a heading, and measure it in squares."""
    across, down = offset(Pose((0, 0), heading), 1000)
    return complex(-down, across) / 1000 / _SQUARE


@lru_cache(maxsize=128)
def moves_of(handling: Handling) -> Moves:
    choices = [
        [likely_moves(handling, heading, throw) for throw in THROWS] for heading in range(HEADINGS)
    ]
    most = max(len(moves) for throws in choices for moves in throws)
    # Repeating a choice changes nothing, and makes the lists as long as each other.
    table = np.array([[(moves * most)[:most] for moves in throws] for throws in choices])
    ahead, right, headings = np.moveaxis(table, -1, 0)
    turned = np.array([squares_per_centimetre(STEP * heading) for heading in range(HEADINGS)])
    return Moves((right - 1j * ahead) * turned[:, None, None], headings.astype(np.intp))


def entries(
    offsets: NDArray[np.complex128], ours: Whole | int, theirs: Whole | int
) -> tuple[Whole, Whole]:
    """Where to `take` from our charts and from the enemy's, for her offsets and both headings."""
    squares = _whole_squares(offsets)
    square = (squares[..., 0::2] * _SIDE + squares[..., 1::2]) * HEADINGS
    page, middle = _SIDE * _SIDE * HEADINGS, _SIDE * _SIDE // 2 * HEADINGS
    return (ours * page + (theirs + middle)) + square, (theirs * page + (ours + middle)) - square


def _whole_squares(offsets: NDArray[np.complex128]) -> Whole:
    """Each offset becomes two numbers, side by side."""
    squares = np.rint(offsets.view(np.float64)).astype(np.intp)
    return np.maximum(np.minimum(squares, _RADIUS), -_RADIUS)


@cache
def _ranges_and_bearings() -> tuple[list[float], Whole, Whole]:
    """The ranges that there are, and for each square the number of its range, and its bearing."""
    across = range(-_RADIUS * _SQUARE, _RADIUS * _SQUARE + 1, _SQUARE)
    points = [(x, y) for x in across for y in across]
    ranges, numbers = np.unique([distance((0, 0), each) for each in points], return_inverse=True)
    return ranges.tolist(), numbers, np.array([bearing((0, 0), each) for each in points])


@lru_cache(maxsize=12)
def broadsides(field: FieldOfFire) -> Chart:
    """The broadside that she has, as the two lie."""
    ranges, numbers, bearings = _ranges_and_bearings()
    angles = (bearings[:, None] - np.arange(0, 360, STEP)) % 360
    off_her_bow = abs(angles - 180)
    aspects = np.select(
        [off_her_bow <= field.rake_angle, off_her_bow >= 180 - field.rake_angle], [0, 2], 1
    )

    def worth(range: float, angle: int) -> int:
        modifier = field.modifier(range, angle)
        return 0 if modifier is None or range < _TOO_NEAR else worth_of(modifier)

    worths = np.array([[worth(each, angle) for angle in (0, 90, 180)] for each in ranges], np.int16)
    bears = np.array([field.bears(angle) for angle in range(360)], np.int16)[angles.T]
    chart: Chart = bears[:, :, None] * worths[numbers[:, None], aspects]
    return np.ascontiguousarray(chart).reshape(_SHAPE)


@lru_cache(maxsize=24)
def prospects(field: FieldOfFire, handling: Handling) -> Chart:
    """What she gains by her next card and those after it, against a ship just like her.

    It is the sum for the three `THROWS`. Each card counts a little less than the one before, and
    after one of hers the next is hers twice in five times.
    """
    slides = _slides(handling)
    gain = _after_best_move(broadsides(field), slides)
    for _ in range(_CARDS_AHEAD):
        enemys_gain = gain.transpose(3, 1, 2, 0)[:, ::-1, ::-1]
        gain = _after_best_move(broadsides(field) + (2 * gain - 3 * enemys_gain >> 4), slides)
    return gain


_Slides = list[list[set[tuple[int, int, int]]]]
"""For each heading and throw, the heading and the squares across and down of each choice."""


def _slides(handling: Handling) -> _Slides:
    shifts, headings = moves_of(handling)
    squares = _whole_squares(shifts)
    choices = np.stack([headings, squares[..., 0::2], squares[..., 1::2]], axis=-1)
    return [[set(map(tuple, each)) for each in throws] for throws in choices.tolist()]


def _after_best_move(chart: Chart, slides: _Slides) -> Chart:
    margin = max(max(abs(x), abs(y)) for throws in slides for each in throws for _, x, y in each)
    wide = np.pad(chart, ((0, 0), (margin, margin), (margin, margin), (0, 0)), mode="edge")
    total = np.zeros(_SHAPE, np.int16)
    for heading, throws in enumerate(slides):
        for choices in throws:
            best = np.full(_SHAPE[1:], np.iinfo(np.int16).min, np.int16)
            for end, across, down in choices:
                x, y = margin - across, margin - down
                np.maximum(best, wide[end, x : x + _SIDE, y : y + _SIDE], out=best)
            total[heading] += best
    return total
