"""Totals over an experiment's games, in memory that does not grow with their number."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Protocol

from orlop import Result
from orlop._game import Account
from orlop_apps.lab import workers
from orlop_apps.lab.batches import Row
from orlop_apps.lab.experiments import Experiment, Variant
from orlop_apps.lab.intervals import Estimate, Mean, paired_change, proportion

_NO_CHANGE: Estimate = {"estimate": 0.0, "low": 0.0, "high": 0.0}


def _measures(result: Result) -> Iterator[tuple[tuple[str, str], float]]:
    yield ("rounds", ""), result.rounds
    for side, points in result.score.items():
        yield ("score", side), points
        yield ("losses", side), result.losses[side]


class _Tally:
    """Running means of one variant's rounds, scores and losses."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.games = 0
        self.means: defaultdict[tuple[str, str], Mean] = defaultdict(Mean)

    def by_side(self, figure: Callable[[str], Any]) -> dict[str, Any]:
        return {side: figure(side) for side in self.variant.setup.opening.sides}

    def estimates(self, ending: str = "", floor: float = -math.inf) -> dict[str, Any]:
        """`floor` holds for rounds and losses only, since a score can be negative."""
        means = self.means
        return {
            f"rounds{ending}": means["rounds", ""].estimate(floor),
            f"score{ending}": self.by_side(lambda side: means["score", side].estimate()),
            f"losses{ending}": self.by_side(lambda side: means["losses", side].estimate(floor)),
        }


class _Games(_Tally):
    """Totals of one variant's games."""

    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        self.wins: Counter[tuple[str, str | None]] = Counter()
        self.lengths: Counter[int] = Counter()
        self.fired_in_games: Counter[str] = Counter()
        self.fired_in_rounds: Counter[str] = Counter()

    def add(self, outcome: Account) -> None:
        result, fired = outcome.result, outcome.fired
        self.games += 1
        self.lengths[result.rounds] += 1
        for key in (("", result.winner), *result.honours.items()):
            self.wins[key] += 1
        for key, number in _measures(result):
            self.means[key].add(number)
        for rule, rounds in fired.items():
            self.fired_in_games[rule] += 1
            self.fired_in_rounds[rule] += rounds

    def summary(self) -> dict[str, Any]:
        honours = self.variant.setup.rulebook.ruleset.honours
        return {
            "wins": self._wins(""),
            **{f"{name}_wins": self._wins(name) for name in honours},
            "draws": self.wins["", None],
            "mean_rounds": self.means["rounds", ""].value,
            "mean_score": self.by_side(lambda side: self.means["score", side].value),
            "win_rate": self.by_side(lambda side: proportion(self.wins["", side], self.games)),
            **self.estimates(floor=0),
            "lengths": dict(sorted(self.lengths.items())),
        }

    def fired(self) -> dict[str, Any]:
        """None stands for a rule that only changes tables or phases, and so never fires."""
        return {
            rule: {
                "games": self.fired_in_games[rule],
                "rounds_a_game": self.fired_in_rounds[rule] / self.games,
            }
            if rule in self.variant.setup.rulebook.active
            else None
            for rule in self.variant.counted
        }

    def _wins(self, honour: str) -> dict[str, int]:
        return self.by_side(lambda side: self.wins[honour, side])


class _Changes(_Tally):
    """Totals of how one variant's games differ from the baseline's, seed by seed."""

    def __init__(self, variant: Variant) -> None:
        super().__init__(variant)
        self.differing = 0
        self.gained: Counter[str | None] = Counter()
        self.lost: Counter[str | None] = Counter()

    def add(self, before: Result, after: Result) -> None:
        self.games += 1
        self.differing += before != after
        if before.winner != after.winner:
            self.gained[after.winner] += 1
            self.lost[before.winner] += 1
        old = dict(_measures(before))
        for key, number in _measures(after):
            self.means[key].add(number - old[key])

    def summary(self) -> dict[str, Any]:
        def change(side: str) -> Estimate:
            if not self.differing:
                return _NO_CHANGE
            return paired_change(self.gained[side], self.lost[side], self.games)

        return {
            "games_changed": self.differing,
            "win_rate_change": self.by_side(change),
            **self.estimates("_change"),
        }


class Progress(NamedTuple):
    played: int
    expected: int
    doing: str = ""


class Study(Protocol):
    """Games that are played to answer a question. Add each of its rows to it, as it comes."""

    @property
    def games(self) -> int:
        """How many the summary would be of. With none, there is no summary."""

    def progress(self) -> Progress: ...

    def rows(self, pool: workers.WorkerPool) -> Iterator[Row]: ...

    def add(self, row: Row) -> None: ...

    def summary(self) -> dict[str, Any]: ...


class Totals:
    """A `Study` of a fixed number of games: what an experiment has found so far."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self._games = [_Games(variant) for variant in experiment.variants]
        self._changes = [_Changes(variant) for variant in experiment.variants[1:]]

    @property
    def games(self) -> int:
        return self._games[0].games

    def progress(self) -> Progress:
        return Progress(self.games, self.experiment.games)

    def rows(self, pool: workers.WorkerPool) -> Iterator[Row]:
        return workers.rows(self.experiment, pool)

    def add(self, row: Row) -> None:
        for tally, outcome in zip(self._games, row.outcomes, strict=True):
            tally.add(outcome)
        for changes, outcome in zip(self._changes, row.outcomes[1:], strict=True):
            changes.add(row.outcomes[0].result, outcome.result)

    def fired(self) -> dict[str, Any]:
        """How often each counted rule came into play, in the first variant."""
        return self._games[0].fired()

    def summary(self) -> dict[str, Any]:
        """JSON-ready. It needs at least one game."""
        experiment, (first, *others) = self.experiment, self._games
        heading = {
            "title": first.variant.setup.title,
            "games": self.games,
            "games_wanted": experiment.games,
            "seed": experiment.seed,
            "players": dict(experiment.players),
        }
        if not others:
            return heading | first.summary()
        changed, *sweep = [
            {
                "label": games.variant.label,
                **changes.summary(),
                "fired": first.fired() | games.fired(),
                "after": games.summary(),
            }
            for games, changes in zip(others, self._changes, strict=True)
        ]
        curve = {"sweep": {"param": experiment.swept, "points": sweep}} if sweep else {}
        return heading | {"before": first.summary()} | changed | curve
