"""Choices that have to be made, though rules may forbid some of their options."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from orlop.kit import Board, Question, Unit

T = TypeVar("T")


def allowed(options: Sequence[T], why_not: Callable[[T], str | None]) -> list[T]:
    """The options that are not forbidden. The game has to go on, so if all are, none is."""
    return [option for option in options if not why_not(option)] or list(options)


def ask_allowed(
    battle: Board,
    question: Question,
    who: Unit | str,
    options: Sequence[T],
    default: T,
    why_not: Callable[[T], str | None],
) -> T:
    """Have a side choose among the `allowed` options. If bans leave only one, it is not asked."""
    left = allowed(options, why_not)
    if len(left) == 1 < len(options):
        return left[0]
    return battle.ask(question, who, left, default if default in left else left[0])
