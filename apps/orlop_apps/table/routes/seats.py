"""Routes for a player or a spectator. A seat's secret token gives access to its side only."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import Annotated, Any

from attrs import frozen
from fastapi import APIRouter, Body, Depends, Query, Response

from orlop import StandingOrder
from orlop_apps.table import commanding, undoing
from orlop_apps.table.errors import Forbidden
from orlop_apps.table.game_session import GameSession
from orlop_apps.table.payloads import seats as payloads
from orlop_apps.table.payloads.seats import Copied, FleetChoices, Options, SeatState
from orlop_apps.table.routes.host import download, save_name
from orlop_apps.table.seat_states import seat_state
from orlop_apps.table.session_handle import POLL_SECONDS, HandleByToken, SessionHandle, Waiting

router = APIRouter(prefix="/seats/{token}", tags=["seat"])

_LONGEST_WAIT = 25

Long = Annotated[
    bool,
    Query(description="Whether a sheet also gathers decisions that the game asks one at a time."),
]


@frozen
class _Visit:
    """A request from a seat, which is answered with the seat's state."""

    handle: SessionHandle
    token: str
    log_mark: str
    long: bool

    async def state(self) -> SeatState:
        return await self.handle.do(
            lambda session: seat_state(session, self.token, self.log_mark, self.long)
        )

    async def change(self, work: Callable[[GameSession], object], waiting: bool) -> SeatState:
        await self.handle.change(work, waiting)
        return await self.state()


async def _visit(handle: HandleByToken, token: str, log: str = "", long: Long = False) -> _Visit:
    return _Visit(handle, token, log, long)


Visit = Annotated[_Visit, Depends(_visit)]


@router.get("")
async def read_seat(visit: Visit, after: str = "") -> SeatState:
    """What the seat knows, and can decide. With `after`, it waits up to 25 seconds for a change."""
    session, service = await visit.handle.do(lambda session: session), visit.handle.service
    deadline = time.monotonic() + _LONGEST_WAIT

    def can_wait() -> bool:
        return time.monotonic() < deadline and not service.closing and not session.closed

    while True:
        revision = session.state.revision
        reply = await visit.state()
        if reply.version != after or not can_wait():
            return reply
        while session.state.revision == revision and can_wait():
            await asyncio.sleep(POLL_SECONDS)


@router.get("/options", response_model=Options)
async def read_options(handle: HandleByToken, token: str, key: str, long: Long = False) -> Any:
    """Every option of the line with this key, as the draft stands, with what each would do."""
    return await handle.do(lambda session: session.options(session.seat(token).side, key, long))


@router.patch("/orders")
async def draft_orders(visit: Visit, body: payloads.Orders) -> SeatState:
    """Write some orders down without sending them. The side's other seats see them."""
    return await visit.change(
        lambda session: session.write(visit.token, body.turn, body.orders, visit.long), False
    )


@router.post("/copies")
async def copy_order(visit: Visit, body: payloads.Copy) -> Copied:
    """Write an order on one line, and one that means the same on each other line that can."""
    copied = await visit.handle.do(
        lambda session: session.write_alike(
            visit.token, body.turn, body.key, body.choice, body.to, visit.long
        )
    )
    return Copied(**dict(await visit.state()), copied=copied)


@router.post("/orders")
async def send_orders(visit: Visit, waiting: Waiting, body: payloads.SentOrders) -> SeatState:
    """Send the seat's lines as they stand, with these changes."""
    standing = None if body.standing_orders is None else _standing_orders(body.standing_orders)
    return await visit.change(
        lambda session: session.send(visit.token, body.turn, body.orders, visit.long, standing),
        waiting,
    )


@router.put("/standing-orders")
async def set_standing_orders(
    visit: Visit,
    waiting: Waiting,
    body: Annotated[list[payloads.StandingOrder], Body(max_length=200)],
) -> SeatState:
    """Replace the answers that are given without asking."""
    return await visit.change(
        lambda session: session.set_standing_orders(visit.token, _standing_orders(body)), waiting
    )


@router.get("/fleet-orders", response_model=FleetChoices)
async def read_fleet_choices(handle: HandleByToken, token: str) -> Any:
    """The units, lines and targets that the seat's fleet orders could name."""
    return await handle.do(lambda session: commanding.fleet_choices(session, token))


@router.post("/fleet-orders")
async def give_fleet_order(visit: Visit, body: payloads.NewFleetOrder) -> SeatState:
    """Have units follow a leader, or concentrate on a target, on this sheet and later ones."""
    return await visit.change(
        lambda session: commanding.give_fleet_order(
            session, visit.token, body.kind, body.units, body.target, visit.long
        ),
        False,
    )


@router.delete("/fleet-orders/{id}")
async def cancel_fleet_order(visit: Visit, id: str) -> SeatState:
    """Leave a fleet order's units to the captain's suggestions again."""
    return await visit.change(
        lambda session: commanding.cancel_fleet_order(session, visit.token, id), False
    )


@router.post("/undo")
async def undo_orders(visit: Visit, waiting: Waiting, body: payloads.Undo) -> SeatState:
    """Take back the orders that were last sent. After a roll or a reveal, every side must agree."""
    return await visit.change(
        lambda session: undoing.undo(session, visit.token, body.turn, body.ask), waiting
    )


@router.post("/votes", name="answer_plea")  # The name is its published operation id.
async def answer_undo_request(visit: Visit, waiting: Waiting, body: payloads.Vote) -> SeatState:
    """Let another side take its orders back, or refuse."""
    return await visit.change(
        lambda session: undoing.answer_request(session, visit.token, body.plea, body.agree), waiting
    )


@router.get("/save")
async def download_finished_game(handle: HandleByToken) -> Response:
    """The save, once the game is over. Until then only the host can have it."""

    def file(session: GameSession) -> Response:
        # A campaign's later battles take their dice from the same seed.
        if not session.game.over or (session.campaign and not session.campaign.over):
            raise Forbidden(
                "A save holds every secret, so only the host can have it before the end."
            )
        return download(session.internals.dump(), save_name(session))

    return await handle.do(file)


def _standing_orders(bodies: Sequence[payloads.StandingOrder]) -> list[StandingOrder]:
    return [StandingOrder(**each.model_dump()) for each in bodies]
