"""Routes for the pages to print."""

from fastapi import APIRouter, Depends
from fastapi.responses import HTMLResponse

from orlop._engine import umpire_of
from orlop_apps.table.access import TheService, require_local_or_host_key
from orlop_apps.table.game_session import GameSession
from orlop_apps.table.payloads.common import Choices
from orlop_apps.table.printout import printout_of_game, printout_of_opening
from orlop_apps.table.session_handle import HandleByToken

router = APIRouter()


@router.post(
    "/printouts",
    response_class=HTMLResponse,
    tags=["lobby"],
    dependencies=[Depends(require_local_or_host_key)],
)
def print_choices(service: TheService, body: Choices) -> str:
    """A page to print: the map, the rules, the record sheets and the counters."""
    return printout_of_opening(body.prepared(service.registry))


@router.get("/seats/{token}/printout", response_class=HTMLResponse, tags=["seat"])
async def print_game(handle: HandleByToken, token: str) -> str:
    """A page to print, with the record sheets as they now stand."""

    def page(session: GameSession) -> str:
        internals, side = session.internals, session.seat(token).side
        return printout_of_game(internals.setup, umpire_of(internals.board), side)

    return await handle.do(page)
