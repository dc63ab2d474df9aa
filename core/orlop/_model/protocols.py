"""What a board needs from its rulebook and its umpire, which higher packages supply."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol, TypeVar

from orlop._base import RuleValue
from orlop._model.kinds import Kind
from orlop._model.units import Unit

T = TypeVar("T")


class State(Protocol):
    """One named piece of a rule's state, on a unit, a side or the game."""

    @property
    def name(self) -> str: ...

    @property
    def kind(self) -> Kind: ...

    @property
    def secret(self) -> bool: ...

    def get(self, board: Any, owner: Unit | str | None = None) -> RuleValue: ...

    def set(self, board: Any, owner: Unit | str | None, value: object) -> None: ...


class Rulebook(Protocol):
    """The rules of one game, as a ruleset or a player reads them. It is never changed."""

    @property
    def settings(self) -> Mapping[str, Mapping[str, RuleValue]]:
        """The values of parameters, by the id of the ruleset or of a rule in force."""

    @property
    def tables(self) -> Mapping[str, Mapping[Any, Any]]:
        """Each catalogue's rows, by its name. `Catalogue.of` gives them with their types."""

    @property
    def slots(self) -> Mapping[str, State]:
        """The state that the rules keep, by `rule.name`."""

    @property
    def phases(self) -> Collection[str]:
        """The names of a round's phases, in order."""

    @property
    def hooked(self) -> Collection[str]:
        """The names of the points that some rule changes or reacts to. See `Point.is_hooked`."""

    @property
    def edition(self) -> int:
        """The edition of the engine that the game began in."""

    def derive(self, work_out: Callable[["Rulebook"], T], /) -> T:
        """The result of `work_out(rulebook)`, which is computed once and then cached."""

    def title_of(self, rule: str, /) -> str:
        """What people call the rule in force that has this id."""

    def about_rules_on(self, *points: str) -> list[str]:
        """What each rule that has a say in one of these points does: its `about`, or its title."""

    def rule_that_adds(self, catalogue: str, id: str) -> str | None:
        """For an entry that a table lacks: the rule that would add it, if it were on."""


class QuestionKind(Protocol):
    """A `Question`, as far as a board needs to know it."""

    @property
    def kind(self) -> str: ...


class BoardsUmpire(Protocol):
    """The `Umpire`, as far as a board needs it. `Board` documents these methods."""

    secrets: dict[str, dict[str, RuleValue]]

    def roll(self, unit: Unit | None, purpose: str, sides: int, count: int) -> list[int]: ...

    def draw(
        self,
        who: Unit | str | None,
        purpose: str,
        among: int,
        name: Callable[[int], str],
        thing: str,
    ) -> int: ...

    def draw_lot(self, purpose: str, among: int) -> int: ...

    def ask(self, question: Any, who: Unit | str, options: Collection[T], default: T) -> T: ...

    def is_worth_asking(self, kind: str) -> bool: ...

    def sealed(self, choose: Callable[[str], T], repeatable: bool) -> dict[str, T]: ...

    def say(
        self, template: str, facts: Mapping[str, object], to: str | None, rule: str | None = None
    ) -> None: ...

    def spend(self, work: int) -> None: ...

    def unpaid(self) -> AbstractContextManager[None]: ...

    def note_ban(self, board: Any, ban: Any, given: Sequence[object], reason: str) -> None: ...

    def shared_names(self) -> Collection[str]: ...
