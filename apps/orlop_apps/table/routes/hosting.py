"""What a game's host can do. Its id is the proof."""

import io
from typing import Any

import segno
from fastapi import APIRouter, Request, Response

from orlop import saves
from orlop.corrections import correctable, unit_called
from orlop.generation import inline
from orlop.kinds import TEXT
from orlop.plain_data import outward
from orlop_apps.table import bodies, replies
from orlop_apps.table.access import TheClub
from orlop_apps.table.club import Club
from orlop_apps.table.refusals import Forbidden
from orlop_apps.table.sitting import Sitting

router = APIRouter(prefix="/games/{id}", tags=["host"])


def hosted(club: Club, sitting: Sitting) -> replies.HostedGame:
    with sitting.lock:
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
            computer_players=list(club.registry.players(game._setup.rulebook.ruleset)),
            notices=game.notices,
            campaign=None
            if story is None
            else {
                "battles": story.history,
                "forces": story.forces,
                "over": story.over,
                "winner": story.winner,
            },
        )


def download(data: dict[str, Any], name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(saves.as_text(data), media_type="application/json", headers=headers)


@router.get("")
def read_game(club: TheClub, id: str) -> replies.HostedGame:
    """Where the game stands, and the links to its seats."""
    return hosted(club, club.sitting(id))


@router.delete("", status_code=204)
def delete_game(club: TheClub, id: str) -> None:
    """Delete it for good."""
    club.delete(id)


@router.get("/save")
def download_save(club: TheClub, id: str) -> Response:
    """Its save, or its campaign's file. Both hold every secret."""
    with (sitting := club.sitting(id)).lock:
        if sitting.campaign:
            return download(sitting.campaign.dump(), "campaign.json")
        return download(saves.dump(sitting.game._setup, sitting.game._umpire), "game.json")


@router.post("/seats", status_code=201)
def add_seat(club: TheClub, id: str, body: bodies.NewSeat) -> replies.HostedGame:
    """Give some of a side's units to another player."""
    (sitting := club.sitting(id)).add_chair(body.revision, body.side, body.name, body.units)
    return hosted(club, sitting)


@router.delete("/seats/{token}")
def remove_seat(club: TheClub, id: str, token: str) -> replies.HostedGame:
    """Give an added seat's units back to its side's first seat."""
    (sitting := club.sitting(id)).remove_chair(token)
    return hosted(club, sitting)


@router.get("/seats/{token}/qr.svg", response_class=Response)
def draw_seat_link(request: Request, club: TheClub, id: str, token: str) -> Response:
    """A seat's link as a QR code."""
    chair = club.sitting(id).chair(token)
    code = segno.make(_link(club.address or str(request.base_url).rstrip("/"), chair.token))
    code.save(picture := io.BytesIO(), kind="svg", scale=4, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.post("/players")
def change_player(club: TheClub, id: str, body: bodies.Seating) -> replies.HostedGame:
    """Hand a side to a computer player, or to `human`."""
    (sitting := club.sitting(id)).seat(body.revision, body.side, body.player)
    return hosted(club, sitting)


@router.get("/corrections")
def list_correctable(club: TheClub, id: str, unit: str | None = None) -> dict[str, str]:
    """The fields of a unit, or of the game, that an umpire can correct, with their values."""
    with (sitting := club.sitting(id)).lock:
        if not sitting.company.umpired:
            raise Forbidden("This game has no umpire.")
        board = sitting.game._umpire.board
        fields = correctable(board, unit_called(board, unit) if unit else None)
        return {
            name: field.value if field.kind == TEXT else inline(outward(field.value))
            for name, field in fields.items()
        }


@router.post("/corrections")
def correct_game(club: TheClub, id: str, body: bodies.Correction) -> replies.HostedGame:
    """Change one field, as from the start of the present step. It is logged, and it replays."""
    (sitting := club.sitting(id)).correct(body.revision, body.unit, body.field, body.value)
    return hosted(club, sitting)


@router.post("/battles", status_code=201)
def begin_next_battle(club: TheClub, id: str, body: bodies.HostsRequest) -> replies.HostedGame:
    """Go on to a campaign's next battle. Each side's first seat keeps its link."""
    (sitting := club.sitting(id)).begin_next_battle(body.revision)
    return hosted(club, sitting)


def _link(address: str, token: str) -> str:
    return f"{address}/#/seat/{token}"
