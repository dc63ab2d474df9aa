"""Finding the value of a setting that makes a scenario fairest.

A few values hold a contest: they play the same seeds in stages, and any that is plainly less fair
than the best drops out. In a wide range, games are played wherever the lead seems to change sides.
A value that either way picks was probably lucky, so it is judged on seeds that nothing has used.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from attrs import evolve

from orlop_apps.lab import workers
from orlop_apps.lab.balancing.setting_trials import Trial, crossing, range_of
from orlop_apps.lab.balancing.stopping import PRECISION
from orlop_apps.lab.balancing.until_sure import Balance
from orlop_apps.lab.batches import Row
from orlop_apps.lab.experiments import (
    SEEDS_PER_RUN,
    Experiment,
    Variant,
    notices_of,
    values_in,
    variant_alone,
)
from orlop_apps.lab.setup_recipes import Recipe
from orlop_apps.lab.totals import Progress

_STAGES = (20, 40, 80, 160, 320)
"""How many games each value that is still in a contest has played, after each stage."""
_GAMES_A_STAGE = 960
"""The most that those values may have played between them, which limits their number."""
_STEPS, _GAMES_A_STEP = 12, 40
"""In a wide range."""
_MOST_CONFIRMATIONS = 3


class SettingSearch:
    """A `Study` that searches for the fairest value, and is then a `Balance` of that."""

    def __init__(
        self,
        recipe: Recipe,
        setting: tuple[str, str],
        players: Mapping[str, str],
        seed: int,
        games: int,
    ) -> None:
        """`setting` is a name and its values. `games` limits each stage and each confirmation."""
        self._recipe, (self._name, values) = recipe, setting
        self._range = range_of(recipe, self._name, values)
        self._trials: dict[str, Trial] = {}
        first, *_ = map(self._trial, self._range.points() if self._range else values_in(values))
        self._experiment = Experiment((first.variant,), players, seed, games)
        self._unused_seed = SEEDS_PER_RUN // 2
        self._playing: Sequence[Trial] = ()
        self._progress = Progress(0, 1)
        self._matters = False
        self._searched: dict[str, Balance] = {}
        """Each value's games in the search, which are reported only if that is cut short."""
        self._confirmations: dict[str, Balance] = {}

    @property
    def notices(self) -> list[str]:
        return notices_of(trial.variant for trial in self._trials.values())

    @property
    def games(self) -> int:
        return sum(trial.games for trial in self._trials.values())

    @property
    def finished(self) -> bool:
        return bool(self._confirmations) and self._latest.finished

    @property
    def variant(self) -> Variant:
        return self._trials[self._fairest].variant

    def progress(self) -> Progress:
        if not self._confirmations:
            return self._progress
        value = next(reversed(self._confirmations))
        return self._latest.progress()._replace(doing=f"Confirming {self._name}={value}")

    def rows(self, pool: workers.WorkerPool) -> Iterator[Row]:
        yield from self._search(pool)
        while len(self._confirmations) < _MOST_CONFIRMATIONS and (trial := self._candidate()):
            # The first plays the run's usual seeds, as the scenario would if it were written so.
            skipped = len(self._confirmations) * self._experiment.games
            variants = (variant_alone(trial.variant.recipe),)
            balance = Balance(evolve(self._experiment, variants=variants, skipped=skipped))
            self._playing, self._confirmations[trial.value] = [trial], balance
            yield from balance.rows(pool)
            if balance.is_fair or not (balance.settled and self._matters):
                return

    def add(self, row: Row) -> None:
        for trial, game in zip(self._playing, row.outcomes, strict=True):
            trial.add(game.result)
        if self._confirmations:
            self._latest.add(row)
        else:
            for trial, game in zip(self._playing, row.outcomes, strict=True):
                self._searched[trial.value].add(Row(row.seed, [game]))
            self._matters |= any(game.result != row.outcomes[0].result for game in row.outcomes)
            self._progress = self._progress._replace(played=self._progress.played + 1)

    def summary(self) -> dict[str, Any]:
        trials = [trial for trial in self._trials.values() if trial.games]
        if self._range:
            trials.sort(key=lambda trial: float(trial.value))
        if self._confirming:
            summary = self._confirmations[self._fairest].summary()
        else:
            # The games that picked a value cannot also settle how fair it is.
            summary = self._searched[self._fairest].summary() | {"settled": False, "fair": False}
        return summary | {
            "even": {
                "setting": self._name,
                "value": self._fairest,
                "search_finished": self._confirming,
                "matters": self._matters,
                "tried": [trial.summary() for trial in trials],
            }
        }

    def _search(self, pool: workers.WorkerPool) -> Iterator[Row]:
        trials, most = list(self._trials.values()), self._experiment.games
        for played, games in pairwise(dict.fromkeys([0, *(min(each, most) for each in _STAGES)])):
            trials = trials[: _GAMES_A_STAGE // games]
            yield from self._play(trials, games - played, pool)
            if self._at_the_crossing():
                yield from self._home_in(pool)
                return
            best, *rest = sorted(trials, key=lambda trial: trial.unfairness)
            trials = [best, *(each for each in rest if each.least_lead <= best.lead + PRECISION)]
            hopeless = all(trial.least_lead > PRECISION for trial in trials)
            if len(trials) == 1 or (played and (hopeless or not self._matters)):
                return

    def _home_in(self, pool: workers.WorkerPool) -> Iterator[Row]:
        for _ in range(_STEPS):
            for value in self._at_the_crossing()[:1]:
                games = min(_GAMES_A_STEP, self._experiment.games)
                yield from self._play([self._trial(value)], games, pool)

    def _play(self, trials: list[Trial], games: int, pool: workers.WorkerPool) -> Iterator[Row]:
        what = (
            f"{len(trials)} values of {self._name}"
            if trials[1:]
            else f"{self._name}={trials[0].value}"
        )
        self._playing, self._progress = trials, Progress(0, games, f"Trying {what}")
        variants = tuple(trial.variant for trial in trials)
        for trial in trials:
            alone = evolve(self._experiment, variants=(trial.variant,))
            self._searched.setdefault(trial.value, Balance(alone))
        stage = evolve(self._experiment, variants=variants, games=games, skipped=self._unused_seed)
        self._unused_seed += games
        return workers.rows(stage, pool)

    def _candidate(self) -> Trial | None:
        """The value to confirm next. After the first, it must be one that could be fair."""
        played = self._by_promise()
        for trial in (*map(self._trial, self._at_the_crossing()), *played):
            could_be_fair = not trial.games or trial.least_lead <= PRECISION
            if trial.value not in self._confirmations and could_be_fair:
                return trial
        return None if self._confirmations else min(played, key=lambda trial: trial.unfairness)

    def _by_promise(self) -> list[Trial]:
        """The fairest first, but those that dropped out early come last, since they say little."""
        played = [trial for trial in self._trials.values() if trial.games]
        longest = max(trial.games for trial in played)
        return sorted(played, key=lambda trial: (trial.games < longest, trial.unfairness))

    def _at_the_crossing(self) -> list[str]:
        """In a wide range: the two values between which the lead seems to change sides."""
        if not (self._range and self._range.is_wide):
            return []
        number = crossing(self._trials.values())
        return [] if number is None else self._range.around(number)

    def _trial(self, value: str) -> Trial:
        if value not in self._trials:
            self._trials[value] = Trial(value, self._recipe.with_setting(self._name, value))
        return self._trials[value]

    @property
    def _latest(self) -> Balance:
        return next(reversed(self._confirmations.values()))

    @property
    def _confirming(self) -> bool:
        return any(balance.games for balance in self._confirmations.values())

    @property
    def _fairest(self) -> str:
        if not self._confirming:
            return self._by_promise()[0].value

        def unfairness(value: str) -> tuple[bool, bool, tuple[float, float]]:
            balance = self._confirmations[value]
            return not balance.is_fair, not balance.settled, self._trials[value].unfairness

        played = (value for value, balance in self._confirmations.items() if balance.games)
        return min(played, key=unfairness)
