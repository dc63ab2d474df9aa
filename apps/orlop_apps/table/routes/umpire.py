"""Routes for the umpire of a game at a real table."""

from typing import Any

from fastapi import APIRouter

from orlop._engine import correctable, correction_form, unit_called
from orlop._formats import inline
from orlop._model import TEXT, Board, Unit, json_ready
from orlop_apps.table import umpiring
from orlop_apps.table.errors import Forbidden
from orlop_apps.table.game_session import GameSession
from orlop_apps.table.payloads.host import HostedGame
from orlop_apps.table.payloads.umpire import Correction, CorrectionForm, Dice, DieUndo, Roll
from orlop_apps.table.routes.host import changed
from orlop_apps.table.session_handle import HandleById, HandleByToken, Waiting

router = APIRouter()


@router.get("/games/{id}/corrections", tags=["host"])
async def list_correctable(handle: HandleById, unit: str | None = None) -> dict[str, str]:
    """The fields of a unit, or of the game, that an umpire can correct, with their values."""

    def values(session: GameSession) -> dict[str, str]:
        return {
            name: field.value if field.kind == TEXT else inline(json_ready(field.value))
            for name, field in correctable(*_to_correct(session, unit)).items()
        }

    return await handle.do(values)


@router.get("/games/{id}/correction-form", response_model=CorrectionForm, tags=["host"])
async def read_correction_form(handle: HandleById, unit: str | None = None) -> Any:
    """The fields that an umpire would know, each with its plain name and a control."""

    def form(session: GameSession) -> dict[str, object]:
        board, owner = _to_correct(session, unit)
        return {
            "title": board.name_of(owner) if owner else "the game",
            "revision": session.state.revision,
            "fields": correction_form(board, owner),
        }

    return await handle.do(form)


@router.post("/games/{id}/corrections", tags=["host"])
async def correct_game(handle: HandleById, waiting: Waiting, body: Correction) -> HostedGame:
    """Change some fields, as from the start of the present step. It is logged, and it replays."""
    values = body.values or {str(body.field): body.value}
    may_drop = body.drop or not body.values
    return await changed(
        handle,
        waiting,
        lambda session: umpiring.correct(session, body.revision, body.unit, values, may_drop),
    )


@router.get("/seats/{token}/dice", tags=["seat"])
async def read_roll(handle: HandleByToken, token: str) -> Roll:
    """The roll that the seat is asked for, with the dice that have been entered."""

    def roll(session: GameSession) -> Roll:
        _, die = umpiring.die_wanted(session, token)
        return Roll(
            sides=die.sides,
            count=die.count,
            entered=list(die.entered),
            is_draw=die.is_draw,
            can_undo=umpiring.has_die_to_take_back(session),
        )

    return await handle.do(roll)


@router.post("/seats/{token}/dice", status_code=204, tags=["seat"])
async def enter_dice(handle: HandleByToken, waiting: Waiting, token: str, body: Dice) -> None:
    """Enter some dice of the roll. If one will not do, none is taken."""
    await handle.change(
        lambda session: umpiring.enter_dice(session, token, body.turn, body.faces), waiting
    )


@router.post("/seats/{token}/dice/undo", status_code=204, tags=["seat"])
async def undo_die(handle: HandleByToken, token: str, body: DieUndo) -> None:
    """Ask again for the latest die, whichever side rolled it."""
    await handle.do(lambda session: umpiring.undo_die(session, token, body.turn))


def _to_correct(session: GameSession, unit: str | None) -> tuple[Board, Unit | None]:
    if not session.state.umpired:
        raise Forbidden("This game has no umpire.")
    board = session.internals.board
    return board, unit_called(board, unit) if unit else None
