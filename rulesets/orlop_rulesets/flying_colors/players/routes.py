"""The courses that a ship could steer with the rest of her points."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from orlop_rulesets.flying_colors.players.cells import MIDDLE, Cell, from_middle
from orlop_rulesets.flying_colors.steps import TURNS, Handling, next_steps

_MOST_POINTS = 8
_MOST_STEPS = 12
_MOST_TURNS = 2

Position = tuple[Cell, int]
"""An offset from where she is now, and a heading."""


class Course(NamedTuple):
    step: str
    """The first, or `end` if she has none to take."""
    positions: tuple[int, ...]
    """Where each step leaves her, as indexes into `Courses.positions`."""
    last: int
    first_turn: tuple[str, int] | None
    """Its side, and the points spent before it."""
    turns_in: frozenset[Cell]


class Courses(NamedTuple):
    positions: tuple[Position, ...]
    """The first is where she is now."""
    courses: tuple[Course, ...]


class _Leg(NamedTuple):
    step: str
    at: str
    heading: int
    points_before: int


@lru_cache(maxsize=4096)
def courses_open(handling: Handling, heading: int, points: int, past: tuple[str, ...]) -> Courses:
    """Courses that differ only in where she backs sails count as one. She slips only at first."""
    points = min(points, _MOST_POINTS)
    positions = {(0, heading): 0}
    courses: dict[Course, None] = {}
    for legs in _sailed(handling, MIDDLE, heading, points, past, ()):
        path = [
            positions.setdefault((from_middle(leg.at), leg.heading), len(positions)) for leg in legs
        ]
        turns = ((leg.step, points - leg.points_before) for leg in legs if leg.step in TURNS)
        course = Course(
            legs[0].step if legs else "end",
            tuple(dict.fromkeys(path or [0])),
            path[-1] if path else 0,
            next(turns, None),
            frozenset(from_middle(leg.at) for leg in legs if leg.step in TURNS),
        )
        courses[course] = None
    return Courses(tuple(positions), tuple(courses))


def _sailed(
    handling: Handling,
    at: str,
    heading: int,
    points: int,
    past: tuple[str, ...],
    legs: tuple[_Leg, ...],
) -> Iterator[tuple[_Leg, ...]]:
    moves = next_steps(handling, at, heading, points, past) if len(legs) < _MOST_STEPS else {}
    if "ahead" not in moves:
        yield legs
    may_turn = sum(leg.step in TURNS for leg in legs) < _MOST_TURNS
    for step, move in moves.items():
        if may_turn if step in TURNS else not (legs and step.startswith("slip")):
            further = (*legs, _Leg(step, move.at, move.heading, points))
            yield from _sailed(
                handling, move.at, move.heading, points - move.cost, (*past, step), further
            )
