"""Routes for a player or a spectator. A seat's secret token gives access to its side only."""

import asyncio
import hashlib
import time
import zlib
from collections.abc import Callable, Sequence
from typing import Annotated, Any

from attrs import asdict
from fastapi import APIRouter, Body, Response

from orlop import StandingOrder
from orlop._engine import as_plain_data
from orlop._model import Entry
from orlop_apps.table.errors import Forbidden
from orlop_apps.table.game_session import GameSession
from orlop_apps.table.payloads.seats import Options, Orders, SeatState, Undo, Vote
from orlop_apps.table.payloads.seats import StandingOrder as OrderBody
from orlop_apps.table.routes.host import download
from orlop_apps.table.session_handle import POLL_SECONDS, HandleByToken, SessionHandle, Waiting

router = APIRouter(prefix="/seats/{token}", tags=["seat"])

_LONGEST_WAIT = 25


@router.get("")
async def read_seat(handle: HandleByToken, token: str, after: str = "", log: str = "") -> SeatState:
    """What the seat knows, and can decide. With `after`, it waits up to 25 seconds for a change."""
    session = await handle.do(lambda session: session)
    deadline = time.monotonic() + _LONGEST_WAIT

    def can_wait() -> bool:
        return time.monotonic() < deadline and not handle.service.closing and not session.closed

    while True:
        revision = session.state.revision
        reply = await handle.do(lambda session: _seat_state(session, token, log))
        if reply.version != after or not can_wait():
            return reply
        while session.state.revision == revision and can_wait():
            await asyncio.sleep(POLL_SECONDS)


@router.get("/options", response_model=Options)
async def read_options(handle: HandleByToken, token: str, key: str) -> Any:
    """Every option of the line with this key, as the draft stands, with what each would do."""
    return await handle.do(lambda session: session.options(session.seat(token).side, key))


@router.patch("/orders")
async def draft_orders(handle: HandleByToken, token: str, body: Orders, log: str = "") -> SeatState:
    """Write some orders down without sending them. The side's other seats see them."""
    return await _changed(
        handle, False, token, log, lambda session: session.write(token, body.turn, body.orders)
    )


@router.post("/orders")
async def send_orders(
    handle: HandleByToken, waiting: Waiting, token: str, body: Orders, log: str = ""
) -> SeatState:
    """Send the seat's lines as they stand, with these changes."""
    return await _changed(
        handle, waiting, token, log, lambda session: session.send(token, body.turn, body.orders)
    )


@router.put("/standing-orders")
async def set_standing_orders(
    handle: HandleByToken,
    waiting: Waiting,
    token: str,
    body: Annotated[list[OrderBody], Body(max_length=200)],
    log: str = "",
) -> SeatState:
    """Replace the answers that are given without asking."""
    orders = [StandingOrder(**each.model_dump()) for each in body]
    return await _changed(
        handle, waiting, token, log, lambda session: session.set_standing_orders(token, orders)
    )


@router.post("/undo")
async def undo_orders(
    handle: HandleByToken, waiting: Waiting, token: str, body: Undo, log: str = ""
) -> SeatState:
    """Take back the orders that were last sent. After a roll or a reveal, every side must agree."""
    return await _changed(
        handle, waiting, token, log, lambda session: session.undo(token, body.turn, body.ask)
    )


@router.post("/votes", name="answer_plea")  # The name is its published operation id.
async def answer_undo_request(
    handle: HandleByToken, waiting: Waiting, token: str, body: Vote, log: str = ""
) -> SeatState:
    """Let another side take its orders back, or refuse."""
    return await _changed(
        handle,
        waiting,
        token,
        log,
        lambda session: session.answer_undo_request(token, body.plea, body.agree),
    )


@router.get("/save")
async def download_finished_game(handle: HandleByToken) -> Response:
    """The save, once the game is over. Until then only the host can have it."""

    def file(session: GameSession) -> Response:
        # A campaign's later battles take their dice from the same seed.
        if not session.game.over or (session.campaign and not session.campaign.over):
            raise Forbidden(
                "A save holds every secret, so only the host can have it before the end."
            )
        return download(session.internals.dump(), "game.json")

    return await handle.do(file)


async def _changed(
    handle: SessionHandle,
    waiting: bool,
    token: str,
    log_mark: str,
    work: Callable[[GameSession], object],
) -> SeatState:
    await handle.change(work, waiting)
    return await handle.do(lambda session: _seat_state(session, token, log_mark))


def _seat_state(session: GameSession, token: str, log_mark: str) -> SeatState:
    """Nothing here may change with what another side has sealed, not even the version."""
    game, state, seat = session.game, session.state, session.seat(token)
    internals, side = session.internals, seat.side
    log = internals.log(side)
    had = log_mark.partition("-")[0]
    since = int(had) if had.isdecimal() and len(had) < 9 else 0
    since *= _mark(log[:since]) == log_mark
    view = internals.view_without_decisions(side, since)
    sheet = session.sheet(side)
    playing = side if side in session.people else None
    lines = [
        as_plain_data(line) | {"mine": state.seat_for_unit(str(side), line.unit) is seat}
        for line in (sheet.lines if sheet else ())
    ]
    hosts_notices = game.notices_for(None)
    facts: dict[str, Any] = {
        "log_mark": _mark(log),
        "name": seat.name,
        "players": game.players,
        "turn": playing and session.turn(playing),
        "lines": lines,
        "due": sheet is not None and seat in session.due(sheet),
        "can_undo": bool(playing and (state.sent.get(playing) or session.draft(playing).ready)),
        "notices": [each for each in game.notices_for(side) if each not in hosts_notices],
        "computer": session.computer.status,
        "plea": state.undo_request and asdict(state.undo_request),
        "standing_orders": [asdict(each) for each in internals.standing_orders.get(str(side), ())],
    }
    version = hashlib.sha256(repr((facts, view | {"log": None})).encode()).hexdigest()[:16]
    return SeatState(view=view, picture=view.svg(), version=version, log_from=since, **facts)


def _mark(log: Sequence[Entry]) -> str:
    """An undo can rewrite the log, so its length alone would not do."""
    return f"{len(log)}-{zlib.crc32(''.join(entry.text for entry in log).encode()):x}"
