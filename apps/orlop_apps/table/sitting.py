"""One game at the table, and everything that its players and its host can do to it."""

import copy
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from attrs import asdict, evolve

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
    take_up_paced,
)
from orlop._players import HUMAN
from orlop_apps.table.company import Chair, Company, Draft, Plea
from orlop_apps.table.computer import Computer, briefly
from orlop_apps.table.refusals import Forbidden, Missing, Stale
from orlop_apps.table.store import Store

_MOST_CHAIRS = 40


class Sitting:
    """Hold `lock` to read it. Each change takes the lock, and is stored or else undone."""

    def __init__(
        self, id: str, store: Store, game: Game, company: Company, campaign: Campaign | None
    ) -> None:
        self.id, self.game, self.company, self.campaign = id, game, company, campaign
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

    def chair(self, token: str) -> Chair:
        for chair in self.company.chairs:
            if chair.token == token:
                return chair
        raise Missing("There is no such seat.")

    def turn(self, side: str) -> str:
        return f"{self.company.rewinds.get(side, 0)}-{len(self.internals.answers(side))}"

    def draft(self, side: str) -> Draft:
        kept, first = self.company.drafts.get(side), len(self.internals.answers(side))
        return kept if kept and kept.first == first else Draft(first)

    def sheet(self, side: str | None) -> Sheet | None:
        """A fleet's takes a while, and is wanted several times between two changes."""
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

    def due(self, sheet: Sheet) -> list[Chair]:
        """The chairs that have yet to send their part of a sheet."""
        tokens = {self.company.commander(sheet.side, line.unit).token for line in sheet.lines}
        tokens -= set(self.draft(sheet.side).ready)
        return [chair for chair in self.company.chairs if chair.token in tokens]

    def waited_for(self, side: str) -> list[Chair]:
        chairs = [chair for chair in self.company.chairs if chair.side == side]
        if len(chairs) == 1:
            return chairs * self._awaits(side)
        return self.due(sheet) if (sheet := self.sheet(side)) else []

    def history(self) -> History:
        if not self._history or self._history[0] is not self.internals.position:
            self._history = self.internals.position, self.internals.history()
        return self._history[1]

    def write(self, token: str, turn: str, orders: Mapping[str, Any]) -> None:
        """Put orders in the side's draft. One that will not do is marked on the sheet."""
        with self._changing():
            self._write(self._current(token, turn), orders)

    def send(self, token: str, turn: str, orders: Mapping[str, Any]) -> None:
        """The sheet goes to the game when every chair with a part in it has sent that part."""
        with self._changing():
            sheet = self._write(chair := self._current(token, turn), orders)
            for line in sheet.lines:
                if line.refusal and line.key in orders:
                    raise IllegalDecision(line.refusal)
            self.company.drafts[sheet.side].ready.append(chair.token)
            if not self.due(sheet):
                self.company.sent.setdefault(sheet.side, []).append(self.draft(sheet.side).first)
                self.company.plea = None
                self.internals.submit(sheet.side, sheet.answers)

    def set_standing_orders(self, token: str, orders: Sequence[StandingOrder]) -> None:
        with self._changing():
            side = self._side_of(token)
            if self.company.commander(side, None).token != token:
                raise Forbidden("Only a side's first seat gives its standing orders.")
            if self.draft(side).ready:
                raise Stale("Some of your side's orders are in. Change these on the next sheet.")
            self.game.set_standing_orders(side, orders)

    def undo(self, token: str, turn: str, plead: bool) -> None:
        with self._changing():
            chair = self._current(token, turn)
            side = self._side_of(token)
            if chair.token in (draft := self.draft(side)).ready:
                others = [token for token in draft.ready if token != chair.token]
                self.company.rewind(side)
                draft.ready = others
                return
            try:
                self._take_back(side, agreed=False)
            except NeedsAgreement:
                if not plead:
                    raise
                self.company.plea = Plea(side, [side])
                self._settle_plea()

    def answer_plea(self, token: str, id: str, agree: bool) -> None:
        with self._changing():
            side, plea = self._side_of(token), self.company.plea
            if plea is None or plea.id != id:
                raise Stale("That is no longer being asked.")
            plea.agreed.append(side)
            self.company.plea = plea if agree else None
            self._settle_plea()

    def correct(self, revision: int, unit: str | None, field: str, value: str) -> None:
        with self._changing(revision):
            if not self.company.umpired:
                raise Forbidden("Only a game that was begun with an umpire can be corrected.")
            self.game.correct(unit, field, value)
            self._start_again(*self.game.sides)

    def add_chair(self, revision: int, side: str, name: str, units: list[str]) -> None:
        with self._changing(revision):
            side = self.internals.persons_side(side)
            taken = [unit for chair in self.company.chairs for unit in chair.units]
            own = [id for id, unit in self.game.view(side)["units"].items() if unit["side"] == side]
            free = [id for id in own if id not in taken]
            for unit in (unit for unit in units if unit not in free):
                raise InputError(f"'{unit}' is not free for {side} to give.{suggest(unit, free)}")
            if len(self.company.chairs) >= _MOST_CHAIRS:
                raise InputError(f"A game has at most {_MOST_CHAIRS} seats.")
            self.company.chairs.append(Chair(side, name, units))
            self.draft(side).ready.clear()

    def remove_chair(self, token: str) -> None:
        with self._changing():
            if not (chair := self.chair(token)).units:
                raise InputError("Only a seat that was added can be removed.")
            self.company.chairs.remove(chair)
            self.draft(str(chair.side)).ready.clear()

    def seat(self, revision: int, side: str, player: str) -> None:
        with self._changing(revision):
            setup, players = self.internals.setup, {side_called(side, self.game.sides): player}
            self.game.seat(paced_players(setup.registry, setup.rulebook.ruleset, players))
            self._welcome()
            self._settle_plea()

    def stop_computer(self) -> None:
        with self._changing():
            self.company.stopped = True

    def start_computer(self) -> None:
        with self._changing():
            self.company.stopped = False

    def move_on_to(self, game: Game) -> None:
        """Take a copy of the game, which the computer has played further, as the game."""
        with self._changing():
            self.game = game

    def begin_next_battle(self, revision: int) -> None:
        with self._changing(revision):
            if not (self.campaign and self.game.over):
                raise InputError("There is no next battle until one of a campaign is over.")
            before = self.internals.standing_orders
            self.game = take_up_paced(self.campaign, self.internals.setup.registry, "the table")
            self.company.sent, self.company.drafts, self.company.plea = {}, {}, None
            self.company.rewind(*self.game.sides)
            self.company.chairs = [chair for chair in self.company.chairs if not chair.units]
            for side, orders in before.items():
                self.game.set_standing_orders(side, [each for each in orders if not each.unit])
            self._welcome()

    def open(self) -> None:
        """Seat everyone, and store the game for the first time."""
        self.company.chairs.append(Chair(None))
        self._welcome()
        self._keep(moved=True)

    def take_up(self, moved: bool) -> None:
        """Carry on with any play that was paused. `moved` is whether it is ahead of the store."""
        with self.lock:
            if moved:
                self._keep(moved=True)
            self.computer.start_if_needed()

    def _welcome(self) -> None:
        for side in self.people:
            if all(chair.side != side for chair in self.company.chairs):
                self.company.chairs.append(Chair(side))
            if side not in self.internals.standing_orders:
                self.game.set_standing_orders(side, USUAL_ORDERS)

    def _awaits(self, side: str) -> bool:
        return side in self.people and side in self.internals.waiting_for

    def _side_of(self, token: str) -> str:
        if (side := self.chair(token).side) not in self.people:
            raise Forbidden("This seat only watches.")
        return str(side)

    def _current(self, token: str, turn: str) -> Chair:
        if turn != self.turn(self._side_of(token)):
            raise Stale("The game has moved on since that was written.")
        return self.chair(token)

    def _write(self, chair: Chair, orders: Mapping[str, Any]) -> Sheet:
        side = str(chair.side)
        draft = self.company.drafts[side] = self.draft(side)
        draft.orders |= orders
        if chair.token in draft.ready or not (sheet := self.sheet(side)):
            raise Stale("Your orders are in already.")
        own = [line.key for line in sheet.lines if self.company.commander(side, line.unit) is chair]
        for key in (key for key in orders if key not in own):
            raise Forbidden(f"'{key}' is not for this seat to decide now.{suggest(key, own)}")
        return sheet

    def _take_back(self, side: str, agreed: bool) -> None:
        if not (sent := self.company.sent.get(side)):
            raise IllegalDecision("There are no orders to take back.")
        if self.campaign and self.game.over:
            raise IllegalDecision("The campaign has taken in this battle's result.")
        before = {each: self.turn(each) for each in self.game.sides}
        self.game.undo(side, to=sent[-1], agreed=agreed)
        self._start_again(*(each for each in before if agreed or self.turn(each) != before[each]))

    def _start_again(self, *sides: str) -> None:
        self.company.rewind(*sides)
        for side, numbers in self.company.sent.items():
            numbers[:] = [n for n in numbers if n < len(self.internals.answers(side))]

    def _settle_plea(self) -> None:
        if (plea := self.company.plea) and set(self.people) <= set(plea.agreed):
            self.company.plea = None
            if plea.side in self.people:
                self._take_back(plea.side, agreed=True)

    @contextmanager
    def _changing(self, revision: int | None = None) -> Iterator[None]:
        with self.lock:
            if self.closed:
                raise Missing("That game has been deleted.")
            if revision not in (None, self.company.revision):
                raise Stale("The game has moved on since that was written.")
            before = self.game, self.company, self.campaign
            # `Game.clone` would play on from a pause.
            self.game, self.company = copy.copy(self.game), copy.deepcopy(self.company)
            self.campaign = self.campaign and evolve(
                self.campaign, history=[*self.campaign.history]
            )
            try:
                with briefly(deciding=self.computer.state is None):
                    yield
                self.company.stopped &= is_paused(self.game)
                self.company.revision += 1
                self._keep(moved=self.internals.position is not GameInternals(before[0]).position)
            except BaseException:
                self.game, self.company, self.campaign = before
                raise
            self.computer.start_if_needed()

    def _keep(self, moved: bool) -> None:
        game, campaign, play = self.game, self.campaign, None
        if moved:
            if campaign:
                campaign.record(game)
            play = GameInternals(game).dump(), campaign and campaign.dump()
        tokens = [chair.token for chair in self.company.chairs]
        self._store.keep_game(self.id, self.summary(), asdict(self.company), tokens, play)

    def summary(self) -> dict[str, Any]:
        game = self.game
        return {
            "title": game.title,
            "ruleset": GameInternals(game).setup.rulebook.ruleset.title,
            "round": game.round,
            "players": game.players,
            "over": game.over,
            "winner": game.result and game.result.winner,
            "in_campaign": self.campaign is not None,
        }
