"""Bringing a ship into action: by the wind, round shoals, and with the maneuvers she has left."""

from functools import lru_cache
from itertools import islice

from orlop.geometry.squares import DIRECTIONS, STEP, distance, rectangle
from orlop_rulesets.ship_of_the_line.model import Ship
from orlop_rulesets.ship_of_the_line.players.charts import MARGIN, Chart
from orlop_rulesets.ship_of_the_line.players.firepower import Firepower
from orlop_rulesets.ship_of_the_line.players.lines_of_fire import Fan, lines_between
from orlop_rulesets.ship_of_the_line.players.positions import Places, Position, how_they_lie

CLOSE_ACTION = 2
"""The range that she closes to."""
SAILING_RANGE = 5
"""Beyond this she steers for the enemy, and within it she is free to show her broadside."""
FAR_OFF = 9
"""Beyond this she is out of danger, and hurries."""
EACH_SQUARE_OFF = 0.005
"""Like the next, a share of her own points. A ship that presses in too eagerly is raked."""
EACH_SQUARE_FAR_OFF = 0.01
"""What is added for each square beyond `FAR_OFF`."""
SQUARES_TO_A_TURN = 2
"""What a quarter turn away from the enemy counts for: more than the square lost in mending it."""
LONGEST_PASSAGE = 80
"""In rounds."""
MOST_DELAY = 2
"""A place that is more rounds than this behind her best counts as no worse."""
_ANY_HARM = bytes([0] + [1] * 255)
"""For `translate`. Berths that depend only on whether a shot can tell seldom change."""


@lru_cache(maxsize=8192)
def costs_of_distance(fan: Fan, how: int) -> dict[int, float]:
    """For each of a fan's places: what it costs her to lie so far off a goal, or heading away."""
    return {choice: _cost_of_distance(how + offset) for choice, offset in fan.offsets.items()}


@lru_cache(maxsize=16384)
def _cost_of_distance(how: int) -> float:
    (across, down), facing, _ = how_they_lie(how)
    length, (east, south) = abs(across) + abs(down), STEP[facing]
    cost = EACH_SQUARE_OFF * max(0, length - CLOSE_ACTION)
    if length > SAILING_RANGE and east * across + south * down <= 0:
        turns = 1 if east * down or south * across else 2
        each_square = EACH_SQUARE_OFF + (EACH_SQUARE_FAR_OFF if length >= FAR_OFF else 0)
        cost += turns * SQUARES_TO_A_TURN * each_square
    return cost + EACH_SQUARE_FAR_OFF * max(0, length - FAR_OFF)


def delays(chart: Chart, ship: Ship, places: Places, goal: int) -> dict[int, int]:
    """For each place, how many more rounds than from the best she would need to reach a goal.

    It gives nothing if she cannot reach it.
    """
    bits = {choice: chart.bit(place.at, place.facing) for choice, place in places.items()}
    starts, rounds = (
        sum(set(bits.values())),
        islice(chart.leading_to(goal, ship.lost), LONGEST_PASSAGE),
    )
    for first in rounds:
        if first & starts:
            second = next(rounds, first)
            return {
                choice: 0 if first & bit else 1 if second & bit else MOST_DELAY
                for choice, bit in bits.items()
            }
    return {}


def berths(chart: Chart, enemy: Ship, ours: Firepower, theirs: Firepower) -> list[int]:
    """The positions from which she could fire at an enemy with no reply, and those with one."""
    patterns = _berths(chart, enemy.facing, ours.translate(_ANY_HARM), theirs.translate(_ANY_HARM))
    return [chart.around(enemy.at, pattern) for pattern in patterns]


@lru_cache(maxsize=1024)
def _berths(chart: Chart, facing: str, ours: Firepower, theirs: Firepower) -> list[int]:
    safe = exposed = 0
    for (there, back), pattern in _patterns_by_lines(chart, facing).items():
        if ours[there] and theirs[back]:
            exposed |= pattern
        elif ours[there]:
            safe |= pattern
    return [safe, exposed]


@lru_cache(maxsize=32)
def _patterns_by_lines(chart: Chart, facing: str) -> dict[tuple[int, int], int]:
    """The positions around an enemy with this facing, by their lines of fire to her and back."""
    seen = Position((0, 0), facing).seen
    patterns: dict[tuple[int, int], int] = {}
    for at in rectangle((-MARGIN, -MARGIN), (MARGIN, MARGIN)):
        for heading in DIRECTIONS if distance(at, (0, 0)) <= MARGIN else ():
            lines = lines_between(seen - Position(at, heading).seeing)
            patterns[lines] = patterns.get(lines, 0) | chart.pattern(at, heading)
    return patterns
