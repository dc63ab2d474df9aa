"""Routes for a player or a spectator. A seat's secret token gives access to its side only."""

import asyncio
import hashlib
import time
import zlib
from collections.abc import Callable, Sequence
from typing import Annotated, Any

from attrs import asdict
from fastapi import APIRouter, Body, Response
from fastapi.responses import HTMLResponse

from orlop import StandingOrder
from orlop._engine import as_plain_data
from orlop._model import Entry
from orlop_apps import catalogue
from orlop_apps.table import bodies, replies
from orlop_apps.table.errors import Forbidden, NotFound
from orlop_apps.table.game_session import GameSession
from orlop_apps.table.printout import printout
from orlop_apps.table.routes.host import download
from orlop_apps.table.session_handle import POLL_SECONDS, HandleByToken, SessionHandle, Waiting

router = APIRouter(prefix="/seats/{token}", tags=["seat"])

_LONGEST_WAIT = 25


@router.get("")
async def read_seat(
    handle: HandleByToken, token: str, after: str = "", log: str = ""
) -> replies.SeatState:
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


@router.get("/options", response_model=replies.Options)
async def read_options(handle: HandleByToken, token: str, key: str) -> Any:
    """Every option of the line with this key, as the draft stands, with what each would do."""
    return await handle.do(lambda session: session.options(session.seat(token).side, key))


@router.patch("/orders")
async def draft_orders(
    handle: HandleByToken, token: str, body: bodies.Orders, log: str = ""
) -> replies.SeatState:
    """Write some orders down without sending them. The side's other seats see them."""
    return await _changed(
        handle, False, token, log, lambda session: session.write(token, body.turn, body.orders)
    )


@router.post("/orders")
async def send_orders(
    handle: HandleByToken, waiting: Waiting, token: str, body: bodies.Orders, log: str = ""
) -> replies.SeatState:
    """Send the seat's lines as they stand, with these changes."""
    return await _changed(
        handle, waiting, token, log, lambda session: session.send(token, body.turn, body.orders)
    )


@router.put("/standing-orders")
async def set_standing_orders(
    handle: HandleByToken,
    waiting: Waiting,
    token: str,
    body: Annotated[list[bodies.StandingOrder], Body(max_length=200)],
    log: str = "",
) -> replies.SeatState:
    """Replace the answers that are given without asking."""
    orders = [StandingOrder(**each.model_dump()) for each in body]
    return await _changed(
        handle, waiting, token, log, lambda session: session.set_standing_orders(token, orders)
    )


@router.post("/undo")
async def undo_orders(
    handle: HandleByToken, waiting: Waiting, token: str, body: bodies.Undo, log: str = ""
) -> replies.SeatState:
    """Take back the orders that were last sent. After a roll or a reveal, every side must agree."""
    return await _changed(
        handle, waiting, token, log, lambda session: session.undo(token, body.turn, body.ask)
    )


@router.post("/votes", name="answer_plea")  # The name is its published operation id.
async def answer_undo_request(
    handle: HandleByToken, waiting: Waiting, token: str, body: bodies.Vote, log: str = ""
) -> replies.SeatState:
    """Let another side take its orders back, or refuse."""
    return await _changed(
        handle,
        waiting,
        token,
        log,
        lambda session: session.answer_undo_request(token, body.plea, body.agree),
    )


@router.get("/rules", response_model=list[replies.RuleInForce])
async def list_rules_in_force(handle: HandleByToken) -> Any:
    """The game's rules, with their settings and their text."""
    return await handle.do(lambda session: catalogue.in_force(session.internals.setup))


@router.get("/printout", response_class=HTMLResponse)
async def print_game(handle: HandleByToken, token: str) -> str:
    """A page to print, with the record sheets as they now stand."""

    def page(session: GameSession) -> str:
        return printout(session.internals.setup, session.game.view(session.seat(token).side))

    return await handle.do(page)


@router.get("/replay/{frame}")
async def read_frame(handle: HandleByToken, token: str, frame: int) -> replies.ReplayFrame:
    """What the seat knew at one moment of the game so far. The first frame is 0."""

    def moment(session: GameSession) -> replies.ReplayFrame:
        history = session.history()
        frames = history.frames(side := session.seat(token).side)
        if frame not in range(len(frames)):
            raise NotFound(f"The frames are from 0 to {len(frames) - 1}.")
        view = history.view(frame, side)
        return replies.ReplayFrame(
            view=view, picture=view.svg(), frames=len(frames), faithful=history.faithful
        )

    return await handle.do(moment)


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
) -> replies.SeatState:
    await handle.change(work, waiting)
    return await handle.do(lambda session: _seat_state(session, token, log_mark))


def _seat_state(session: GameSession, token: str, log_mark: str) -> replies.SeatState:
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
    return replies.SeatState(
        view=view, picture=view.svg(), version=version, log_from=since, **facts
    )


def _mark(log: Sequence[Entry]) -> str:
    """An undo can rewrite the log, so its length alone would not do."""
    return f"{len(log)}-{zlib.crc32(''.join(entry.text for entry in log).encode()):x}"
