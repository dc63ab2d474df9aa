"""Opening a game's choices, state and declared fire to rules."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from orlop.kit import Board, Unit, Vocabulary

T = TypeVar("T")


def allowed_or_all(options: Iterable[T], why_not: Callable[[T], str | None]) -> list[T]:
    """The options that no rule forbids. For a choice that must be made: if all are, none is."""
    options = list(options)
    return [option for option in options if why_not(option) is None] or options


def let_rules_set(vocabulary: Vocabulary, *fields: str) -> None:
    """Let rules set these exposed fields of a ship, for which any value of their kind will do."""

    def setter_of(field: str) -> Callable[[Board, Unit, str], None]:
        def write(battle: Board, ship: Unit, value: str) -> None:
            setattr(ship, field, tuple(value) if isinstance(value, list) else value)

        return write

    for field in fields:
        vocabulary.setter(field)(setter_of(field))


class DeclaredFire:
    """A second base class for a board, which holds attacks only while they are being resolved."""

    declared: Sequence[Any] = ()
    """The game's own attacks, each with a `firer` and a `target`. They are never saved."""

    @contextmanager
    def declaring(self, attacks: Sequence[Any]) -> Iterator[None]:
        outer, self.declared = self.declared, attacks
        try:
            yield
        finally:
            self.declared = outer

    def declared_by(self, ship: Unit) -> list[Any]:
        return [attack for attack in self.declared if attack.firer is ship]
