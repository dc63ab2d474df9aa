"""Who may use which routes. A game's id and a seat's token are their own proof."""

import ipaddress
import secrets
from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from orlop_apps.table.club import Club
from orlop_apps.table.refusals import Forbidden

_bearer = HTTPBearer(auto_error=False, description="The key in the link that `orlop serve` prints.")


async def _club(request: Request) -> Club:
    club: Club = request.app.state.club
    return club


TheClub = Annotated[Club, Depends(_club)]
_Key = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]


async def keyholder(club: TheClub, key: _Key) -> None:
    if not (key and secrets.compare_digest(key.credentials.encode(), club.store.host_key.encode())):
        raise Forbidden("This needs the host's key. Open the link that 'orlop serve' printed.")


async def member(request: Request, club: TheClub, key: _Key) -> None:
    """Anyone on this machine, or else the keyholder. A proxy is on it, but its callers are not."""
    proxied = any(name in request.headers for name in ("forwarded", "x-forwarded-for"))
    with suppress(ValueError):
        if request.client and ipaddress.ip_address(request.client.host).is_loopback and not proxied:
            return
    await keyholder(club, key)
