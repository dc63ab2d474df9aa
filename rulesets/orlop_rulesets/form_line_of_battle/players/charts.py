"""Charts of what each position promises a ship, drawn once for each kind of ship.

A chart has an entry for her heading, the square that her enemy lies in, and the enemy's heading.
She is in the middle, and the wind is from the top. A move only slides such a chart, so a few
hundred operations on arrays try every move from every position. Entries are whole numbers, so that
every machine draws the same chart.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from orlop.geometry.open_table.plane import Pose, bearing, distance, offset
from orlop_rulesets.form_line_of_battle.players.estimates import FieldOfFire
from orlop_rulesets.form_line_of_battle.players.handling import (
    HEADINGS,
    STEP,
    THROWS,
    Handling,
    Move,
    likely_moves,
    nearest_heading,
)

Chart = NDArray[np.int16]
Entry = tuple[int, int, int, int]
"""A place in a chart: her heading, the square across and down, and the enemy's heading."""
_Slide = tuple[int, int, int]
"""A move: the heading that she ends on, and the squares that she goes across and down."""

_SQUARE = 2
"""The side of a square, in centimetres."""
_RADIUS = 22
"""The squares from her to the edge. Anything further off counts as on the edge."""
_SIDE = 2 * _RADIUS + 1
_SHAPE = (HEADINGS, _SIDE, _SIDE, HEADINGS)
_TOO_NEAR = 2.5
"""The centimetres between two centres at which the bases must overlap."""
_LATER_CARDS = 4
_PLAIN_BROADSIDE = 40
_GROWTH = 1.38
"""About how many times more harm a broadside does for each point added to its score."""
_WORST, _BEST = -4, 5
"""The modifiers beyond which a point makes little difference."""


def worth_of(modifier: int) -> int:
    """What a broadside adds to a chart, if she is sure to fire it on her next card."""
    return len(THROWS) * _worth(modifier)


def _worth(modifier: int) -> int:
    return round(_PLAIN_BROADSIDE * _GROWTH ** min(max(modifier, _WORST), _BEST))


def entries(poses: Iterable[Pose], enemy: Pose, wind: int) -> list[tuple[Entry, Entry]]:
    """For each pose of hers, where to look in her own chart and in the enemy's."""
    sine, cosine = _squares_in_a_centimetre(wind)
    (enemy_x, enemy_y), theirs = enemy.at, nearest_heading(enemy.heading - wind)
    found = []
    for (x, y), heading in poses:
        x, y, ours = enemy_x - x, enemy_y - y, nearest_heading(heading - wind)
        across, down = _on_chart(x * cosine + y * sine), _on_chart(y * cosine - x * sine)
        own = ours, _RADIUS + across, _RADIUS + down, theirs
        found.append((own, (theirs, _RADIUS - across, _RADIUS - down, ours)))
    return found


def _squares_in_a_centimetre(heading: int) -> tuple[float, float]:
    """Across and up, along a heading."""
    across, down = offset(Pose((0, 0), heading), 1000)
    return across / 1000 / _SQUARE, -down / 1000 / _SQUARE


def _on_chart(squares: float) -> int:
    return _RADIUS if squares > _RADIUS else -_RADIUS if squares < -_RADIUS else round(squares)


@lru_cache(maxsize=24)  # Each is 2.3 MB.
def prospects(field: FieldOfFire, handling: Handling) -> Chart:
    """What she gains if the next card is hers, and by those after it, against her own like."""
    broadsides = _broadsides(field)
    slides = [
        [
            {_slide(heading, move) for move in likely_moves(handling, heading, each)}
            for each in THROWS
        ]
        for heading in range(HEADINGS)
    ]
    gain = _after_best_move(broadsides, slides)
    for _ in range(_LATER_CARDS):
        # The card after hers is hers again twice in five times. Dividing by 16, where five times
        # three throws make 15, has each card count a little less than the one before.
        later = 2 * gain - 3 * gain.transpose(3, 1, 2, 0)[:, ::-1, ::-1]
        gain = _after_best_move(broadsides + (later >> 4), slides)
    return gain


def _slide(heading: int, move: Move) -> _Slide:
    across, down = offset(Pose((0, 0), heading * STEP), move.ahead, move.right)
    return move.heading, _on_chart(across / _SQUARE), _on_chart(down / _SQUARE)


def _after_best_move(chart: Chart, slides: list[list[set[_Slide]]]) -> Chart:
    """The best entry that she can move to, added up over her throws. `slides` is by heading."""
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


def _broadsides(field: FieldOfFire) -> Chart:
    """The broadside that she has, as the two lie."""

    def worth(range: float, off_her_bow: int) -> int:
        modifier = field.modifier(range, off_her_bow)
        return 0 if modifier is None or range < _TOO_NEAR else _worth(modifier)

    ranges, range_numbers, angles = _ranges_and_angles()
    ahead_abeam_astern = [[worth(each, angle) for angle in (0, 90, 180)] for each in ranges]
    off_her_bow = abs(angles - 180)
    aspects = (off_her_bow > field.rake_angle) * (1 + (off_her_bow >= 180 - field.rake_angle))
    worths = np.array(ahead_abeam_astern, np.int16)[range_numbers[:, None], aspects]
    bears = np.array([field.bears(angle) for angle in range(360)], np.int16)[angles.T]
    chart: Chart = np.multiply(bears[:, :, None], worths, order="C")
    return chart.reshape(_SHAPE)


@cache
def _ranges_and_angles() -> tuple[list[float], NDArray[np.intp], NDArray[np.intp]]:
    """The ranges that there are, which of them each square is at, and its angle off each heading."""
    across = range(-_RADIUS * _SQUARE, _RADIUS * _SQUARE + 1, _SQUARE)
    points = [(x, y) for x in across for y in across]
    ranges, numbers = np.unique([distance((0, 0), each) for each in points], return_inverse=True)
    bearings = np.array([bearing((0, 0), each) for each in points])
    return ranges.tolist(), numbers, (bearings[:, None] - np.arange(0, 360, STEP)) % 360
