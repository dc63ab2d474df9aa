"""Explaining a syntax error in terms that a rule's author knows."""

import re
from difflib import get_close_matches

import lark

from orlop import InputError, Source
from orlop._base import Location, listing
from orlop_dsl.syntax.keywords import BRANCHES, KEYWORDS, OPERATORS, keywords_starting
from orlop_dsl.syntax.layout import STRING

_THINGS = {
    "NAME": "a name",
    "ID": "a name",
    "NUMBER": "a number",
    "FIGURE": "a number",
    "STRING": "text in quotes",
    "DICE": "dice such as d6 or 2d6",
    "COLON": "':'",
    "EQUAL": "'='",
    "COMMA": "','",
    "DOT": "'.'",
    "LPAR": "'('",
    "RPAR": "')'",
    "RSQB": "']'",
    "_NL": "the end of the line",
}
# After any value, these could carry it on. Listing them would bury the likely fix.
_CONTINUATIONS = {*map(str.upper, OPERATORS), "DOT", "LPAR"}
# A line that could be a misspelt `do nothing` or `proceed` is more likely an effect.
_STATEMENTS = (keywords_starting("_statement") - keywords_starting("do", "nothing")) | BRANCHES
_DICE_COUNT = re.compile(r"\broll +(?:each +)?(?!\d*d[\d(])(\S.*?) +(d\d+|d\(.*?\))")
_ADVICE = {
    "'": 'Put text in double quotes, as in "port".',
    "&": "Write 'and'.",
    "|": "Write 'or'.",
    "!": "Write 'not', or '!=' for 'is not equal to'.",
    ";": "Give each statement a line of its own.",
    "{": "Indent a block under a line that ends with ':'. It needs no braces.",
    "`": "Remove the Markdown code fence, or the backticks.",
    "\u00d7": "Write '*' to multiply.",
    "\u2264": "Write '<='.",
    "\u2265": "Write '>='.",
    "\u2212": "Write a plain '-'.",
    "\u2013": "Write a plain '-'.",
    "is": "Write '==' to compare two things, or '!=' for 'is not'.",
    "then": "End the line with ':', and indent what follows.",
    "while": "A rule cannot loop without end. Use 'for' or 'repeat 3 times'.",
}


class UnexpectedWord(Exception):
    """A token that the parser could not take, and the kinds that it could have."""

    def __init__(self, token: lark.Token, expected: set[str]) -> None:
        self.token = token
        self.expected = expected


def explain(source: Source, error: UnexpectedWord) -> InputError:
    rows = source.text.split("\n")
    token, expected = error.token, error.expected
    line, column = min(token.line or 1, len(rows)), token.column or 1
    if "_INDENT" in expected:
        heading = _last_heading(rows, line, token)
        where = Location(source, heading, len(rows[heading - 1].split("#")[0].rstrip()))
        return InputError("Nothing is indented under this line, which ends with ':'.", where)
    if token.type in ("_INDENT", "_DEDENT", "$END"):
        return InputError("The block that ends here is not complete.", Location(source, line))
    row = rows[line - 1]
    before, rest = row[: column - 1], row[column - 1 :]
    found = re.match(rf"{STRING}|\w+|[=!<>]=|[^\s#]", rest)
    word = found[0] if found else ""
    if not word:
        column = len(before.rstrip()) + 1
    where = Location(source, line, column, len(word))
    wanted = sorted(name.lower() for name in expected if name.lower() in KEYWORDS)
    if advice := _advice(word, before, expected, wanted, source, line):
        return advice if isinstance(advice, InputError) else InputError(advice, where)
    got = f"found '{word}'" if word else "the line ends"
    return InputError(f"Expected {_in_words(expected, wanted, before)}, but {got}.", where)


def _last_heading(rows: list[str], line: int, token: lark.Token) -> int:
    on_a_word = token.type not in ("_DEDENT", "$END")
    earlier = rows[: line - 1 if on_a_word else line]
    headings = [n for n, row in enumerate(earlier, start=1) if re.search(r": *(#.*)?$", row)]
    return headings[-1] if headings else line


def _advice(
    word: str, before: str, expected: set[str], wanted: list[str], source: Source, line: int
) -> str | InputError | None:
    first, row = before.strip(), source.text.split("\n")[line - 1]
    if re.fullmatch(r"\w+", first) and expected == {"LPAR"}:
        where = Location(source, line, before.index(first) + 1, len(first))
        return InputError(_not_a_statement(first, word), where)
    if word in ('"', "\u201c", "\u201d", "\u201e"):
        return "This text has no closing quote."
    if "FIGURE" in expected and word:
        return (
            "A table's cells are parted by spaces. Each is a number, a dash, a name, text in "
            "quotes, or anything else in brackets."
        )
    if "DICE" in expected and word and (count := _DICE_COUNT.search(row)):
        return f"Put a number of dice that is worked out in brackets: ({count[1]}) {count[2]}"
    if word == "=" and "COMPARISON" in expected:
        return "Write '==' to compare two things. A single '=' is for 'let' and 'set'."
    if word in _ADVICE:
        return _ADVICE[word] if word == "'" else f"'{word}' cannot be used here. {_ADVICE[word]}"
    if word == "example":
        return 'An example starts with its name in quotes and a colon: example "a hit":'
    if re.fullmatch(r"\d+d\d+", word) and "NUMBER" in expected:
        return f"Dice need 'roll' and a name for their stream, as in: roll {word} as luck"
    if "AS" in expected:
        what = (
            "roll needs a name for its stream"
            if "BELOW" not in expected and "FROM" not in expected and "roll" in before
            else "question needs a name"
        )
        if word != "as" and not get_close_matches(word, wanted, n=1):
            return f"This {what}, after 'as'."
    if not word and "COLON" in expected:
        return "This line needs ':' at its end."
    for keyword in sorted(wanted, key=len, reverse=True):
        if word.startswith(keyword) and len(keyword) > 1 and len(word) > len(keyword) + 1:
            return (
                f"'{word}' is not a word of the language. "
                f"Did you mean '{keyword} {word[len(keyword) :]}'?"
            )
    if word.isidentifier() and (near := get_close_matches(word.lower(), wanted, n=1, cutoff=0.7)):
        return f"'{word}' cannot be used here. Did you mean '{near[0]}'?"
    return None


def _not_a_statement(word: str, following: str) -> str:
    if word in _ADVICE:
        return f"'{word}' cannot be used here. {_ADVICE[word]}"
    if following in ("=", ".", "+", "-"):
        return f"To change '{word}', start the line with 'set', as in: set count = count + 1"
    if word in keywords_starting("adjustment") - _STATEMENTS:
        return f"'{word}' belongs under 'modify'. Here, use 'set' or an effect."
    if word in BRANCHES:
        return f"This '{word}' has no 'if' above it that it lines up with."
    if near := get_close_matches(word.lower(), _STATEMENTS, n=1, cutoff=0.6):
        return f"A line cannot start with '{word}'. Did you mean '{near[0]}'?"
    return f"A line cannot start with '{word}' here. An effect takes brackets: {word}(...)"


def _in_words(expected: set[str], wanted: list[str], before: str) -> str:
    if {"NUMBER", "STRING", "NAME"} <= expected:
        return "a value, such as a number, a name or text in quotes"
    if "TITLE" in expected and "MODIFY" in expected:
        return "a line of a rule, such as 'title', 'param', 'state', 'modify', 'forbid' or 'on'"
    if "LET" in expected and not before.strip():
        return "a statement, such as 'set', 'if', 'for', 'say' or an effect"
    if "PLUS" in expected and "DOT" in expected:
        expected = expected - _CONTINUATIONS
    things = [_THINGS[name] for name in _THINGS if name in expected]
    words = [f"'{word}'" for word in wanted if word.upper() in expected]
    return listing(dict.fromkeys([*words, *things]), "or") or "something else"
