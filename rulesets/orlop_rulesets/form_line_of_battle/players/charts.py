"""Charts of what each position promises a ship, drawn once for each kind of ship.

She is in the middle of a grid of squares, with the wind from the top. A chart has a page for each
of her headings. A page has a grid for each of her enemy's headings, and a grid has a byte for each
square that the enemy could lie in. A move only slides a page along, so one operation on `rows`
tries it from every position. What slides off one edge comes in at the other, too far away to count.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from orlop.geometry.open_table.plane import Pose, bearing, distance, offset
from orlop_rulesets.form_line_of_battle.players import rows
from orlop_rulesets.form_line_of_battle.players.estimates import FieldOfFire
from orlop_rulesets.form_line_of_battle.players.handling import (
    HEADINGS,
    HELD,
    STEP,
    THROWS,
    Handling,
    Move,
    likely_moves,
    nearest_heading,
)

Chart = list[bytes]

_SQUARE = 2
"""The side of a square, in centimetres."""
_RADIUS = 23
_RADIUS_READ = 20
"""An enemy more squares off than this is read as being this far."""
_LONGEST_SLIDE = 12
_SIDE = 2 * _RADIUS + 1
_GRID = _SIDE * _SIDE
_PAGE = HEADINGS * _GRID
_MARGIN = _LONGEST_SLIDE * (_SIDE + 1)

_GROWTH = 1.38
"""About how many times more harm a broadside does for each point added to its score."""
_WORST, _BEST = -4, 4
"""The modifiers beyond which a point makes little difference."""
_OVERLAPPING, _ALONGSIDE = 2.5, 5.5
"""Centimetres between centres."""
_WORTH_ALONGSIDE = 1.5
"""There she may grapple, and fire the same broadside again."""
_LATER_CARDS = 4
_HERS_AGAIN, _THE_ENEMYS = 6 / 16, 9 / 16
"""What the card after hers counts for: the chance that it is each side's, and a little less."""

# Worths are in broadsides with no modifier. A byte holds so many to one of those, above a zero.
_UNIT, _ZERO = 8, 30
"""For the end of one move. It is under 86, so that a byte can hold the sum for three throws."""
_SUM_UNIT, _SUM_ZERO = len(THROWS) * _UNIT, len(THROWS) * _ZERO
_FINE_UNIT, _OWN_ZERO, _ENEMYS_ZERO = 16, 23, 62
"""For the parts that add up to the end of a move."""


def worth_of(modifier: int) -> float:
    return _GROWTH ** min(max(modifier, _WORST), _BEST)


def read(
    ours: Chart, theirs: Chart, poses: Iterable[Pose], enemy: Pose, wind: int
) -> list[tuple[float, float]]:
    """For each pose of hers, the worth in her own chart and the worth in the enemy's.

    Each is a blend of the four squares that are nearest.
    """
    east, south = offset(Pose((0, 0), wind), 1000)
    sine, cosine = east / 1000 / _SQUARE, -south / 1000 / _SQUARE
    (enemy_x, enemy_y), enemys_heading = enemy.at, nearest_heading(enemy.heading - wind)
    enemys_page, found = theirs[enemys_heading], []
    for (x, y), degrees in poses:
        x, y, heading = enemy_x - x, enemy_y - y, nearest_heading(degrees - wind)
        column, across = divmod(_within(x * cosine + y * sine, _RADIUS_READ) + _RADIUS, 1)
        line, down = divmod(_within(y * cosine - x * sine, _RADIUS_READ) + _RADIUS, 1)
        square = int(column * _SIDE + line)
        own = _blend(ours[heading], enemys_heading * _GRID + square, 1, across, down)
        others = _blend(enemys_page, (heading + 1) * _GRID - 1 - square, -1, across, down)
        found.append((own, others))
    return found


def _within(squares: float, most: int) -> float:
    return most if squares > most else -most if squares < -most else squares


def _blend(page: bytes, place: int, step: int, across: float, down: float) -> float:
    beside = place + step * _SIDE
    left = page[place] * (1 - down) + page[place + step] * down
    right = page[beside] * (1 - down) + page[beside + step] * down
    return (left * (1 - across) + right * across - _SUM_ZERO) / _SUM_UNIT


@lru_cache(maxsize=32)  # A chart is 1.3 MB.
def prospects(field: FieldOfFire, handling: Handling, enemy_moves: bool) -> Chart:
    """What she gains if the next card is hers, and by those after it.

    For the later cards she is taken to have all her masts, and an enemy that moves to be like her.
    """
    sound = handling._replace(speed_percent=100) if handling is not HELD else handling
    return _after_best_move(_ends(field, sound, enemy_moves), field, handling)


@lru_cache(maxsize=12)
def _ends(field: FieldOfFire, handling: Handling, enemy_moves: bool) -> Chart:
    """What it is worth to end a move in each position: a broadside, and the cards that follow."""
    own = _share_table(_HERS_AGAIN, _OWN_ZERO)
    enemys = _share_table(-_THE_ENEMYS * enemy_moves, _ENEMYS_ZERO)
    broadsides = _broadsides(field)
    ends = [page.translate(_rounding_table(0)) for page in broadsides]
    rounding = _rounding_table(_OWN_ZERO + _ENEMYS_ZERO)
    # There is little to plan, unless two ships under way are working for a rake.
    contested = enemy_moves and handling is not HELD and field.rake_range > 0
    for _ in range(_LATER_CARDS if contested else 1):
        gains = _after_best_move(ends, field, handling)
        ends = [
            rows.added(now, gain.translate(own), loss.translate(enemys)).translate(rounding)
            for now, gain, loss in zip(broadsides, gains, _from_the_enemy(gains), strict=True)
        ]
    return ends


def _share_table(share: float, zero: int) -> bytes:
    return rows.table_of(lambda byte: (byte - _SUM_ZERO) / _SUM_UNIT * share * _FINE_UNIT + zero)


@cache
def _rounding_table(zero: int) -> bytes:
    most = 255 // len(THROWS)
    return rows.table_of(lambda byte: (byte - zero) / _FINE_UNIT * _UNIT + _ZERO, most)


def _from_the_enemy(chart: Chart) -> Chart:
    """The same chart, with the two ships' parts exchanged."""
    return [
        b"".join(page[start : start + _GRID][::-1] for page in chart)
        for start in range(0, _PAGE, _GRID)
    ]


def _after_best_move(ends: Chart, field: FieldOfFire, handling: Handling) -> Chart:
    """The best end that she can move to, added up over her throws."""
    pages = [rows.as_integer(page[-_MARGIN:] + page + page[:_MARGIN]) for page in ends]
    tops = rows.top_bits(_PAGE + 2 * _MARGIN)
    even_sided = all(field.bears(angle) == field.bears(-angle) for angle in range(180))
    chart: Chart = []
    for heading, throws in enumerate(_slides(handling)):
        if even_sided and heading > HEADINGS // 2:
            chart.append(_on_the_other_tack(chart[HEADINGS - heading]))
            continue
        total = sum(
            rows.greatest((pages[end] >> 8 * places for end, places in slides), tops)
            for slides in throws
        )
        chart.append(total.to_bytes(_PAGE + 2 * _MARGIN, "little")[:_PAGE])
    return chart


def _on_the_other_tack(page: bytes) -> bytes:
    columns = [page[start : start + _SIDE] for start in range(0, _PAGE, _SIDE)]
    return b"".join(reversed(columns[_SIDE:] + columns[:_SIDE]))


@lru_cache(maxsize=16)
def _slides(handling: Handling) -> list[list[set[tuple[int, int]]]]:
    """By heading and throw, each move: the page that it ends on, and how far that page slides."""

    def slide(heading: int, move: Move) -> tuple[int, int]:
        shift = offset(Pose((0, 0), heading * STEP), move.ahead, move.right)
        across, down = (round(_within(each / _SQUARE, _LONGEST_SLIDE)) for each in shift)
        return move.heading, _MARGIN - (across * _SIDE + down)

    return [
        [
            {slide(heading, move) for move in likely_moves(handling, heading, each)}
            for each in THROWS
        ]
        for heading in range(HEADINGS)
    ]


def _broadsides(field: FieldOfFire) -> Chart:
    """The broadside that she has, as the two lie."""

    @cache
    def ahead_abeam_astern(range_: float) -> list[int]:
        unit = (
            _FINE_UNIT * (range_ >= _OVERLAPPING) * (_WORTH_ALONGSIDE if range_ < _ALONGSIDE else 1)
        )
        modifiers = (field.modifier(range_, angle) for angle in (0, 90, 180))
        return [0 if each is None else round(unit * worth_of(each)) for each in modifiers]

    headings = range(0, 360, STEP)
    off_her_bow = (abs(angle - 180) for angle in range(360))
    aspect = [
        (off > field.rake_angle) * (1 + (off >= 180 - field.rake_angle)) for off in off_her_bow
    ]
    squares = [(ahead_abeam_astern(range_), line) for range_, line in _ranges_and_bearings()]
    page = bytes([worths[aspect[line - each]] for each in headings for worths, line in squares])
    bears = [255 * field.bears(angle) for angle in range(360)]
    arcs = (bytes([bears[line - each] for _, line in squares]) for each in headings)
    return [rows.masked(page, grid * HEADINGS) for grid in arcs]


@cache
def _ranges_and_bearings() -> list[tuple[float, int]]:
    """Of each square of a grid, column by column."""
    across = range(-_RADIUS * _SQUARE, _RADIUS * _SQUARE + 1, _SQUARE)
    return [(distance((0, 0), (x, y)), bearing((0, 0), (x, y))) for x in across for y in across]
