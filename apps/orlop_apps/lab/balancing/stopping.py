"""When to stop playing, and intervals that stay valid although the games decide when.

This is a fixed-width sequential interval. It is looked at only after planned numbers of games, and
play stops at the first look at which it is narrow enough. A run of like results must not pass for
certainty, so the spread is worked out as if a few more games had gone each way. `_Z` and `_PADDING`
are chosen so that the coverage, which `benchmarks/lab.py` works out exactly, is at least 95%
whatever the true rates.
"""

import math
from collections.abc import Iterable

from attrs import define

from orlop_apps.lab.intervals import Estimate

PRECISION = 0.05
"""How far an interval may reach on either side of its estimate, for play to stop."""
FIRST_LOOK = 100
BETWEEN_LOOKS = 20
_Z = 2.08
_PADDING = 6


@define
class Rate:
    """The mean of a number that each game gives, from `least` to 1.

    That is 0 or 1 for a win, and -1, 0 or 1 for the change in wins between a pair of games.
    """

    least: int = 0
    games: int = 0
    total: float = 0
    squares: float = 0

    def add(self, number: float) -> None:
        self.games += 1
        self.total += number
        self.squares += number**2

    @property
    def reach(self) -> float:
        """Half the width of its interval."""
        at_each_end = _PADDING / (1 - self.least)
        padded = self.games + 2 * at_each_end
        mean = (self.total + at_each_end * (self.least + 1)) / padded
        variance = (self.squares + at_each_end * (self.least**2 + 1)) / padded - mean**2
        reach: float = _Z * (variance / self.games) ** 0.5
        return reach

    def estimate(self) -> Estimate:
        mean, reach = self.total / self.games, self.reach
        low, high = max(mean - reach, self.least), min(mean + reach, 1)
        return {"estimate": mean, "low": low, "high": high}


def is_look(games: int) -> bool:
    return games >= FIRST_LOOK and games % BETWEEN_LOOKS == 0


def is_settled(rates: Iterable[Rate]) -> bool:
    return all(is_look(rate.games) and rate.reach <= PRECISION for rate in rates)


def games_expected(rates: Iterable[Rate]) -> int:
    """About how many games it will take in all, to judge by those so far."""
    needed = (
        max(rate.games * (rate.reach / PRECISION) ** 2, rate.games) for rate in rates if rate.games
    )
    return max(math.ceil(max(needed, default=0) / BETWEEN_LOOKS) * BETWEEN_LOOKS, FIRST_LOOK)
