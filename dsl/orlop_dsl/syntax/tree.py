"""The tree that a file is parsed into."""

from collections.abc import Iterator
from typing import Any

from attrs import field, frozen

from orlop import InputError, Source
from orlop._base import Location
from orlop_dsl.syntax.layout import Line


@frozen
class Node:
    """A rule of the grammar with its parts, or a token with its text. A missing part is None."""

    kind: str
    where: Location = field(eq=False, repr=False)
    parts: tuple[Any, ...] = ()
    text: str = ""

    @property
    def words(self) -> list[str]:
        """The keywords that it was written with."""
        return [part.text for part in self.parts]

    @property
    def unquoted(self) -> str:
        return self.text[1:-1] if self.kind == "STRING" else self.text

    def each(self, *kinds: str) -> list["Node"]:
        return [part for part in self.parts if part and part.kind in kinds]

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            if part:
                yield from part.walk()


@frozen
class Parsed:
    source: Source
    tree: Node
    examples: tuple[Line, ...] = ()
    faults: tuple[InputError, ...] = ()
    names_on_bad_lines: frozenset[str] = frozenset()
    """The words on lines that could not be parsed. Those lines may have declared them."""
