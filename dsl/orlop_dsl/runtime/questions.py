"""Putting a rule's question to a player."""

from collections.abc import Callable, Sequence
from typing import Any

from orlop import Decision
from orlop._engine import described
from orlop._model import (
    UNSEEN,
    Board,
    Preview,
    Question,
    Unit,
    immutable,
    json_ready,
    label,
    may_know,
    units_in,
    why_not_see,
)
from orlop._rules import Description
from orlop_dsl.runtime.exports import exported
from orlop_dsl.runtime.wording import cost_of_facts, text


@exported
def ask(
    board: Board,
    who: Unit | str,
    rule: str,
    kind: str,
    template: str,
    facts: Sequence[object],
    options: Sequence[Any],
    default: Any,
    about: Callable[[Board, Unit | str], str] | None = None,
    describe: Callable[[Board, Unit | str, Any], Description | None] | None = None,
    routine: bool = False,
) -> Any:
    """The option chosen. A unit that the side cannot see is neither offered nor named.

    The last three come from the rule's `question` block, if it has one.
    """
    side = who.side if isinstance(who, Unit) else who

    def seen(thing: object) -> bool:
        return not why_not_see.is_hooked(board) or all(
            board.sees(side, unit) for unit in units_in(thing)
        )

    def masked(fact: object) -> object:
        if isinstance(fact, list):
            return [masked(item) for item in fact]
        if isinstance(fact, Unit):
            return board.name_of(fact) if seen(fact) else UNSEEN
        return fact if seen(fact) else "(unseen)"

    board.spend(50 * len(options) + cost_of_facts(facts))
    options = [None, *options] if default is None else options
    offered = list(dict.fromkeys(each for each in options if may_know(board, side, each)))
    if not offered:
        return default
    prompt = text(template, [masked(fact) for fact in facts]).replace("{", "{{").replace("}", "}}")
    sent = json_ready(immutable(offered))
    usual = sent[offered.index(default) if default in offered else 0]

    def preview(board: Board, decision: Decision, option: object) -> Preview:
        plain = _preview(board, decision, option)
        if describe is None or option not in sent:
            return plain
        with board.umpire.unpaid():
            said = describe(board.with_secrets_of(side), who, offered[sent.index(option)])
            return described(board, decision, plain, said) if said else plain

    explanation = about(board.with_secrets_of(side), who) if about else ""
    known = str(explanation) if may_know(board, side, explanation) else ""
    question = Question(
        kind, prompt, preview, routine=routine, about=known, rule=rule, mentions=facts
    )
    return offered[sent.index(board.ask(question, who, sent, usual))]


@exported
def side_and_unit(who: Unit | str) -> tuple[str, Unit | None]:
    return (who.side, who) if isinstance(who, Unit) else (who, None)


@exported
def tried(outcome: Callable[..., object], *given: object) -> Callable[[Board], object]:
    """An `outcome` block as a function of a copy of the board, which has its own units."""
    return lambda board: outcome(
        board, *(board.units[each.id] if isinstance(each, Unit) else each for each in given)
    )


@exported
def ask_secretly(
    board: Board, askees: Sequence[Unit | str], put: Callable[[Any], Any]
) -> list[tuple[Any, Any]]:
    """Each unit or side with its answer, once every answer is in."""

    def answers(side: str) -> dict[Any, Any]:
        return {each: put(each) for each in askees if getattr(each, "side", each) == side}

    given = {each: answer for own in board.sealed(answers).values() for each, answer in own.items()}
    return [(each, given[each]) for each in askees]


def _preview(board: Board, decision: Decision, option: object) -> Preview:
    unit = board.units.get(option) if isinstance(option, str) else None
    return Preview(unit.name, target=unit.id) if unit else Preview(label(option))
