"""Checks on a value that cannot be made until the game is played."""

from typing import TypeVar

from orlop._base import LARGEST_NUMBER, RuleFault, listing
from orlop._model import Board
from orlop_dsl.runtime.exports import exported

T = TypeVar("T")


@exported
def bounded(number: float) -> float:
    if -LARGEST_NUMBER <= number <= LARGEST_NUMBER:
        return number
    raise RuleFault(f"works out a number past the limit of {LARGEST_NUMBER:,}")


@exported
def some(value: T | None, name: str) -> T:
    if value is None:
        raise RuleFault(f"uses '{name}' when it is none. Check first that it is not")
    return value


@exported
def a_side(board: Board, side: str) -> str:
    if side not in board.sides:
        raise RuleFault(f"names the side '{side}', but this game has {listing(board.sides)}")
    return side


@exported
def an_entry(board: Board, catalogue: str, id: int) -> int:
    if id not in board.rules.tables[catalogue]:
        raise RuleFault(f"names the {catalogue} {id}, which is not in this game")
    return id
