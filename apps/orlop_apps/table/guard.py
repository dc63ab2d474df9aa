"""Refusing requests from other sites and oversized ones, before anything else sees them."""

import ipaddress
import socket
from collections.abc import Collection
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_REQUEST = 2_000_000
LARGEST_UPLOAD = 20_000_000
UPLOADS = ("/api/saves", "/api/uploads", "/api/packs")

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
        "frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, names: Collection[str]) -> None:
        self._app = app
        machine = socket.gethostname().lower()
        self._names = {"localhost", machine, f"{machine}.local", *map(str.lower, names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] == "http" and (refusal := self._refusal(scope)):
            app = JSONResponse({"message": refusal[1]}, refusal[0])
        await app(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not self._is_ours(host):
            return 403, "This table does not answer to that name. Use its address."
        # A link from elsewhere may open the page, but only the page may call the API.
        foreign = headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
        origin = headers.get("origin", f"//{host}")
        if origin.partition("//")[2] != host or (foreign and scope["path"].startswith("/api")):
            return 403, "Requests from other sites are refused."
        if "transfer-encoding" in headers:
            return 411, "A request must say how long it is."
        limit = LARGEST_UPLOAD if scope["path"] in UPLOADS else LARGEST_REQUEST
        length = headers.get("content-length", "0")
        if not length.isdecimal() or len(length) > 12 or int(length) > limit:
            return 413, f"That is larger than the limit of {limit:,} bytes."
        return None

    def _is_ours(self, host: str) -> bool:
        """A stranger's name that leads here is how another site would pose as this one."""
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ipaddress.ip_address(name))
        return False
