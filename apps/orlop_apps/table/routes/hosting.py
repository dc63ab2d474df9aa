"""What a game's host can do. Its id is the proof."""

import io
from collections.abc import Callable
from functools import partial
from typing import Any

import segno
from fastapi import APIRouter, Request, Response

from orlop._engine import correctable, unit_called
from orlop._formats import inline, with_checksum
from orlop._game import GameInternals
from orlop._model import TEXT, outward
from orlop_apps.table import bodies, replies
from orlop_apps.table.club import Club
from orlop_apps.table.refusals import Forbidden
from orlop_apps.table.sitting import Sitting
from orlop_apps.table.visits import HostsVisit, Visit, Waiting

router = APIRouter(prefix="/games/{id}", tags=["host"])


async def hosted(visit: Visit) -> replies.HostedGame:
    return await visit.do(partial(_described, visit.club))


async def _changed(
    visit: Visit, waiting: bool, work: Callable[[Sitting], object]
) -> replies.HostedGame:
    await visit.change(work, waiting)
    return await hosted(visit)


def _described(club: Club, sitting: Sitting) -> replies.HostedGame:
    game, story, company = sitting.game, sitting.campaign, sitting.company
    due = [chair for side in sitting.people for chair in sitting.waited_for(side)]
    seats = [
        replies.SeatLink(
            token=chair.token,
            side=chair.side,
            name=chair.name,
            units=chair.units,
            link=_link(club.address or "", chair.token),
            due=chair in due,
        )
        for chair in sorted(company.chairs, key=lambda chair: chair.side is None)
        if chair.side in (None, *sitting.people)
    ]
    return replies.HostedGame(
        id=sitting.id,
        **sitting.summary(),
        revision=company.revision,
        umpired=company.umpired,
        shared=club.address is not None,
        seats=seats,
        computer_players=list(club.registry.players(GameInternals(game).setup.rulebook.ruleset)),
        notices=game.notices_for(None),
        problem=str(fault) if (fault := sitting.computer.fault) else None,
        computer=_progress(sitting),
        campaign=None
        if story is None
        else {
            "battles": story.history,
            "forces": story.forces,
            "over": story.over,
            "winner": story.winner,
        },
    )


def _progress(sitting: Sitting) -> replies.Progress | None:
    if not (state := sitting.computer.state):
        return None
    internals = sitting.internals
    return replies.Progress(
        state=state,
        phase=sitting.game.phase,
        round_limit=internals.board.round_limit,
        decisions=sum(len(internals.answers(side)) for side in internals.computer_players),
        imagined=sitting.computer.imagined,
    )


def download(data: dict[str, Any], name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(with_checksum(data), media_type="application/json", headers=headers)


@router.get("")
async def read_game(visit: HostsVisit) -> replies.HostedGame:
    """Where the game stands, and the links to its seats."""
    return await hosted(visit)


@router.delete("", status_code=204)
async def delete_game(visit: HostsVisit) -> None:
    """Delete it for good."""
    await visit.delete()


@router.get("/save")
async def download_save(visit: HostsVisit) -> Response:
    """Its save, or its campaign's file. Both hold every secret."""

    def file(sitting: Sitting) -> Response:
        if sitting.campaign:
            return download(sitting.campaign.dump(), "campaign.json")
        return download(sitting.internals.dump(), "game.json")

    return await visit.do(file)


@router.post("/seats", status_code=201)
async def add_seat(visit: HostsVisit, body: bodies.NewSeat) -> replies.HostedGame:
    """Give some of a side's units to another player."""
    await visit.do(
        lambda sitting: sitting.add_chair(body.revision, body.side, body.name, body.units)
    )
    return await hosted(visit)


@router.delete("/seats/{token}")
async def remove_seat(visit: HostsVisit, token: str) -> replies.HostedGame:
    """Give an added seat's units back to its side's first seat."""
    await visit.do(lambda sitting: sitting.remove_chair(token))
    return await hosted(visit)


@router.get("/seats/{token}/qr.svg", response_class=Response)
async def draw_seat_link(request: Request, visit: HostsVisit, token: str) -> Response:
    """A seat's link as a QR code."""
    address = visit.club.address or str(request.base_url).rstrip("/")

    def drawn(sitting: Sitting) -> Response:
        code = segno.make(_link(address, sitting.chair(token).token))
        code.save(picture := io.BytesIO(), kind="svg", scale=4, light="#fff")
        return Response(picture.getvalue(), media_type="image/svg+xml")

    return await visit.do(drawn)


@router.post("/players")
async def change_player(
    visit: HostsVisit, waiting: Waiting, body: bodies.Seating
) -> replies.HostedGame:
    """Hand a side to a computer player, or to `human`."""
    return await _changed(
        visit, waiting, lambda sitting: sitting.seat(body.revision, body.side, body.player)
    )


@router.delete("/computer")
async def stop_computer(visit: HostsVisit) -> replies.HostedGame:
    """Stop the computer's thinking. The game stays as it stands, and can still be changed."""
    await visit.do(Sitting.stop_computer)
    return await hosted(visit)


@router.put("/computer")
async def start_computer(visit: HostsVisit, waiting: Waiting) -> replies.HostedGame:
    """Have the computer carry on from where it was stopped."""
    return await _changed(visit, waiting, Sitting.start_computer)


@router.get("/corrections")
async def list_correctable(visit: HostsVisit, unit: str | None = None) -> dict[str, str]:
    """The fields of a unit, or of the game, that an umpire can correct, with their values."""

    def values(sitting: Sitting) -> dict[str, str]:
        if not sitting.company.umpired:
            raise Forbidden("This game has no umpire.")
        board = sitting.internals.board
        fields = correctable(board, unit_called(board, unit) if unit else None)
        return {
            name: field.value if field.kind == TEXT else inline(outward(field.value))
            for name, field in fields.items()
        }

    return await visit.do(values)


@router.post("/corrections")
async def correct_game(
    visit: HostsVisit, waiting: Waiting, body: bodies.Correction
) -> replies.HostedGame:
    """Change one field, as from the start of the present step. It is logged, and it replays."""
    return await _changed(
        visit,
        waiting,
        lambda sitting: sitting.correct(body.revision, body.unit, body.field, body.value),
    )


@router.post("/battles", status_code=201)
async def begin_next_battle(
    visit: HostsVisit, waiting: Waiting, body: bodies.HostsRequest
) -> replies.HostedGame:
    """Go on to a campaign's next battle. Each side's first seat keeps its link."""
    return await _changed(visit, waiting, lambda sitting: sitting.begin_next_battle(body.revision))


def _link(address: str, token: str) -> str:
    return f"{address}/#/seat/{token}"
