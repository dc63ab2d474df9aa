"""Text files, read however they were saved and written so that none is ever half there."""

import codecs
import os
import re
import stat
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from orlop._base.errors import InputError, Location, Source, suggest

LARGEST_FILE = 1_000_000
_MOST_LINKS = 40

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
LINE_BREAK = re.compile(r"\r+\n|[\r\n\u2028\u2029]")
END_OF_FILE = "\x1a"
_FENCE = r"(?:`{3,}[^`\n]*|~{3,}[\w ]*)"
_STRAY_FENCE = re.compile(rf"^{_FENCE}$", re.MULTILINE)
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_INVISIBLES = str.maketrans({"\xa0": " ", "\u202f": " ", "\u200b": None, "\ufeff": None})


def read_bytes(path: Path, limit: int, where: Location | None = None) -> bytes:
    """A file's contents. `where` is the place that named the file."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        neighbours = sorted(other.name for other in path.parent.glob(f"*{path.suffix}"))
        hint = suggest(path.name, neighbours if path.suffix else ())
        raise InputError(f"There is no file called '{path}'.{hint}", where) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"Cannot read '{path}': {reason}.", where) from None
    if len(data) > limit:
        raise InputError(f"'{path}' is larger than the limit of {limit:,} bytes.", where)
    return data


def read_source(path: Path, name: str | None = None, where: Location | None = None) -> Source:
    """A file that a person typed. `name` is what messages call it, if not its path."""
    name = name or str(path)
    return typed_source(name, decode(read_bytes(path, LARGEST_FILE, where), name), path.parent)


def typed_source(name: str, text: str, folder: Path | None = None) -> Source:
    """Text without its editor's line endings, tabs and invisible spaces, or a Markdown fence."""
    if len(text) > LARGEST_FILE:
        raise InputError(f"'{name}' is larger than the limit of {LARGEST_FILE:,} bytes.")
    text = LINE_BREAK.sub("\n", text).removesuffix(END_OF_FILE)
    # In YAML, a tab has to line up with the text after a dash.
    tab = 2 if name.lower().endswith((".yaml", ".yml")) else 4
    text = _unfenced(plain_text(text, tab))
    source = Source(name, text, folder)
    if found := _CONTROL_CHARACTER.search(text):
        lines = text[: found.end()].split("\n")
        raise InputError(
            f"This is not plain text: it holds the control character U+{ord(found[0]):04X}.",
            Location(source, len(lines), len(lines[-1])),
        )
    if (found := _STRAY_FENCE.search(text)) and not _is_yaml(text):
        raise InputError(
            "This line is a Markdown code fence. Keep only the text between one pair of fences.",
            Location(source, text.count("\n", 0, found.start()) + 1, 1, len(found[0].rstrip())),
        )
    return source


def plain_text(text: str, tab: int = 4) -> str:
    """Text with its accents composed, and with plain spaces only."""
    return unicodedata.normalize("NFC", text.translate(_INVISIBLES)).expandtabs(tab)


def _unfenced(text: str) -> str:
    """A fence on the first or last line is blanked, so that the other lines keep their numbers."""
    if "```" not in text and "~~~" not in text:
        return text
    rows = text.split("\n")
    filled = [index for index, row in enumerate(rows) if row.strip()]
    margin = ""
    if opening := re.fullmatch(rf"( *){_FENCE}", rows[filled[0]]):
        margin, rows[filled[0]] = opening[1], ""
    # One that is indented further is part of a block of text.
    if re.fullmatch(rf"({margin})?(`{{3,}}|~{{3,}}) *", rows[filled[-1]]):
        rows[filled[-1]] = ""
    return "\n".join(rows)


def _is_yaml(text: str) -> bool:
    """Whether what looks like a fence is only part of some text in quotes."""
    import yaml

    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    try:
        return yaml.MappingStartEvent in set(map(type, yaml.parse(text, loader)))
    except (yaml.YAMLError, ValueError, OverflowError):
        return False


def decode(data: bytes, name: str) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    encodings = [encoding for mark, encoding in _BYTE_ORDER_MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise InputError(f"'{name}' is not a text file. Save it as UTF-8.")


def write_atomically(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text)


@contextmanager
def replacing(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """A file that takes another's place when the block ends well. Until then the old is whole.

    A pipe or a device cannot be replaced, so it is written straight.
    """
    try:
        with (_straight if is_stream(path) else _drafted)(path, encoding) as file:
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


def _straight(path: Path, encoding: str) -> TextIO:
    if (descriptor := _descriptor(path)) is None:
        return path.open("w", encoding=encoding, newline="")
    # Opening it afresh would empty a file that the shell is appending to.
    return os.fdopen(os.dup(descriptor), "w", encoding=encoding, newline="")


@contextmanager
def _drafted(path: Path, encoding: str) -> Iterator[TextIO]:
    # A rename cannot cross filesystems, so the draft goes beside the file that a symlink names.
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{target.name}.{os.urandom(4).hex()}.tmp"
    file = draft.open("x", encoding=encoding, newline="")
    try:
        with file:
            with suppress(FileNotFoundError):
                draft.chmod(target.stat().st_mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
