"""The only two uses that games make of threads. A platform that has none can replace them."""

import threading
from collections.abc import Callable
from typing import TypeVar

from fastapi.concurrency import run_in_threadpool

T = TypeVar("T")


async def call(work: Callable[[], T]) -> T:
    """Do a request's work while other requests are answered."""
    return await run_in_threadpool(work)


def repeat(work: Callable[[], bool]) -> None:
    """Begin to call `work` in the background, again and again until it gives False."""

    def loop() -> None:
        while work():
            pass

    threading.Thread(target=loop, daemon=True).start()
