"""Opening a game's state and declared fire to rules."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from orlop.kit import Board, Unit, Vocabulary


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
