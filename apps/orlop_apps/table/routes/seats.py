"""What a player or a spectator can do. A seat's token is the proof, and opens only its side."""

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
from orlop_apps.table import bodies, printing, replies
from orlop_apps.table.refusals import Forbidden, Missing
from orlop_apps.table.routes.hosting import download
from orlop_apps.table.sitting import Sitting
from orlop_apps.table.visits import GLANCE, SeatsVisit, Visit, Waiting

router = APIRouter(prefix="/seats/{token}", tags=["seat"])

_LONGEST_WAIT = 25


@router.get("")
async def read_seat(
    visit: SeatsVisit, token: str, after: str = "", log: str = ""
) -> replies.SeatState:
    """What the seat knows, and can decide. With `after`, it waits up to 25 seconds for a change."""
    sitting = await visit.do(lambda sitting: sitting)
    deadline = time.monotonic() + _LONGEST_WAIT

    def patient() -> bool:
        return time.monotonic() < deadline and not visit.club.closing and not sitting.closed

    while True:
        revision = sitting.company.revision
        state = await visit.do(lambda sitting: _state(sitting, token, log))
        if state.version != after or not patient():
            return state
        while sitting.company.revision == revision and patient():
            await asyncio.sleep(GLANCE)


@router.get("/options", response_model=replies.Options)
async def read_options(visit: SeatsVisit, token: str, key: str) -> Any:
    """Every option of the line with this key, as the draft stands, with what each would do."""
    return await visit.do(lambda sitting: sitting.options(sitting.chair(token).side, key))


@router.patch("/orders")
async def draft_orders(
    visit: SeatsVisit, token: str, body: bodies.Orders, log: str = ""
) -> replies.SeatState:
    """Write some orders down without sending them. The side's other seats see them."""
    return await _changed(
        visit, False, token, log, lambda sitting: sitting.write(token, body.turn, body.orders)
    )


@router.post("/orders")
async def send_orders(
    visit: SeatsVisit, waiting: Waiting, token: str, body: bodies.Orders, log: str = ""
) -> replies.SeatState:
    """Send the seat's lines as they stand, with these changes."""
    return await _changed(
        visit, waiting, token, log, lambda sitting: sitting.send(token, body.turn, body.orders)
    )


@router.put("/standing-orders")
async def set_standing_orders(
    visit: SeatsVisit,
    waiting: Waiting,
    token: str,
    body: Annotated[list[bodies.StandingOrder], Body(max_length=200)],
    log: str = "",
) -> replies.SeatState:
    """Replace the answers that are given without asking."""
    orders = [StandingOrder(**each.model_dump()) for each in body]
    return await _changed(
        visit, waiting, token, log, lambda sitting: sitting.set_standing_orders(token, orders)
    )


@router.post("/undo")
async def undo_orders(
    visit: SeatsVisit, waiting: Waiting, token: str, body: bodies.Undo, log: str = ""
) -> replies.SeatState:
    """Take back the orders that were last sent. After a roll or a reveal, every side must agree."""
    return await _changed(
        visit, waiting, token, log, lambda sitting: sitting.undo(token, body.turn, body.ask)
    )


@router.post("/votes")
async def answer_plea(
    visit: SeatsVisit, waiting: Waiting, token: str, body: bodies.Vote, log: str = ""
) -> replies.SeatState:
    """Let another side take its orders back, or refuse."""
    return await _changed(
        visit,
        waiting,
        token,
        log,
        lambda sitting: sitting.answer_plea(token, body.plea, body.agree),
    )


@router.get("/rules", response_model=list[replies.RuleInForce])
async def list_rules_in_force(visit: SeatsVisit) -> Any:
    """The game's rules, with their settings and their text."""
    return await visit.do(lambda sitting: catalogue.in_force(sitting.internals.setup))


@router.get("/printout", response_class=HTMLResponse)
async def print_game(visit: SeatsVisit, token: str) -> str:
    """A page to print, with the record sheets as they now stand."""

    def page(sitting: Sitting) -> str:
        return printing.printout(
            sitting.internals.setup, sitting.game.view(sitting.chair(token).side)
        )

    return await visit.do(page)


@router.get("/replay/{frame}")
async def read_frame(visit: SeatsVisit, token: str, frame: int) -> replies.ReplayFrame:
    """What the seat knew at one moment of the game so far. The first frame is 0."""

    def moment(sitting: Sitting) -> replies.ReplayFrame:
        history = sitting.history()
        frames = history.frames(side := sitting.chair(token).side)
        if frame not in range(len(frames)):
            raise Missing(f"The frames are from 0 to {len(frames) - 1}.")
        view = history.view(frame, side)
        return replies.ReplayFrame(
            view=view, picture=view.svg(), frames=len(frames), faithful=history.faithful
        )

    return await visit.do(moment)


@router.get("/save")
async def download_finished_game(visit: SeatsVisit) -> Response:
    """The save, once the game is over. Until then only the host can have it."""

    def file(sitting: Sitting) -> Response:
        # A campaign's later battles take their dice from the same seed.
        if not sitting.game.over or (sitting.campaign and not sitting.campaign.over):
            raise Forbidden(
                "A save holds every secret, so only the host can have it before the end."
            )
        return download(sitting.internals.dump(), "game.json")

    return await visit.do(file)


async def _changed(
    visit: Visit, waiting: bool, token: str, log_mark: str, work: Callable[[Sitting], object]
) -> replies.SeatState:
    await visit.change(work, waiting)
    return await visit.do(lambda sitting: _state(sitting, token, log_mark))


def _state(sitting: Sitting, token: str, log_mark: str) -> replies.SeatState:
    """Nothing here may change with what another side has sealed, not even the version."""
    game, company, chair = sitting.game, sitting.company, sitting.chair(token)
    internals, side = sitting.internals, chair.side
    log = internals.log(side)
    had = log_mark.partition("-")[0]
    since = int(had) if had.isdecimal() and len(had) < 9 else 0
    since *= _mark(log[:since]) == log_mark
    view = internals.view_without_decisions(side, since)
    sheet = sitting.sheet(side)
    playing = side if side in sitting.people else None
    lines = [
        as_plain_data(line) | {"mine": company.commander(str(side), line.unit) is chair}
        for line in (sheet.lines if sheet else ())
    ]
    hosts_notices = game.notices_for(None)
    facts: dict[str, Any] = {
        "log_mark": _mark(log),
        "name": chair.name,
        "players": game.players,
        "turn": playing and sitting.turn(playing),
        "lines": lines,
        "due": sheet is not None and chair in sitting.due(sheet),
        "can_undo": bool(playing and (company.sent.get(playing) or sitting.draft(playing).ready)),
        "notices": [each for each in game.notices_for(side) if each not in hosts_notices],
        "computer": sitting.computer.state,
        "plea": company.plea and asdict(company.plea),
        "standing_orders": [asdict(each) for each in internals.standing_orders.get(str(side), ())],
    }
    version = hashlib.sha256(repr((facts, view | {"log": None})).encode()).hexdigest()[:16]
    return replies.SeatState(
        view=view, picture=view.svg(), version=version, log_from=since, **facts
    )


def _mark(log: Sequence[Entry]) -> str:
    """An undo can rewrite the log, so its length alone would not do."""
    return f"{len(log)}-{zlib.crc32(''.join(entry.text for entry in log).encode()):x}"
