"""How a request gets at a game, so that a slow game holds up no other."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar
from weakref import WeakValueDictionary

from attrs import frozen
from fastapi import Depends, Header

from orlop_apps.table import threads
from orlop_apps.table.access import TheClub
from orlop_apps.table.club import Club
from orlop_apps.table.sitting import Sitting

T = TypeVar("T")

GLANCE = 0.05
"""The seconds between two looks at whether what a request waits for has happened."""

_queues: WeakValueDictionary[tuple[Club, str], asyncio.Lock] = WeakValueDictionary()


@frozen
class Visit:
    club: Club
    id: str

    async def do(self, work: Callable[[Sitting], T]) -> T:
        def locked() -> T:
            with (sitting := self.club.sitting(self.id)).lock:
                return work(sitting)

        return await self._in_turn(locked)

    async def change(self, work: Callable[[Sitting], object], waiting: bool) -> None:
        """If `waiting`, this lasts until the computer has made its moves in reply."""

        def changed(sitting: Sitting) -> Sitting:
            work(sitting)
            return sitting

        computer = (await self.do(changed)).computer
        while waiting and computer.busy and not self.club.closing:
            await asyncio.sleep(GLANCE)
        if waiting and (fault := computer.fault):
            raise fault

    async def delete(self) -> None:
        await self._in_turn(partial(self.club.delete, self.id))

    async def _in_turn(self, work: Callable[[], T]) -> T:
        """Requests queue here and not in threads, of which all the games share a few."""
        async with _queues.setdefault((self.club, self.id), asyncio.Lock()):
            return await threads.call(work)


async def _by_id(club: TheClub, id: str) -> Visit:
    return Visit(club, id)


async def _by_token(club: TheClub, token: str) -> Visit:
    return Visit(club, await threads.call(partial(club.game_of, token)))


async def _waiting(
    prefer: Annotated[
        str, Header(description="`respond-async` answers without waiting for a slow computer.")
    ] = "",
) -> bool:
    return "respond-async" not in prefer.lower()


HostsVisit = Annotated[Visit, Depends(_by_id)]
SeatsVisit = Annotated[Visit, Depends(_by_token)]
Waiting = Annotated[bool, Depends(_waiting)]
