"""Routes for what a seat can read: the rules of its game, and its past."""

from typing import Any

from fastapi import APIRouter

from orlop_apps import catalogue
from orlop_apps.table.errors import NotFound
from orlop_apps.table.game_session import GameSession
from orlop_apps.table.payloads.reading import Guide, ReplayFrame, RuleInForce
from orlop_apps.table.session_handle import HandleByToken

router = APIRouter(prefix="/seats/{token}", tags=["seat"])


@router.get("/rules", response_model=list[RuleInForce])
async def list_rules_in_force(handle: HandleByToken) -> Any:
    """The game's rules, with their settings and their text."""
    return await handle.do(lambda session: catalogue.in_force(session.internals.setup))


@router.get("/guide")
async def read_guide(handle: HandleByToken, token: str) -> Guide:
    """The rules in plain words, how the seat's side wins, and why the game ended if it has."""

    def guide(session: GameSession) -> Guide:
        side = session.seat(token).side
        return Guide(scenario=session.internals.setup.about, **session.game.guide(side))

    return await handle.do(guide)


@router.get("/replay/{frame}")
async def read_frame(handle: HandleByToken, token: str, frame: int) -> ReplayFrame:
    """What the seat knew at one moment of the game so far. The first frame is 0."""

    def moment(session: GameSession) -> ReplayFrame:
        history = session.history()
        frames = history.frames(side := session.seat(token).side)
        if frame not in range(len(frames)):
            raise NotFound(f"The frames are from 0 to {len(frames) - 1}.")
        view = history.view(frame, side)
        return ReplayFrame(
            view=view, picture=view.svg(), frames=len(frames), faithful=history.faithful
        )

    return await handle.do(moment)
