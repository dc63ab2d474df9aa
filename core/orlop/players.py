"""Computer players."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from attrs import field, frozen

from orlop.board import Board
from orlop.decisions import Decision

if TYPE_CHECKING:
    from orlop.umpire import Umpire

B = TypeVar("B", bound=Board, covariant=True)
T = TypeVar("T")

HUMAN = "human"
"""Takes a player's place for a side whose decisions wait for `Game.decide`."""


class Seat(Generic[B]):
    """What a computer player has to go on. It reads these parts uncopied, and changes none."""

    __slots__ = ("_side", "_umpire")

    def __init__(self, side: str, umpire: "Umpire") -> None:
        self._side = side
        self._umpire = umpire

    @property
    def side(self) -> str:
        return self._side

    @property
    def board(self) -> B:
        """The public state."""
        return self._umpire.board  # type: ignore[return-value]

    @property
    def secrets(self) -> Mapping[str, Any]:
        """This side's own secrets."""
        return self._umpire.secrets[self._side]

    def pick(self, decision: Decision, among: Sequence[T]) -> T:
        """One at random, from the player's own streams, which never disturb the game's dice."""
        if len(among) == 1:
            return among[0]
        owner = decision.unit or self._side
        return among[self._umpire.whims.roll(owner, decision.kind, len(among), 1)[0] - 1]


Tactic = Callable[[Seat[Any], Decision], Any]


@frozen
class Player:
    """A way of choosing: a tactic for each kind of decision that it has views on."""

    id: str
    about: str
    tactics: Mapping[str, Tactic] = field(factory=dict)
    otherwise: Tactic | None = None
    """The tactic for every other kind. With none, the player takes the default."""


def _any_option(seat: Seat[Any], decision: Decision) -> Any:
    routine = decision.question.routine
    return decision.default if routine else seat.pick(decision, list(decision.options))


RANDOM = Player("random", "Picks any option, but never gives up.", otherwise=_any_option)
