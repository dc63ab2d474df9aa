"""Totals of how games went: their endings, lulls and margins, and the choices that rules added."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from orlop import Result, Setup
from orlop._game import TIMED_OUT, Account, ChoiceName, choices_added, endings_of
from orlop_apps.lab.intervals import Mean, paired_change

LONG_LULL = 20
"""A game has stalled if it goes this many rounds without action."""
_MOST_ANSWERS = 6
"""A question with more answers than this is reported only as a whole."""


def margin(result: Result, side: str) -> float:
    """A side's lead on points over the best of the others."""
    others = (points for other, points in result.score.items() if other != side)
    return result.score[side] - max(others, default=0)


class GameDetails:
    """How one variant's games went."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._margins = {side: Mean() for side in setup.opening.sides}
        self._endings: Counter[str] = Counter()
        self._stalled = 0
        self.first_stalled: int | None = None
        self._offered: Counter[ChoiceName] = Counter()
        self._taken: Counter[ChoiceName] = Counter()
        self._first_seeds: dict[tuple[str | None, str, int], int] = {}
        self._kinds: Counter[tuple[str | None, str, int]] = Counter()
        """Games by their winner, ending and length."""

    def add(self, seed: int, game: Account) -> None:
        for side, mean in self._margins.items():
            mean.add(margin(game.result, side))
        self._endings[game.ending] += 1
        if max(game.approach, game.lull) >= LONG_LULL:
            self.first_stalled = self.first_stalled if self._stalled else seed
            self._stalled += 1
        self._offered.update(game.offered)
        self._taken.update(game.taken)
        kind = game.result.winner, game.ending, game.result.rounds
        self._kinds[kind] += 1
        self._first_seeds.setdefault(kind, seed)

    def typical_seed(self) -> int:
        """Of the games with the commonest winner, and then ending, one of the median length."""
        kinds = list(self._kinds.elements())
        for part in (0, 1):
            ((commonest, _),) = Counter(kind[part] for kind in kinds).most_common(1)
            kinds = [kind for kind in kinds if kind[part] == commonest]
        return self._first_seeds[sorted(kinds, key=lambda kind: kind[2])[len(kinds) // 2]]

    def summary(self) -> dict[str, Any]:
        words = endings_of(self._setup.rulebook.ruleset)
        return {
            "margin": {side: mean.estimate() for side, mean in self._margins.items()},
            "endings": {
                ending: {"games": games, "about": words.get(ending, ending)}
                for ending, games in self._endings.most_common()
            },
            "stalled": self._stalled,
            "timed_out": self._endings[TIMED_OUT],
            "choices": [
                {**choice._asdict(), "offered": self._offered[choice], "taken": self._taken[choice]}
                for choice in self._choices()
            ],
        }

    def _choices(self) -> Iterator[ChoiceName]:
        """A question is reported as a whole, or else by its answers if they are few and named."""
        every = sorted({*choices_added(self._setup.rulebook), *self._offered})
        for _, group in groupby(every, lambda choice: (choice.rule, choice.kind)):
            first, *answers = group
            if first.name:
                yield from (first, *answers)
            elif answers and len(answers) <= _MOST_ANSWERS and answers[0].name != "yes":
                yield from answers
            else:
                yield first


class DetailChanges:
    """How each game went differently from the baseline's game of the same seed."""

    def __init__(self, sides: tuple[str, ...]) -> None:
        self._games = 0
        self._margins = {side: Mean() for side in sides}
        self._gained: Counter[str] = Counter()
        self._lost: Counter[str] = Counter()
        self.turned: defaultdict[str | None, dict[str | None, int]] = defaultdict(dict)
        """The first seed whose winner changed, by the new winner and then the old."""

    def add(self, seed: int, before: Account, after: Account) -> None:
        self._games += 1
        for side, mean in self._margins.items():
            mean.add(margin(after.result, side) - margin(before.result, side))
        if before.ending != after.ending:
            self._gained[after.ending] += 1
            self._lost[before.ending] += 1
        if before.result.winner != after.result.winner:
            self.turned[after.result.winner].setdefault(before.result.winner, seed)

    def summary(self) -> dict[str, Any]:
        return {
            "margin_change": {side: mean.estimate() for side, mean in self._margins.items()},
            "ending_change": {
                ending: paired_change(self._gained[ending], self._lost[ending], self._games)
                for ending in sorted(self._gained | self._lost)
            },
        }
