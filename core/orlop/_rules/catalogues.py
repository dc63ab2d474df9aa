"""Tables that come from data files, and that rules can add to."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from attrs import Attribute, field, frozen

from orlop._base import RuleValue
from orlop._model import Board, Names, Rulebook

RowId = str | int
Provenance = Annotated[
    str, Names("provenance", ("source", "secondary", "project", "owner", "rule"))
]


@frozen(kw_only=True)
class Row:
    """An entry in a table. A subclass adds the columns, and may number its entries."""

    id: Any
    title: str = ""
    aliases: tuple[str, ...] = ()
    provenance: Provenance = "rule"

    def __attrs_post_init__(self) -> None:
        if not self.title:
            object.__setattr__(self, "title", str(self.id).replace("-", " "))


Rows = Mapping[RowId, Row]
"""The entries of one table, by id."""

R = TypeVar("R", bound=Row)


@frozen
class Catalogue(Generic[R]):
    """A table that a ruleset declares: its name, the class of its rows and its data file."""

    name: str
    row: type[R]
    table: Path

    def of(self, board: Board) -> Mapping[Any, R]:
        """The entries, under the rules of this game."""
        return board.rules.tables[self.name]

    def under(self, rules: Rulebook) -> Mapping[Any, R]:
        """The same, for when there is no board yet."""
        return rules.tables[self.name]

    def getter(self, column: str) -> Callable[[Board, RowId], RuleValue]:
        return lambda board, entry: getattr(board.rules.tables[self.name][entry], column)


def written_as(pattern: str, description: str) -> Callable[[object, "Attribute[str]", str], None]:
    """A validator for a column that must match a pattern. Its error gives the description."""

    def validate(row: object, column: "Attribute[str]", value: str) -> None:
        if not re.fullmatch(pattern, value):
            raise ValueError(f"'{column.name}' must be {description}, not '{value}'")

    return validate


@frozen(kw_only=True)
class Terrain(Row):
    """What a cell of a map can hold, and how a scene shows it."""

    id: str
    glyph: str = field(validator=written_as(".", "one character"))
    colour: str = field(validator=written_as("#[0-9a-fA-F]{6}", "a colour such as #2b6f7a"))
