"""Estimates with 95% confidence intervals."""

import math
from typing import TypedDict

from attrs import define

_Z = 1.959964
_SMALL_T = (12.706, 4.303, 3.182, 2.776)


class Estimate(TypedDict):
    estimate: float
    low: float | None
    """With `high`, None if one game gives no idea of the spread."""
    high: float | None


def proportion(count: int, games: int) -> Estimate:
    """Wilson's score interval."""
    share, pull = count / games, _Z**2 / games
    centre = (share + pull / 2) / (1 + pull)
    half = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return _around(share, centre, half, floor=0)


def paired_change(gained: int, lost: int, games: int) -> Estimate:
    """The change in a proportion, by Agresti and Min: half a game is added to each kind of pair."""
    pairs, differing, net = games + 2, gained + lost + 1, gained - lost
    half = _Z * math.sqrt(differing - net**2 / pairs) / pairs
    return _around(net / games, net / pairs, half, floor=-1)


@define
class Mean:
    """A running mean and variance, by Welford's method."""

    count: int = 0
    value: float = 0
    _squares: float = 0

    def add(self, number: float) -> None:
        self.count += 1
        step = number - self.value
        self.value += step / self.count
        self._squares += step * (number - self.value)

    def estimate(self, floor: float = -math.inf) -> Estimate:
        """`floor` is the least that the number can be, where the interval is cut off."""
        if self.count < 2:
            return {"estimate": self.value, "low": None, "high": None}
        half = _student(self.count - 1) * math.sqrt(self._squares / (self.count - 1) / self.count)
        low = max(self.value - half, floor)
        return {"estimate": self.value, "low": low, "high": self.value + half}


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t. The series is within 0.3% from 5 degrees of freedom."""
    if freedom <= len(_SMALL_T):
        return _SMALL_T[freedom - 1]
    terms = ((_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96, 2.556)
    return _Z + sum(term / math.pow(freedom, power) for power, term in enumerate(terms, start=1))


def _around(estimate: float, centre: float, half: float, floor: float) -> Estimate:
    low, high = min(centre - half, estimate), max(centre + half, estimate)
    return {"estimate": estimate, "low": max(low, floor), "high": min(high, 1)}
