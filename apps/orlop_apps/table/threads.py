"""All the use that the table makes of threads and processes.

A platform that has neither, such as a browser, replaces `background`.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from fastapi.concurrency import run_in_threadpool

from orlop_apps.lab import workers

T = TypeVar("T")


async def call(work: Callable[[], T]) -> T:
    """Do a request's work while other requests are answered."""
    return await run_in_threadpool(work)


class Background:
    """Where work goes on after its request has been answered."""

    def repeat(self, work: Callable[[], bool]) -> None:
        """Begin to call `work` again and again, until it gives False.

        Each call should be short, since some platforms answer requests only between calls.
        """

        def loop() -> None:
            while work():
                pass

        threading.Thread(target=loop, daemon=True).start()

    @contextmanager
    def pool(self) -> Iterator[workers.WorkerPool]:
        """Workers for a comparison's games. They leave a core for the players."""
        with workers.processes(max(1, workers.cores() - 1), low_priority=True) as pool:
            yield pool._replace(patience=0.2)


background = Background()
