"""The values of a setting that is being made fair, and what their games so far suggest."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import Any, NamedTuple

from attrs import frozen

from orlop import InputError, Result
from orlop._base import spelt
from orlop_apps.lab.balancing.game_details import margin
from orlop_apps.lab.experiments import Variant
from orlop_apps.lab.intervals import proportion
from orlop_apps.lab.setup_recipes import Recipe

_POINTS = 9
_STANDARD_ERRORS = 2
_NUMBER = r"\s*(-?\d{1,9}(?:\.\d{1,9})?)\s*"


@frozen
class Range:
    """The numbers from `low` to `high`, to so many decimal places."""

    low: float
    high: float
    places: int

    @property
    def is_wide(self) -> bool:
        """Whether it has more values than its `points`."""
        return (self.high - self.low) * math.pow(10, self.places) >= _POINTS

    def points(self) -> list[str]:
        """A few values, evenly spread from end to end."""
        step = (self.high - self.low) / (_POINTS - 1)
        return list(dict.fromkeys(self._value(self.low + n * step) for n in range(_POINTS)))

    def around(self, number: float) -> list[str]:
        """The value on each side of a number, the nearer first."""
        scale = 10**self.places
        ends = (math.floor(number * scale) / scale, math.ceil(number * scale) / scale)
        return [self._value(end) for end in sorted(ends, key=lambda end: abs(end - number))]

    def _value(self, number: float) -> str:
        text = f"{min(max(number, self.low), self.high):z.{self.places}f}"
        return text.rstrip("0").rstrip(".") if self.places else text


def range_of(recipe: Recipe, name: str, values: str) -> Range | None:
    """None for a list of values. A range of decimals is cut into at least a hundred steps."""
    if not (found := re.fullmatch(rf"{_NUMBER}\.\.{_NUMBER}", values)):
        return None
    low, high = float(found[1]), float(found[2])
    if low >= high:
        raise InputError(f"A range starts at its lower end, as in 1..4, not '{values}'.")
    # Both ends are tried, so that a complaint is of a number that was typed.
    setup, _ = (recipe.with_setting(name, end).prepared() for end in found.groups())
    owner, _, wanted = name.rpartition(".")
    settings = setup.rulebook.settings
    params = settings.get(spelt(owner, settings) or "", {})
    typed = max(len(end.partition(".")[2]) for end in found.groups())
    if typed or isinstance(params.get(spelt(wanted, params) or ""), float):
        return Range(low, high, max(2 - math.floor(math.log10(high - low)), typed))
    return Range(low, high, 0)


class Trial:
    """One value's games."""

    def __init__(self, value: str, recipe: Recipe) -> None:
        self.value = value
        self.variant = Variant.of(recipe)
        self.games = 0
        self.sides = self.variant.setup.opening.sides
        self.wins = Counter(dict.fromkeys(self.sides, 0))
        self._points_ahead = 0.0

    def add(self, result: Result) -> None:
        self.games += 1
        self.wins.update(filter(None, [result.winner]))
        self._points_ahead += margin(result, self.sides[0])

    @property
    def lead(self) -> float:
        """The furthest that a side's part of the wins is from even. All draws is worst of all."""
        if not (won := self.wins.total()):
            return 1
        return max(abs(wins / won - 1 / len(self.sides)) for wins in self.wins.values())

    @property
    def least_lead(self) -> float:
        """The least that `lead` could well be, allowing for luck."""
        if not (won := self.wins.total()):
            return 1
        most, fewest = (proportion(end(self.wins.values()), won) for end in (max, min))
        even = 1 / len(self.sides)
        return max((most["low"] or 0) - even, even - (fewest["high"] or 0))

    @property
    def unfairness(self) -> tuple[float, float]:
        """Points settle which is the fairer of two values at which one side always wins."""
        return self.lead, abs(self._points_ahead) / self.games

    def summary(self) -> dict[str, Any]:
        draws = self.games - self.wins.total()
        return {"value": self.value, "games": self.games, "wins": dict(self.wins), "draws": draws}


class _Pool(NamedTuple):
    """The games that were won at one number, or at several that are next to each other."""

    won: int
    number: float
    lead: float
    """The first side's part of them, beyond an even part."""

    def is_beyond(self, other: "_Pool", way: int) -> bool:
        """Whether its lead is further that way, by more than luck would often make it."""
        error = math.sqrt(1 / self.won + 1 / other.won) / 2
        return (self.lead - other.lead) * way > _STANDARD_ERRORS * error

    def joined(self, other: "_Pool") -> "_Pool":
        won = self.won + other.won
        number = (self.number * self.won + other.number * other.won) / won
        return _Pool(won, number, (self.lead * self.won + other.lead * other.won) / won)


def crossing(trials: Iterable[Trial]) -> float | None:
    """The number at which the lead seems to pass from one side to the other, if it does.

    This is centred isotonic regression. The lead is taken to move one way as the number grows, so
    neighbours that do not clearly show that are pooled, and a line is drawn between the pools.
    """
    points = [
        _Pool(won, float(trial.value), trial.wins[trial.sides[0]] / won - 1 / len(trial.sides))
        for trial in sorted(trials, key=lambda trial: float(trial.value))
        if (won := trial.wins.total())
    ]
    way = 1 if points and points[0].lead < points[-1].lead else -1
    pools: list[_Pool] = []
    for point in points:
        pools.append(point)
        while pools[1:] and not pools[-1].is_beyond(pools[-2], way):
            pools[-2:] = [pools[-2].joined(pools[-1])]
    for left, right in pairwise(pools):
        if left.lead * right.lead <= 0:
            return left.number + (right.number - left.number) * left.lead / (left.lead - right.lead)
    return None
