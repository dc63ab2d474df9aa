"""How far a ship has to sail to reach a square, going round what she cannot cross."""

from collections.abc import Callable
from functools import lru_cache, partial
from heapq import heappop, heappush

from orlop.geometry.squares import DIRECTIONS, Square, distance, edge_crossed, stepped
from orlop_rulesets.ship_of_the_line.catalogues import HULLS
from orlop_rulesets.ship_of_the_line.courses import BARRIERS, mishap_at
from orlop_rulesets.ship_of_the_line.model import Battle, Ship

_OBSTACLE = 10_000
"""What a square that she cannot cross counts for: more than any way round."""
_FURTHEST_SEARCH = 50
"""No square further than this from the goal is searched, to bound the work on a large map."""


def route_length_to(battle: Battle, ship: Ship, goal: Square) -> Callable[[Square], int]:
    """Gives the length of her route from any square near her.

    If there is no way through, it leads to the water nearest the goal.
    """
    unsafe_water = any(point.is_hooked(battle) for point in BARRIERS)
    if unsafe_water and distance(ship.at, goal) < _FURTHEST_SEARCH:
        obstacles = _obstacles(battle, ship)
        (left, right), (top, bottom) = map(sorted, zip(ship.at, goal, strict=True))
        if any(left <= column <= right and top <= row <= bottom for column, row in obstacles):
            lengths = _route_lengths(goal, obstacles, battle.size)
            unavoidable = lengths[ship.at] // _OBSTACLE * _OBSTACLE
            return lambda square: lengths.get(square, unavoidable + _OBSTACLE) - unavoidable
    return partial(distance, goal)


def _obstacles(battle: Battle, ship: Ship) -> frozenset[Square]:
    """The rules are asked about one square of each terrain, which stands for the rest."""
    samples = {kind: square for square, kind in battle.terrain.items()}
    barred = {kind for kind, square in samples.items() if mishap_at(battle, ship, square)}
    hulls = HULLS.of(battle)
    structures = [each.at for each in battle.ships_in_action() if hulls[each.hull].fixed]
    return frozenset(
        [square for square, kind in battle.terrain.items() if kind in barred]
        + [square for square in structures if mishap_at(battle, ship, square)]
    )


@lru_cache(maxsize=256)
def _route_lengths(
    goal: Square, obstacles: frozenset[Square], size: tuple[int, int]
) -> dict[Square, int]:
    lengths, frontier = {goal: 0}, [(0, goal)]
    while frontier:
        length, square = heappop(frontier)
        for direction in DIRECTIONS:
            onward = stepped(square, direction)
            if onward in lengths or edge_crossed(onward, size):
                continue
            if distance(onward, goal) <= _FURTHEST_SEARCH:
                lengths[onward] = length + (_OBSTACLE if onward in obstacles else 1)
                heappush(frontier, (lengths[onward], onward))
    return lengths
