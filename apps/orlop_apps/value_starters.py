"""Writing a working rule that changes one value of a game, for "Change this" at the table."""

import re
from collections.abc import Collection, Sequence
from itertools import count
from textwrap import wrap

from attrs import frozen

from orlop._base import listing
from orlop._model import DECIMAL, FLAG, SIDE, WHOLE, ListOf, Maybe, Names
from orlop._rules import Library, Word

_STEM_LENGTH = 4
_COMMON_WORDS = {"the", "and", "her"}


@frozen
class _Change:
    """The part of a starter that depends on the kind of value."""

    summary: str
    param: str
    line: str
    hint: str
    when: str = ""


def values_near(library: Library, text: str) -> list[Word]:
    """The values that decide play, with those first that share most words with a text."""
    sought = _stems(text)

    def likeness(word: Word) -> int:
        for_players = not word.about.startswith("For computer players")
        shared = 3 * len(sought & _stems(word.name)) + len(sought & _stems(word.about))
        return shared if for_players else -1

    values = library.ruleset.vocabulary.with_role("value").values()
    in_play = (word for word in values if not word.about.startswith("For players"))
    return sorted(in_play, key=likeness, reverse=True)


def free_id(word: Word, taken: Collection[str]) -> str:
    id = f"my-{word.name.replace('_', '-')}"
    return next(each for n in count(1) if (each := id + f"-{n}" * (n > 1)) not in taken)


def value_starter(library: Library, word: Word, id: str, sides: Sequence[str]) -> str:
    change = _change(library, word)
    lines = [
        f'title "{id.replace("-", " ").capitalize()}"',
        f'about "{change.summary}"',
        f"for {library.ruleset.id}",
        f"param {change.param}",
        "",
        *_commented(f"{word.name}: {word.about}"),
        *_on_conditions(library, word, sides),
        f"modify {word.name}{change.when}:",
        *(f"    {row}" for row in (*_commented(change.hint), change.line)),
    ]
    return "\n".join([f"rule {id}:", *(f"    {line}".rstrip() for line in lines)]) + "\n"


def _change(library: Library, word: Word) -> _Change:
    kind, spoken = word.returns, f"\u2018{word.name.replace('_', ' ')}\u2019"
    if kind in (WHOLE, DECIMAL):
        return _Change(
            f"Adds a bonus to {spoken}.",
            "bonus = 1 in 0..5",
            "add bonus",
            "Or: subtract, multiply by, divide by, set to, at_least, at_most.",
        )
    if kind == FLAG:
        hint = "It is true or false, so it can only be set."
        return _Change(f"Fixes the answer to {spoken}.", "answer = false", "set to answer", hint)
    if isinstance(kind, Names) and (names := [f'"{name}"' for name in _names(library, kind)]):
        new, hint = names[-1], f"It can only be set, to {listing(names, 'or')}."
    else:
        new, hint = _stand_in(library, word), f"Its kind is '{kind.name}', so it can only be set."
    param, when = "first_round = 0 in 0..20", " when round >= first_round"
    return _Change(f"Replaces {spoken}.", param, f"set to {new}", hint, when)


def _names(library: Library, kind: Names) -> list[str]:
    """Those that are there whichever rules are on."""
    return [] if kind.numbered else list(kind.members or library.tables.get(kind.name, ()))


def _stand_in(library: Library, word: Word) -> str:
    """Something of the same kind from a unit. One of a list is least likely to be the usual."""
    vocabulary, kind = library.ruleset.vocabulary, word.returns
    kind = kind.item if isinstance(kind, Maybe) else kind
    found = (
        f"{name}.{field.name}{index}"
        for wanted, index in ((ListOf(kind), "[1]"), (kind, ""))
        for name, given in word.given.items()
        for field in vocabulary.fields[vocabulary.unit.name].values()
        if given == vocabulary.unit and field.kind == wanted
    )
    return next(found, "value")


def _on_conditions(library: Library, word: Word, sides: Sequence[str]) -> list[str]:
    given = [
        name if name == kind.name else f"{name} ({kind.name})" for name, kind in word.given.items()
    ]
    unit = library.ruleset.vocabulary.unit
    owners = (
        name + ".side" * (kind == unit) for name, kind in word.given.items() if kind in (unit, SIDE)
    )
    condition = next((f'{owner} == "{sides[0]}"' for owner in owners), "round > 2")
    uses = f"It can use {listing(given)}. " if given else ""
    return [
        *_commented(f"{uses}To change it only sometimes, write:"),
        f"# modify {word.name} when {condition}:",
    ]


def _commented(text: str) -> list[str]:
    return [f"# {row}" for row in wrap(text, 68)]


def _stems(text: str) -> set[str]:
    return {word[:_STEM_LENGTH] for word in re.findall(r"[a-z]{3,}", text.lower())} - _COMMON_WORDS
