"""What a ruleset lets its rules see and change.

A ruleset declares each word once, as a typed and documented Python function or field. Rules in
Python and in the rules language use the same words, and the checker and the docs are made from
them.
"""

import inspect
import types
import typing
from collections import abc
from collections.abc import Callable, Mapping
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any, Literal, ParamSpec, TypeVar

import attrs
from attrs import frozen

from orlop._base import RuleValue
from orlop._model import (
    DECIMAL,
    FLAG,
    NOTHING,
    SIDE,
    TEXT,
    WHOLE,
    Board,
    Entity,
    Kind,
    ListOf,
    MapOf,
    Maybe,
    Names,
    Notation,
    Point,
    RecordOf,
    Unit,
    point,
    why_not_see,
)
from orlop._rules import common_words as common
from orlop._rules.catalogues import Catalogue, Row

F = TypeVar("F", bound=Callable[..., object])
P = ParamSpec("P")
T = TypeVar("T")
R = TypeVar("R", bound=Row)
Role = Literal["value", "permission", "event", "procedure", "query", "effect"]

POINTS: tuple[Role, ...] = ("value", "permission", "event", "procedure")
"""The roles of extension points: the words that rules can change or react to."""

GAME = "game"
"""The owner of the fields that are always in scope."""


@frozen
class Field:
    """Something that can be read from a unit, a name or the game."""

    name: str
    kind: Kind
    about: str
    get: Callable[[Board, RuleValue], RuleValue]
    """Takes the board and the owner."""
    set: Callable[[Board, RuleValue, RuleValue], object] | None = None
    stored: bool = False
    """Whether it is a plain attribute of its owner, or a column of its table."""


@frozen
class Word:
    """A function of the vocabulary.

    `base` is what it does with no rule on it, and `call` runs it under the rules of a game.
    """

    role: Role
    name: str
    about: str
    given: Mapping[str, Kind]
    returns: Kind
    base: Callable[..., RuleValue]
    call: Callable[..., RuleValue]

    @property
    def pure(self) -> bool:
        return self.role in ("value", "permission", "query")


class Vocabulary:
    """A ruleset's entities, tables, effects and extension points."""

    def __init__(self, title: str, board: type[Board], unit: type[Unit], unit_name: str) -> None:
        self.title = title
        self.board = board
        self.unit = Entity(unit_name)
        self._unit_class = unit
        self.kinds: dict[str, Kind] = {
            kind.name: kind for kind in (WHOLE, DECIMAL, FLAG, TEXT, SIDE, self.unit)
        }
        self.fields: dict[str, dict[str, Field]] = {GAME: {}, unit_name: {}}
        self.words: dict[str, Word] = {}
        self.catalogues: dict[str, Catalogue[Any]] = {}
        self.sections: list[str] = []
        """The parts of a scenario, besides its top and its units, that rules can add keys to."""
        self._classes: dict[object, Kind] = {
            int: WHOLE,
            float: DECIMAL,
            bool: FLAG,
            str: TEXT,
            type(None): NOTHING,
        }
        self._declare_common_words()

    def value(self, function: Callable[P, T]) -> Point[P, T]:
        """Declare a number, flag or name that rules can modify. The function gives its base."""
        return self._declare_point("value", function)

    def permission(self, name: str) -> Callable[[Callable[P, str | None]], Point[P, str | None]]:
        """Declare something that rules can forbid. The function gives a reason to, or None."""
        return lambda function: self._declare_point("permission", function, name)

    def event(self, function: Callable[P, None]) -> Point[P, None]:
        """Declare a moment that rules can react to. Calling the function announces it."""
        return self._declare_point("event", function)

    def procedure(self, function: Callable[P, T]) -> Point[P, T]:
        """Declare a piece of play that rules can run, replace or wrap."""
        return self._declare_point("procedure", function)

    def effect(self, function: F) -> F:
        """Declare a change that rules can make."""
        self._add_word("effect", function.__name__, function, function)
        return function

    def query(self, function: F) -> F:
        """Declare a question that rules can ask, which changes nothing."""
        self._add_word("query", function.__name__, function, function)
        return function

    def catalogue(self, name: str, row: type[R], table: Path, /, **columns: str) -> Catalogue[R]:
        """Declare a table that rules can add to and change. `columns` describes each one."""
        hints = typing.get_type_hints(row, include_extras=True)
        catalogue = self.catalogues[name] = Catalogue(name, row, table)
        self.kinds[name] = Names(name, numbered=hints["id"] is int)
        for column, about in ({"title": "What it is called in the log."} | columns).items():
            kind = self.kind_of(hints[column])
            if isinstance(kind, Names):
                self.kinds.setdefault(kind.name, kind)
            field = Field(column, kind, about, catalogue.getter(column), stored=True)
            self.fields.setdefault(name, {})[column] = field
        return catalogue

    def expose(self, cls: type, /, **attributes: str) -> None:
        """Let rules read attributes or properties of the board or of a unit."""
        hints = typing.get_type_hints(cls, include_extras=True)
        owner = GAME if issubclass(cls, Board) else self.kind_of(cls).name
        for name, about in attributes.items():
            hint = hints[name] if name in hints else _hints(getattr(cls, name).fget)["return"]
            field = Field(name, self.kind_of(hint), about, _attribute(name), stored=True)
            self.fields[owner][name] = field

    def field(self, function: F) -> F:
        """Declare a worked-out field of the function's second parameter, or else of the game."""
        given, returns = self._signature(function)
        owner = next(iter(given.values())).name if given else GAME
        get = function if given else lambda board, _: function(board)
        field = Field(function.__name__, returns, _about(function), get)
        self.fields.setdefault(owner, {})[field.name] = field
        return function

    def setter(self, name: str) -> Callable[[F], F]:
        """Let rules set a field. The function takes the board, any owner, and the new value."""

        def declare(function: F) -> F:
            *owners, _ = self._signature(function)[0].values()
            fields = self.fields[owners[0].name if owners else GAME]
            write = function if owners else lambda board, _, value: function(board, value)
            fields[name] = attrs.evolve(fields[name], set=write)
            return function

        return declare

    def with_role(self, *roles: Role) -> dict[str, Word]:
        return {name: word for name, word in self.words.items() if word.role in roles}

    def kind_of(self, hint: object) -> Kind:
        """The kind that a Python annotation stands for."""
        origin, arguments = typing.get_origin(hint), typing.get_args(hint)
        if origin is Annotated:
            kind = arguments[1]
            return kind if isinstance(kind, Names | Notation) else self.kind_of(arguments[0])
        if origin in (typing.Union, types.UnionType):
            return Maybe(self.kind_of(arguments[0]))
        if origin in (list, tuple, frozenset, abc.Sequence):
            return ListOf(self.kind_of(arguments[0]))
        if origin in (dict, abc.Mapping):
            return MapOf(self.kind_of(arguments[0]), self.kind_of(arguments[1]))
        if hint in self._classes:
            return self._classes[hint]
        if isinstance(hint, type) and issubclass(self._unit_class, hint):
            return self.unit
        if isinstance(hint, type) and attrs.has(hint):
            return RecordOf(hint)
        raise TypeError(f"A vocabulary has no kind for {hint!r}")

    def name_kinds(self, *hints: object) -> None:
        """Let rules write these kinds by name, as the type of their own state."""
        self.kinds |= {kind.name: kind for kind in map(self.kind_of, hints)}

    def _signature(self, function: Callable[..., object]) -> tuple[dict[str, Kind], Kind]:
        hints = _hints(function)
        _, *names = inspect.signature(function).parameters
        given = {
            self.unit.name if name == "unit" else name: self.kind_of(hints[name]) for name in names
        }
        return given, self.kind_of(hints["return"])

    def _declare_point(self, role: Role, base: Callable[P, T], name: str = "") -> Point[P, T]:
        declared = point(name or base.__name__, base)
        self._add_word(role, declared.__name__, base, declared)
        return declared

    def _add_word(
        self, role: Role, name: str, base: Callable[..., object], call: Callable[..., object]
    ) -> None:
        if name in self.words:
            raise TypeError(f"{self.title} declares '{name}' twice")
        given, returns = self._signature(base)
        self.words[name] = Word(role, name, _about(base), given, returns, base, call)

    def _declare_common_words(self) -> None:
        self.expose(
            Board,
            round="The number of this round. It is 0 during set-up.",
            round_limit="The last round that can be played.",
            phase="The name of this phase.",
            winner="The side that has won, once the game is decided.",
            in_campaign="Whether this battle is part of a campaign that is still going on.",
            sides="The sides, in the scenario's order.",
            score="Each side's points so far.",
        )
        self.expose(Unit, name="Its name.", side="The side that controls it.")
        for event in common.EVENTS:
            self._add_word("event", event.__name__, inspect.unwrap(event), event)
        for effect in common.EFFECTS:
            self.effect(effect)
        self.setter("round_limit")(common.limit_rounds)
        self._add_word("permission", why_not_see.__name__, inspect.unwrap(why_not_see), why_not_see)


def _attribute(name: str) -> Callable[[Board, object], object]:
    get = attrgetter(name)
    return lambda _, owner: get(owner)


def _hints(function: Callable[..., object]) -> dict[str, object]:
    return typing.get_type_hints(function, include_extras=True)


def _about(function: Callable[..., object]) -> str:
    if not function.__doc__:
        raise TypeError(f"'{function.__name__}' needs a docstring, for rule authors to read")
    return " ".join(function.__doc__.split())
