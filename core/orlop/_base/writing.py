"""Writing a text file so that it is never left half written."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from orlop._base.errors import InputError

_MOST_LINKS = 40


def write_atomically(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text)


@contextmanager
def replacing(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Open a new file, which replaces the one at `path` only if the block ends without an error.

    A pipe or a device cannot be replaced, so it is written to directly.
    """
    try:
        with (_opened_directly if is_stream(path) else _through_temporary_file)(
            path, encoding
        ) as file:
            yield file
    except OSError as error:
        raise InputError(f"Cannot write '{path}': {error.strerror}.") from None


def is_stream(path: Path) -> bool:
    """Whether this is a pipe, a device or an open descriptor, such as /dev/stdout."""
    try:
        mode = path.stat().st_mode
        return not (stat.S_ISREG(mode) or stat.S_ISDIR(mode)) or _descriptor(path) is not None
    except OSError:
        return False


def _descriptor(path: Path) -> int | None:
    """The descriptor that a path stands for, whatever the shell has pointed that at."""
    descriptors = os.path.realpath("/dev/fd")
    for _ in range(_MOST_LINKS):
        if path.name.isdecimal() and os.path.realpath(path.parent) == descriptors:
            return int(path.name)
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


def _opened_directly(path: Path, encoding: str) -> TextIO:
    if (descriptor := _descriptor(path)) is None:
        return path.open("w", encoding=encoding, newline="")
    # Opening it afresh would empty a file that the shell is appending to.
    return os.fdopen(os.dup(descriptor), "w", encoding=encoding, newline="")


@contextmanager
def _through_temporary_file(path: Path, encoding: str) -> Iterator[TextIO]:
    # A rename cannot cross filesystems, so this goes beside the file that a symlink names.
    target = Path(os.path.realpath(path))
    temporary = target.parent / f".{target.name}.{os.urandom(4).hex()}.tmp"
    file = temporary.open("x", encoding=encoding, newline="")
    try:
        with file:
            with suppress(FileNotFoundError):
                temporary.chmod(target.stat().st_mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
