"""Sharing an experiment's games out: to this process, to others, or to a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import (
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import AbstractContextManager, contextmanager
from types import ModuleType
from typing import Any, NamedTuple

from orlop import InputError
from orlop_apps.extras import require
from orlop_apps.lab.batches import Row, play_batch
from orlop_apps.lab.experiments import Experiment

_BATCH_SECONDS = 0.2
_LARGEST_BATCH = 500
_CONNECT_SECONDS = 10
_CHECK_SECONDS = 2
_MOST_ON_WINDOWS = 61  # Windows can wait on no more handles than a pool of this size needs.
_ONE_STARTER = threading.Lock()

_Batch = tuple[list[Row], float]

NOT_YET = Row(-1, [])
"""Comes among the rows of a pool that has `patience`, each time that this runs out."""


class WorkersLost(InputError):
    """The workers have died. The results of the games that had finished are still good."""


class WorkerPool(NamedTuple):
    """The workers that play the games. A `size` of 0 means that this process plays them."""

    executor: Executor
    size: int
    check: Callable[[], None] = lambda: None
    """Called now and then while a batch is awaited."""
    patience: float | None = None
    """The longest wait for a row, in seconds, for a caller that has other things to do."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def chosen(
    jobs: int | None, dask: str | None, on_waiting: Callable[[str], object] = lambda notice: None
) -> AbstractContextManager[WorkerPool]:
    """A Dask cluster's workers, or else so many processes, or else one for each core."""
    if dask:
        return cluster(dask, on_waiting)
    jobs = jobs or cores()
    return processes(jobs) if jobs > 1 else this_process()


@contextmanager
def this_process() -> Iterator[WorkerPool]:
    yield WorkerPool(_InlineExecutor(), 0)


@contextmanager
def processes(count: int, low_priority: bool = False) -> Iterator[WorkerPool]:
    """`low_priority` gives way to everything else on the machine."""
    if sys.platform == "win32":
        count = min(count, _MOST_ON_WINDOWS)
    # A fork would copy the locks of other threads, such as a progress bar's or a server's.
    executor = ProcessPoolExecutor(
        count, multiprocessing.get_context("spawn"), _set_up_worker, (low_priority,)
    )
    try:
        yield WorkerPool(executor, count)
    except BrokenExecutor:
        raise WorkersLost("A worker was killed, perhaps for want of memory.") from None
    finally:
        # A game of a slow player can take minutes, and nobody is waiting for it now.
        for process in list(executor._processes.values()):
            process.terminate()
        executor.shutdown(cancel_futures=True)


@contextmanager
def cluster(
    address: str, on_waiting: Callable[[str], object] = lambda notice: None
) -> Iterator[WorkerPool]:
    """Dask gives a lost worker's batches to the others. Each needs this Orlop and its plugins."""
    require("dask", "distributed", "--dask")
    from distributed import Client, KilledWorker

    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"There is no Dask scheduler at '{address}': {error}") from None
    told = False

    def check() -> None:
        # It is no error, since a cluster may start its workers only when there is work.
        nonlocal told
        empty = not client.nthreads()
        if empty and not told:
            on_waiting(
                f"The Dask scheduler at '{address}' has no workers. Waiting for one to join. "
                f"Start one with: dask worker {address}"
            )
        told = empty

    with client:
        try:
            check()
            threads = max(1, sum(client.nthreads().values()))
            yield WorkerPool(client.get_executor(pure=False), threads, check)
        except (OSError, CancelledError, KilledWorker) as error:
            raise WorkersLost(f"The Dask cluster could not finish: {error}") from None


def rows(experiment: Experiment, pool: WorkerPool) -> Iterator[Row]:
    """The games in the order of their seeds, so that no figure depends on who played them.

    Unless the pool has `patience`, every worker is ready before this returns.
    """
    packed = experiment.packed()
    with _main_module_hidden():
        warming = [
            pool.executor.submit(play_batch, packed, range(0)) for _ in range(pool.size or 1)
        ]
    if pool.patience is None:
        for each in warming:
            _awaited(each, pool)
    return _in_order(packed, experiment.seeds, pool)


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """A new process would otherwise run the caller's script again, which the games do not need."""
    with _ONE_STARTER:
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            yield
        finally:
            sys.modules["__main__"] = main


def _in_order(packed: Sequence[str], seeds: range, pool: WorkerPool) -> Iterator[Row]:
    under_way: deque[Future[_Batch]] = deque()
    size = 1
    while seeds or under_way:
        while seeds and len(under_way) <= 3 * pool.size:
            under_way.append(pool.executor.submit(play_batch, packed, seeds[:size]))
            seeds = seeds[size:]
        while pool.patience is not None and not wait([under_way[0]], pool.patience).done:
            yield NOT_YET
        batch, seconds = _awaited(under_way.popleft(), pool)
        fitting = int(len(batch) * _BATCH_SECONDS / max(seconds, 1e-6))
        size = max(1, min(fitting, _LARGEST_BATCH, len(seeds) // (2 * pool.size or 1)))
        yield from batch


def _awaited(batch: Future[_Batch], pool: WorkerPool) -> _Batch:
    while not (batch.done() or wait([batch], _CHECK_SECONDS).done):
        pool.check()
    return batch.result()


class _InlineExecutor(Executor):
    """Runs each job in this process, as soon as it is submitted."""

    def submit(self, function: Callable[..., Any], /, *given: Any, **named: Any) -> Future[Any]:
        done: Future[Any] = Future()
        done.set_result(function(*given, **named))
        return done


def _set_up_worker(low_priority: bool) -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if low_priority and hasattr(os, "nice"):
        os.nice(15)

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow, daemon=True).start()
