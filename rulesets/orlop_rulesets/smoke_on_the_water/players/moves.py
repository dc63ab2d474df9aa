"""The moves that a ship could make in a turn, worked out once for all ships that handle alike.

A place is a complex number, whose real part is up the table, or ahead of a ship, and whose
imaginary part is to the right. So its phase is a bearing, and multiplying by a facing turns it.
"""

import cmath
import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from attrs import define, frozen

from orlop.geometry.open_table.courses import track
from orlop.geometry.open_table.plane import Point, Pose
from orlop_rulesets.smoke_on_the_water import handling
from orlop_rulesets.smoke_on_the_water.catalogues.navigation import SPEEDS
from orlop_rulesets.smoke_on_the_water.handling import Draft, Template
from orlop_rulesets.smoke_on_the_water.model import IMMOBILE, Battle, Ship
from orlop_rulesets.smoke_on_the_water.names import SpeedId

MOMENTS = 10
"""How many times in a move her place is noted."""
_PER_PIP = 0.14
"""The share by which a pip on the roll to hit changes the harm done."""
_CARRY = 9
"""The centimetres that each level of speed above the slowest carries her on, turning hard."""
FACINGS = [cmath.rect(1, math.radians(heading)) for heading in range(360)]


def place_of(point: Point) -> complex:
    return complex(-point[1], point[0])


@define
class Position:
    """A place and a heading, on the table or from some ship's point of view."""

    at: complex
    heading: int

    @classmethod
    def of(cls, ship: Ship) -> "Position":
        return cls(place_of(ship.at), ship.heading % 360)

    def before(self, move: "Move") -> "Position":
        heading = (self.heading - move.heading) % 360
        return Position(self.at - move.at * FACINGS[heading], heading)

    def then(self, move: "Move") -> "Position":
        at = self.at + move.at * FACINGS[self.heading]
        return Position(at, (self.heading + move.heading) % 360)

    def seen_from(self, viewer: "Position") -> "Position":
        at = (self.at - viewer.at) * FACINGS[-viewer.heading]
        return Position(at, (self.heading - viewer.heading) % 360)

    def room(self, battle: Battle) -> float:
        """The centimetres to the table's edge."""
        at, (width, depth) = self.at, battle.size
        return min(at.imag, -at.real, width - at.imag, depth + at.real)

    def room_after(self, battle: Battle, move: "Move") -> float:
        """The same, once she has made a move and been able to stop."""
        at, (width, depth) = self.at + move.stops_by * FACINGS[self.heading], battle.size
        return min(at.imag, -at.real, width - at.imag, depth + at.real)


@frozen(eq=False)
class Move:
    """A whole turn's course, seen from where it begins."""

    draft: Draft
    level: int
    run: int
    steadiness: float
    """What its speed multiplies the harm of her own guns by."""
    exposure: float
    """Likewise the harm of the enemy's."""
    track: tuple[Position, ...]
    """Where she is at each moment."""
    at: complex
    heading: int
    stops_by: complex
    """A place that she must still come to, as she slows down in the turns after."""


class _Gait(NamedTuple):
    """All that settles the moves that can be made at one speed."""

    speed: SpeedId
    level: int
    firing: int
    as_target: int
    template: Template
    letters: str
    turns_in_place: tuple[str, ...]

    def courses(self) -> Iterator[tuple[str, ...]]:
        if not (run := abs(self.template.run)):
            yield from ((turn,) for turn in self.turns_in_place) if self.turns_in_place else [()]
        for first in handling.manoeuvres_within(run, self.letters):
            if left := run - int(first[1:]):
                yield from ((first, f"{each}{left}") for each in self.letters if each != first[0])
            else:
                yield (first,)


@lru_cache(maxsize=256)
def _moves_at(gait: _Gait) -> list[Move]:
    moves = []
    for course in gait.courses():
        poses = track(Pose((0, 0), 0), handling.legs_on(gait.template, course), MOMENTS)[1:]
        way = tuple(Position(place_of(pose.at), pose.heading) for pose in poses)
        draft, run, end = Draft(gait.speed, course), abs(gait.template.run), way[-1]
        gunnery = 1 + _PER_PIP * gait.firing, 1 + _PER_PIP * gait.as_target
        stops_by = end.at + FACINGS[end.heading] * _CARRY * max(gait.level - 1, 0)
        moves.append(Move(draft, gait.level, run, *gunnery, way, end.at, end.heading, stops_by))
    return moves


class Repertoire:
    """The moves of one or two manoeuvres that a ship has at some speeds."""

    def __init__(self, gaits: tuple[_Gait, ...]) -> None:
        self.moves = [move for gait in gaits for move in _moves_at(gait)]
        self.by_draft = {move.draft: move for move in self.moves}
        self.plain = [move for move in self.moves if _is_plain(move.draft.course)]
        """Those that turn no more after their first manoeuvre."""
        self.longest = max(move.run for move in self.moves)
        self.following = {
            gait.level: [move for move in self.plain if abs(move.level - gait.level) <= 1]
            for gait in gaits
        }
        """For each level of speed, the plain moves that could be made in the turn after."""


def _is_plain(course: tuple[str, ...]) -> bool:
    return len(course) < 2 or course[1][0] == "F"


_repertoire = lru_cache(maxsize=256)(Repertoire)
LYING_STILL = Repertoire((_Gait(IMMOBILE, 0, 0, 0, Template(0, 1), "F", ()),))


def repertoire_of(battle: Battle, ship: Ship) -> Repertoire:
    """What the rules allow her this turn."""
    letters, gaits = handling.letters(battle, ship), []
    for speed in handling.speeds(battle, ship):
        row, template = SPEEDS.of(battle)[speed], handling.template(battle, ship, speed)
        turns = () if row.distance else tuple(handling.turns_in_place(battle, ship))
        gaits.append(_Gait(speed, row.level, row.firing, row.as_target, template, letters, turns))
    return _repertoire(tuple(gaits))
