"""What a player or a spectator can do. A seat's token is the proof, and opens only its side."""

import asyncio
import hashlib
import time
import zlib
from collections.abc import Sequence
from typing import Annotated, Any

from attrs import asdict
from fastapi import APIRouter, Body, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse

from orlop import StandingOrder, saves, views
from orlop.log import Entry
from orlop_apps import catalogue
from orlop_apps.table import bodies, printing, replies
from orlop_apps.table.access import TheClub
from orlop_apps.table.refusals import Forbidden, Missing
from orlop_apps.table.routes.hosting import download
from orlop_apps.table.sitting import Sitting

router = APIRouter(prefix="/seats/{token}", tags=["seat"])

_LONGEST_WAIT = 25
_GLANCE = 0.05


@router.get("")
async def read_seat(club: TheClub, token: str, after: str = "", log: str = "") -> replies.SeatState:
    """What the seat knows, and can decide. With `after`, it waits up to 25 seconds for a change."""
    sitting = await run_in_threadpool(club.sitting_of, token)
    deadline = time.monotonic() + _LONGEST_WAIT

    def patient() -> bool:
        return time.monotonic() < deadline and not club.closing and not sitting.closed

    while True:
        revision = sitting.company.revision
        state = await run_in_threadpool(_state, sitting, token, log)
        if state.version != after or not patient():
            return state
        while sitting.company.revision == revision and patient():
            await asyncio.sleep(_GLANCE)


@router.get("/options", response_model=replies.Options)
def read_options(club: TheClub, token: str, key: str) -> Any:
    """Every option of the line with this key, as the draft stands, with what each would do."""
    with (sitting := club.sitting_of(token)).lock:
        return sitting.options(sitting.chair(token).side, key)


@router.patch("/orders")
def draft_orders(
    club: TheClub, token: str, body: bodies.Orders, log: str = ""
) -> replies.SeatState:
    """Write some orders down without sending them. The side's other seats see them."""
    (sitting := club.sitting_of(token)).write(token, body.turn, body.orders)
    return _state(sitting, token, log)


@router.post("/orders")
def send_orders(club: TheClub, token: str, body: bodies.Orders, log: str = "") -> replies.SeatState:
    """Send the seat's lines as they stand, with these changes."""
    (sitting := club.sitting_of(token)).send(token, body.turn, body.orders)
    return _state(sitting, token, log)


@router.put("/standing-orders")
def set_standing_orders(
    club: TheClub,
    token: str,
    body: Annotated[list[bodies.StandingOrder], Body(max_length=200)],
    log: str = "",
) -> replies.SeatState:
    """Replace the answers that are given without asking."""
    orders = [StandingOrder(**each.model_dump()) for each in body]
    (sitting := club.sitting_of(token)).set_standing_orders(token, orders)
    return _state(sitting, token, log)


@router.post("/undo")
def undo_orders(club: TheClub, token: str, body: bodies.Undo, log: str = "") -> replies.SeatState:
    """Take back the orders that were last sent. After a roll or a reveal, every side must agree."""
    (sitting := club.sitting_of(token)).undo(token, body.turn, body.ask)
    return _state(sitting, token, log)


@router.post("/votes")
def answer_plea(club: TheClub, token: str, body: bodies.Vote, log: str = "") -> replies.SeatState:
    """Let another side take its orders back, or refuse."""
    (sitting := club.sitting_of(token)).answer_plea(token, body.plea, body.agree)
    return _state(sitting, token, log)


@router.get("/rules", response_model=list[replies.RuleInForce])
def list_rules_in_force(club: TheClub, token: str) -> Any:
    """The game's rules, with their settings and their text."""
    return catalogue.in_force(club.sitting_of(token).game._setup)


@router.get("/printout", response_class=HTMLResponse)
def print_game(club: TheClub, token: str) -> str:
    """A page to print, with the record sheets as they now stand."""
    with (sitting := club.sitting_of(token)).lock:
        return printing.printout(sitting.game._setup, sitting.game.view(sitting.chair(token).side))


@router.get("/replay/{frame}")
def read_frame(club: TheClub, token: str, frame: int) -> replies.ReplayFrame:
    """What the seat knew at one moment of the game so far. The first frame is 0."""
    with (sitting := club.sitting_of(token)).lock:
        history = sitting.history()
        frames = history.frames(side := sitting.chair(token).side)
        if frame not in range(len(frames)):
            raise Missing(f"The frames are from 0 to {len(frames) - 1}.")
        view = history.view(frame, side)
    return replies.ReplayFrame(
        view=view, picture=view.svg(), frames=len(frames), faithful=history.faithful
    )


@router.get("/save")
def download_finished_game(club: TheClub, token: str) -> Response:
    """The save, once the game is over. Until then only the host can have it."""
    with (sitting := club.sitting_of(token)).lock:
        # A campaign's later battles take their dice from the same seed.
        if not sitting.game.over or (sitting.campaign and not sitting.campaign.over):
            raise Forbidden(
                "A save holds every secret, so only the host can have it before the end."
            )
        return download(saves.dump(sitting.game._setup, sitting.game._umpire), "game.json")


def _state(sitting: Sitting, token: str, log_mark: str) -> replies.SeatState:
    """Nothing here may change with what another side has sealed, not even the version."""
    with sitting.lock:
        game, company, chair = sitting.game, sitting.company, sitting.chair(token)
        umpire, side = game._umpire, chair.side
        log = views.known_to(umpire, side)
        had = log_mark.partition("-")[0]
        since = int(had) if had.isdecimal() and len(had) < 9 else 0
        since *= _mark(log[:since]) == log_mark
        view = views.view(game._setup, umpire, side, (), since)
        sheet = sitting.sheet(side)
        playing = side if side in sitting.people else None
        lines = [
            views.plain(line) | {"mine": company.commander(str(side), line.unit) is chair}
            for line in (sheet.lines if sheet else ())
        ]
        facts: dict[str, Any] = {
            "log_mark": _mark(log),
            "name": chair.name,
            "players": game.players,
            "turn": playing and sitting.turn(playing),
            "lines": lines,
            "due": sheet is not None and chair in sitting.due(sheet),
            "can_undo": bool(
                playing and (company.sent.get(playing) or sitting.draft(playing).ready)
            ),
            "plea": company.plea and asdict(company.plea),
            "standing_orders": [asdict(each) for each in umpire.table.standing.get(str(side), ())],
        }
    version = hashlib.sha256(repr((facts, view | {"log": None})).encode()).hexdigest()[:16]
    return replies.SeatState(
        view=view, picture=view.svg(), version=version, log_from=since, **facts
    )


def _mark(log: Sequence[Entry]) -> str:
    """An undo can rewrite the log, so its length alone would not do."""
    return f"{len(log)}-{zlib.crc32(''.join(entry.text for entry in log).encode()):x}"
