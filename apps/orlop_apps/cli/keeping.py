"""Writing users' files without losing what they held."""

import filecmp
import itertools
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from orlop import InputError
from orlop._base import is_stream, replacing
from orlop_apps.cli.output import note
from orlop_apps.locks import locked
from orlop_apps.starters import vacant

Writer = Callable[[Path], object]

_OPENING_BYTES = 1000


class GameFile:
    """A file that is saved again and again. Whatever else has been put in it is backed up first."""

    def __init__(self, path: Path, known: bytes = b"") -> None:
        self.path = path
        self._known = known
        self._put_off: Writer | None = None

    def save(self, write: Writer) -> None:
        if is_stream(self.path):
            self._put_off = write  # A pipe cannot be rewritten, so it gets only the last save.
            return
        if _contents(self.path) not in (self._known, b""):
            _back_up(self.path)
        write(self.path)
        self._known = _contents(self.path)

    def finish(self) -> None:
        if self._put_off:
            self._put_off(self.path)


@contextmanager
def changing(path: Path) -> Iterator[GameFile]:
    """Hold a file that is to be read, changed and saved."""
    if not path.exists() or path.is_dir():
        yield GameFile(path)  # Reading it will give the better message.
    elif is_stream(path):
        raise InputError(f"'{path}' has to be saved again, so it must be an ordinary file.")
    else:
        with locked(path, note):
            yield GameFile(path, _contents(path))


@contextmanager
def starting(path: Path, *, only_if_vacant: bool = False) -> Iterator[GameFile]:
    """Hold the file for a new game or campaign."""
    file = GameFile(path)
    if is_stream(path):
        try:
            yield file
        finally:
            file.finish()
    else:
        with locked(path, note):
            if only_if_vacant:
                vacant(path)
            yield file


@contextmanager
def exporting(path: Path, signature: str, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Write a chart or a table. An old file is backed up, unless `signature` shows it is one."""
    with replacing(path, encoding) as file:
        yield file
        if (old := opening_of(path)) and signature.encode() not in old:
            _back_up(path)


def opening_of(path: Path) -> bytes:
    """Enough of a file to tell its kind."""
    return _contents(path, _OPENING_BYTES)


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
