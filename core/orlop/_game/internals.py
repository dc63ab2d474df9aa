"""What Orlop's own apps may do with a game, beyond the public API."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import cast

from orlop._base import JsonObject
from orlop._engine import Sight, StandingOrder, Umpire, View, known_to, sight_of, view_of
from orlop._formats import Setup, dump_game
from orlop._game.game import Game
from orlop._game.history import History
from orlop._game.long_sheets import fill_in_long, with_advance_orders
from orlop._game.order_sheets import Aide, Sheet, SheetRequest, fill_in
from orlop._model import Answer, Board, Decision, Entry
from orlop._players import Player


class GameInternals:
    """Reads and drives a game for a front end. It sees every side's secrets."""

    def __init__(self, game: Game) -> None:
        self._game = game

    @property
    def setup(self) -> Setup:
        return self._game._setup

    @setup.setter
    def setup(self, setup: Setup) -> None:
        self._game._setup = setup

    @property
    def step(self) -> int:
        """How many steps have been played."""
        return self._game._umpire.step

    @property
    def computer_players(self) -> Mapping[str, Player]:
        return cast(Mapping[str, Player], self._game._umpire.mode.players)

    @property
    def waiting_for(self) -> list[str]:
        """The sides with a decision pending. It is quicker than `Game.pending`."""
        return [decision.side for decision in self._game._pending]

    @property
    def awaited(self) -> Sequence[Decision]:
        """The game's own copies of its pending decisions, which must not be changed."""
        return self._game._pending

    @property
    def board(self) -> Board:
        return self._game._umpire.board

    @property
    def position(self) -> object:
        """An object that is replaced whenever the game changes, for use as the key of a cache."""
        return self._game._pending

    @property
    def standing_orders(self) -> Mapping[str, tuple[StandingOrder, ...]]:
        """By side. A side that has never given any is left out."""
        return self._game._umpire.mode.standing

    @property
    def rounds_fired(self) -> Mapping[str, Sequence[int]]:
        """For each rule that is being counted, the rounds in which it has done something."""
        return self._game._umpire.fired

    def persons_side(self, name: str) -> str:
        """The side that a name means, unless the computer plays it."""
        return self._game._persons_side(name)

    def answers(self, side: str) -> list[Answer]:
        return self._game._umpire.answers[side]

    def log(self, side: str | None) -> list[Entry]:
        """What a side has been told."""
        return known_to(self._game._umpire, side)

    def view_without_decisions(self, side: str | None, since: int = 0) -> View:
        """A view with no decisions in it. It is quicker than `Game.view`, which previews them."""
        return view_of(self._game._umpire, side, (), since)

    def sight(self, side: str, page: slice) -> Sight:
        """What a side sees, with previews of a page of the options of its pending decision."""
        return sight_of(self._game._umpire, side, self.pending_for(side), page)

    def pending_for(self, side: str) -> Decision | None:
        """The game's own copy of a side's pending decision, which must not be changed."""
        return next((each for each in self._game._pending if each.side == side), None)

    def sheet(
        self,
        side: str,
        draft: Mapping[str, object],
        detailed: Callable[[str], bool] = lambda key: False,
        until: Callable[[str], bool] = lambda key: False,
        aide: Aide | None = None,
        long: bool = False,
    ) -> Sheet:
        """The order sheet of a side that has a decision pending. See `SheetRequest`."""
        if long:
            request = SheetRequest(draft, detailed, until, aide)
            return fill_in_long(self._game._umpire, side, request)
        return fill_in(self._game._umpire, side, draft, detailed, until, aide)

    def submit(
        self, side: str, answers: list[Answer], standing: Iterable[StandingOrder] | None = None
    ) -> None:
        """Play on with a sheet's answers, and perhaps with new standing orders."""
        self._game._answer(side, answers, standing)

    def answer_in_advance(self, orders: Mapping[str, Sequence[StandingOrder]]) -> None:
        """Play on, with these orders standing for each side until the present step is over."""
        umpire = self._game._umpire
        record = with_advance_orders(umpire, orders)
        self._game._carry_on(Umpire(umpire.snapshot, record, umpire.mode))

    def history(self) -> History:
        return History(self.setup, self._game._umpire)

    def dump(self) -> JsonObject:
        """The data of its save."""
        return dump_game(self.setup, self._game._umpire)
