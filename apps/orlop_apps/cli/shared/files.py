"""Writing users' files without losing what they held."""

import filecmp
import itertools
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from orlop import InputError
from orlop._base import is_stream, replacing
from orlop._formats import read_stored_text
from orlop_apps.cli.shared.locks import locked
from orlop_apps.cli.shared.output import note
from orlop_apps.starters import refuse_existing

Writer = Callable[[Path], object]

_FIRST_BYTES = 1000


class GameFile:
    """A file that is saved many times. If another program changes it, that version is backed up."""

    def __init__(self, path: Path, known: bytes = b"") -> None:
        self.path = path
        self._known = known
        self._deferred: Writer | None = None

    def save(self, write: Writer) -> None:
        if is_stream(self.path):
            self._deferred = write  # A pipe cannot be rewritten, so it gets only the last save.
            return
        if _contents(self.path) not in (self._known, b""):
            _back_up(self.path)
        write(self.path)
        self._known = _contents(self.path)

    def finish(self) -> None:
        if self._deferred:
            self._deferred(self.path)


@contextmanager
def locked_for_change(path: Path) -> Iterator[GameFile]:
    """Lock a file that is to be read, changed and saved."""
    if not path.exists() or path.is_dir():
        yield GameFile(path)  # Reading it will give the better message.
    elif is_stream(path):
        _refuse_endless(path)
        raise InputError(f"'{path}' has to be saved again, so it must be an ordinary file.")
    else:
        with locked(path, note):
            yield GameFile(path, _contents(path))


@contextmanager
def locked_for_new_game(path: Path, *, must_be_new: bool = False) -> Iterator[GameFile]:
    """Lock the file for a new game or campaign."""
    file = GameFile(path)
    if is_stream(path):
        try:
            yield file
        finally:
            file.finish()
    else:
        with locked(path, note):
            if must_be_new:
                refuse_existing(path)
            yield file


@contextmanager
def exporting(path: Path, signature: str | None, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Write a chart or a table. An old file is backed up, unless it holds `signature`."""
    with replacing(path, encoding) as file:
        yield file
        if (old := first_bytes(path)) and (signature is None or signature.encode() not in old):
            _back_up(path)


def first_bytes(path: Path) -> bytes:
    """Enough of a file to tell its kind."""
    return _contents(path, _FIRST_BYTES)


def _refuse_endless(path: Path) -> None:
    """A device such as /dev/zero is too large. A pipe or a keyboard is not read, as it may wait."""
    if path.is_char_device():
        with suppress(OSError), path.open("rb") as device:
            if device.seekable() and not device.isatty():
                read_stored_text(path)


def _contents(path: Path, limit: int = -1) -> bytes:
    if is_stream(path):
        return b""
    try:
        with path.open("rb") as file:
            return file.read(limit)
    except (FileNotFoundError, NotADirectoryError):
        return b""
    except OSError as error:
        raise InputError(f"Cannot read '{path}': {error.strerror}.") from None


def _back_up(path: Path) -> None:
    """A script that is run again and again makes one backup of each different file."""
    names = (path.with_stem(f"{path.stem}.backup-{number}") for number in itertools.count(1))
    try:
        backup = next(
            each for each in names if not each.exists() or filecmp.cmp(each, path, shallow=False)
        )
        if not backup.exists():
            _copy(path, backup)
    except OSError as error:
        raise InputError(
            f"Cannot back up '{path}', so it is left alone: {error.strerror}."
        ) from None
    note(f"What was in '{path}' is kept as '{backup}'.")


def _copy(path: Path, backup: Path) -> None:
    try:
        shutil.copy(path, backup)
    except BaseException:
        backup.unlink(missing_ok=True)
        raise
