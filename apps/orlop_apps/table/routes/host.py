"""Routes for a game's host, which is whoever knows the game's id."""

import io
from collections.abc import Callable
from functools import partial
from typing import Any

import segno
from fastapi import APIRouter, Request, Response

from orlop._engine import correctable, unit_called
from orlop._formats import inline, with_checksum
from orlop._model import TEXT, json_ready
from orlop_apps.table import bodies, replies
from orlop_apps.table.errors import Forbidden
from orlop_apps.table.game_session import GameSession
from orlop_apps.table.service import TableService
from orlop_apps.table.session_handle import HandleById, SessionHandle, Waiting

router = APIRouter(prefix="/games/{id}", tags=["host"])


async def hosted(handle: SessionHandle) -> replies.HostedGame:
    return await handle.do(partial(_described, handle.service))


async def _changed(
    handle: SessionHandle, waiting: bool, work: Callable[[GameSession], object]
) -> replies.HostedGame:
    await handle.change(work, waiting)
    return await hosted(handle)


def _described(service: TableService, session: GameSession) -> replies.HostedGame:
    game, campaign, state = session.game, session.campaign, session.state
    ruleset = session.internals.setup.rulebook.ruleset
    due = [seat for side in session.people for seat in session.waited_for(side)]
    seats = [
        replies.SeatLink(
            token=seat.token,
            side=seat.side,
            name=seat.name,
            units=seat.units,
            link=_link(service.address or "", seat.token),
            due=seat in due,
        )
        for seat in sorted(state.seats, key=lambda seat: seat.side is None)
        if seat.side in (None, *session.people)
    ]
    return replies.HostedGame(
        id=session.id,
        **session.summary(),
        revision=state.revision,
        umpired=state.umpired,
        shared=service.address is not None,
        seats=seats,
        computer_players=list(service.registry.players(ruleset)),
        notices=game.notices_for(None),
        problem=str(fault) if (fault := session.computer.fault) else None,
        computer=_progress(session),
        campaign=None
        if campaign is None
        else {
            "battles": campaign.history,
            "forces": campaign.forces,
            "over": campaign.over,
            "winner": campaign.winner,
        },
    )


def _progress(session: GameSession) -> replies.Progress | None:
    if not (status := session.computer.status):
        return None
    internals = session.internals
    return replies.Progress(
        state=status,
        phase=session.game.phase,
        round_limit=internals.board.round_limit,
        decisions=sum(len(internals.answers(side)) for side in internals.computer_players),
        imagined=session.computer.imagined,
    )


def download(data: dict[str, Any], name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(with_checksum(data), media_type="application/json", headers=headers)


@router.get("")
async def read_game(handle: HandleById) -> replies.HostedGame:
    """Where the game stands, and the links to its seats."""
    return await hosted(handle)


@router.delete("", status_code=204)
async def delete_game(handle: HandleById) -> None:
    """Delete it for good."""
    await handle.delete()


@router.get("/save")
async def download_save(handle: HandleById) -> Response:
    """Its save, or its campaign's file. Both hold every secret."""

    def file(session: GameSession) -> Response:
        if session.campaign:
            return download(session.campaign.dump(), "campaign.json")
        return download(session.internals.dump(), "game.json")

    return await handle.do(file)


@router.post("/seats", status_code=201)
async def add_seat(handle: HandleById, body: bodies.NewSeat) -> replies.HostedGame:
    """Give some of a side's units to another player."""
    await handle.do(
        lambda session: session.add_seat(body.revision, body.side, body.name, body.units)
    )
    return await hosted(handle)


@router.delete("/seats/{token}")
async def remove_seat(handle: HandleById, token: str) -> replies.HostedGame:
    """Give an added seat's units back to its side's first seat."""
    await handle.do(lambda session: session.remove_seat(token))
    return await hosted(handle)


@router.get("/seats/{token}/qr.svg", response_class=Response)
async def draw_seat_link(request: Request, handle: HandleById, token: str) -> Response:
    """A seat's link as a QR code."""
    address = handle.service.address or str(request.base_url).rstrip("/")

    def drawn(session: GameSession) -> Response:
        code = segno.make(_link(address, session.seat(token).token))
        code.save(picture := io.BytesIO(), kind="svg", scale=4, light="#fff")
        return Response(picture.getvalue(), media_type="image/svg+xml")

    return await handle.do(drawn)


@router.post("/players")
async def change_player(
    handle: HandleById, waiting: Waiting, body: bodies.Seating
) -> replies.HostedGame:
    """Hand a side to a computer player, or to `human`."""
    return await _changed(
        handle,
        waiting,
        lambda session: session.change_player(body.revision, body.side, body.player),
    )


@router.delete("/computer")
async def stop_computer(handle: HandleById) -> replies.HostedGame:
    """Stop the computer's thinking. The game stays as it stands, and can still be changed."""
    await handle.do(GameSession.stop_computer)
    return await hosted(handle)


@router.put("/computer")
async def start_computer(handle: HandleById, waiting: Waiting) -> replies.HostedGame:
    """Have the computer carry on from where it was stopped."""
    return await _changed(handle, waiting, GameSession.start_computer)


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
async def correct_game(
    handle: HandleById, waiting: Waiting, body: bodies.Correction
) -> replies.HostedGame:
    """Change one field, as from the start of the present step. It is logged, and it replays."""
    return await _changed(
        handle,
        waiting,
        lambda session: session.correct(body.revision, body.unit, body.field, body.value),
    )


@router.post("/battles", status_code=201)
async def begin_next_battle(
    handle: HandleById, waiting: Waiting, body: bodies.HostsRequest
) -> replies.HostedGame:
    """Go on to a campaign's next battle. Each side's first seat keeps its link."""
    return await _changed(handle, waiting, lambda session: session.begin_next_battle(body.revision))


def _link(address: str, token: str) -> str:
    return f"{address}/#/seat/{token}"
