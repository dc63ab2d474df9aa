"""How far a ship has to sail to reach a square, going round what she cannot cross."""

from collections.abc import Callable
from functools import lru_cache, partial
from heapq import heappop, heappush

from orlop.geometry.squares import DIRECTIONS, Square, distance, edge_crossed, stepped
from orlop_rulesets.ship_of_the_line.catalogues import HULLS
from orlop_rulesets.ship_of_the_line.model import Battle, Ship
from orlop_rulesets.ship_of_the_line.movement import mishap_at

_BARRIERS = ("enter", "stay_afloat", "survive")
_OBSTACLE = 10_000
"""What a square that she cannot cross counts for: more than any way round."""
_HORIZON = 50
"""No square further than this from the goal is surveyed, to bound the work on a large map."""


def passage_to(battle: Battle, ship: Ship, goal: Square) -> Callable[[Square], int]:
    """Gives the length of the passage from any square near her.

    If there is no way through, it leads to the water nearest the goal.
    """
    if not set(battle.rules.hooked).isdisjoint(_BARRIERS) and distance(ship.at, goal) < _HORIZON:
        obstacles = _obstacles(battle, ship)
        (left, right), (top, bottom) = map(sorted, zip(ship.at, goal, strict=True))
        if any(left <= column <= right and top <= row <= bottom for column, row in obstacles):
            lengths = _survey(goal, obstacles, battle.size)
            unavoidable = lengths[ship.at] // _OBSTACLE * _OBSTACLE
            return lambda square: lengths.get(square, unavoidable + _OBSTACLE) - unavoidable
    return partial(distance, goal)


def _obstacles(battle: Battle, ship: Ship) -> frozenset[Square]:
    """One square of each terrain is put to the rules, and stands for the rest."""
    samples = {kind: square for square, kind in battle.terrain.items()}
    barred = {kind for kind, square in samples.items() if mishap_at(battle, ship, square)}
    hulls = HULLS.of(battle)
    works = [each.at for each in battle.ships_in_action() if hulls[each.hull].fixed]
    return frozenset(
        [square for square, kind in battle.terrain.items() if kind in barred]
        + [square for square in works if mishap_at(battle, ship, square)]
    )


@lru_cache(maxsize=256)
def _survey(goal: Square, obstacles: frozenset[Square], size: tuple[int, int]) -> dict[Square, int]:
    lengths, frontier = {goal: 0}, [(0, goal)]
    while frontier:
        length, square = heappop(frontier)
        for direction in DIRECTIONS:
            onward = stepped(square, direction)
            if onward in lengths or edge_crossed(onward, size):
                continue
            if distance(onward, goal) <= _HORIZON:
                lengths[onward] = length + (_OBSTACLE if onward in obstacles else 1)
                heappush(frontier, (lengths[onward], onward))
    return lengths
