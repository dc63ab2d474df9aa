"""Bringing a ship into action: by the wind, round shoals, and with the maneuvers she has left."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import islice

from orlop.geometry.squares import DIRECTIONS, STEP, distance, rectangle
from orlop_rulesets.ship_of_the_line.model import Ship
from orlop_rulesets.ship_of_the_line.players.charts import MARGIN, Chart
from orlop_rulesets.ship_of_the_line.players.firepower import Firepower
from orlop_rulesets.ship_of_the_line.players.lines_of_fire import Fan, lines_between
from orlop_rulesets.ship_of_the_line.players.positions import Position, how_they_lie

CLOSE_ACTION = 2
"""The range that she closes to."""
SAILING_RANGE = 5
"""Beyond this she steers for the enemy, and within it she is free to show her broadside."""
EACH_SQUARE_OFF = 0.015
EACH_TURN_OFF = 0.025
"""These two are shares of her own points."""
LONGEST_PASSAGE = 80
"""In rounds."""
MOST_DELAY = 2
"""A place that is more rounds than this behind her best counts as no worse."""
_ANY_HARM = bytes([0] + [1] * 255)
"""For `translate`. Berths that depend only on whether a shot can tell seldom change."""


@lru_cache(maxsize=8192)
def costs_of_distance(fan: Fan, how: int) -> dict[int, float]:
    """For each of a fan's places: what it costs her to lie so far off a goal, or heading away."""
    costs = {}
    for choice, offset in fan.offsets.items():
        (across, down), facing, _ = how_they_lie(how + offset)
        length, (east, south) = abs(across) + abs(down), STEP[facing]
        costs[choice] = EACH_SQUARE_OFF * max(0, length - CLOSE_ACTION)
        if length > SAILING_RANGE and east * across + south * down <= 0:
            costs[choice] += EACH_TURN_OFF * (1 if east * down or south * across else 2)
    return costs


def delays(
    chart: Chart,
    ship: Ship,
    places: Mapping[int, Position],
    enemy: Ship,
    fire: tuple[Firepower, Firepower],
) -> dict[int, int]:
    """For each place, how many more rounds than from the best she would need to open fire.

    She makes for a safe berth, or else for any. It gives nothing if she can reach none.
    """
    bits = {choice: chart.bit(place.at, place.facing) for choice, place in places.items()}
    starts = sum(set(bits.values()))
    ours, theirs = (each.translate(_ANY_HARM) for each in fire)
    for berths in _berths(chart, enemy.facing, ours, theirs):
        rounds = islice(
            chart.leading_to(chart.around(enemy.at, berths), ship.lost), LONGEST_PASSAGE
        )
        for first in rounds:
            if first & starts:
                second = next(rounds, first)
                return {
                    choice: 0 if first & bit else 1 if second & bit else MOST_DELAY
                    for choice, bit in bits.items()
                }
    return {}


@lru_cache(maxsize=1024)
def _berths(chart: Chart, facing: str, ours: Firepower, theirs: Firepower) -> list[int]:
    """Patterns around an enemy: where she could fire with no reply, and where with one."""
    safe = exposed = 0
    for (there, back), pattern in _patterns_by_lines(chart, facing).items():
        if ours[there] and theirs[back]:
            exposed |= pattern
        elif ours[there]:
            safe |= pattern
    return [pattern for pattern in (safe, exposed) if pattern]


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
