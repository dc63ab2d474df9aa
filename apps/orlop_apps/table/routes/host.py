"""Routes for a game's host, which is whoever knows the game's id."""

import io
import re
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import segno
from fastapi import APIRouter, Request, Response

from orlop import InputError
from orlop._base import slug
from orlop._formats import with_checksum
from orlop_apps.table import campaigns
from orlop_apps.table.game_session import GameSession
from orlop_apps.table.payloads.host import HostedGame, NewSeat, Progress, Seating, SeatLink
from orlop_apps.table.service import TableService
from orlop_apps.table.session_handle import HandleById, SessionHandle, Waiting
from orlop_apps.table.store import Store

router = APIRouter(prefix="/games/{id}", tags=["host"])


async def hosted(handle: SessionHandle) -> HostedGame:
    return await handle.do(partial(_described, handle.service))


async def changed(
    handle: SessionHandle, waiting: bool, work: Callable[[GameSession], object]
) -> HostedGame:
    await handle.change(work, waiting)
    return await hosted(handle)


def _described(service: TableService, session: GameSession) -> HostedGame:
    game, state = session.game, session.state
    ruleset = session.internals.setup.rulebook.ruleset
    units = session.internals.board.units
    due = [seat for side in session.people for seat in session.waited_for(side)]
    seats = [
        SeatLink(
            token=seat.token,
            side=seat.side,
            name=seat.name,
            units=seat.units,
            unit_names=[units[id].name for id in seat.units if id in units],
            link=_link(service.address or "", seat.token),
            due=seat in due,
        )
        for seat in sorted(state.seats, key=lambda seat: seat.side is None)
        if seat.side in (None, *session.people)
    ]
    return HostedGame(
        id=session.id,
        **session.summary(),
        updated=last_stored(service.store, session.id),
        revision=state.revision,
        umpired=state.umpired,
        shared=service.address is not None,
        seats=seats,
        computer_players=list(service.registry.players(ruleset)),
        notices=game.notices_for(None),
        problem=str(fault) if (fault := session.computer.fault) else None,
        computer=_progress(session),
        campaign=campaigns.described(session),
    )


def _progress(session: GameSession) -> Progress | None:
    if not (status := session.computer.status):
        return None
    internals = session.internals
    return Progress(
        state=status,
        phase=session.game.phase,
        round_limit=internals.board.round_limit,
        decisions=sum(len(internals.answers(side)) for side in internals.computer_players),
        imagined=session.computer.imagined,
    )


def last_stored(store: Store, id: str) -> float | None:
    """When a game last changed, if that can be read."""
    with suppress(InputError, ValueError, RecursionError):
        if isinstance(updated := store.column("games.updated", id), float):
            return updated
    return None


def save_name(session: GameSession, kind: str = "") -> str:
    """A file name that tells its save from others: `the-nile-round-3-2031-05-02-1930.json`."""
    game = session.game
    stage = "finished" if game.over else f"round {game.round}" if game.round else "set-up"
    # A header can hold only ASCII, and a file name fewer characters still.
    title = re.findall("[a-z0-9]+", slug(game.title)[:60]) or ["game"]
    return slug(f"{' '.join(title)} {kind} {stage} {time.strftime('%Y-%m-%d-%H%M')}.json")


def download(data: dict[str, Any], name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(with_checksum(data), media_type="application/json", headers=headers)


@router.get("")
async def read_game(handle: HandleById) -> HostedGame:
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
            return download(session.campaign.dump(), save_name(session, "campaign"))
        return download(session.internals.dump(), save_name(session))

    return await handle.do(file)


@router.post("/seats", status_code=201)
async def add_seat(handle: HandleById, body: NewSeat) -> HostedGame:
    """Give some of a side's units to another player."""
    await handle.do(
        lambda session: session.add_seat(body.revision, body.side, body.name, body.units)
    )
    return await hosted(handle)


@router.delete("/seats/{token}")
async def remove_seat(handle: HandleById, token: str) -> HostedGame:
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
async def change_player(handle: HandleById, waiting: Waiting, body: Seating) -> HostedGame:
    """Hand a side to a computer player, or to `human`."""
    return await changed(
        handle,
        waiting,
        lambda session: session.change_player(body.revision, body.side, body.player),
    )


@router.delete("/computer")
async def stop_computer(handle: HandleById) -> HostedGame:
    """Stop the computer's thinking. The game stays as it stands, and can still be changed."""
    await handle.do(GameSession.stop_computer)
    return await hosted(handle)


@router.put("/computer")
async def start_computer(handle: HandleById, waiting: Waiting) -> HostedGame:
    """Have the computer carry on from where it was stopped."""
    return await changed(handle, waiting, GameSession.start_computer)


def _link(address: str, token: str) -> str:
    return f"{address}/#/seat/{token}"
