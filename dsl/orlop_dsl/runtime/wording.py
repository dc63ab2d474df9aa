"""A rule's text. It remembers which units it mentions, so that hidden ones stay hidden."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from orlop._base import RuleFault, listing
from orlop._model import Board, TextWithUnits, Unit, because, in_words, units_in
from orlop_dsl.runtime.exports import exported

LONGEST_TEXT = 2_000


def _worded(words: str, facts: Sequence[object]) -> str:
    result = TextWithUnits(words)
    # Each only once, or text that is built from itself would double its units every time.
    result.units = tuple(dict.fromkeys(units_in(facts)))
    return result


@exported
def text_of(unit: Unit, value: str | Sequence[str] | None) -> Any:
    """Some text that was read from a unit, or a list of it, marked as mentioning that unit."""
    if not isinstance(value, str):
        return value and [text_of(unit, item) for item in value]
    result = TextWithUnits(value)
    result.units = (unit,)
    return result


@exported
def text(template: str, facts: Sequence[object]) -> str:
    words = template.format_map({f"f{place}": in_words(fact) for place, fact in enumerate(facts)})
    if len(words) > LONGEST_TEXT:
        raise RuleFault(f"writes text of more than {LONGEST_TEXT:,} characters")
    return _worded(words, facts)


@exported
def run_on(texts: Sequence[str]) -> str:
    return _worded(" ".join(texts), texts)


@exported
def concerning(unit: Unit, fact: object) -> str:
    return _worded(in_words(fact), [unit, fact])


@exported
def say(
    board: Board,
    rule: str,
    template: str,
    facts: Sequence[object],
    to: Unit | str | None,
    why: Sequence[str],
    formulas: Sequence[str],
) -> None:
    """`why` is the line's `because`. With none, a number is explained by its formula, if any."""
    board.spend(cost_of_facts(facts))
    if board.logging:
        told = (
            _with_reason(fact, why) if why else _with_formula(board, rule, fact, formula)
            for fact, formula in zip(facts, formulas, strict=True)
        )
        named = {f"f{place}": fact for place, fact in enumerate(told)}
        board.umpire.say(template, named, to.side if isinstance(to, Unit) else to, rule)


def _with_reason(fact: object, why: Sequence[str]) -> object:
    names_a_unit = isinstance(fact, Unit) or (isinstance(fact, list) and units_in(fact))
    has_number = not names_a_unit and any(map(str.isdigit, in_words(fact)))
    return because(fact, "{why}", why=run_on(why)) if has_number else fact


def _with_formula(board: Board, rule: str, fact: object, formula: str) -> object:
    """A number that the rule named with `let` is explained by that line, and its parameters."""
    numbers = fact if isinstance(fact, list) else [fact]
    if not formula or not all(isinstance(each, int | float) for each in numbers):
        return fact
    used = re.findall(r"\w+", formula)
    settings = [
        f"{name} is {in_words(value, board)}"
        for name, value in board.rules.settings.get(rule, {}).items()
        if name in used
    ]
    return because(
        fact,
        "The rule \u201c{title}\u201d works this out as {formula}.{settings}",
        title=board.rules.title_of(rule),
        formula=formula,
        settings=f" In this game, {listing(settings)}." if settings else "",
    )


def cost_of_facts(facts: Sequence[object]) -> int:
    return sum(20 * len(fact) for fact in facts if isinstance(fact, list | Mapping))
