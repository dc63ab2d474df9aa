"""A rule that can be switched on alone, and presets that bundle rules."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Literal, TypeVar

from attrs import define, field, frozen

from orlop._base import Location, Pairs, RuleValue, Scalar, Source
from orlop._model import DECIMAL, FLAG, TEXT, WHOLE, Board, Kind, Names
from orlop._rules.parts import (
    Advice,
    Ban,
    Exemption,
    Handler,
    Modifier,
    Operation,
    Part,
    PhaseChange,
    Reaction,
    Replacement,
    RowChange,
    Wrapper,
)
from orlop._rules.slots import Slot

F = TypeVar("F", bound=Callable[..., Any])
NamedPoint = Callable[..., object] | str
"""A `Point`, or its word in the vocabulary."""
Settings = Mapping[str, Mapping[str, RuleValue]]
"""The values of parameters, by rule id and then by name."""


@frozen
class Param:
    """A figure that players can set for one game: a number, a flag or a choice."""

    name: str
    default: float | bool | str
    bounds: tuple[float, float] | None = None
    choices: tuple[str, ...] = ()
    about: str = ""
    where: Location | None = field(default=None, eq=False)
    provenance: str = ""
    """Where the default comes from, if that is not as for the rest of its rule."""

    @property
    def kind(self) -> Kind:
        if self.choices:
            return Names(self.name, self.choices)
        return {bool: FLAG, int: WHOLE, float: DECIMAL, str: TEXT}[type(self.default)]


@define(eq=False)
class Rule:
    """A named change to a ruleset. In Python, its methods decorate its handlers."""

    language: ClassVar[str] = "python"

    id: str
    ruleset: str
    """The id of the game that it is for, or of a family of games."""
    title: str = ""
    about: str = field(default="", repr=False)
    params: Sequence[Param] = field(default=(), repr=False)
    requires: Sequence[str] = field(default=(), repr=False)
    conflicts: Sequence[str] = field(default=(), repr=False)
    replaces: Sequence[str] = field(default=(), repr=False)
    before: Sequence[str] = field(default=(), repr=False)
    after: Sequence[str] = field(default=(), repr=False)
    where: Location | None = field(default=None, repr=False)
    provenance: str = field(default="rule", repr=False)
    """Where its figures come from: `source`, `secondary`, `project`, or else the `rule` alone."""
    slots: list[Slot] = field(factory=list, repr=False)
    parts: list[Part] = field(factory=list, repr=False)
    questions: Sequence[str] = field(default=(), repr=False)
    """The kinds of decision that it asks for, so that a misspelt one can be noticed."""

    @property
    def source(self) -> Source | None:
        """The file that a save must hold to play this rule again."""
        return self.where.source if self.where else None

    @property
    def folder(self) -> Path | None:
        return self.source.folder if self.source else None

    def build(self, library: Any, settings: Settings) -> Sequence[Part]:
        """The rule's parts for one game. Until then, `parts` need only name entries and phases.

        A loader's own kind of rule overrides this, and is given the game's `Library`.
        """
        return self.parts

    def question_kinds(self, library: Any) -> Sequence[str]:
        return self.questions

    def setting(self, board: Board, name: str) -> RuleValue:
        """The value of one of this rule's parameters in a game."""
        return board.rules.settings[self.id][name]

    def state(
        self,
        scope: str,
        name: str,
        kind: Kind,
        default: object,
        *,
        secret: bool = False,
        in_scenario: bool = False,
    ) -> Slot:
        """Declare state on a unit, a `side` or the `game`. The result can `get` and `set` it."""
        self.slots.append(Slot(self.id, scope, name, kind, default, secret, in_scenario))
        return self.slots[-1]

    def modify(self, value: NamedPoint, operation: Operation) -> Callable[[F], F]:
        return self._handles(Modifier, value, operation=operation)

    def forbid(self, permission: NamedPoint) -> Callable[[F], F]:
        return self._handles(Ban, permission)

    def allow(self, permission: NamedPoint, despite: str) -> Callable[[F], F]:
        return self._handles(Exemption, permission, despite=despite)

    def on(self, event: NamedPoint) -> Callable[[F], F]:
        return self._handles(Reaction, event)

    def replace(self, procedure: NamedPoint) -> Callable[[F], F]:
        return self._handles(Replacement, procedure)

    def wrap(self, procedure: NamedPoint) -> Callable[[F], F]:
        return self._handles(Wrapper, procedure)

    def advise(self, topic: str, *, against: bool = False, aimed: bool = False) -> Callable[[F], F]:
        def register(function: F) -> F:
            self.parts.append(
                Advice(rule=self.id, topic=topic, function=function, against=against, aimed=aimed)
            )
            return function

        return register

    def add(self, catalogue: str, id: object, /, **columns: object) -> None:
        self.parts.append(RowChange(rule=self.id, catalogue=catalogue, id=id, columns=columns))

    def phase(
        self, name: str, position: Literal["before", "after"], anchor: str
    ) -> Callable[[F], F]:
        def register(function: F) -> F:
            self.parts.append(
                PhaseChange(
                    rule=self.id,
                    action="add",
                    phase=name,
                    function=function,
                    position=position,
                    anchor=anchor,
                )
            )
            return function

        return register

    def _handles(self, cls: type[Handler], point: NamedPoint, **extra: Any) -> Callable[[F], F]:
        name = point if isinstance(point, str) else point.__name__

        def register(function: F) -> F:
            self.parts.append(cls(rule=self.id, point=name, function=function, **extra))
            return function

        return register


@frozen
class Preset:
    """Rules and parameter values under one name. The preset `basic` is on in every game."""

    id: str
    ruleset: str
    title: str = ""
    about: str = ""
    rules: tuple[Scalar, ...] = ()
    without: tuple[Scalar, ...] = ()
    params: tuple[tuple[Scalar, Scalar], ...] = ()
    where: Location | None = None


@frozen
class RuleFile:
    """What a loader found in a file. A rule for several games is here once for each."""

    source: Source
    rules: Sequence[Rule] = ()
    presets: Sequence[Preset] = ()
    examples: Sequence[Pairs] = ()

    @property
    def contents(self) -> list[Rule | Preset]:
        return [*self.presets, *self.rules]

    def contents_for(self, *targets: str) -> list[Rule | Preset]:
        """What is for any of these games or families, each id once, preferring the earliest."""
        found: dict[str, Rule | Preset] = {}
        for each in self.contents:
            if each.ruleset in targets:
                rivals = found.get(each.id, each), each
                found[each.id] = min(rivals, key=lambda rival: targets.index(rival.ruleset))
        return list(found.values())
