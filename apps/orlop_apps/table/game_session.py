"""One game at the table, and everything that its players and its host can do to it."""

import copy
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from attrs import evolve

from orlop import Game, IllegalDecision, InputError, NeedsAgreement, StandingOrder
from orlop._base import suggest
from orlop._engine import USUAL_ORDERS
from orlop._game import (
    Campaign,
    GameInternals,
    History,
    Sheet,
    is_paused,
    paced_players,
    side_called,
)
from orlop._players import HUMAN
from orlop_apps.table.computer import Computer, request_pace
from orlop_apps.table.errors import Forbidden, NotFound, Stale
from orlop_apps.table.session_state import Draft, SessionState, TableSeat, UndoRequest
from orlop_apps.table.store import Store

_MOST_SEATS = 40


class GameSession:
    """A game and its seats.

    Hold `lock` to read it. Each change takes the lock itself, and is either stored or rolled back.
    """

    def __init__(
        self, id: str, store: Store, game: Game, state: SessionState, campaign: Campaign | None
    ) -> None:
        self.id, self.game, self.state, self.campaign = id, game, state, campaign
        self.lock = threading.RLock()
        self.closed = False
        self.computer = Computer(self)
        self._store = store
        self._sheets: dict[str, tuple[object, Sheet]] = {}
        self._history: tuple[object, History] | None = None

    @property
    def internals(self) -> GameInternals:
        return GameInternals(self.game)

    @property
    def people(self) -> list[str]:
        return [side for side, player in self.game.players.items() if player == HUMAN]

    def seat(self, token: str) -> TableSeat:
        for seat in self.state.seats:
            if seat.token == token:
                return seat
        raise NotFound("There is no such seat.")

    def turn(self, side: str) -> str:
        """A label for the side's present decisions. A request with an older one is refused."""
        return f"{self.state.rewinds.get(side, 0)}-{len(self.internals.answers(side))}"

    def draft(self, side: str) -> Draft:
        kept, first = self.state.drafts.get(side), len(self.internals.answers(side))
        return kept if kept and kept.first == first else Draft(first)

    def sheet(self, side: str | None) -> Sheet | None:
        """The side's order sheet, if it has anything to decide. It is slow, and so cached."""
        if side is None or not self._awaits(side):
            return None
        orders = self.draft(side).orders
        basis = self.internals.position, repr(orders)
        if side not in self._sheets or self._sheets[side][0] != basis:
            self._sheets[side] = basis, self.internals.sheet(side, orders)
        return self._sheets[side][1]

    def options(self, side: str | None, key: str) -> dict[str, Any]:
        if side and self._awaits(side):
            sheet = self.internals.sheet(side, self.draft(side).orders, key.__eq__, key.__eq__)
            if detail := sheet.lines[-1].detail:
                return detail
        raise Stale("That is not being asked now.")

    def due(self, sheet: Sheet) -> list[TableSeat]:
        """The seats that have yet to send their part of a sheet."""
        tokens = {self.state.seat_for_unit(sheet.side, line.unit).token for line in sheet.lines}
        tokens -= set(self.draft(sheet.side).ready)
        return [seat for seat in self.state.seats if seat.token in tokens]

    def waited_for(self, side: str) -> list[TableSeat]:
        seats = [seat for seat in self.state.seats if seat.side == side]
        if len(seats) == 1:
            return seats * self._awaits(side)
        return self.due(sheet) if (sheet := self.sheet(side)) else []

    def history(self) -> History:
        if not self._history or self._history[0] is not self.internals.position:
            self._history = self.internals.position, self.internals.history()
        return self._history[1]

    def write(self, token: str, turn: str, orders: Mapping[str, Any]) -> None:
        """Put orders in the side's draft. One that will not do is marked on the sheet."""
        with self.changing():
            self._write(self._current(token, turn), orders)

    def send(self, token: str, turn: str, orders: Mapping[str, Any]) -> None:
        """The sheet goes to the game when every seat with a part in it has sent that part."""
        with self.changing():
            sheet = self._write(seat := self._current(token, turn), orders)
            for line in sheet.lines:
                if line.refusal and line.key in orders:
                    raise IllegalDecision(line.refusal)
            self.state.drafts[sheet.side].ready.append(seat.token)
            if not self.due(sheet):
                self.state.sent.setdefault(sheet.side, []).append(self.draft(sheet.side).first)
                self.state.undo_request = None
                self.internals.submit(sheet.side, sheet.answers)

    def set_standing_orders(self, token: str, orders: Sequence[StandingOrder]) -> None:
        with self.changing():
            side = self._side_of(token)
            if self.state.seat_for_unit(side, None).token != token:
                raise Forbidden("Only a side's first seat gives its standing orders.")
            if self.draft(side).ready:
                raise Stale("Some of your side's orders are in. Change these on the next sheet.")
            self.game.set_standing_orders(side, orders)

    def undo(self, token: str, turn: str, ask_others: bool) -> None:
        with self.changing():
            seat = self._current(token, turn)
            side = self._side_of(token)
            if seat.token in (draft := self.draft(side)).ready:
                others = [token for token in draft.ready if token != seat.token]
                self.state.rewind(side)
                draft.ready = others
                return
            try:
                self._take_back(side, agreed=False)
            except NeedsAgreement:
                if not ask_others:
                    raise
                self.state.undo_request = UndoRequest(side, [side])
                self._settle_undo_request()

    def answer_undo_request(self, token: str, id: str, agree: bool) -> None:
        with self.changing():
            side, undo_request = self._side_of(token), self.state.undo_request
            if undo_request is None or undo_request.id != id:
                raise Stale("That is no longer being asked.")
            undo_request.agreed.append(side)
            self.state.undo_request = undo_request if agree else None
            self._settle_undo_request()

    def add_seat(self, revision: int, side: str, name: str, units: list[str]) -> None:
        with self.changing(revision):
            side = self.internals.persons_side(side)
            taken = [unit for seat in self.state.seats for unit in seat.units]
            own = [id for id, unit in self.game.view(side)["units"].items() if unit["side"] == side]
            free = [id for id in own if id not in taken]
            for unit in (unit for unit in units if unit not in free):
                raise InputError(f"'{unit}' is not free for {side} to give.{suggest(unit, free)}")
            if len(self.state.seats) >= _MOST_SEATS:
                raise InputError(f"A game has at most {_MOST_SEATS} seats.")
            self.state.seats.append(TableSeat(side, name, units))
            self.draft(side).ready.clear()

    def remove_seat(self, token: str) -> None:
        with self.changing():
            if not (seat := self.seat(token)).units:
                raise InputError("Only a seat that was added can be removed.")
            self.state.seats.remove(seat)
            self.draft(str(seat.side)).ready.clear()

    def change_player(self, revision: int, side: str, player: str) -> None:
        with self.changing(revision):
            setup, players = self.internals.setup, {side_called(side, self.game.sides): player}
            self.game.seat(paced_players(setup.registry, setup.rulebook.ruleset, players))
            self.seat_people()
            self._settle_undo_request()

    def stop_computer(self) -> None:
        with self.changing():
            self.state.stopped = True

    def start_computer(self) -> None:
        with self.changing():
            self.state.stopped = False

    def replace_game(self, game: Game) -> None:
        """Adopt a copy of the game that the computer has played further."""
        with self.changing():
            self.game = game

    def open(self) -> None:
        """Seat everyone, and store the game for the first time."""
        self.state.seats.append(TableSeat(None))
        self.seat_people()
        self._save(moved=True)

    def resume_play(self, moved: bool) -> None:
        """Carry on with any play that was paused. `moved` is whether it is ahead of the store."""
        with self.lock:
            if moved:
                self._save(moved=True)
            self.computer.start_if_needed()

    def seat_people(self) -> None:
        for side in self.people:
            if all(seat.side != side for seat in self.state.seats):
                self.state.seats.append(TableSeat(side))
            if side not in self.internals.standing_orders:
                self.game.set_standing_orders(side, USUAL_ORDERS)

    def _awaits(self, side: str) -> bool:
        return side in self.people and side in self.internals.waiting_for

    def _side_of(self, token: str) -> str:
        if (side := self.seat(token).side) not in self.people:
            raise Forbidden("This seat only watches.")
        return str(side)

    def _current(self, token: str, turn: str) -> TableSeat:
        if turn != self.turn(self._side_of(token)):
            raise Stale("The game has moved on since that was written.")
        return self.seat(token)

    def _write(self, seat: TableSeat, orders: Mapping[str, Any]) -> Sheet:
        side = str(seat.side)
        draft = self.state.drafts[side] = self.draft(side)
        draft.orders |= orders
        if seat.token in draft.ready or not (sheet := self.sheet(side)):
            raise Stale("Your orders are in already.")
        own = [
            line.key for line in sheet.lines if self.state.seat_for_unit(side, line.unit) is seat
        ]
        for key in (key for key in orders if key not in own):
            raise Forbidden(f"'{key}' is not for this seat to decide now.{suggest(key, own)}")
        return sheet

    def _take_back(self, side: str, agreed: bool) -> None:
        if not (sent := self.state.sent.get(side)):
            raise IllegalDecision("There are no orders to take back.")
        if self.campaign and self.game.over:
            raise IllegalDecision("The campaign has taken in this battle's result.")
        before = {each: self.turn(each) for each in self.game.sides}
        self.game.undo(side, to=sent[-1], agreed=agreed)
        self.start_again(*(each for each in before if agreed or self.turn(each) != before[each]))

    def start_again(self, *sides: str) -> None:
        self.state.rewind(*sides)
        for side, numbers in self.state.sent.items():
            numbers[:] = [n for n in numbers if n < len(self.internals.answers(side))]

    def _settle_undo_request(self) -> None:
        if (undo_request := self.state.undo_request) and set(self.people) <= set(
            undo_request.agreed
        ):
            self.state.undo_request = None
            if undo_request.side in self.people:
                self._take_back(undo_request.side, agreed=True)

    @contextmanager
    def changing(self, revision: int | None = None) -> Iterator[None]:
        """Make one change under the lock, and store it. If it fails, nothing has changed."""
        with self.lock:
            if self.closed:
                raise NotFound("That game has been deleted.")
            if revision not in (None, self.state.revision):
                raise Stale("The game has moved on since that was written.")
            before, position = (self.game, self.state, self.campaign), self.internals.position
            # `Game.clone` would play on from a pause.
            self.game, self.state = copy.copy(self.game), copy.deepcopy(self.state)
            self.campaign = self.campaign and evolve(
                self.campaign, history=[*self.campaign.history]
            )
            try:
                with request_pace(deciding=self.computer.status is None):
                    yield
                self.state.stopped &= is_paused(self.game)
                self.state.revision += 1
                self._save(moved=self.internals.position is not position)
            except BaseException:
                self.game, self.state, self.campaign = before
                raise
            self.computer.start_if_needed()

    def _save(self, moved: bool) -> None:
        game, campaign, play = self.game, self.campaign, None
        if moved:
            if campaign:
                campaign.record(game)
            play = self.internals.dump(), campaign and campaign.dump()
        tokens = [seat.token for seat in self.state.seats]
        self._store.save_game(self.id, self.summary(), self.state.dump(), tokens, play)

    def summary(self) -> dict[str, Any]:
        game = self.game
        return {
            "title": game.title,
            "ruleset": self.internals.setup.rulebook.ruleset.title,
            "round": game.round,
            "players": game.players,
            "over": game.over,
            "winner": game.result and game.result.winner,
            "in_campaign": self.campaign is not None,
        }
