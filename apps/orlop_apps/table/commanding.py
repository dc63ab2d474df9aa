"""Giving and cancelling fleet orders, and putting them into words."""

import math
from collections.abc import Sequence
from typing import Any, Literal

from orlop import InputError
from orlop._base import counted, listing, suggest
from orlop.kit import Counter
from orlop_apps.table.errors import NotFound
from orlop_apps.table.fleet_orders import FOLLOW, Fleet, FleetOrder, without
from orlop_apps.table.game_session import GameSession
from orlop_apps.table.session_state import TableSeat
from orlop_apps.table.wakes import Chart, columns, in_line_order

_MOST_NAMED = 3


def fleet_choices(session: GameSession, token: str) -> dict[str, Any]:
    """What a seat's fleet orders could name. The nearest enemies come first."""
    fleet = session.sheets.fleet(session.side_of(token))
    own = _commanded(session, session.seat(token), fleet)

    def remoteness(enemy: Counter) -> float:
        return sum(sorted(math.dist(enemy.at, each.at) for each in own.values())[:_MOST_NAMED])

    return {
        "units": list(own),
        "columns": columns(list(own.values()), fleet.scene),
        "targets": [each.unit for each in sorted(fleet.enemies.values(), key=remoteness)],
    }


def give_fleet_order(
    session: GameSession,
    token: str,
    kind: Literal["follow", "concentrate"],
    units: Sequence[str],
    target: str | None,
    long: bool,
) -> None:
    with session.changing():
        seat, side, state = session.seat(token), session.side_of(token), session.state
        fleet = session.sheets.fleet(side)
        own = _commanded(session, seat, fleet)
        for unit in (unit for unit in units if unit not in own):
            raise InputError(f"'{unit}' is not in action under this seat.{suggest(unit, own)}")
        given = [own[unit] for unit in dict.fromkeys(units or own)]
        if kind == FOLLOW:
            if len(given) < 2:
                raise InputError("A line needs a leader, and at least one to follow her.")
            given, target = (
                in_line_order(given[0], given[1:], Chart.of(fleet.scene, given[0])),
                None,
            )
        elif target not in fleet.enemies:
            raise InputError("Choose an enemy that is in sight and in action to concentrate on.")
        order = FleetOrder(side, kind, [each.unit for each in given], target)
        state.fleet_orders = [*without(state.fleet_orders, order), order]
        _clear_lines_for(order, session, seat, long)


def cancel_fleet_order(session: GameSession, token: str, id: str) -> None:
    with session.changing():
        if not (found := [each for each in _given_by(session, token) if each.id == id]):
            raise NotFound("That order has been cancelled already.")
        session.state.fleet_orders.remove(found[0])


def fleet_orders_in_force(session: GameSession, token: str) -> list[dict[str, Any]]:
    if not (orders := _given_by(session, token)):
        return []
    fleet = session.sheets.fleet(orders[0].side)
    return [
        {
            "id": order.id,
            "kind": order.kind,
            "units": units,
            "target": order.target,
            "words": _fleet_order_in_words(order, units, fleet),
        }
        for order in orders
        if (units := [each.unit for each in fleet.members(order)])
    ]


def _commanded(session: GameSession, seat: TableSeat, fleet: Fleet) -> dict[str, Counter]:
    return {
        unit: counter
        for unit, counter in fleet.own.items()
        if session.state.seat_for_unit(counter.side, unit) is seat
    }


def _given_by(session: GameSession, token: str) -> list[FleetOrder]:
    """With those that were given before some of their units passed to this seat."""
    seat, state = session.seat(token), session.state
    return [
        order
        for order in state.fleet_orders
        if order.side == seat.side
        and any(state.seat_for_unit(order.side, unit) is seat for unit in order.units)
    ]


def _clear_lines_for(order: FleetOrder, session: GameSession, seat: TableSeat, long: bool) -> None:
    """A new order replaces what was written before it, on the lines that it has a choice for."""
    draft, sheet = session.draft(order.side), session.sheet(order.side, long)
    for line in sheet.lines if sheet and seat.token not in draft.ready else ():
        if line.unit in order.units and line.proposal and line.proposal.reason == order.kind:
            draft.orders.pop(line.key, None)


def _fleet_order_in_words(order: FleetOrder, units: Sequence[str], fleet: Fleet) -> str:
    def named(ids: Sequence[str]) -> str:
        names = [fleet.names.get(id, id) for id in ids]
        return listing(names) if len(names) <= _MOST_NAMED else counted(len(names), "ship")

    if order.kind == FOLLOW:
        return f"{named(units[:1])} leads {named(units[1:])}"
    target = fleet.names.get(str(order.target), "an enemy that is out of sight")
    return f"{named(units)} concentrate{'s' * (len(units) == 1)} on {target}"
