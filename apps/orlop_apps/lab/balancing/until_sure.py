"""Playing one variant, or a pair, until it is known whom it favours."""

from collections.abc import Iterator, Mapping
from typing import Any

from orlop_apps.lab import workers
from orlop_apps.lab.balancing import stopping
from orlop_apps.lab.balancing.game_details import LONG_LULL, DetailChanges, GameDetails
from orlop_apps.lab.balancing.stopping import Rate
from orlop_apps.lab.batches import Row
from orlop_apps.lab.experiments import Experiment, Variant, notices_of
from orlop_apps.lab.intervals import proportion
from orlop_apps.lab.totals import Progress, Totals

NEARLY_ALWAYS = 0.9
_USUALLY = 0.75
"""A side is not said to win nearly always while luck could hide a lower rate than this."""


class Standings:
    """The figures that decide when to stop: each side's wins and its share, or the change in them.

    A side's share is its wins, with the draws divided equally.
    """

    def __init__(self, sides: tuple[str, ...], paired: bool) -> None:
        self._sides = sides
        self.wins = {side: Rate(-paired) for side in sides}
        self.shares = {side: Rate(-paired) for side in sides}
        self.rates = [*self.wins.values(), *self.shares.values()]
        self._even = 0 if paired else 1 / len(sides)

    def add(self, *winners: str | None) -> None:
        """Takes a game's winner, or the winners before and after a change."""
        *before, after = winners
        for side in self._sides:
            self.wins[side].add((after == side) - (side in before))
            lost = sum(self._share(side, winner) for winner in before)
            self.shares[side].add(self._share(side, after) - lost)

    def favoured(self) -> str | None:
        """The side whose share is clearly more than even, or has clearly grown."""
        return self._clearly(1) if not self.handicapped() else None

    def handicapped(self) -> str | None:
        """Of three sides or more, one that is clearly behind, and by more than any is ahead."""
        leads = list(map(self._lead, self._sides))
        return self._clearly(-1) if len(leads) > 2 and -min(leads) > max(leads) else None

    def _clearly(self, way: int) -> str | None:
        side = max(self._sides, key=lambda side: self._lead(side) * way)
        return side if self._lead(side) * way > self.shares[side].reach else None

    def _lead(self, side: str) -> float:
        return self.shares[side].total / self.shares[side].games - self._even

    def _share(self, side: str, winner: str | None) -> float:
        return 1 / len(self._sides) if winner is None else winner == side


class Balance:
    """A `Study` that stops once its answer is precise, or else at the experiment's last game."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.variant = experiment.variants[-1]
        sides = self.variant.setup.opening.sides
        self._paired = len(experiment.variants) > 1
        self._totals = Totals(experiment)
        self._standings = Standings(sides, self._paired)
        self._details = [GameDetails(variant.setup) for variant in experiment.variants]
        self._changes = DetailChanges(sides)

    @property
    def notices(self) -> list[str]:
        return notices_of(self.experiment.variants)

    @property
    def games(self) -> int:
        return self._totals.games

    @property
    def settled(self) -> bool:
        return stopping.is_settled(self._standings.rates)

    @property
    def finished(self) -> bool:
        return self.settled or self.games == self.experiment.games

    @property
    def is_fair(self) -> bool:
        """For a variant alone: some games are won, and no side's share is clearly uneven."""
        won = any(rate.total for rate in self._standings.wins.values())
        uneven = self.settled and (self._standings.favoured() or self._standings.handicapped())
        return self.settled and won and not uneven

    def progress(self) -> Progress:
        expected = stopping.games_expected(self._standings.rates)
        return Progress(self.games, min(expected, self.experiment.games))

    def rows(self, pool: workers.WorkerPool) -> Iterator[Row]:
        for row in self._totals.rows(pool):
            yield row
            if self.settled:
                return

    def add(self, row: Row) -> None:
        self._totals.add(row)
        self._standings.add(*(game.result.winner for game in row.outcomes))
        for details, game in zip(self._details, row.outcomes, strict=True):
            details.add(row.seed, game)
        if self._paired:
            self._changes.add(row.seed, *row.outcomes)

    def summary(self) -> dict[str, Any]:
        """What `sim` or `compare` would give, and more."""
        summary, standings = self._totals.summary(), self._standings
        runs = [summary["before"], summary["after"]] if self._paired else [summary]
        for run, details in zip(runs, self._details, strict=True):
            run |= details.summary() | {"one_sided": self._nearly_always(run["wins"])}
        ending = "_change" if self._paired else ""
        for name, rates in (("win_rate", standings.wins), ("share", standings.shares)):
            summary[name + ending] = {side: rate.estimate() for side, rate in rates.items()}
        alone = {"fair": self.is_fair, "fired": self._totals.fired()}
        return (
            summary
            | (self._changes.summary() if self._paired else alone)
            | {
                "settled": self.settled,
                "favours": standings.favoured(),
                "handicaps": standings.handicapped(),
                "terms": self._terms(),
                "watch": list(self._games_to_watch()),
            }
        )

    def _nearly_always(self, wins: Mapping[str, int]) -> str | None:
        side = max(wins, key=wins.__getitem__)
        least = proportion(wins[side], self.games)["low"] or 0
        return side if wins[side] >= NEARLY_ALWAYS * self.games and least > _USUALLY else None

    def _terms(self) -> dict[str, object]:
        ruleset = self.variant.setup.rulebook.ruleset
        commentary = ruleset.commentary_in_use
        return {
            "unit": ruleset.vocabulary.unit.name,
            "action": commentary and commentary.action_in_words,
            "long_lull": LONG_LULL,
        }

    def _games_to_watch(self) -> Iterator[dict[str, object]]:
        details, baseline = self._details[-1], self.experiment.variants[0]
        yield self._game("typical", self.variant, details.typical_seed())
        if turns := self._turns():
            new, old, seed = turns[0]
            yield self._game("turned", self.variant, seed) | {"winner": new}
            yield self._game("unturned", baseline, seed) | {"winner": old}
        if details.first_stalled is not None:
            yield self._game("stalled", self.variant, details.first_stalled)

    def _turns(self) -> list[tuple[str | None, str | None, int]]:
        """Games whose winner changed. Those that went the way of the change come first."""
        shares = {side: rate.total for side, rate in self._standings.shares.items()}
        turns = [
            (new, old, seed)
            for new, seeds in self._changes.turned.items()
            for old, seed in seeds.items()
        ]
        return sorted(
            turns, key=lambda turn: shares.get(turn[1] or "", 0) - shares.get(turn[0] or "", 0)
        )

    def _game(self, why: str, variant: Variant, seed: int) -> dict[str, object]:
        command = f"{self.experiment.play_command(variant)} {seed}"
        return {"why": why, "seed": seed, "command": command}
