"""The table's own application, answering requests that are handed to it. It runs under Pyodide."""

import asyncio
import json
import logging
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from starlette.types import Message

from orlop._registry import installed
from orlop_apps.site.one_thread import Host, do_without_threads
from orlop_apps.table.app import create_app
from orlop_apps.table.service import TableService
from orlop_apps.table.store import Store

PACKS = Path("/packs")

_SET_HERE = {"host", "origin", "authorization", "content-length", "transfer-encoding"}


class Engine:
    def __init__(self, host: Host, database: str) -> None:
        do_without_threads(host)
        registry = installed()
        # Each is in a numbered folder, which keeps their order.
        registry.packs = sorted(PACKS.glob("*/*"))
        if not Path(database).exists():
            # So that deleting a game makes room in the browser's storage.
            with closing(sqlite3.connect(database)) as new:
                new.executescript("PRAGMA auto_vacuum = FULL; VACUUM")
        self._store = Store(Path(database))
        self._app = create_app(TableService(self._store, registry))

    async def answer(
        self, method: str, target: str, headers: str, body: bytes
    ) -> tuple[int, str, bytes]:
        """The status, headers and body of the reply. Headers are JSON lists of pairs."""
        incoming: asyncio.Queue[Message] = asyncio.Queue()
        incoming.put_nowait({"type": "http.request", "body": body})
        sent: list[Message] = []

        async def send(message: Message) -> None:
            sent.append(message)

        try:
            await self._app(self._scope(method, target, headers, len(body)), incoming.get, send)
        except Exception:  # The application has sent its 500 already.
            logging.getLogger(__name__).exception("%s %s failed.", method, target)
        start, *parts = sent
        pairs = [[each.decode("latin-1") for each in pair] for pair in start["headers"]]
        return start["status"], json.dumps(pairs), b"".join(part["body"] for part in parts)

    def _scope(self, method: str, target: str, headers: str, length: int) -> dict[str, Any]:
        """Whoever can reach this table has all of its storage, so every caller is the host."""
        path, _, query = target.partition("?")
        pairs = [pair for pair in json.loads(headers) if pair[0] not in _SET_HERE]
        pairs += [
            ("host", "localhost"),
            ("authorization", f"Bearer {self._store.host_key}"),
            ("content-length", str(length)),
        ]
        return {
            "type": "http",
            "asgi": {"version": "3.0"},
            "http_version": "1.1",
            "scheme": "http",
            "method": method,
            "path": unquote(path),
            "raw_path": path.encode(),
            "query_string": query.encode(),
            "headers": [[each.encode("latin-1") for each in pair] for pair in pairs],
        }
