"""What saves and campaigns share: versioned JSON, with a checksum that shows edits."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path

from orlop._base import (
    InputError,
    JsonObject,
    Source,
    decode,
    read_bytes,
    refusing,
    write_atomically,
)
from orlop._formats.json_checks import BadValue

Migrations = Sequence[Callable[[JsonObject], JsonObject]]


LARGEST_SAVE = 50_000_000
_DEEPEST = 200
# A string that is cut short ends with the text, so that no part of it is read twice.
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]+', re.DOTALL)


def write_stored_data(path: Path, data: JsonObject) -> None:
    write_atomically(path, with_checksum(data))


def with_checksum(data: JsonObject) -> str:
    """JSON, with a checksum that shows if it has been edited."""
    text = _compact(data | {"checksum": _checksum(json.loads(_compact(data)))}) + "\n"
    if len(encoded := text.encode(errors="backslashreplace")) > LARGEST_SAVE:
        raise InputError(
            f"This cannot be saved: it would take {len(encoded):,} bytes, and Orlop opens at most "
            f"{LARGEST_SAVE:,}.{_largest_log_writer(data)}"
        )
    return encoded.decode()  # Half a surrogate pair is now a JSON escape.


def _largest_log_writer(data: JsonObject) -> str:
    written: Counter[str] = Counter()
    for entry in data.get("log", ()):
        written[entry["rule"]] += len(entry["text"])
    rule = max(written, key=written.__getitem__, default=None)
    return f" Most of its log was written by the rule '{rule}'." if rule else ""


def _compact(data: JsonObject) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _checksum(data: JsonObject) -> str:
    """The order of keys counts, as that of the units does in play."""
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()


def read_stored_text(path: Path) -> str:
    return decode(read_bytes(path, LARGEST_SAVE), str(path))


def _depth(text: str) -> int:
    brackets = _ALL_BUT_BRACKETS.sub("", text)
    return max(accumulate(1 if each in "[{" else -1 for each in brackets), default=0)


@contextmanager
def stored_data_in(
    text: str, name: str, format: str, what: str, migrations: Migrations
) -> Iterator[JsonObject]:
    """A file's data, migrated to this version. A failure in the block is reported as damage."""
    try:
        # In a browser, running out of stack ends Python instead of raising an error.
        data = json.loads(text) if _depth(text) <= _DEEPEST else None
    except ValueError:
        raise InputError(f"'{name}' is not {what}, or has been cut short.") from None
    if not isinstance(data, dict) or data.get("format") != format:
        raise InputError(f"'{name}' is not {what}.")
    with blaming_file(name, text):
        claimed, version = data.pop("checksum", None), data["version"]
        if version <= len(migrations) + 1 and claimed not in (None, _checksum(data)):
            raise InputError(
                f"'{name}' has been edited or damaged since it was saved. To try it anyway, "
                "delete its 'checksum'."
            )
        yield migrated(data, version, migrations, name) | ({"checksum": claimed} if claimed else {})


@contextmanager
def blaming_file(name: str, text: str | None = None) -> Iterator[None]:
    """Report any failure in the block as damage to a file. With its text, the fault is located."""
    refusal = f"'{name}' is damaged or has been edited, and cannot be opened."
    with refusing(refusal):
        try:
            yield
        except BadValue as fault:
            where = fault.locate(Source(name, text)) if text else None
            raise InputError(f"{refusal} {fault}", where) from None


def migrated(data: JsonObject, version: int, migrations: Migrations, name: str) -> JsonObject:
    if version > len(migrations) + 1:
        raise InputError(f"'{name}' was saved by a newer Orlop. Upgrade to open it.")
    for migrate in migrations[version - 1 :]:
        data = migrate(data)
    return data
