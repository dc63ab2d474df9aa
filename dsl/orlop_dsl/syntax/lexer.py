"""Cutting text into tokens, by what the parser can accept next.

Lark's contextual lexer does the same, but compiles a pattern for each state of the parser, which
takes longer than checking a file. It would also read `whenrange` as `when range`.
"""

import re
from collections.abc import Callable, Container, Iterator, Mapping

import lark
from lark.indenter import Indenter

from orlop_dsl.syntax.layout import STRING

BROKEN = "\x01"
"""Stands in for a line that has been given up on."""

_WORD = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_SYMBOL = re.compile(r"\.\.|.")
_IGNORED = re.compile(r" *(#.*)?")
# The first that the parser can accept, and that matches, wins. Keywords come after the dice.
_DICE = {
    "DICE": re.compile(r"[0-9]*d[0-9]+(?![A-Za-z0-9_])"),
    "DIE_OF": re.compile(r"[0-9]*d(?=\()"),
}
_SIGNED = r"[-+\u2212\u2013]?[0-9]+(\.[0-9]+)?"
_OTHERS = {
    "FIGURE": re.compile(
        rf"({_SIGNED}((\.\.|[-\u2013]){_SIGNED}|\+)?|[-\u2212\u2013\u2014])(?=[ :,#\n])"
    ),
    "NAME": _WORD,
    "NUMBER": re.compile(r"[0-9]+(\.[0-9]+)?(?![A-Za-z0-9_])"),
    "ID": re.compile(r"[A-Za-z0-9]+([-_][A-Za-z0-9]+)*"),
    "STRING": re.compile(STRING),
    "COMPARISON": re.compile(r"[=!<>]=|[<>]"),
    "MULTIPLICATION": re.compile(r"[*/%]"),
    "_BROKEN": re.compile(BROKEN),
}
_NEWLINES = re.compile(r"(\n *(#.*)?)+")


def tokens(
    text: str, literals: Mapping[str, str], acceptable: Callable[[], Container[str]]
) -> Iterator[lark.Token]:
    """Cut each token once the parser has had the last. `literals` names keywords and symbols."""
    return _Indenter().process(_cut(text, literals, acceptable))  # type: ignore[no-any-return, no-untyped-call]


def _cut(
    text: str, literals: Mapping[str, str], acceptable: Callable[[], Container[str]]
) -> Iterator[lark.Token]:
    position, line, line_start = 0, 1, 0
    while (position := _end_of(_IGNORED, text, position)) < len(text):
        kind, end = _next(text, position, literals, acceptable())
        word, column = text[position:end], position - line_start + 1
        yield lark.Token(kind, word, position, line, column, line, column + len(word), end)
        if kind == "_NL":
            line, line_start = line + word.count("\n"), position + word.rindex("\n") + 1
        position = end


def _next(
    text: str, position: int, literals: Mapping[str, str], acceptable: Container[str]
) -> tuple[str, int]:
    if text[position] == "\n":
        return "_NL", _end_of(_NEWLINES, text, position)
    if "DICE" in acceptable:
        for kind, pattern in _DICE.items():
            if found := pattern.match(text, position):
                return kind, found.end()
    word = _WORD.match(text, position)
    if word and (keyword := literals.get(word[0], "")) in acceptable:
        return keyword, word.end()
    for kind, pattern in _OTHERS.items():
        if kind in acceptable and (found := pattern.match(text, position)):
            return kind, found.end()
    end = _end_of(_SYMBOL, text, position)
    return ("UNEXPECTED" if word else literals.get(text[position:end], "UNEXPECTED")), end


def _end_of(pattern: re.Pattern[str], text: str, position: int) -> int:
    found = pattern.match(text, position)
    return found.end() if found else position


class _Indenter(Indenter):
    NL_type = "_NL"
    OPEN_PAREN_types = ("LPAR", "LSQB")  # type: ignore[assignment]
    CLOSE_PAREN_types = ("RPAR", "RSQB")  # type: ignore[assignment]
    INDENT_type = "_INDENT"
    DEDENT_type = "_DEDENT"
    tab_len = 4
