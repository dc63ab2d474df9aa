"""Reading text files, in whatever encoding and with whatever line endings they were saved."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from orlop._base.errors import InputError, Location, Source, suggest
from orlop._base.limits import LARGEST_FILE
from orlop._base.packs import files_in, named_from, pack_holding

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
    if (pack := pack_holding(path.parent)) and path not in (files := files_in(pack)):
        hint = suggest(path.relative_to(pack), (each.relative_to(pack) for each in files))
        raise InputError(f"There is no file called '{path}'.{hint}", where)
    if pack:
        return files[path]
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


def file_exists(path: Path) -> bool:
    """On disk, or in a pack."""
    pack = pack_holding(path.parent)
    return path in files_in(pack) if pack else os.path.isfile(path)  # noqa: PTH113


def path_named(name: str, where: Location | None) -> tuple[Path, str]:
    """The path of a file that is named at a place in another, and what messages call it."""
    if where is None:
        return Path(name), name
    if where.source.folder is None:
        raise InputError("Text that is not in a file cannot name other files.", where)
    name = name.replace("\\", "/")
    return named_from(where.source.folder, name, where), str(Path(where.source.name).parent / name)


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
