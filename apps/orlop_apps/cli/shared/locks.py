"""Letting one command at a time change a file."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from orlop import InputError

LONGEST_WAIT_SECONDS = 30.0
_QUIET_SECONDS = 1.0
_POLL_SECONDS = 0.02


@contextmanager
def locked(path: Path, on_waiting: Callable[[str], object]) -> Iterator[None]:
    """Keep other commands from this file, by whatever symlink they reach it.

    Saving replaces the file, so the lock is on another beside it, which is there only meanwhile.
    The system drops the lock of a process that dies.
    """
    target = Path(os.path.realpath(path))
    marker = target.parent / f".{target.name}.lock"
    started, told = time.monotonic(), False
    try:
        while (descriptor := _take(marker)) is None:
            waited = time.monotonic() - started
            if waited > LONGEST_WAIT_SECONDS:
                raise InputError(
                    f"Another command is still using '{path}', so it is left alone. "
                    "Try again when that has finished."
                )
            if waited > _QUIET_SECONDS and not told:
                on_waiting(f"Another command is using '{path}'. Waiting for it to finish.")
                told = True
            time.sleep(_POLL_SECONDS)
    except OSError as error:
        raise InputError(f"Cannot write '{path}': {error.strerror}.") from None
    try:
        yield
    finally:
        _release(marker, descriptor)


def _take(marker: Path) -> int | None:
    """The marker's descriptor, or None if another process holds it."""
    descriptor = os.open(marker, os.O_RDWR | os.O_CREAT, 0o666)
    with suppress(FileNotFoundError):
        # The last holder may have removed the marker since it was opened here.
        if _try_lock(descriptor) and os.path.samestat(os.fstat(descriptor), marker.stat()):
            return descriptor
    os.close(descriptor)
    return None


def _try_lock(descriptor: int) -> bool:
    from filelock import lock_descriptor  # It is slow to import.

    try:
        return lock_descriptor(descriptor, blocking=False)
    except OSError:
        return True  # Some network drives have no locks, and games on them must still be playable.


def _release(marker: Path, descriptor: int) -> None:
    if os.name == "nt":
        # Windows removes no file that is open, so this fails if the next holder has come.
        os.close(descriptor)
        with suppress(OSError):
            marker.unlink()
    else:
        with suppress(OSError):
            marker.unlink()
        os.close(descriptor)
