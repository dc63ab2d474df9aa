"""From text to a tree. A line that cannot be parsed is reported, and parsing goes on after it."""

import hashlib
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import lark
import platformdirs
from attrs import evolve

from orlop import InputError, Source
from orlop._base import Location
from orlop_dsl.syntax.errors import UnexpectedWord, explain
from orlop_dsl.syntax.keywords import (
    BRANCHES,
    GRAMMAR,
    any_of,
    keywords_starting,
    productions_using,
)
from orlop_dsl.syntax.layout import Line, lines_of
from orlop_dsl.syntax.lexer import BROKEN, tokens
from orlop_dsl.syntax.tree import Node, Parsed

LONGEST_FILE = 60_000
MOST_FAULTS = 20
DEEPEST_BLOCK = 14
DEEPEST_TREE = 70
_NOT_IN_OUTLINE = keywords_starting(
    *("modify", "forbid", "allow", "on", "replace", "wrap", "table", "helper", "routine"),
    *("change_row", "gauge", "question_block", "describe", "advise"),
)
_HANDLER = re.compile(rf" +({any_of(_NOT_IN_OUTLINE)}) ")
_BRANCH = re.compile(rf" *({any_of(BRANCHES)})\b")
# `for` and `add` also start lines that have no block, so they are known by what follows them.
_WITH_BLOCK = productions_using("_INDENT", "body", "block", "columns", "description")
_WITH_BLOCK -= {"loop", "add_row"}
_OPENS_BLOCK = re.compile(
    rf": *(#.*)?$|^ *({any_of(keywords_starting(*_WITH_BLOCK) | BRANCHES)}"
    r"|for \w+ in|add \w+ [\w-]+)\b"
)


@lru_cache(maxsize=256)
def _parse(source: Source, folder: Path | None, outline: bool) -> Parsed:
    nothing = Node("start", Location(source, 1))
    if len(source.text) > LONGEST_FILE:
        message = f"A rule file can hold at most {LONGEST_FILE:,} characters. Split this one."
        return Parsed(source, nothing, faults=(InputError(message, nothing.where),))
    draft = _Draft(source)
    if outline:
        draft.drop_handlers()
    while len(draft.faults) < MOST_FAULTS:
        try:
            tree = _node(source, _tree("\n".join(draft.rows) + "\n"), nothing.where, 0)
        except UnexpectedWord as error:
            if not draft.give_up_on(explain(source, error)):
                break
        except InputError as error:
            if not draft.give_up_on(error):
                break
        else:
            return draft.parsed(tree)
    return draft.parsed(nothing)


def parse(source: Source, outline: bool = False) -> Parsed:
    """A file's tree. An `outline` is quicker, and has only what its rules say of themselves."""
    # Sources with the same text are equal wherever they are, but their neighbours differ.
    return _parse(source, source.folder, outline)


class _Draft:
    """The text as the grammar gets it: without examples, and with bad lines stood in for."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.rows = source.text.split("\n")
        self.faults: list[InputError] = []
        self.names_on_bad_lines: set[str] = set()
        everything = list(lines_of(source))
        self.examples = tuple(line for line in everything if line.example is not None)
        self.lines = [line for line in everything if line.example is None]
        for example in self.examples:
            self._blank(example)
        for fault in [line.fault for line in self.lines if line.fault]:
            self.give_up_on(fault)
        self._check_indentation()

    def parsed(self, tree: Node) -> Parsed:
        faults = sorted(
            self.faults[:MOST_FAULTS], key=lambda each: each.where.line if each.where else 0
        )
        return Parsed(
            self.source, tree, self.examples, tuple(faults), frozenset(self.names_on_bad_lines)
        )

    def drop_handlers(self) -> None:
        dropping_within = None
        for line in self.lines:
            if dropping_within is None or line.indent <= dropping_within:
                dropping_within = (
                    line.indent if _HANDLER.match(self.rows[line.rows.start]) else None
                )
            if dropping_within is not None:
                self.rows[line.rows.start : line.rows.stop] = [""] * len(line.rows)

    def give_up_on(self, fault: InputError) -> bool:
        """Report a line, and drop it with its block. False if that can get no further."""
        row = fault.where.line - 1 if fault.where else 0
        earlier = [index for index, line in enumerate(self.lines) if line.rows.start <= row]
        if not earlier:
            self.faults.append(fault)
            return False
        index = earlier[-1]
        line = self.lines[index]
        if self.rows[line.rows.start].endswith(BROKEN):
            del self.lines[index]
            self._blank(line)
            return True
        self.faults.append(fault)
        while index + 1 < len(self.lines) and self._belongs_to(self.lines[index + 1], line):
            self._blank(self.lines.pop(index + 1))
        self._blank(line)
        self.rows[line.rows.start] = " " * line.indent + BROKEN
        return True

    def _belongs_to(self, line: Line, parent: Line) -> bool:
        continues = _BRANCH.match(self.rows[line.rows.start]) is not None
        return line.indent > parent.indent or (continues and line.indent == parent.indent)

    def _blank(self, line: Line) -> None:
        for row in line.rows:
            if line.example is None:
                self.names_on_bad_lines.update(re.findall(r"[\w-]+", self.rows[row]))
                self.names_on_bad_lines.update(re.findall(r"\w+", self.rows[row]))
            self.rows[row] = ""

    def _check_indentation(self) -> None:
        """Give up on each line that lines up with nothing above it."""
        levels = [0]
        above = ""
        for index, line in enumerate(self.lines):
            # Under a heading that lacks its colon, the parser gives the better message.
            if line.indent > levels[-1] and _OPENS_BLOCK.search(above):
                levels.append(line.indent)
            elif line.indent not in levels:
                indent = min((abs(level - line.indent), -level, level) for level in levels)[-1]
                where = Location(self.source, line.rows.start + 1, line.indent + 1)
                message = f"This line does not line up with those above. Indent it by {indent}."
                if not self.rows[line.rows.start].endswith(BROKEN):
                    self.give_up_on(InputError(message, where))
                self.rows[line.rows.start] = " " * indent + BROKEN
                self.lines[index] = evolve(line, indent=indent)
            del levels[levels.index(self.lines[index].indent) + 1 :]
            above = " ".join(self.rows[each] for each in line.rows)


def _node(source: Source, item: Any, around: Location, depth: int, blocks: int = 0) -> Any:
    if item is None:
        return None
    if isinstance(item, lark.Token):
        where = Location(source, item.line or 1, item.column or 1, len(item))
        text = f'"{item[1:-1]}"' if item.type == "STRING" else str(item)
        return Node(item.type, where, text=text)
    where, meta = around, item.meta
    if not meta.empty:
        row = source.rows[meta.line - 1] if meta.end_line > meta.line else ""
        end = len(row.rstrip()) + 1 if row else meta.end_column
        where = Location(source, meta.line, meta.column, end - meta.column)
    blocks += item.data == "block"
    if depth > DEEPEST_TREE or blocks > DEEPEST_BLOCK:
        raise InputError(
            "This is nested too deeply. Name a part of it with 'define' or 'to'.", where
        )
    parts = tuple(_node(source, child, where, depth + 1, blocks) for child in item.children)
    return Node(str(item.data), where, parts)


def _tree(text: str) -> object:
    """Feed lark one token at a time, since only its interactive parser says what it can accept."""
    parser = _parser().parse_interactive("")
    token = lark.Token("_NL", "", 0, 1, 1)
    try:
        for token in tokens(text, _literals(), parser.choices):
            parser.feed_token(token)
        token = token.update("$END", "")
        return parser.feed_token(token)
    except lark.UnexpectedToken:
        # The choices merge many places in the grammar. `accepts` tries each, and is exact.
        raise UnexpectedWord(token, parser.accepts()) from None  # type: ignore[no-untyped-call]


@cache
def _literals() -> dict[str, str]:
    return {terminal.pattern.value: terminal.name for terminal in _parser().terminals}


@cache
def _parser() -> lark.Lark:
    return lark.Lark(
        GRAMMAR, parser="lalr", lexer="basic", propagate_positions=True, cache=_cache_file()
    )


def _cache_file() -> str | bool:
    """Lark's own default is the shared temporary folder, where others could plant a file."""
    try:
        folder = platformdirs.user_cache_path("orlop", ensure_exists=True)
    except OSError:
        return False
    version = hashlib.sha256(f"{GRAMMAR}{lark.__version__}".encode()).hexdigest()[:16]
    return str(folder / f"parser-{version}")
