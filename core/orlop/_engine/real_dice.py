"""The questions that are put to people who roll real dice, and draw real cards."""

import traceback
from collections.abc import Callable, Sequence
from typing import NamedTuple

from attrs import frozen

from orlop._model import Preview, Question, Unit
from orlop._rules import LOCATOR, ComposedRulebook

DIE = "die"
"""The kind of decision, for a draw too."""


@frozen(kw_only=True)
class DieQuestion(Question):
    """Asks for one die of a roll, or for one thing that was drawn."""

    purpose: str
    sides: int
    count: int = 1
    """How many dice the whole roll has."""
    entered: tuple[int, ...] = ()
    """The faces of the roll that have been given so far."""
    is_draw: bool = False


class EnteredDie(NamedTuple):
    """A die that a person gave, with what it was taken for."""

    side: str
    number: int
    """Its place among the side's answers."""
    meaning: tuple[str | None, str, int, int, str]
    """The unit, the purpose, the sides, its place in the roll, and the name of what it drew."""


def question_for_die(
    rules: ComposedRulebook,
    unit: Unit | None,
    purpose: str,
    sides: int,
    count: int,
    entered: Sequence[int],
) -> DieQuestion:
    dice = f"a d{sides}" if count == 1 else f"{count}d{sides}"
    words = rules.ruleset.paperwork.rolls.get(purpose) or _made_up(rules, unit, purpose)
    so_far = f" So far: {' '.join(map(str, entered))}." if entered else ""
    return DieQuestion(
        DIE,
        f"Roll {dice} {words}.",
        about=f"This is die {len(entered) + 1} of {count}.{so_far}" if count > 1 else "",
        purpose=purpose,
        sides=sides,
        count=count,
        entered=tuple(entered),
    )


def question_for_draw(
    who: Unit | str | None, purpose: str, among: int, name: Callable[[int], str], thing: str
) -> DieQuestion:
    ending = "did you draw" if isinstance(who, str) else "was drawn" + " for {unit}" * bool(who)
    return DieQuestion(
        DIE,
        f"Which {thing} {ending}?",
        lambda board, decision, number: Preview(name(number), family=name(number)),
        purpose=purpose,
        sides=among,
        is_draw=True,
    )


def _made_up(rules: ComposedRulebook, unit: Unit | None, purpose: str) -> str:
    """Words for a roll that the ruleset does not know of, from its name and the rule making it."""
    name = purpose.replace("-", " ").replace("_", " ")
    if rule := _rule_running(rules):
        title = rules.title_of(rule)
        name = title if name in title.lower() else f"{title}: {name}"
    name = name.replace("{", "{{").replace("}", "}}")
    return f"for {{unit}} ({name})" if unit else f"({name})"


def _rule_running(rules: ComposedRulebook) -> str | None:
    for frame, line in traceback.walk_stack(None):
        if locate := frame.f_globals.get(LOCATOR):
            return str(locate(line)[0])
        if rule := rules.rule_by_code.get(frame.f_code):
            return rule
    return None
