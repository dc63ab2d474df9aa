"""Dividing a file into statements and examples, by its indentation and brackets."""

import re
from collections.abc import Iterator

from attrs import frozen

from orlop import InputError, Source
from orlop._base import Location

STRING = r'"[^"\n]*"|[\u201c\u201d\u201e][^"\u201c\u201d\n]*["\u201c\u201d]'
_EXAMPLE = re.compile(rf" *example +({STRING}) *: *(#.*)?")
_BRACKET = re.compile(rf"{STRING}|#.*|([][()])")
_CLOSERS = {"(": ")", "[": "]"}


@frozen
class Line:
    """A statement or a heading. Brackets can carry it over several rows, which count from 0."""

    rows: range
    indent: int
    example: str | None = None
    """The name of the example that these rows hold, as YAML under their first."""
    fault: InputError | None = None


def indent_of(row: str) -> int:
    return len(row) - len(row.lstrip(" "))


def is_blank(row: str) -> bool:
    return not row.strip(" ") or row.lstrip(" ").startswith("#")


def lines_of(source: Source) -> Iterator[Line]:
    rows = source.text.split("\n")
    start = 0
    while start < len(rows):
        if is_blank(rows[start]):
            start += 1
            continue
        if found := _EXAMPLE.fullmatch(rows[start]):
            line = Line(_with_block(rows, start), indent_of(rows[start]), example=found[1][1:-1])
        else:
            line = _bracketed(source, rows, start)
        yield line
        start = line.rows.stop


def _with_block(rows: list[str], start: int) -> range:
    last = start
    for index in range(start + 1, len(rows)):
        if not is_blank(rows[index]):
            if indent_of(rows[index]) <= indent_of(rows[start]):
                break
            last = index
    return range(start, last + 1)


def _bracketed(source: Source, rows: list[str], start: int) -> Line:
    indent = indent_of(rows[start])
    opened: list[tuple[str, Location]] = []
    last = start
    for index in range(start, len(rows)):
        row = rows[index]
        if is_blank(row):
            continue
        if index > start and indent_of(row) <= indent and row.lstrip()[:1] not in (")", "]"):
            break
        last = index
        for found in _BRACKET.finditer(row):
            where = Location(source, index + 1, found.start() + 1)
            if found[1] in _CLOSERS:
                opened.append((found[1], where))
            elif found[1] and (not opened or _CLOSERS[opened.pop()[0]] != found[1]):
                fault = InputError(f"This '{found[1]}' does not match an opening bracket.", where)
                return Line(range(start, index + 1), indent, fault=fault)
        if not opened:
            return Line(range(start, index + 1), indent)
    bracket, where = opened[-1]
    fault = InputError(f"This '{bracket}' is never closed. Add a '{_CLOSERS[bracket]}'.", where)
    return Line(range(start, last + 1), indent, fault=fault)
