"""Making stdout and stderr accept any character, and report a write that fails."""

import codecs
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any

from orlop_apps.terminal.ascii_fallbacks import stand_in

_FALL_BACK = "orlop-fall-back"


@contextmanager
def dependable_streams() -> Iterator[None]:
    """If stdout could not take all that was written, the command fails, however it ended."""
    codecs.register_error(_FALL_BACK, _fall_back)
    # stderr keeps Python's escapes, since a lookalike would hide the fault in a name or a path.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors=_FALL_BACK)
    usual = sys.stdout
    if not (isinstance(usual, io.TextIOWrapper) and _has_descriptor(usual)):
        yield
        return
    watched = _Watched(usual.fileno(), "w", closefd=False)
    # With no buffer, as under PYTHONUNBUFFERED, Python drops the rest of a short write.
    stdout = io.TextIOWrapper(
        io.BufferedWriter(watched), usual.encoding, _FALL_BACK, line_buffering=True
    )
    try:
        with redirect_stdout(stdout):
            yield
    finally:
        with suppress(OSError):
            stdout.flush()
        if isinstance(watched.failure, BrokenPipeError):
            raise SystemExit(1)  # The reader left on purpose, as `head` does, so nothing is said.
        if watched.failure:
            print(f"Cannot write the output: {watched.failure.strerror}.", file=sys.stderr)
            raise SystemExit(2)


def _has_descriptor(stream: io.TextIOWrapper) -> bool:
    """Not so a Windows console, or a stream in memory."""
    return isinstance(getattr(stream.buffer, "raw", stream.buffer), io.FileIO)


class _Watched(io.FileIO):
    """A stream that remembers its first failed write, and drops whatever is written after it."""

    failure: OSError | None = None

    def write(self, data: Any, /) -> int:
        if self.failure:
            return len(data)
        try:
            # FileIO would return None from a non-blocking pipe that is full.
            return os.write(self.fileno(), data)
        except OSError as error:
            self.failure = error
            raise


def _fall_back(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(stand_in, error.object[error.start : error.end])), error.end
