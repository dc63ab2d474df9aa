"""The courses that a ship could steer with the rest of her points."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from attrs import frozen

from orlop.geometry import hexes
from orlop_rulesets.flying_colors.players.cells import (
    AHEAD,
    Cell,
    Place,
    Position,
    place_of,
    rotated,
)
from orlop_rulesets.flying_colors.steps import SLIPS, TURNS, Handling, barred_after, next_steps

_MOST_POINTS = 8
_MOST_STEPS = 12
_MOST_CHANGES = 2
"""The turns and slips in one course. She plans again after each step, so she can make more."""
_NEXT_MOVE = 3
_USUAL_WIND = 1

NEVER = _MOST_POINTS + 1


class Helm(NamedTuple):
    """What limits her steps, apart from her points."""

    port: int = 0
    """The points that she must spend before her first turn, if it is to port. It may be `NEVER`."""
    starboard: int = 0
    barred: tuple[str, ...] = ()
    """The steps that cannot be her next."""


FREE = Helm()
JUST_TURNED = Helm(barred=tuple(TURNS))

Pick = Callable[[Sequence[float]], Sequence[float]]
"""Picks out some figures, from a list that has one for every position."""

Ending = tuple[Cell, int, int, Cell]
"""Her cell, heading and attitude, and the cell that her next move would take her to."""


@frozen
class Course:
    step: str
    """The first, or `end` if she has none to take."""
    path: tuple[int, ...]
    """The indexes of the positions that she goes through, from her own."""
    along: Pick
    turns_at: tuple[int, ...]


class Courses(NamedTuple):
    """Every cell is an offset from her own."""

    positions: list[Position]
    """Those at which a course can end come first."""
    places: list[Place]
    """The same, each as one number."""
    endings: list[Ending]
    start: int
    by_ending: list[tuple[Pick, list[Course]]]
    """All the positions on the way to each ending, and the courses that lead there."""


@lru_cache(maxsize=2**11)
def courses_open(handling: Handling, heading: int, points: int, helm: Helm) -> Courses:
    """They are worked out for one wind, and turned to suit the others."""
    swing, usual = handling.wind - _USUAL_WIND, handling._replace(wind=_USUAL_WIND)
    points = min(points, _MOST_POINTS)
    found, start, by_ending = _courses(usual, hexes.turned(heading, -swing), points, helm)
    positions = [rotated(position, swing) for position in found]
    endings = [ending_at(each, handling, heading) for each in positions[: len(by_ending)]]
    return Courses(positions, [place_of(*each) for each in positions], endings, start, by_ending)


@lru_cache(maxsize=2**14)
def ending_at(position: Position, handling: Handling, first_heading: int) -> Ending:
    """Head to wind, she would go on by the other tack."""
    at, heading = position
    attitude, way_on = hexes.points_between(heading, handling.wind), heading
    if attitude == 3 and not handling.rowing:
        tacks = hexes.turned(heading, 1), hexes.turned(heading, -1)
        way_on = max(tacks, key=lambda tack: hexes.points_between(tack, first_heading))
    return at, heading, attitude, at + _NEXT_MOVE * AHEAD[way_on]


_Path = tuple[Position, ...]


@lru_cache(maxsize=2**9)
def _courses(
    handling: Handling, heading: int, points: int, helm: Helm
) -> tuple[list[Position], int, list[tuple[Pick, list[Course]]]]:
    paths = _paths(handling, heading, points, helm)
    ends = dict.fromkeys(path[-1] for path in paths)
    positions = list(ends | dict.fromkeys(position for path in paths for position in path))
    index = {position: n for n, position in enumerate(positions)}
    start = index[0, heading]
    by_ending: list[list[Course]] = [[] for _ in ends]
    for path, step in paths.items():
        numbered = tuple(map(index.__getitem__, path))
        turns_at = tuple(index[one] for one, other in pairwise(path) if one[1] != other[1])
        by_ending[numbered[-1]].append(
            Course(step, numbered, itemgetter(start, *numbered), turns_at)
        )
    on_the_way = ({n for course in courses for n in course.path} for courses in by_ending)
    picks: list[Pick] = [itemgetter(start, *each) for each in on_the_way]
    return positions, start, list(zip(picks, by_ending, strict=True))


def _paths(handling: Handling, heading: int, points: int, helm: Helm) -> dict[_Path, str]:
    """Each path with its first step. She backs as late as she can, and slips only at first."""
    paths: dict[_Path, str] = {}
    delays = {"port": helm.port, "starboard": helm.starboard}
    tried: set[object] = set()

    def sail(path: _Path, taken: tuple[str, ...], left: int, barred: tuple[str, ...]) -> None:
        if (state := (path, left, barred)) in tried:
            return
        tried.add(state)
        at, heading = path[-1]
        steps = next_steps(handling, heading, left, barred) if len(taken) < _MOST_STEPS else ()
        if not steps or steps[0].step != "ahead":
            paths.setdefault(path, taken[0] if taken else "end")
        turns = taken.count("port") + taken.count("starboard")
        may_turn = turns + (bool(taken) and taken[0] in SLIPS) < _MOST_CHANGES
        for step, cost, towards, new_heading in steps:
            if step in TURNS and not (may_turn and (turns or points - left >= delays[step])):
                continue
            if not (taken and step in SLIPS):
                position = at + AHEAD[towards] if towards else at, new_heading
                further = path if position == path[-1] else (*path, position)
                sail(further, (*taken, step), left - cost, barred_after(step, barred))

    sail(((0, heading),), (), points, helm.barred)
    return paths
