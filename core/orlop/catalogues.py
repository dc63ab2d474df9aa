"""Tables that come from data files, and that rules can add to."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Generic, TypeVar

from attrs import frozen

from orlop.kinds import Names

if TYPE_CHECKING:
    from orlop.board import Board

Provenance = Annotated[str, Names("provenance", ("source", "secondary", "project", "rule"))]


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


R = TypeVar("R", bound=Row)


@frozen
class Catalogue(Generic[R]):
    name: str
    row: type[R]
    table: Path

    def of(self, board: "Board") -> Mapping[Any, R]:
        """The entries, under the rules of this game."""
        return board.rules.tables[self.name]

    def getter(self, column: str) -> Callable[["Board", Any], Any]:
        return lambda board, entry: getattr(board.rules.tables[self.name][entry], column)
