"""How a request reaches its game, in such a way that a slow game holds up no other."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar
from weakref import WeakValueDictionary

from attrs import frozen
from fastapi import Depends, Header

from orlop_apps.table import threads
from orlop_apps.table.access import TheService
from orlop_apps.table.game_session import GameSession
from orlop_apps.table.service import TableService

T = TypeVar("T")

POLL_SECONDS = 0.05
"""The seconds between two looks at whether what a request waits for has happened."""

_queues: WeakValueDictionary[tuple[TableService, str], asyncio.Lock] = WeakValueDictionary()


@frozen
class SessionHandle:
    """Runs a request's work on one game's session, in a thread and under the session's lock."""

    service: TableService
    id: str

    async def do(self, work: Callable[[GameSession], T]) -> T:
        def locked() -> T:
            with (session := self.service.session(self.id)).lock:
                return work(session)

        return await self._in_turn(locked)

    async def change(self, work: Callable[[GameSession], object], waiting: bool) -> None:
        """If `waiting`, this lasts until the computer has made its moves in reply."""

        def changed(session: GameSession) -> GameSession:
            work(session)
            return session

        computer = (await self.do(changed)).computer
        while waiting and computer.busy and not self.service.closing:
            await asyncio.sleep(POLL_SECONDS)
        if waiting and (fault := computer.fault):
            raise fault

    async def delete(self) -> None:
        await self._in_turn(partial(self.service.delete, self.id))

    async def _in_turn(self, work: Callable[[], T]) -> T:
        """Requests queue here and not in threads, of which all the games share a few."""
        async with _queues.setdefault((self.service, self.id), asyncio.Lock()):
            return await threads.call(work)


async def _by_id(service: TheService, id: str) -> SessionHandle:
    return SessionHandle(service, id)


async def _by_token(service: TheService, token: str) -> SessionHandle:
    return SessionHandle(service, await threads.call(partial(service.game_of, token)))


async def _waiting(
    prefer: Annotated[
        str, Header(description="`respond-async` answers without waiting for a slow computer.")
    ] = "",
) -> bool:
    return "respond-async" not in prefer.lower()


HandleById = Annotated[SessionHandle, Depends(_by_id)]
HandleByToken = Annotated[SessionHandle, Depends(_by_token)]
Waiting = Annotated[bool, Depends(_waiting)]
