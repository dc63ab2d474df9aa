"""The keywords, as `grammar.lark` has them. Nothing else keeps a list of its own.

The grammar is read as text, because highlighting needs the keywords and should not wait for lark.
A "production" here is one of the grammar's named rules, such as `say` or `_statement`.
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

GRAMMAR = (Path(__file__).parent / "grammar.lark").read_text(encoding="utf-8")

_KEYWORD = re.compile(r'"([a-z_]+)"')
_PIECE = re.compile(r'("[^"]+"|\w+|[][()|])([?*]?)')
_COMMENT_OR_ALIAS = re.compile(r"//.*|-> \w+")
_PRODUCTIONS: dict[str, str] = dict(
    re.findall(r"^[?!]?(\w+):(.*(?:\n +\|.*)*)", _COMMENT_OR_ALIAS.sub("", GRAMMAR), re.MULTILINE)
)


def keywords_in(*productions: str) -> set[str]:
    """The keywords that are written in these productions themselves."""
    return {word for name in productions for word in _KEYWORD.findall(_PRODUCTIONS[name])}


def keywords_starting(*productions: str) -> set[str]:
    """The keywords that these productions can start with."""
    found: set[str] = set()
    waiting, seen = set(productions), set()
    while waiting:
        seen.add(name := waiting.pop())
        pieces, _ = _first_pieces(_PIECE.finditer(_PRODUCTIONS[name]))
        found.update(word for piece in pieces for word in _KEYWORD.findall(piece))
        waiting |= (pieces & _PRODUCTIONS.keys()) - seen
    return found


def operators_in(*productions: str) -> set[str]:
    """The keywords that come straight after a first operand, as `within` does and `of` does not."""
    options = (option for name in productions for option in _PRODUCTIONS[name].split("|"))
    return {found[1] for option in options if (found := re.match(r' *\w+ "(\w+)"', option))}


def productions_using(*symbols: str) -> set[str]:
    """The productions that have any of these tokens or productions written in them."""
    pattern = re.compile(rf"\b({'|'.join(symbols)})\b")
    return {name for name, text in _PRODUCTIONS.items() if pattern.search(text)}


def keywords_before(token: str) -> set[str]:
    """The keywords that are written straight before a kind of token, such as `ID`."""
    return set(re.findall(rf'"(\w+)" {token}\b', "\n".join(_PRODUCTIONS.values())))


def any_of(words: Iterable[str]) -> str:
    """A regular expression for any one of some keywords."""
    return "|".join(sorted(words))


def _first_pieces(pieces: Iterator[re.Match[str]]) -> tuple[set[str], bool]:
    """Read up to a closing bracket. Give what can come first, and whether it can all be omitted."""
    first: set[str] = set()
    at_start = True
    for piece in pieces:
        text, optional = piece[1], bool(piece[2])
        if text in (")", "]"):
            return first, optional or text == "]"
        if text == "|":
            at_start = True
            continue
        inner, optional = _first_pieces(pieces) if text in ("(", "[") else ({text}, optional)
        if at_start:
            first |= inner
            at_start = optional
    return first, False


KEYWORDS = frozenset(keywords_in(*_PRODUCTIONS))

RESERVED = frozenset(
    keywords_starting("expression", "each") | operators_in("either", "both", "comparison")
)
"""The keywords that cannot be names, since an expression could then be read in two ways."""

OPERATORS = frozenset(operators_in("conditional", "either", "both", "comparison", "selection"))
"""The keywords that can carry an expression on after a value."""

BRANCHES = frozenset(keywords_in("branch") - keywords_starting("branch"))
"""The keywords that start a line which carries on an `if`."""
