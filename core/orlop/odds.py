"""Exact chances, found by playing something out with every way that its dice could fall."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import TYPE_CHECKING, Any

from attrs import frozen

from orlop.board import Board
from orlop.errors import InputError, Source, suggest
from orlop.generation import scenario_text
from orlop.limits import blaming_rules
from orlop.players import Player
from orlop.records import Snapshot
from orlop.rounds import take_step
from orlop.running import unattended
from orlop.scenario import prepare
from orlop.spelling import spelt

if TYPE_CHECKING:
    from orlop.ruleset import Ruleset

Chances = dict[int, Fraction]
Faces = tuple[int, ...]

MOST_OUTCOMES = 500_000
_CONTENT = Player("content", "Takes every default.")


@frozen
class Odds:
    description: str
    unit: str
    """What is being counted, such as damage."""
    chances: Chances


@frozen
class Wager:
    """How a ruleset answers `orlop odds`. Both functions take the terms as the user set them."""

    terms: Mapping[str, str]
    """Each with its usual value. One that ends in a dot stands for any that begin that way."""
    stage: Callable[[Mapping[str, str]], dict[str, Any]]
    """Gives the data of a scenario in which the thing can happen."""
    weigh: Callable[[Any, Mapping[str, str]], Odds]
    """Also takes that scenario's board, as the game starts."""


def odds_of(ruleset: "Ruleset", wishes: Mapping[str, str], **choices: Any) -> Odds:
    """`choices` are as for `prepare`."""
    if (wager := ruleset.wager) is None:
        raise InputError(f"{ruleset.title} does not work out odds.")
    terms = {name: usual for name, usual in wager.terms.items() if not name.endswith(".")}
    for name, value in wishes.items():
        head, dot, tail = name.partition(".")
        if not (term := spelt(head, terms)) or term + dot not in wager.terms:
            raise InputError(f"There is no term called '{name}'.{suggest(name, terms)}")
        terms[term + dot + tail] = value
    scenario = {"ruleset": ruleset.id, **wager.stage(terms)}
    source = Source("odds.yaml", scenario_text(scenario))
    try:
        setup = prepare(source, **choices)
    except InputError as error:
        if error.where and error.where.source.name == source.name:
            raise InputError(error.message) from None  # The user never saw that file.
        raise
    board = unattended(Snapshot(setup.opening), _CONTENT).board
    with blaming_rules(board):
        take_step(board)
        return wager.weigh(board, terms)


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
    board.umpire.take_snapshot()
    try:
        return _explore(board.umpire.snapshot, play, in_order=False)
    except _OrderMatters:
        return _explore(board.umpire.snapshot, play, in_order=True)


class _OrderMatters(Exception):
    pass


class _Unrolled(BaseException):
    """Play has come to a roll that its script has no faces for."""


class _Script:
    def __init__(self, throws: tuple[Faces, ...]) -> None:
        self._throws = iter(throws)

    def roll(self, owner: str, purpose: str, sides: int, count: int) -> list[int]:
        if (faces := next(self._throws, None)) is None:
            raise _Unrolled(sides, count)
        return list(faces)


def _explore(snapshot: Snapshot, play: Callable[[Any], int], in_order: bool) -> Chances:
    def outcome(throws: tuple[Faces, ...]) -> int:
        umpire = unattended(snapshot, _CONTENT)
        umpire.dice = _Script(throws)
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
        except _Unrolled as roll:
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
