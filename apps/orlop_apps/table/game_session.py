"""One game at the table, and everything that its players and its host can do to it."""

import copy
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from attrs import evolve

from orlop import Game, IllegalDecision, InputError, StandingOrder
from orlop._base import suggest
from orlop._engine import USUAL_ORDERS
from orlop._game import (
    Campaign,
    GameInternals,
    History,
    Line,
    Sheet,
    is_paused,
    paced_players,
    side_called,
)
from orlop._players import HUMAN
from orlop_apps.table import undoing
from orlop_apps.table.computer import Computer, request_pace
from orlop_apps.table.errors import Forbidden, NotFound, Stale
from orlop_apps.table.session_state import (
    Draft,
    SessionState,
    TableSeat,
)
from orlop_apps.table.sheets import Sheets
from orlop_apps.table.standing_words import words_on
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
        self.sheets = Sheets(self)
        self._store = store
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

    def sheet(self, side: str | None, long: bool = False) -> Sheet | None:
        """The side's order sheet, if it has anything to decide."""
        return self.sheets.of(side, long) if side and self._awaits(side) else None

    def options(self, side: str | None, key: str, long: bool = False) -> dict[str, Any]:
        if sheet := self.sheet(side, long):
            return self.sheets.options(sheet, key)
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

    def write(self, token: str, turn: str, orders: Mapping[str, Any], long: bool = False) -> None:
        """Put orders in the side's draft. One that will not do is marked on the sheet."""
        with self.changing():
            self._write(self.current_seat(token, turn), orders, long)

    def write_alike(
        self, token: str, turn: str, key: str, choice: Any, to: Sequence[str], long: bool
    ) -> list[str]:
        """Write a choice on one line, and its like on others. It gives the keys that took it."""
        with self.changing():
            sheet = self._write(seat := self.current_seat(token, turn), {}, long)
            self._check_own(seat, sheet, [key, *to])
            self._write(seat, copies := self.sheets.copies(sheet, key, choice, to), long)
            return list(copies)

    def send(
        self,
        token: str,
        turn: str,
        orders: Mapping[str, Any],
        long: bool = False,
        standing_orders: Sequence[StandingOrder] | None = None,
    ) -> None:
        """The sheet goes to the game when every seat with a part in it has sent that part."""
        with self.changing():
            sheet = self._write(seat := self.current_seat(token, turn), orders, long)
            own, draft = self._lines_of(seat, sheet), self.state.drafts[sheet.side]
            for line in own:
                if line.refusal and line.key in orders:
                    raise IllegalDecision(line.refusal)
            if standing_orders is not None:
                self._check_gives_standing_orders(seat)
                draft.standing_orders = list(standing_orders)
                words = self.state.standing_words.setdefault(sheet.side, {})
                words |= words_on(sheet, standing_orders)
            seat.message = ""
            draft.ready.append(seat.token)
            self.sheets.note_overrides(sheet, [line.key for line in own])
            if self.due(sheet):
                # Or a suggestion could change, with what the rest of the side goes on to write.
                draft.orders |= {line.key: line.choice for line in own}
            else:
                self._submit(sheet, draft)

    def set_standing_orders(self, token: str, orders: Sequence[StandingOrder]) -> None:
        with self.changing():
            side = self.side_of(token)
            self._check_gives_standing_orders(self.seat(token))
            if self.draft(side).ready:
                raise Stale("Some of your side's orders are in. Change these on the next sheet.")
            self.game.set_standing_orders(side, orders)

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
            undoing.settle_request(self)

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

    def side_of(self, token: str) -> str:
        """The side that a seat gives orders for."""
        if (side := self.seat(token).side) not in self.people:
            raise Forbidden("This seat only watches.")
        return str(side)

    def current_seat(self, token: str, turn: str) -> TableSeat:
        """A playing seat, unless its request was written for an earlier turn."""
        if turn != self.turn(self.side_of(token)):
            raise Stale("The game has moved on since that was written.")
        return self.seat(token)

    def _lines_of(self, seat: TableSeat, sheet: Sheet) -> list[Line]:
        state = self.state
        return [line for line in sheet.lines if state.seat_for_unit(sheet.side, line.unit) is seat]

    def _check_own(self, seat: TableSeat, sheet: Sheet, keys: Iterable[str]) -> None:
        own = [line.key for line in self._lines_of(seat, sheet)]
        for key in (key for key in keys if key not in own):
            raise Forbidden(f"'{key}' is not for this seat to decide now.{suggest(key, own)}")

    def _check_gives_standing_orders(self, seat: TableSeat) -> None:
        if self.state.seat_for_unit(str(seat.side), None) is not seat:
            raise Forbidden("Only a side's first seat gives its standing orders.")

    def _write(self, seat: TableSeat, orders: Mapping[str, Any], long: bool) -> Sheet:
        side = str(seat.side)
        draft = self.state.drafts[side] = self.draft(side)
        draft.orders |= orders
        draft.long |= long
        if seat.token in draft.ready or not (sheet := self.sheet(side)):
            raise Stale("Your orders are in already.")
        self._check_own(seat, sheet, orders)
        for other in map(self.seat, [*draft.ready]):
            if not all(line.drafted for line in self._lines_of(other, sheet)):
                draft.ready.remove(other.token)
                other.message = "Another player's orders have changed your part. Send it again."
        return sheet

    def _submit(self, sheet: Sheet, draft: Draft) -> None:
        side, state = sheet.side, self.state
        state.sent.setdefault(side, []).append(draft.first)
        undoing.drop_request(self, side, "played on without letting you take your orders back")
        self.sheets.extend_wakes(sheet)
        self.sheets.keep_advance_orders(sheet)
        standing_orders, draft.standing_orders = draft.standing_orders, None
        self.internals.submit(side, sheet.answers, standing_orders)

    def start_again(self, *sides: str) -> None:
        """After an undo or a correction: these sides' requests from before it are refused."""
        self.state.rewind(*sides)
        for side in self.game.sides:
            self.state.forget_from(side, len(self.internals.answers(side)))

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
                    self.sheets.follow_advance_orders()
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
