"""Syntax colouring: a Pygments lexer, and the TextMate grammar that `make docs` writes out."""

import re
from collections.abc import Iterator
from typing import Any, ClassVar

from pygments import token
from pygments.lexer import RegexLexer, bygroups, using
from pygments.lexers.data import YamlLexer

from orlop_dsl.syntax.keywords import (
    KEYWORDS,
    any_of,
    keywords_before,
    keywords_in,
    keywords_starting,
)
from orlop_dsl.syntax.layout import STRING

_CONSTANTS = keywords_in("constant")
# These are keywords only inside `once a round` and the like, and far more often names.
_ALSO_NAMES = keywords_in("limit", "period", "duration") - keywords_starting("limit", "duration")
_KEYWORDS = KEYWORDS - _CONSTANTS - _ALSO_NAMES
# `for` and `set` are left out, because in a statement it is not an id that follows them.
_BEFORE_AN_ID = keywords_before("ID") - keywords_starting("_statement")
_BEFORE_AN_ID |= keywords_starting("relation", "position")
_NAMED = rf"\b({any_of(_BEFORE_AN_ID)})( +)(?!against +\w)([A-Za-z0-9][\w-]*)"
_RULESET = r"^( *)(for)( +)([A-Za-z0-9][\w-]*)(?= *(?:#.*)?$)"
_PLACEHOLDER = r"\{[A-Za-z_][\w.]*\}"

# Each pattern, its Pygments token and its TextMate scope. The first to match wins.
_SIMPLE = (
    (r"#.*$", token.Comment.Single, "comment.line.number-sign"),
    (r"\b(once a (round|game)|rounds?(?= *(#.*)?$))\b", token.Keyword, "keyword.control"),
    (rf"\b({any_of(_CONSTANTS)})\b", token.Keyword.Constant, "constant.language"),
    (r"\b[0-9]*d[0-9]+\b", token.Number, "constant.numeric.dice"),
    (r"\b[0-9]+(\.[0-9]+)?\b", token.Number, "constant.numeric"),
    (rf"(?<![.\w-])({any_of(_KEYWORDS)})(?![\w(-])", token.Keyword, "keyword.control"),
    (r"\b[A-Za-z_]\w*(?=\()", token.Name.Function, "entity.name.function"),
    (r"[-+*/%<>=!]=?|\.\.", token.Operator, "keyword.operator"),
)


def _string(lexer: RegexLexer, found: re.Match[str]) -> Iterator[tuple[int, object, str]]:
    for piece in re.finditer(rf"({_PLACEHOLDER})|[^{{]+|\{{", found[0]):
        yield (
            found.start() + piece.start(),
            token.String.Interpol if piece[1] else token.String,
            piece[0],
        )


class RulesLexer(RegexLexer):
    name = "Orlop rules"
    aliases = ["orlop", "rules"]  # noqa: RUF012
    filenames = ["*.rules"]  # noqa: RUF012

    tokens: ClassVar[dict[str, Any]] = {
        "root": [
            (
                rf"^( *)(example)( +)({STRING})( *:)((?:\n(?:\1 +.*| *(?=\n)))*)",
                bygroups(
                    token.Text,
                    token.Keyword,
                    token.Text,
                    token.String,
                    token.Punctuation,
                    using(YamlLexer),
                ),
            ),
            (STRING, _string),
            (_RULESET, bygroups(token.Text, token.Keyword, token.Text, token.Name.Class)),
            (_NAMED, bygroups(token.Keyword, token.Text, token.Name.Class)),
            *((pattern, kind) for pattern, kind, _ in _SIMPLE),
            (r"\w+", token.Name),
            (r"[][().,:]", token.Punctuation),
            (r"\n| +", token.Text),
        ]
    }


def textmate_grammar() -> dict[str, Any]:
    def scope(name: str) -> dict[str, str]:
        return {"name": f"{name}.orlop"}

    keyword, name = scope("keyword.control"), scope("entity.name.type")
    placeholders = [{"match": _PLACEHOLDER, **scope("variable.other.placeholder")}]
    return {
        "name": RulesLexer.name,
        "scopeName": "source.orlop",
        "fileTypes": ["rules"],
        "patterns": [
            {
                "begin": rf"^( *)(example) +({STRING}) *:",
                "beginCaptures": {"2": keyword, "3": scope("string.quoted.double")},
                "while": r"^(?=\1 |\s*$)",
                "contentName": "meta.embedded.block.yaml",
                "patterns": [{"include": "source.yaml"}],
            },
            {
                "begin": r'["\u201c\u201e]',
                "end": r'["\u201d]|$',
                "patterns": placeholders,
                **scope("string.quoted.double"),
            },
            {"match": _RULESET, "captures": {"2": keyword, "4": name}},
            {"match": _NAMED, "captures": {"1": keyword, "3": name}},
            *({"match": pattern, **scope(kind)} for pattern, _, kind in _SIMPLE),
        ],
    }
