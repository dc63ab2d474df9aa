"""A rule's text. It remembers which units it mentions, so that hidden ones stay hidden."""

from collections.abc import Mapping, Sequence
from typing import Any

from orlop._base import RuleFault
from orlop._model import Board, TextWithUnits, Unit, in_words, units_in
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
    board: Board, rule: str, template: str, facts: Sequence[object], to: Unit | str | None
) -> None:
    board.spend(cost_of_facts(facts))
    if board.logging:
        named = {f"f{place}": fact for place, fact in enumerate(facts)}
        board.umpire.say(template, named, to.side if isinstance(to, Unit) else to, rule)


def cost_of_facts(facts: Sequence[object]) -> int:
    return sum(20 * len(fact) for fact in facts if isinstance(fact, list | Mapping))
