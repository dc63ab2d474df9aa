"""What the table remembers about a game, apart from the game itself."""

from typing import Any

from attrs import Factory, define
from cattrs import Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from orlop import StandingOrder
from orlop_apps.table.fleet_orders import FleetOrder
from orlop_apps.table.store import new_token


@define
class TableSeat:
    """One person's place at a game. Whoever has its token can use it."""

    side: str | None
    """None for spectators."""
    name: str = ""
    units: list[str] = Factory(list)
    """If empty, the seat commands every unit of its side that no other seat does."""
    token: str = Factory(new_token)
    message: str = ""
    """What others have done to its orders. It stays until the seat next sends or undoes any."""


@define
class Draft:
    """A side's unsent orders for one turn, which all of the side's seats share."""

    first: int
    """The number of the decision that it starts with. After an undo, it can serve again."""
    orders: dict[str, Any] = Factory(dict)
    ready: list[str] = Factory(list)
    """The tokens of the seats that have sent their part."""
    long: bool = False
    """Whether it is written on a long sheet, which all of the side's seats are then shown."""
    standing_orders: list[StandingOrder] | None = None
    """Those that are to replace the side's, when the sheet goes."""


@define
class AdvanceOrders:
    """A side's answers to questions that may yet come up in one step."""

    step: int
    first: int
    """The number of the first decision on the sheet that gave them."""
    orders: list[StandingOrder]


@define
class UndoRequest:
    """A side's request to take back orders after dice were rolled or secrets shown."""

    side: str
    agreed: list[str]
    id: str = Factory(new_token)


@define
class SessionState:
    """The seats at one game, with their unsent orders and undo requests."""

    seats: list[TableSeat]
    umpired: bool = False
    drafts: dict[str, Draft] = Factory(dict)
    sent: dict[str, list[int]] = Factory(dict)
    """For each side, the number of the first decision on each sheet that it has sent."""
    rewinds: dict[str, int] = Factory(dict)
    """How often each side has undone or been corrected. A request from before that is refused."""
    undo_request: UndoRequest | None = None
    revision: int = 0
    """Goes up with every change."""
    stopped: bool = False
    """Whether the host has stopped the computer's play."""
    fleet_orders: list[FleetOrder] = Factory(list)
    advance_orders: dict[str, list[AdvanceOrders]] = Factory(dict)
    standing_words: dict[str, dict[str, str]] = Factory(dict)
    """For each side, how its sheets worded the questions and answers of its standing orders."""

    def dump(self) -> dict[str, Any]:
        return _dump(self)

    @staticmethod
    def restore(data: Any) -> "SessionState":
        return _restore(data, SessionState)

    def seat_for_unit(self, side: str, unit: str | None) -> TableSeat:
        own = [seat for seat in self.seats if seat.side == side]
        return next((seat for seat in own if unit in seat.units), own[0])

    def rewind(self, *sides: str) -> None:
        for side in sides:
            self.rewinds[side] = self.rewinds.get(side, 0) + 1
            if side in self.drafts:
                self.drafts[side].ready.clear()
                self.drafts[side].standing_orders = None

    def forget_from(self, side: str, number: int) -> None:
        """Drop what came of a side's decisions from this number on, which have been undone."""
        if side in self.sent:
            self.sent[side] = [first for first in self.sent[side] if first < number]
        if given := self.advance_orders.get(side):
            self.advance_orders[side] = [each for each in given if each.first < number]
        for order in self.fleet_orders:
            if order.side == side:
                order.rewind(number)

    def tell(self, side: str, message: str, but: TableSeat | None = None) -> None:
        for seat in self.seats:
            if seat.side == side:
                seat.message = "" if seat is but else message


# The database's format has its own names for two of the fields.
_STORED_NAMES: dict[str, Any] = {
    "seats": override(rename="chairs"),
    "undo_request": override(rename="plea"),
}
_dump = make_dict_unstructure_fn(SessionState, Converter(), **_STORED_NAMES)
_restore = make_dict_structure_fn(SessionState, Converter(), **_STORED_NAMES)
