"""The exact coverage of the intervals of `orlop balance`, with its early stop.

A game, or a pair of games, has one of three outcomes. The chance that play reaches a given count of
each without having stopped does not depend on the true rates, once the counts are given. So it is
worked out once, and then weighted for any rates by the multinomial distribution.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from orlop_apps.lab.balancing.stopping import PRECISION, Rate, is_look

Array = Any
_NEGLIGIBLE = 1e-12


class Measure(NamedTuple):
    """A figure that is reported, by what each of the three outcomes adds to it."""

    least: int
    values: tuple[float, float, float]

    def rate(self, counts: tuple[Array, Array, Array]) -> Rate:
        """One `Rate` of arrays, so that the product's own arithmetic is what is checked."""
        total, squares = (
            sum(value**power * each for value, each in zip(self.values, counts, strict=True))
            for power in (1, 2)
        )
        return Rate(self.least, sum(counts), total, squares)


ALONE = (Measure(0, (1, 0, 0)), Measure(0, (0, 1, 0)), Measure(0, (1, 0, 0.5)))
"""Of a win, a loss and a draw: each side's wins, and the first side's share."""
PAIRED = (Measure(-1, (1, -1, 0)),)
"""Of a win gained, a win lost and no change: the change in wins."""


class Stops:
    """Every count of outcomes at which play can stop. What goes on past `most` counts as a miss."""

    def __init__(self, measures: tuple[Measure, ...], most: int = 2_000) -> None:
        self.measures = measures
        first, second, third, unstopped = map(np.concatenate, zip(*self._found(most), strict=True))
        self.counts = first, second, third
        self.games = first + second + third
        factorial = np.concatenate([[0], np.cumsum(np.log(np.arange(1, most + 1)))])
        orders = factorial[self.games] - factorial[first] - factorial[second] - factorial[third]
        self._log_paths = np.log(unstopped) + orders
        rates = [measure.rate(self.counts) for measure in measures]
        self._intervals: list[tuple[Array, Array]] = [
            (rate.total / rate.games, rate.reach) for rate in rates
        ]
        self._shares = first / self.games, second / self.games

    def at(self, first: float, second: float) -> tuple[float, float]:
        """Given two outcomes' chances: the least coverage of a measure, and the mean games."""
        chances = np.array([first, second, max(1 - first - second, 0)])
        logs = np.log(np.maximum(chances, 1e-300))
        near = np.flatnonzero(
            (abs(self._shares[0] - first) < 0.2) & (abs(self._shares[1] - second) < 0.2)
        )
        likelihood = sum(log * each[near] for log, each in zip(logs, self.counts, strict=True))
        chance = np.exp(self._log_paths[near] + likelihood)
        covered = (
            chance[abs(mean[near] - chances @ measure.values) <= reach[near]].sum()
            for measure, (mean, reach) in zip(self.measures, self._intervals, strict=True)
        )
        return min(covered), chance @ self.games[near]

    def _found(self, most: int) -> Iterator[tuple[Array, ...]]:
        going = np.ones((1, 1))
        for games in range(1, most + 1):
            first, second = np.ogrid[: games + 1, : games + 1]
            before, going = going, np.zeros((games + 1, games + 1))
            going[:-1, :-1] = before * np.maximum(games - first[:-1] - second[:, :-1], 0)
            going[1:, :-1] += before * first[1:]
            going[:-1, 1:] += before * second[:, 1:]
            going /= games
            if is_look(games):
                going[going < _NEGLIGIBLE] = 0
                first, second = np.nonzero(going)
                if not len(first):
                    return
                counts = first, second, games - first - second
                stop = np.all([each.rate(counts).reach <= PRECISION for each in self.measures], 0)
                yield *(each[stop] for each in counts), going[first[stop], second[stop]]
                going[first[stop], second[stop]] = 0
