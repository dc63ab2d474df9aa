"""Computer players."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Generic, TypeVar, cast

from attrs import evolve, field, frozen

from orlop._base import InputError, Option, RuleValue
from orlop._engine import Umpire, View, view_of
from orlop._model import Board, Decision
from orlop._players.imagination import imagine

B = TypeVar("B", bound=Board, covariant=True)
T = TypeVar("T")

HUMAN = "human"
"""The name given in place of a computer player's, for a side that a person plays."""


class Seat(Generic[B]):
    """What a computer player is given to decide with. Nothing is copied, so it must only read."""

    __slots__ = ("_umpire", "board", "player", "side")

    def __init__(self, side: str, player: "Player", umpire: Umpire) -> None:
        self.side = side
        self.player = player
        self.board: B = umpire.board  # type: ignore[assignment]
        """The whole board, with hidden units too. A fair player goes by `units` or `view`."""
        self._umpire = umpire

    @property
    def secrets(self) -> Mapping[str, RuleValue]:
        """This side's own secrets."""
        return self._umpire.secrets[self.side]

    @property
    def units(self) -> dict[str, Any]:
        """The units that this side can see, by id."""
        board = self.board
        return {id: unit for id, unit in board.units.items() if board.sees(self.side, unit)}

    def view(self, *, since: int = 0) -> View:
        """All that this side may know, and no more, as `Game.view` gives it."""
        work_left = self._umpire.work_left
        view = view_of(self._umpire, self.side, (), since)
        self._umpire.work_left = work_left  # Looking is not the rules' work.
        return view

    def pick(self, decision: Decision, among: Sequence[T]) -> T:
        """One at random, from the player's own streams, which never disturb the game's dice."""
        if len(among) == 1:
            return among[0]
        owner = decision.unit or self.side
        return among[self._umpire.player_dice.below(owner, decision.kind, len(among))]

    def imagine(
        self, decision: Decision, option: object, player: "Player", *, rounds: int, seed: int
    ) -> B:
        """How things might stand if this option were taken, and `player` then played every side.

        Play goes on for `rounds`, counting this one, with fresh dice and without the other sides'
        secrets. Only a player that `looks_ahead` can do this.
        """
        if not self._umpire.mode.players.get(self.side, self.player).looks_ahead:
            raise InputError("Only a player with looks_ahead=True can imagine a game.")
        return cast(B, imagine(self._umpire, decision, option, player, rounds, seed))

    def _kept_through_pauses(self, workings: T) -> T:
        """These, or the ones that were given before this same decision was paused."""
        return workings


Tactic = Callable[[Seat[Any], Decision], Option]


@frozen
class Player:
    """A computer player. A tactic is a function that answers one kind of decision."""

    id: str
    about: str
    tactics: Mapping[str, Tactic] = field(factory=dict)
    otherwise: Tactic | None = None
    """The tactic for every other kind. With none, the player takes the default."""
    looks_ahead: bool = False
    """Whether it uses `Seat.imagine`, for which the game has to keep snapshots."""
    adapts: bool = False
    """Whether it looks ahead to weigh the choices that are added by rules it does not know."""
    knows: Collection[str] = ()
    """The ids of the rules whose choices its tactics were written for."""

    def take_seat(self, side: str, umpire: Umpire) -> Seat[Board]:
        """For the engine, which seats each player as play begins."""
        return Seat(side, self, umpire)

    def choose(self, seat: Seat[Board], decision: Decision) -> Option:
        """What it would answer, so that one player can be built on another."""
        tactic = self.tactics.get(decision.kind, self.otherwise)
        if tactic is None:
            return decision.default
        # A tactic may consult its own player's others, through the seat.
        own = seat if seat.player is self else Seat(seat.side, self, seat._umpire)
        return tactic(own, decision)


@frozen
class RuleTactic:
    """A tactic for some rules' questions. Another rule's may have the same name by chance."""

    tactic: Tactic
    rules: Collection[str]

    def __call__(self, seat: Seat[Board], decision: Decision) -> Option:
        rule = decision.question.rule
        return self.tactic(seat, decision) if not rule or rule in self.rules else decision.default


def pooled(first: Player, other: Player) -> Player:
    """One player from two plugins' parts of it. Where both have a tactic, the first's is kept."""
    tactics = {
        kind: RuleTactic(tactic, other.knows) if other.knows else tactic
        for kind, tactic in other.tactics.items()
    }
    return evolve(first, tactics={**tactics, **first.tactics}, knows={*first.knows, *other.knows})


def _any_option(seat: Seat[Board], decision: Decision) -> Option:
    routine = decision.question.routine
    return decision.default if routine else seat.pick(decision, list(decision.options))


TAKES_DEFAULTS = Player("defaults", "Takes every default.")
RANDOM = Player("random", "Picks any option, but never gives up.", otherwise=_any_option)


def best_of(players: Mapping[str, Player]) -> Player:
    """The best that a ruleset has of those that do not look ahead."""
    return players.get("captain") or players.get("novice") or RANDOM
