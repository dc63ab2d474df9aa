"""Running the table where there are no threads or processes.

A request's work is done on the spot, and background work takes turns with requests. The games of a
comparison go to other web workers, which do what the server's worker processes do.
"""

import asyncio
import contextvars
import pickle
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from functools import partial
from typing import Any, Protocol

import anyio.to_thread

from orlop_apps.lab.workers import WorkerPool, WorkersLost
from orlop_apps.table import threads


class Helpers(Protocol):
    """Some other workers. See `web/site/helpers.js`."""

    size: int

    def run(self, job: bytes) -> Awaitable[Any]: ...

    def close(self) -> None: ...


class Host(Protocol):
    """What the JavaScript around the engine does for it. See `web/site/worker.js`."""

    def rest(self) -> Awaitable[None]:
        """Lasts until waiting requests have been answered, and any change has been stored."""

    def helpers(self) -> Helpers: ...


def do_without_threads(host: Host) -> None:
    async def on_the_spot(work: Callable[..., Any], *given: Any, **_: Any) -> Any:
        return work(*given)

    # FastAPI's plain routes and dependencies, and `threads.call`, all come through here.
    vars(anyio.to_thread)["run_sync"] = on_the_spot
    threads.background = _TakingTurns(host)


class _TakingTurns(threads.Background):
    def __init__(self, host: Host) -> None:
        self._host = host

    def repeat(self, work: Callable[[], bool]) -> None:
        async def loop() -> None:
            await self._host.rest()
            while work():
                await self._host.rest()

        _begin(loop())

    @contextmanager
    def pool(self) -> Iterator[WorkerPool]:
        helpers = self._host.helpers()
        try:
            yield WorkerPool(_HelpersExecutor(helpers), helpers.size, patience=0)
        finally:
            helpers.close()


class _HelpersExecutor(Executor):
    def __init__(self, helpers: Helpers) -> None:
        self._helpers = helpers

    def submit(self, function: Callable[..., Any], /, *given: Any, **named: Any) -> Future[Any]:
        future: Future[Any] = Future()
        reply = self._helpers.run(pickle.dumps(partial(function, *given, **named)))

        async def settle() -> None:
            try:
                result, error = pickle.loads((await reply).to_bytes())
            except Exception:
                lost = "The games could not be played, perhaps for want of memory."
                result, error = None, WorkersLost(lost)
            if error:
                future.set_exception(error)
            else:
                future.set_result(result)

        _begin(settle())
        return future


_running: set[asyncio.Task[None]] = set()


def _begin(work: Coroutine[None, None, None]) -> None:
    """Like a thread, it does not inherit the context of the request that began it."""
    task = contextvars.Context().run(asyncio.ensure_future, work)
    _running.add(task)
    task.add_done_callback(_running.discard)
