"""The state that every game on an open table has, and the words that its rules have for it."""

from collections.abc import Callable, Iterable
from typing import Annotated

from attrs import define, frozen

from orlop._base import RuleFault
from orlop._model import Board, Names, Unit
from orlop._rules import Vocabulary
from orlop.geometry.open_table import plane, shapes
from orlop.geometry.open_table.plane import Point, Pose, new_tuple
from orlop.geometry.open_table.shapes import Base, Outline

__all__ = [
    "OPEN",
    "Piece",
    "Tabletop",
    "TerrainId",
    "Zone",
    "apart",
    "bearing",
    "declare",
    "distance",
    "gap",
    "point",
    "point_from",
    "terrain",
]

TerrainId = Annotated[str, Names("terrain")]
"""The type of an id in the ruleset's `terrain` table."""
OPEN = "open"
"""The entry of the `terrain` table that holds wherever there is no zone."""


@define(kw_only=True, eq=False)
class Piece(Unit):
    """A unit that stands on a rectangular base. A ruleset subclasses it."""

    at: Point
    heading: int = 0
    length: float
    width: float
    """With `length`, the size of its base."""
    on_table: bool = True

    @property
    def pose(self) -> Pose:
        return new_tuple(Pose, (self.at, self.heading))

    @property
    def base(self) -> Base:
        return new_tuple(Base, (self.length, self.width))

    @property
    def outline(self) -> Outline:
        return self.base.at(self.pose)


@frozen
class Zone:
    """An area of terrain."""

    terrain: TerrainId
    outline: tuple[Point, ...]


@define(kw_only=True, eq=False)
class Tabletop(Board):
    """A board that is an open table. A ruleset subclasses it."""

    size: Point
    zones: tuple[Zone, ...] = ()
    """A later zone lies over an earlier."""

    def holds(self, point: Point) -> bool:
        """Whether a point is on the table."""
        return 0 <= point[0] <= self.size[0] and 0 <= point[1] <= self.size[1]

    def screened(self, one: Point, other: Point, blocks: Callable[[str], bool]) -> bool:
        """Whether terrain that `blocks` lies between. What either end stands on is no obstacle."""
        return any(
            shapes.crosses(one, other, zone.outline)
            and not (shapes.holds(zone.outline, one) or shapes.holds(zone.outline, other))
            for zone in self.zones
            if blocks(zone.terrain)
        )

    def outlines_of(self, kinds: Iterable[str]) -> list[Outline]:
        """The shapes of the zones that have any of these kinds of terrain."""
        wanted = set(kinds)
        return [zone.outline for zone in self.zones if zone.terrain in wanted]


def declare(vocabulary: Vocabulary) -> None:
    """Give a ruleset's rules the words for an open table. It must have a `terrain` table."""
    vocabulary.name_kinds(Point)
    vocabulary.sections.append("map")
    vocabulary.expose(Tabletop, size="The table's width and depth, in centimetres.")
    vocabulary.expose(
        Piece,
        at="The centre of its base.",
        heading="The way that it faces, in degrees clockwise from the top.",
        on_table="Whether it is on the table.",
    )
    for field in (across, down, terrain):
        vocabulary.field(field)
    for query in (distance, gap, bearing, apart, point, point_from):
        vocabulary.query(query)
    vocabulary.setter("at")(_put)
    vocabulary.setter("heading")(_turn)


def across(board: Tabletop, point: Point) -> float:
    """The centimetres from the left edge."""
    return point[0]


def down(board: Tabletop, point: Point) -> float:
    """The centimetres from the top edge."""
    return point[1]


def terrain(board: Tabletop, point: Point) -> TerrainId:
    """What is there."""
    for zone in reversed(board.zones):
        if shapes.holds(zone.outline, point):
            return zone.terrain
    return OPEN


def distance(board: Tabletop, one: Piece, other: Piece) -> float:
    """The centimetres between two centres."""
    return plane.distance(one.at, other.at)


def gap(board: Tabletop, one: Piece, other: Piece) -> float:
    """The centimetres between two bases."""
    return shapes.gap(one.outline, other.outline)


def apart(board: Tabletop, one: Point, other: Point) -> float:
    """The centimetres between two points."""
    return plane.distance(one, other)


def bearing(board: Tabletop, origin: Point, target: Point) -> int:
    """The heading from one point to another."""
    return plane.bearing(origin, target)


def point(board: Tabletop, across: float, down: float) -> Point:
    """The point that is so far from the left edge, and from the top."""
    return plane.offset(Pose((across, down), 0), 0)


def point_from(board: Tabletop, origin: Point, heading: int, length: float) -> Point:
    """The point that lies so far from another, on a heading."""
    return plane.offset(Pose(origin, heading), length)


def _put(board: Tabletop, unit: Piece, at: Point) -> None:
    if not board.holds(at):
        raise RuleFault(f"puts {unit.name} at {at[0]:g},{at[1]:g}, which is off the table")
    unit.at = at


def _turn(board: Tabletop, unit: Piece, heading: int) -> None:
    unit.heading = heading % 360
