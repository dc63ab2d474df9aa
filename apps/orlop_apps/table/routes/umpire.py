"""Routes for the umpire of a game at a real table."""

from fastapi import APIRouter

from orlop._engine import correctable, unit_called
from orlop._formats import inline
from orlop._model import TEXT, json_ready
from orlop_apps.table import umpiring
from orlop_apps.table.errors import Forbidden
from orlop_apps.table.game_session import GameSession
from orlop_apps.table.payloads.host import HostedGame
from orlop_apps.table.payloads.umpire import Correction
from orlop_apps.table.routes.host import changed
from orlop_apps.table.session_handle import HandleById, Waiting

router = APIRouter(prefix="/games/{id}", tags=["host"])


@router.get("/corrections")
async def list_correctable(handle: HandleById, unit: str | None = None) -> dict[str, str]:
    """The fields of a unit, or of the game, that an umpire can correct, with their values."""

    def values(session: GameSession) -> dict[str, str]:
        if not session.state.umpired:
            raise Forbidden("This game has no umpire.")
        board = session.internals.board
        fields = correctable(board, unit_called(board, unit) if unit else None)
        return {
            name: field.value if field.kind == TEXT else inline(json_ready(field.value))
            for name, field in fields.items()
        }

    return await handle.do(values)


@router.post("/corrections")
async def correct_game(handle: HandleById, waiting: Waiting, body: Correction) -> HostedGame:
    """Change one field, as from the start of the present step. It is logged, and it replays."""
    return await changed(
        handle,
        waiting,
        lambda session: umpiring.correct(session, body.revision, body.unit, body.field, body.value),
    )
