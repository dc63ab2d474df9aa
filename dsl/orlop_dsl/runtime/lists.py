"""Operations on lists. Those that go through a list count that work against the limit."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from orlop._base import RuleFault
from orlop._model import Board, Unit
from orlop_dsl.runtime.exports import exported
from orlop_dsl.runtime.guards import bounded

T = TypeVar("T")

LONGEST_LIST = 250_000


@exported
def paid(board: Board, items: Sequence[T], each: int) -> Sequence[T]:
    """A list, after counting the work of going through it against the limit."""
    board.spend(len(items) * each)
    return items


@exported
def searched(board: Board, items: Sequence[T]) -> Sequence[T]:
    """A list that the ruleset may have looked at every unit to make."""
    board.spend(len(items) + len(board.units))
    return items


@exported
def span(first: int, last: int) -> range:
    if last - first >= LONGEST_LIST:
        raise RuleFault(f"counts through more than {LONGEST_LIST:,} numbers")
    return range(first, last + 1)


@exported
def joined(board: Board, one: Sequence[T], other: Sequence[T]) -> Sequence[T]:
    if len(one) + len(other) > LONGEST_LIST:
        raise RuleFault(f"makes a list of more than {LONGEST_LIST:,} things")
    return paid(board, [*one, *other], 1)


@exported
def without(board: Board, items: Sequence[T], item: T) -> list[T]:
    rest = list(paid(board, items, 2))
    if item in rest:
        rest.remove(item)
    return rest


@exported
def nth(items: Sequence[T], place: int) -> T:
    if not 1 <= place <= len(items):
        raise RuleFault(f"asks for item {place} of a list of {len(items)}")
    return items[place - 1]


@exported
def first(items: Sequence[T]) -> T | None:
    return items[0] if items else None


@exported
def total(items: Iterable[float]) -> float:
    # Added one by one, because Python's own sum rounds differently from version to version.
    result: float = 0
    for item in items:
        result += item
    return bounded(result)


@exported
def least(items: Sequence[float]) -> float | None:
    return min(items, default=None)


@exported
def most(items: Sequence[float]) -> float | None:
    return max(items, default=None)


@exported
def nearest(
    board: Board, distance: Callable[..., float], units: Sequence[Unit], unit: Unit
) -> Unit | None:
    others = (other for other in paid(board, units, 20) if other is not unit)
    return min(others, key=lambda other: distance(board, unit, other), default=None)


@exported
def within(
    board: Board, distance: Callable[..., float], units: Sequence[Unit], reach: float, unit: Unit
) -> list[Unit]:
    others = (other for other in paid(board, units, 20) if other is not unit)
    return [other for other in others if distance(board, unit, other) <= reach]
