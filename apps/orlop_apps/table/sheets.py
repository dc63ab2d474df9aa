"""The order sheets of one game's sides, as their drafts and fleet orders fill them in."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any

from orlop import Decision
from orlop._game import Aide, Sheet
from orlop_apps.table.copied_orders import Copier, ModelReader
from orlop_apps.table.errors import Stale
from orlop_apps.table.fleet_orders import FOLLOW, Fleet, FleetAide, FleetOrder, overrides
from orlop_apps.table.session_state import AdvanceOrders

if TYPE_CHECKING:
    from orlop_apps.table.game_session import GameSession


class Sheets:
    """Hold the session's lock to use it. A sheet is slow to fill in, and so is cached."""

    def __init__(self, session: "GameSession") -> None:
        self._session = session
        self._cached: dict[tuple[str, bool], tuple[object, Sheet]] = {}

    def fleet(self, side: str) -> Fleet:
        return Fleet(self._session.internals.sight(side, slice(0)).scene, side)

    def of(self, side: str, long: bool) -> Sheet:
        """For a side that has a decision pending."""
        draft = self._session.draft(side)
        basis = self._session.internals.position, repr((draft.orders, self._fleet_orders(side)))
        key = side, long or draft.long
        if key not in self._cached or self._cached[key][0] != basis:
            self._cached[key] = basis, self._filled_in(*key, draft.orders)
        return self._cached[key][1]

    def options(self, sheet: Sheet, key: str) -> dict[str, Any]:
        if detail := self._up_to(sheet, key, _Retracing(), detailed=True).lines[-1].detail:
            return detail
        raise Stale("That is not being asked now.")

    def copies(self, sheet: Sheet, key: str, answer: object, to: Collection[str]) -> dict[str, Any]:
        """An order for that line, and for each of the others that can take one like it."""
        self._up_to(sheet, key, reader := ModelReader(key, answer))
        if not reader.model:
            raise Stale("That is not being asked now.")
        session, side, own = self._session, sheet.side, {key: reader.model.choice}
        copier = Copier(reader.model, {key, *to}, self._aide(side, sheet))
        draft = session.draft(side)
        session.internals.sheet(side, draft.orders | own, aide=copier, long=draft.long)
        return copier.written | own

    def note_overrides(self, sheet: Sheet, keys: Collection[str]) -> None:
        """As these lines are sent: a unit that has been given other orders leaves her fleet's."""
        number = self._session.draft(sheet.side).first
        for order in self._fleet_orders(sheet.side):
            for line in sheet.lines:
                if line.key in keys and overrides(line, order):
                    order.overridden[str(line.unit)] = number

    def extend_wakes(self, sheet: Sheet) -> None:
        """As a sheet goes to the game."""
        lines = [order for order in self._fleet_orders(sheet.side) if order.kind == FOLLOW]
        fleet = self.fleet(sheet.side) if lines else None
        for order in lines:
            if fleet and fleet.members(order):
                order.wake = fleet.wake_of(
                    order, sheet.lines, self._session.draft(sheet.side).first
                )

    def keep_advance_orders(self, sheet: Sheet) -> None:
        """As a sheet goes to the game. Those of earlier steps have lapsed."""
        session, step = self._session, self._session.internals.step
        if sheet.advance_orders:
            given = AdvanceOrders(step, session.draft(sheet.side).first, sheet.advance_orders)
            earlier = session.state.advance_orders.get(sheet.side, ())
            kept = [each for each in earlier if each.step == step]
            session.state.advance_orders[sheet.side] = [given, *kept]

    def follow_advance_orders(self) -> None:
        """Play on, if the game is waiting for a decision that has been made in advance."""
        session, internals = self._session, self._session.internals
        orders = {
            side: [order for each in given if each.step == internals.step for order in each.orders]
            for side, given in session.state.advance_orders.items()
            if side in session.people
        }
        if any(
            (order.kind, order.unit) == (decision.kind, decision.unit)
            for decision in internals.awaited
            for order in orders.get(decision.side, ())
        ):
            internals.answer_in_advance(orders)

    def _filled_in(self, side: str, long: bool, draft: Mapping[str, object]) -> Sheet:
        aide, internals = self._aide(side), self._session.internals
        sheet = internals.sheet(side, draft, aide=aide, long=long)
        if isinstance(aide, FleetAide) and aide.guessed_wrong(sheet.lines):
            sheet = internals.sheet(side, draft, aide=self._aide(side, sheet), long=long)
        return sheet

    def _up_to(self, sheet: Sheet, key: str, aide: Aide, detailed: bool = False) -> Sheet:
        """A sheet's own choices again, as far as one of its lines."""
        if all(line.key != key for line in sheet.lines):
            raise Stale("That is not being asked now.")
        shown = {line.key: line.choice for line in sheet.lines}
        return self._session.internals.sheet(
            sheet.side, shown, lambda each: detailed and each == key, key.__eq__, aide, long=True
        )

    def _aide(self, side: str, earlier_try: Sheet | None = None) -> Aide:
        if not (orders := self._fleet_orders(side)):
            return Aide()
        return FleetAide(self.fleet(side), orders, earlier_try.lines if earlier_try else ())

    def _fleet_orders(self, side: str) -> list[FleetOrder]:
        return [order for order in self._session.state.fleet_orders if order.side == side]


class _Retracing(Aide):
    def gathers(self, decision: Decision) -> bool:
        return True
