"""Finding the value of a setting that makes a scenario fairest.

The values play the same seeds, in stages, and those that are plainly less fair than the best drop
out after each. A wide range is tried at a few points, and then narrowed. The winner of such a
contest was probably lucky, so it is then judged on seeds that the search did not use.
"""

import re
from collections import Counter
from collections.abc import Generator, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from attrs import evolve, frozen

from orlop import InputError, Result
from orlop._base import spelt
from orlop_apps.lab import workers
from orlop_apps.lab.balancing import Balance
from orlop_apps.lab.batches import Row
from orlop_apps.lab.courses import margin
from orlop_apps.lab.experiments import (
    SEEDS_PER_RUN,
    Experiment,
    Variant,
    notices_of,
    values_in,
    variant_alone,
)
from orlop_apps.lab.findings import Progress
from orlop_apps.lab.intervals import proportion
from orlop_apps.lab.recipes import Recipe
from orlop_apps.lab.stopping import PRECISION

_STAGES = (20, 40, 80, 160, 320)
"""How many games each value that is still in has played, after each stage."""
_ROUGH_STAGES = _STAGES[:3]
_GAMES_A_STAGE = 960
"""The most that the values still in may have played between them, which limits their number."""
_POINTS = 9
_DECIMAL_NARROWINGS = 2
_MOST_CONFIRMATIONS = 3
_SEARCH_SEEDS = SEEDS_PER_RUN // 2
_NUMBER = r"\s*(-?\d{1,9}(?:\.\d{1,9})?)\s*"


@frozen
class _Range:
    low: float
    high: float
    whole: bool
    narrowed: int = 0

    @property
    def is_narrow(self) -> bool:
        """Whether its points are as close together as is worth trying."""
        return (
            self.high - self.low < _POINTS if self.whole else self.narrowed >= _DECIMAL_NARROWINGS
        )

    def points(self) -> list[str]:
        step = (self.high - self.low) / (_POINTS - 1)
        numbers = [*(self.low + index * step for index in range(_POINTS - 1)), self.high]
        return list(dict.fromkeys(str(round(n)) if self.whole else f"{n:.6g}" for n in numbers))


class _Trial:
    """One value's games in the search."""

    def __init__(self, value: str, recipe: Recipe) -> None:
        self.value = value
        self.variant = Variant.of(recipe)
        self.games = 0
        self._sides = self.variant.setup.opening.sides
        self._wins = Counter(dict.fromkeys(self._sides, 0))
        self._points_ahead = 0.0

    def add(self, result: Result) -> None:
        self.games += 1
        self._wins.update(filter(None, [result.winner]))
        self._points_ahead += margin(result, self._sides[0])

    @property
    def leader(self) -> str:
        return self._wins.most_common(1)[0][0]

    @property
    def lead(self) -> float:
        """The leader's part of the wins, beyond an even part. Nothing but draws is worst of all."""
        won = self._wins.total()
        return self._wins[self.leader] / won - 1 / len(self._sides) if won else 1

    @property
    def least_lead(self) -> float:
        """The least that `lead` could well be, allowing for luck."""
        if not (won := self._wins.total()):
            return 1
        return (proportion(self._wins[self.leader], won)["low"] or 0) - 1 / len(self._sides)

    @property
    def unfairness(self) -> tuple[float, float]:
        """Points settle which is the fairer of two values at which one side always wins."""
        return self.lead, abs(self._points_ahead) / self.games

    def summary(self) -> dict[str, Any]:
        draws = self.games - self._wins.total()
        return {"value": self.value, "games": self.games, "wins": dict(self._wins), "draws": draws}


class Evening:
    """A `Study` that searches for the fairest value, and is then a `Balance` of that."""

    def __init__(
        self,
        recipe: Recipe,
        setting: tuple[str, str],
        players: Mapping[str, str],
        seed: int,
        games: int,
    ) -> None:
        """`setting` is a name and its values. `games` is the most that any one value may play."""
        self._recipe, (self._name, values) = recipe, setting
        self._range = _range_of(recipe, self._name, values)
        self._values = (
            self._range.points() if self._range else list(dict.fromkeys(values_in(values)))
        )
        self._trials: dict[str, _Trial] = {}
        first = self._trials_of(self._values)[0]
        self._experiment = Experiment((first.variant,), players, seed, games)
        self._playing: Sequence[_Trial] = ()
        self._stage_length = 0
        self._first_results: dict[int, Result] = {}
        self._matters = False
        self._confirmations: dict[str, Balance] = {}

    @property
    def notices(self) -> list[str]:
        return notices_of(trial.variant for trial in self._trials.values())

    @property
    def games(self) -> int:
        return sum(balance.games for balance in self._confirmations.values())

    @property
    def finished(self) -> bool:
        return bool(self._confirmations) and self._latest.finished

    @property
    def variant(self) -> Variant:
        return self._confirmations[self._fairest].variant

    def progress(self) -> Progress:
        if self._confirmations:
            value = next(reversed(self._confirmations))
            return self._latest.progress()._replace(doing=f"Confirming {self._name}={value}")
        played = sum(trial.games for trial in self._playing)
        doing = f"Trying {len(self._playing or self._values)} values of {self._name}"
        return Progress(played, max(self._stage_length * len(self._playing), 1), doing)

    def rows(self, pool: workers.WorkerPool) -> Iterator[Row]:
        values, span = self._values, self._range
        while span and not span.is_narrow:
            trials = self._trials_of(values)
            best, *_ = yield from self._contest(trials, _ROUGH_STAGES, pool)
            if span := _narrowed(span, trials, best):
                values = span.points()
        best, *rest = yield from self._contest(self._trials_of(values), _STAGES, pool)
        hopeful = [trial for trial in rest if trial.least_lead <= 0 and self._matters]
        for trial in [best, *hopeful][:_MOST_CONFIRMATIONS]:
            variant = variant_alone(trial.variant.recipe)
            balance = Balance(evolve(self._experiment, variants=(variant,)))
            self._confirmations = {**self._confirmations, trial.value: balance}
            yield from balance.rows(pool)
            if balance.is_fair or not balance.settled:
                return

    def add(self, row: Row) -> None:
        if self._confirmations:
            self._latest.add(row)
            return
        for trial, game in zip(self._playing, row.outcomes, strict=True):
            trial.add(game.result)
            self._matters |= self._first_results.setdefault(row.seed, game.result) != game.result

    def summary(self) -> dict[str, Any]:
        trials = [trial for trial in self._trials.values() if trial.games]
        if self._range:
            trials.sort(key=lambda trial: float(trial.value))
        return self._confirmations[self._fairest].summary() | {
            "even": {
                "setting": self._name,
                "value": self._fairest,
                "matters": self._matters,
                "tried": [trial.summary() for trial in trials],
                "confirmed": [value for value, each in self._confirmations.items() if each.games],
            }
        }

    @property
    def _latest(self) -> Balance:
        return next(reversed(self._confirmations.values()))

    @property
    def _fairest(self) -> str:
        def unfairness(value: str) -> tuple[bool, bool, float]:
            balance = self._confirmations[value]
            share = max(each["estimate"] for each in balance.summary()["share"].values())
            return not balance.is_fair, not balance.settled, share

        return min(
            (value for value, each in self._confirmations.items() if each.games), key=unfairness
        )

    def _trials_of(self, values: Sequence[str]) -> list[_Trial]:
        for value in values:
            if value not in self._trials:
                self._trials[value] = _Trial(value, self._recipe.with_setting(self._name, value))
        return [self._trials[value] for value in values]

    def _contest(
        self, trials: list[_Trial], stages: Sequence[int], pool: workers.WorkerPool
    ) -> Generator[Row, None, list[_Trial]]:
        """Gives the values that are still in at the end, the fairest first."""
        most = self._experiment.games
        for played, games in pairwise([0, *(min(stage, most) for stage in stages)]):
            trials = trials[: _GAMES_A_STAGE // games]
            if behind := [trial for trial in trials if trial.games < games]:
                self._playing, self._stage_length = behind, games
                stage = evolve(
                    self._experiment,
                    variants=tuple(trial.variant for trial in behind),
                    games=games - played,
                    skipped=_SEARCH_SEEDS + played,
                )
                yield from workers.rows(stage, pool)
            best, *rest = sorted(trials, key=lambda trial: trial.unfairness)
            trials = [best, *(each for each in rest if each.least_lead <= best.lead + PRECISION)]
            hopeless = all(trial.least_lead > PRECISION for trial in trials)
            if len(trials) == 1 or (played and (hopeless or not self._matters)):
                break
        return trials


def _range_of(recipe: Recipe, name: str, values: str) -> _Range | None:
    """None for a list of values."""
    if not (found := re.fullmatch(rf"{_NUMBER}\.\.{_NUMBER}", values)):
        return None
    low, high = float(found[1]), float(found[2])
    if low >= high:
        raise InputError(
            f"A range goes from its lower end to its higher, as in 1..4, not '{values}'."
        )
    # Both ends are tried, so that a complaint is of a number that was typed.
    setup, _ = (recipe.with_setting(name, end).prepared() for end in found.groups())
    owner, _, wanted = name.rpartition(".")
    settings = setup.rulebook.settings
    params = settings.get(spelt(owner, settings) or "", {})
    decimal = isinstance(params.get(spelt(wanted, params) or ""), float)
    return _Range(low, high, whole=not decimal and "." not in found[1] + found[2])


def _narrowed(span: _Range, trials: Sequence[_Trial], best: _Trial) -> _Range | None:
    """Around the best, or else where the lead changes sides. None if there is no hope of either."""
    if best.least_lead <= PRECISION:
        place = trials.index(best)
        ends = trials[max(place - 1, 0)], trials[min(place + 1, len(trials) - 1)]
    elif crossings := [pair for pair in pairwise(trials) if pair[0].leader != pair[1].leader]:
        ends = min(crossings, key=lambda pair: pair[0].lead + pair[1].lead)
    else:
        return None
    return _Range(float(ends[0].value), float(ends[1].value), span.whole, span.narrowed + 1)
