"""The arithmetic of values: how several rules' modifiers make one number."""

import math
import operator
from collections.abc import Callable, Sequence
from itertools import pairwise

from orlop._base import LARGEST_NUMBER, SIGNS_JOINED, RuleError, RuleValue
from orlop._model import DECIMAL, WHOLE, Board, ExplainedFloat, ExplainedInt, Term, Working
from orlop._rules.parts import Modifier
from orlop._rules.vocabulary import Word

# Within a stage the order makes no difference, except that a ceiling beats a floor.
STAGES = (("set",), ("add", "subtract"), ("multiply",), ("divide",), ("at_least", "at_most"))

APPLY: dict[str, Callable[[RuleValue, RuleValue], RuleValue]] = {
    "set": lambda _, amount: amount,
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": lambda number, divisor: round_down(number / divisor),
    "at_least": max,
    "at_most": min,
}

_OPPOSITE = {"add": "subtract", "subtract": "add"}

_Applied = tuple[Modifier, RuleValue]
"""A modifier, and the amount that it gave."""


def round_down(number: float) -> int:
    """As a person would: 4 divided by 0.8 is 5, though in binary it falls just short."""
    return math.floor(round(number, 9))


def compose_value(
    word: Word, modifiers: Sequence[Modifier], explain: bool
) -> Callable[..., object]:
    """The value's base with its modifiers applied, stage by stage."""
    stages = [
        [(each, APPLY[name]) for name in stage for each in modifiers if each.operation == name]
        for stage in STAGES
    ]
    stages = [stage for stage in stages if stage]
    certain = [(each, each.always) for each in modifiers if each.operation == "set"]
    for first, second in pairwise(pair for pair in certain if pair[1] is not None):
        if first[1] != second[1]:
            raise _clash(word, first, second)
    base, whole, numeric = word.base, word.returns == WHOLE, word.returns in (WHOLE, DECIMAL)

    def value(board: Board, *given: object) -> object:
        result = start = base(board, *given)
        applied: list[_Applied] = []
        for stage in stages:
            entering = result
            for modifier, apply in stage:
                amount = modifier.function(board, entering, *given)
                if amount is None:
                    continue
                if modifier.operation == "set" and applied and amount != result:
                    raise _clash(word, applied[-1], (modifier, amount))
                if modifier.operation == "divide" and amount == 0:
                    raise RuleError(f"The rule '{modifier.rule}' divides by zero.", modifier.where)
                result = apply(result, amount)
                if numeric and abs(result) > LARGEST_NUMBER:
                    raise _too_large(word, modifier)
                applied.append((modifier, amount))
            if whole and applied:
                result = round_down(result)
        if applied and explain and numeric:
            return _explained(word, start, [_term(board, *each) for each in applied], result)
        return result

    return value if explain or len(modifiers) > 1 else _usually_unchanged(word, modifiers[0], value)


def _usually_unchanged(
    word: Word, modifier: Modifier, in_full: Callable[..., object]
) -> Callable[..., object]:
    """A shortcut for a value with one modifier: skip the arithmetic when it does not apply.

    When it does apply it is called twice, which is safe because a modifier changes nothing.
    """
    base, amount = word.base, modifier.function

    def value(board: Board, *given: object) -> object:
        start = base(board, *given)
        return start if amount(board, start, *given) is None else in_full(board, *given)

    return value


def _term(board: Board, modifier: Modifier, amount: float) -> Term:
    """Adding -1 is shown as subtracting 1, and the reverse, so that no term has two signs."""
    operation: str = modifier.operation
    if operation in _OPPOSITE and board.rules.edition >= SIGNS_JOINED:
        operation, amount = _OPPOSITE[operation] if amount < 0 else operation, abs(amount)
    where = modifier.where.brief if modifier.where else ""
    return Term(modifier.rule, operation, float(amount), where)


def _explained(word: Word, base: float, terms: list[Term], total: float) -> float:
    number = ExplainedInt(total) if isinstance(total, int) else ExplainedFloat(total)
    working = Working(word.name, float(base), tuple(terms), float(total))
    number.workings = (*getattr(base, "workings", ()), working)
    return number


def _clash(word: Word, first: _Applied, second: _Applied) -> RuleError:
    return RuleError(
        f"{first[0].cited} sets {word.name} to {first[1]}, but {second[0].cited} sets it to "
        f"{second[1]}. Switch one off, or narrow its 'when'.",
        second[0].where,
    )


def _too_large(word: Word, modifier: Modifier) -> RuleError:
    return RuleError(
        f"The rule '{modifier.rule}' takes {word.name} past the limit of {LARGEST_NUMBER:,}.",
        modifier.where,
    )
