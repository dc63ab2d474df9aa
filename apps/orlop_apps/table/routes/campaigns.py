"""Routes for the host of a campaign."""

from fastapi import APIRouter

from orlop_apps.table import campaigns
from orlop_apps.table.payloads.common import HostsRequest
from orlop_apps.table.payloads.host import HostedGame
from orlop_apps.table.routes.host import changed
from orlop_apps.table.session_handle import HandleById, Waiting

router = APIRouter(prefix="/games/{id}", tags=["host"])


@router.post("/battles", status_code=201)
async def begin_next_battle(handle: HandleById, waiting: Waiting, body: HostsRequest) -> HostedGame:
    """Go on to a campaign's next battle. Each side's first seat keeps its link."""
    return await changed(
        handle, waiting, lambda session: campaigns.begin_next_battle(session, body.revision)
    )
