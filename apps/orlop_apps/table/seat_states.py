"""All that a seat is told."""

import hashlib
import zlib
from collections.abc import Sequence
from typing import Any

from attrs import asdict

from orlop._engine import as_plain_data
from orlop._game import Line
from orlop._model import Entry
from orlop_apps.table import commanding, standing_words, undoing
from orlop_apps.table.fleet_orders import obeys, overrides
from orlop_apps.table.game_session import GameSession
from orlop_apps.table.payloads.seats import SeatState
from orlop_apps.table.session_state import SessionState, TableSeat


def seat_state(session: GameSession, token: str, log_mark: str, long: bool) -> SeatState:
    """Nothing here may change with what another side has sealed, not even the version."""
    game, state, seat = session.game, session.state, session.seat(token)
    internals, side = session.internals, seat.side
    log = internals.log(side)
    had = log_mark.partition("-")[0]
    since = int(had) if had.isdecimal() and len(had) < 9 else 0
    since *= _mark(log[:since]) == log_mark
    view = internals.view_without_decisions(side, since)
    sheet = session.sheet(side, long)
    playing = side if side in session.people else None
    hosts_notices = game.notices_for(None)
    standing_orders = internals.standing_orders.get(str(side), ())
    words = state.standing_words.get(str(side), {})
    names = {id: unit["name"] for id, unit in view["units"].items()}
    facts: dict[str, Any] = {
        "log_mark": _mark(log),
        "name": seat.name,
        "players": game.players,
        "turn": playing and session.turn(playing),
        "lines": [_line(line, state, seat) for line in (sheet.lines if sheet else ())],
        "due": sheet is not None and seat in session.due(sheet),
        "can_undo": playing is not None and undoing.can_undo(session, playing),
        "notices": [each for each in game.notices_for(side) if each not in hosts_notices],
        "message": seat.message,
        "computer": session.computer.status,
        "plea": state.undo_request and asdict(state.undo_request),
        "standing_orders": [asdict(each) for each in standing_orders],
        "standing_words": [standing_words.in_words(each, words, names) for each in standing_orders],
        "gives_standing_orders": bool(playing and state.seat_for_unit(playing, None) is seat),
        "fleet_orders": commanding.fleet_orders_in_force(session, token),
    }
    version = hashlib.sha256(repr((facts, view | {"log": None})).encode()).hexdigest()[:16]
    return SeatState(view=view, picture=view.svg(), version=version, log_from=since, **facts)


def _line(line: Line, state: SessionState, seat: TableSeat) -> dict[str, Any]:
    return {
        "key": line.key,
        "unit": line.unit,
        "kind": line.kind,
        "prompt": line.prompt,
        "topic": standing_words.topic_of(line),
        "choice": line.choice,
        "preview": as_plain_data(line.preview),
        "forecast": as_plain_data(line.forecast),
        "drafted": line.drafted,
        "refusal": line.refusal,
        "mine": state.seat_for_unit(str(seat.side), line.unit) is seat,
        "fleet_order": line.proposal.reason if line.proposal and obeys(line) else None,
        "overrides": any(overrides(line, order) for order in state.fleet_orders),
        "in_advance": line.in_advance,
    }


def _mark(log: Sequence[Entry]) -> str:
    """An undo can rewrite the log, so its length alone would not do."""
    return f"{len(log)}-{zlib.crc32(''.join(entry.text for entry in log).encode()):x}"
