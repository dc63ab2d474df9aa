"""The parts of a scenario file that every game on an open table has."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, TypedDict, TypeVar

from attrs import frozen

from orlop._base import LARGEST_TABLE, MOST_UNITS, InputError, slug
from orlop._model import Side
from orlop._rules import Section
from orlop.geometry.open_table import shapes
from orlop.geometry.open_table.checks import check_outline, check_place, check_size
from orlop.geometry.open_table.neighbours import close_pairs
from orlop.geometry.open_table.pieces import Piece, Tabletop, TerrainId, Zone
from orlop.geometry.open_table.plane import Point, distance

__all__ = ["MapEntry", "PieceEntry", "by_id", "check_places", "checked_heading", "two_sides"]

P = TypeVar("P", bound=Piece)


class _TabletopFields(TypedDict):
    size: Point
    zones: tuple[Zone, ...]
    state: dict[str, object]


class _PieceFields(TypedDict):
    id: str
    name: str
    side: Side
    at: Point
    heading: int
    on_table: bool
    state: dict[str, object]


@frozen(kw_only=True)
class ZoneEntry(Section):
    """An `outline` of two opposite corners or of three or more, or a `centre` and `radius`."""

    kind: TerrainId
    outline: tuple[Point, ...] = ()
    centre: Point | None = None
    radius: float = 0

    def zone(self) -> Zone:
        outline = shapes.box(*self.outline) if len(self.outline) == 2 else self.outline
        if self.centre and not outline and 0 < self.radius <= LARGEST_TABLE:
            outline = shapes.circle(self.centre, self.radius)
        elif self.centre or self.radius or not outline:
            raise InputError(
                "Terrain needs an 'outline', or else a 'centre' and a 'radius'.",
                self.origin.node.where,
            )
        check_outline(outline, self.origin.of("outline"))
        return Zone(self.kind, outline)


@frozen(kw_only=True)
class MapEntry(Section):
    """A scenario's `map`: the table's `size`, and its zones of `terrain`."""

    scope: ClassVar[str] = "map"
    size: Point | None = None
    terrain: tuple[ZoneEntry, ...] = ()

    def tabletop(self, usual_size: Point) -> _TabletopFields:
        """The fields of a `Tabletop` that the map settles."""
        size = self.size or usual_size
        check_size(size, self.origin.of("size"))
        zones = tuple(entry.zone() for entry in self.terrain)
        return {"size": size, "zones": zones, "state": dict(self.origin.rule_keys)}


@frozen(kw_only=True)
class PieceEntry(Section):
    """A piece in a scenario. A ruleset subclasses it, and sets `scope` to its word for one."""

    name: str
    side: Side
    id: str = ""
    at: Point | None = None
    heading: int = 0

    def piece(self) -> _PieceFields:
        """The fields of a `Piece` that the entry settles. With no `at`, it awaits set-up."""
        return {
            "id": self.id or self.name,
            "name": self.name,
            "side": self.side,
            "at": self.at or (0.0, 0.0),
            "heading": checked_heading(self.heading, self, "heading"),
            "on_table": self.at is not None,
            "state": dict(self.origin.rule_keys),
        }


def checked_heading(heading: int, section: Section, key: str) -> int:
    """A heading that a scenario gives under `key`, with 360 read as 0."""
    if not 0 <= heading <= 360:
        raise InputError(
            f"The {key} is in degrees clockwise from the top, from 0 to 359.",
            section.origin.of(key),
        )
    return heading % 360


def two_sides(entries: Sequence[PieceEntry], plan: Section, key: str) -> tuple[str, ...]:
    """The sides of the entries under `key`. Refuses other than two, or too many pieces."""
    sides = tuple(dict.fromkeys(entry.side for entry in entries))
    if len(sides) != 2:
        raise InputError(f"A game needs {key} on exactly two sides.", plan.origin.of(key))
    if len(entries) > MOST_UNITS:
        raise InputError(f"A game can have at most {MOST_UNITS:,} {key}.", plan.origin.of(key))
    return sides


def by_id(entries: Sequence[PieceEntry], pieces: Iterable[P]) -> dict[str, P]:
    """A board's `units`, from the piece made for each entry. Refuses two with one id."""
    found: dict[str, P] = {}
    for entry, piece in zip(entries, pieces, strict=True):
        if found.setdefault(slug(piece.id), piece) is not piece:
            raise InputError(
                f"There are two {entry.scope}s called '{piece.id}'. Give one an 'id' of its own.",
                entry.origin.of("name"),
            )
    return {piece.id: piece for piece in found.values()}


def check_places(board: Tabletop, entries: Sequence[PieceEntry]) -> None:
    """Refuse a piece that starts off the table, or on top of another."""
    placed = [pair for pair in zip(entries, board.units.values(), strict=True) if pair[0].at]
    for entry, piece in placed:
        check_place(board, piece, entry.origin.of("at"))
    longest = max((piece.length for _, piece in placed), default=0)
    for one, other in close_pairs([piece.at for _, piece in placed], 2 * longest):
        (_, first), (entry, second) = placed[one], placed[other]
        near = distance(first.at, second.at) < first.length + second.length
        if near and shapes.overlap(first.outline, second.outline):
            raise InputError(
                f"{second.name}'s base overlaps {first.name}'s. Move one.", entry.origin.of("at")
            )
