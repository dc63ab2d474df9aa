"""Exact chances, found by playing something out with every way that its dice could fall."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import Any

from orlop._base import InputError
from orlop._engine import Snapshot, trial_umpire, umpire_of
from orlop._model import Board
from orlop._players.players import TAKES_DEFAULTS
from orlop._rules import Chances

Faces = tuple[int, ...]

MOST_OUTCOMES = 500_000


def summed(one: Chances, other: Chances) -> Chances:
    """The chances of the sum of two things that do not affect each other."""
    total: Chances = {}
    for (first, chance), (second, other_chance) in product(one.items(), other.items()):
        total[first + second] = total.get(first + second, 0) + chance * other_chance
    return total


def mapped(chances: Chances, function: Callable[[int], int]) -> Chances:
    found: Chances = {}
    for value, chance in chances.items():
        result = int(function(value))
        found[result] = found.get(result, 0) + chance
    return dict(sorted(found.items()))


def every_outcome(board: Board, play: Callable[[Any], int]) -> Chances:
    """The chances of what `play` gives. It runs on copies, in which choices take their defaults."""
    umpire = umpire_of(board)
    umpire.take_snapshot()
    try:
        return _explore(umpire.snapshot, play, in_order=False)
    except _OrderMatters:
        return _explore(umpire.snapshot, play, in_order=True)


class _OrderMatters(Exception):
    pass


class _NeedsFaces(BaseException):
    """Play has come to a roll that no faces have been fixed for yet."""


class _FixedDice:
    """Dice that show the given faces, one throw after another."""

    def __init__(self, throws: tuple[Faces, ...]) -> None:
        self._throws = iter(throws)

    def roll(self, owner: str, purpose: str, sides: int, count: int) -> list[int]:
        if (faces := next(self._throws, None)) is None:
            raise _NeedsFaces(sides, count)
        return list(faces)


def _explore(snapshot: Snapshot, play: Callable[[Board], int], in_order: bool) -> Chances:
    def outcome(throws: tuple[Faces, ...]) -> int:
        umpire = trial_umpire(snapshot, TAKES_DEFAULTS)
        umpire.dice = _FixedDice(throws)
        return int(play(umpire.board))

    chances: Chances = {}
    branches: list[tuple[tuple[Faces, ...], Fraction]] = [((), Fraction(1))]
    opened = 0
    while branches:
        throws, chance = branches.pop()
        try:
            value = outcome(throws)
            # Sorted throws stand for all their orders, if turning them round changes nothing.
            if not in_order and outcome(tuple(faces[::-1] for faces in throws)) != value:
                raise _OrderMatters
        except _NeedsFaces as roll:
            for faces, share in _throws(*roll.args, in_order=in_order):
                if (opened := opened + 1) > MOST_OUTCOMES:
                    raise InputError(
                        f"Under these rules the dice can fall in over {MOST_OUTCOMES:,} ways that "
                        "matter. Try fewer dice."
                    ) from None
                branches.append(((*throws, faces), chance * share))
        else:
            chances[value] = chances.get(value, 0) + chance
    return dict(sorted(chances.items()))


def _throws(sides: int, count: int, *, in_order: bool) -> Iterator[tuple[Faces, Fraction]]:
    die, each = range(1, sides + 1), Fraction(1, sides**count)
    if in_order:
        yield from ((faces, each) for faces in product(die, repeat=count))
        return
    for faces in combinations_with_replacement(die, count):
        yield faces, each * (factorial(count) // prod(map(factorial, Counter(faces).values())))
