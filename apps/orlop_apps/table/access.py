"""Who may use the lobby and the workshop. Other routes need a game's id or a seat's token."""

import ipaddress
import secrets
from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from orlop_apps.table.errors import Forbidden
from orlop_apps.table.service import TableService

_bearer = HTTPBearer(auto_error=False, description="The key in the link that `orlop serve` prints.")


async def _service(request: Request) -> TableService:
    service: TableService = request.app.state.service
    return service


TheService = Annotated[TableService, Depends(_service)]
_Key = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]


async def require_host_key(service: TheService, key: _Key) -> None:
    if not (
        key and secrets.compare_digest(key.credentials.encode(), service.store.host_key.encode())
    ):
        raise Forbidden("This needs the host's key. Open the link that 'orlop serve' printed.")


async def require_local_or_host_key(request: Request, service: TheService, key: _Key) -> None:
    """Admit callers on this machine, unless they come through a proxy. Others need the key."""
    proxied = any(name in request.headers for name in ("forwarded", "x-forwarded-for"))
    with suppress(ValueError):
        if request.client and ipaddress.ip_address(request.client.host).is_loopback and not proxied:
            return
    await require_host_key(service, key)
