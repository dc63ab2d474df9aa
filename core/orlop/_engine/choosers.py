"""What the engine needs from a computer player, which a higher package supplies."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from orlop._base import Option
from orlop._model import Decision

_Tactic = Callable[[Any, Decision], Option]


class Chooser(Protocol):
    """A `Player`, as far as the engine needs it.

    The engine keeps what `take_seat` gives, and only passes it back to the player's tactics.
    """

    @property
    def id(self) -> str: ...

    @property
    def looks_ahead(self) -> bool: ...

    @property
    def tactics(self) -> Mapping[str, _Tactic]: ...

    @property
    def otherwise(self) -> _Tactic | None: ...

    def take_seat(self, side: str, umpire: Any) -> object: ...

    def choose(self, seat: Any, decision: Decision) -> Option: ...
