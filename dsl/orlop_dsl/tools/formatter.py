"""The standard layout of a rule file. Only spacing and quotation marks ever change."""

import re
from collections.abc import Iterator
from pathlib import Path

from orlop import InputError, Source
from orlop._base import (
    LARGEST_FILE,
    Collector,
    Location,
    decode,
    plain_text,
    read_bytes,
    typed_source,
)
from orlop_dsl.syntax.layout import STRING, Line, indent_of, is_blank, lines_of
from orlop_dsl.syntax.parser import LONGEST_FILE, parse
from orlop_dsl.syntax.tree import Node
from orlop_dsl.tools.as_typed import AsTyped
from orlop_dsl.tools.grid_layout import gaps_in_grids

INDENT = 4
_TOKEN = re.compile(rf"{STRING}|#.*|[0-9]+\.[0-9]+|\w+|[=!<>]=|\.\.|\S")
_NO_SPACE_AFTER = ("(", "[", ".", "..")
_NO_SPACE_BEFORE = (")", "]", ".", "..", ",", ":")
_OPENS_DIRECTLY = ("call", "index", "grid_index", "helper", "routine", "proceed")
_Gaps = dict[tuple[int, int], str]
"""By line and column, the space that must come before a token."""


def formatted_file(path: Path) -> str:
    return formatted(Source(str(path), decode(read_bytes(path, LARGEST_FILE), str(path))))


def formatted(source: Source) -> str:
    """Give it the text as it was typed, and its comments and quoted text are kept as they were."""
    typed = AsTyped(source.text)
    source = typed_source(source.name, source.text, source.folder)
    parsed = parse(source)
    collecting = Collector()
    collecting.faults += parsed.faults
    collecting.report()
    rows = source.text.split("\n")
    gaps = _fixed_gaps(parsed.tree, rows, typed)
    output: list[str] = []
    levels = [0]
    done = 0
    for line in lines_of(source):
        above = list(levels)
        if line.example is None:
            levels = [level for level in levels if level < line.indent] + [line.indent]
        depth = sum(level < line.indent for level in levels)
        opened = bool(output) and depth >= len(above)
        between = list(_comments(rows, typed, range(done, line.rows.start), above, depth))
        if depth == 0 and output and "" not in between:
            between.insert(sum(row.startswith(" ") for row in between), "")
        output += between[1:] if between[:1] == [""] and (opened or not output) else between
        output += _line(rows, typed, line, depth, gaps)
        done = line.rows.stop
    output += _comments(rows, typed, range(done, len(rows)), levels, 0)
    text = _fenced("\n".join(output).strip("\n"), rows, typed) + "\n"
    result = typed_source(source.name, text, source.folder)
    if len(result.text) > LONGEST_FILE:
        raise InputError(
            f"Laid out, this file would hold more than {LONGEST_FILE:,} characters. Split it.",
            Location(source, 1),
        )
    if parse(result).tree != parsed.tree:
        raise AssertionError(f"Formatting would change the meaning of {source.name}")
    return text


def _fenced(text: str, rows: list[str], typed: AsTyped) -> str:
    """Put back the Markdown fences, which are the only rows that reading blanks."""
    filled = [index for index, row in enumerate(typed.rows) if plain_text(row).strip()]
    opening, closing = (
        [typed.rest(index, 0).strip() for index in end if not rows[index]]
        for end in (filled[:1], filled[1:][-1:])
    )
    return "\n".join([*opening, text, *closing])


def _fixed_gaps(tree: Node, rows: list[str], typed: AsTyped) -> _Gaps:
    unspaced = dict.fromkeys(_unspaced(tree, rows), "")

    def width(line: int, start: int, end: int) -> int:
        stretch = rows[line - 1][start - 1 : end - 1].rjust(end - 1)
        return len(_spaced(stretch, typed, line - 1, unspaced))

    return unspaced | dict(gaps_in_grids(tree, width))


def _unspaced(tree: Node, rows: list[str]) -> Iterator[tuple[int, int]]:
    """The places, by line and column, where no space may come before a token."""
    for node in tree.walk():
        line, start = node.where.line, node.where.column
        if node.kind in ("ID", "FIGURE"):
            yield from ((line, column) for column in range(start + 1, start + len(node.text)))
        elif node.kind == "negative":
            yield _next_token(rows, node.parts[0].where.line, node.parts[0].where.column + 1)
        elif node.kind == "DIE_OF":
            yield line, start + len(node.text)
        elif node.kind == "proceed" and node.parts:
            yield _next_token(rows, line, start + len("proceed"))
        elif (
            node.kind in _OPENS_DIRECTLY and node.parts and (node.kind != "helper" or node.parts[1])
        ):
            head = node.parts[0].where
            yield _next_token(rows, head.line, head.column + head.width)


def _next_token(rows: list[str], line: int, column: int) -> tuple[int, int]:
    return line, column + indent_of(rows[line - 1][column - 1 :])


def _comments(
    rows: list[str], typed: AsTyped, between: range, levels: list[int], depth: int
) -> Iterator[str]:
    """Comment lines, with at most one blank line together. Each keeps to its own block."""
    blank = False
    for index in between:
        if (row := rows[index]).strip():
            own = min(sum(level < indent_of(row) for level in levels), len(levels) - 1)
            yield " " * INDENT * max(own, depth) + typed.rest(index, indent_of(row)).rstrip()
        elif not blank:
            yield ""
        blank = not row.strip()


def _line(rows: list[str], typed: AsTyped, line: Line, depth: int, gaps: _Gaps) -> Iterator[str]:
    margin = " " * INDENT * depth
    first, *rest = line.rows
    yield margin + _spaced(rows[first], typed, first, gaps)
    if line.example is not None:
        least = min((indent_of(rows[row]) for row in rest if not is_blank(rows[row])), default=0)
        for index in rest:
            indent = indent_of(row := rows[index].rstrip())
            text = typed.without_tabs(index, indent, len(row))
            yield row and margin + " " * (INDENT + max(indent - least, 0)) + text
        return
    for index in rest:
        if text := _spaced(rows[index], typed, index, gaps):
            yield margin + ("" if text[0] in ")]" else " " * INDENT) + text


def _spaced(row: str, typed: AsTyped, index: int, gaps: _Gaps) -> str:
    text = previous = ""
    for found in _TOKEN.finditer(row):
        token = found[0]
        if re.fullmatch(STRING, token):
            token = f'"{typed.without_tabs(index, *found.span())[1:-1]}"'
        if token.startswith("#"):
            token = typed.rest(index, found.start()).rstrip()
            gap = "  "
        else:
            tight = previous in _NO_SPACE_AFTER or token in _NO_SPACE_BEFORE
            gap = gaps.get((index + 1, found.start() + 1), "" if tight else " ")
        text += gap + token if text else token
        previous = token
    return text
