"""Kinds, which are the types of the rules language: what a field or a file's key can hold."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any

from attrs import field, frozen

from orlop._base import Node, RuleValue


@frozen
class Plain:
    """A number, a decimal, a flag, text or nothing."""

    name: str


@frozen
class Names:
    """A name from a set. With no `members`, the set is the catalogue of the same name."""

    name: str
    members: tuple[str, ...] = ()
    aliases: Mapping[str, str] = field(factory=dict, hash=False)
    numbered: bool = False


@frozen
class Entity:
    """An object with fields. A unit is one, and is stored and sent as its id."""

    name: str


@frozen
class Notation:
    """An immutable value with its own way of being written, such as a square."""

    name: str
    read: Callable[[Node], RuleValue]
    quotable: bool = False
    """Whether the value is its own text, so that a rule can write it in quotes."""


@frozen
class RecordOf:
    """A section of a file, read into an attrs class."""

    cls: type
    name: str = "section"


@frozen
class ListOf:
    item: "Kind"

    @property
    def name(self) -> str:
        return f"list of {self.item.name}"


@frozen
class MapOf:
    key: "Kind"
    item: "Kind"

    @property
    def name(self) -> str:
        return f"{self.item.name} by {self.key.name}"


@frozen
class Maybe:
    item: "Kind"

    @property
    def name(self) -> str:
        return f"{self.item.name} or none"


Kind = Plain | Names | Entity | Notation | RecordOf | ListOf | MapOf | Maybe

WHOLE = Plain("number")
DECIMAL = Plain("decimal")
FLAG = Plain("flag")
TEXT = Plain("text")
NOTHING = Plain("none")
SIDE = Names("side")
PHASE = Names("phase")

Side = Annotated[str, SIDE]
Unread = Annotated[Any, Notation("anything", lambda node: node)]
"""A part of a file that is kept as its node, to be read later."""
