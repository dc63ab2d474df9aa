"""Playing a scenario many times with computer players."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from attrs import frozen

import orlop
from orlop.scenario import Setup

SEEDS_PER_RUN = 1_000_000_000


@frozen
class Matchup:
    """What to play, in a form that can be sent to another process."""

    scenario: str
    rules: Sequence[str]
    without: Sequence[str]
    params: Mapping[str, str]
    tables: str | None = None

    def prepare(self, trace: bool = False) -> Setup:
        return orlop.prepare(
            self.scenario,
            rules=self.rules,
            without=self.without,
            params=self.params,
            tables=self.tables,
            trace=trace,
        )


def game_seeds(seed: int, games: int) -> range:
    """Each game's own seed, which `play --seed` takes. Two runs share none."""
    return range(seed * SEEDS_PER_RUN, seed * SEEDS_PER_RUN + games)


class Tally:
    """Totals over games, in constant memory."""

    def __init__(self) -> None:
        self.games = 0
        self.rounds = 0
        self.score: Counter[str] = Counter()
        self.wins: Counter[tuple[str, str | None]] = Counter()

    def add(self, result: orlop.Result) -> None:
        self.games += 1
        self.rounds += result.rounds
        # Whole millionths add up the same in any order, so the split between jobs never shows.
        self.score.update({side: round(points * 1e6) for side, points in result.score.items()})
        self.wins.update([("", result.winner), *result.honours.items()])

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.rounds += other.rounds
        self.score.update(other.score)
        self.wins.update(other.wins)


def simulate(
    matchup: Matchup, setup: Setup, players: Mapping[str, str], seeds: range, jobs: int
) -> dict[str, Any]:
    """Play a game for each seed, and sum them up. The figures do not depend on `jobs`."""
    started = time.perf_counter()
    jobs = min(jobs, len(seeds))
    if jobs == 1:
        tally = _play(setup, players, seeds)
    else:
        tally = Tally()
        with ProcessPoolExecutor(jobs) as pool:
            shares = [seeds[job::jobs] for job in range(jobs)]
            for share in pool.map(partial(_prepare_and_play, matchup, players), shares):
                tally.merge(share)
    sides = setup.opening.sides
    honours = {"wins": ""} | {f"{name}_wins": name for name in setup.rulebook.ruleset.honours}
    return {
        "games": tally.games,
        "seconds": time.perf_counter() - started,
        "mean_rounds": tally.rounds / tally.games,
        **{key: {side: tally.wins[name, side] for side in sides} for key, name in honours.items()},
        "mean_score": {side: tally.score[side] / 1e6 / tally.games for side in sides},
    }


def _prepare_and_play(matchup: Matchup, players: Mapping[str, str], seeds: range) -> Tally:
    return _play(matchup.prepare(), players, seeds)


def _play(setup: Setup, players: Mapping[str, str], seeds: range) -> Tally:
    ruleset = setup.rulebook.ruleset
    seats = {side: setup.registry.player(ruleset, name) or name for side, name in players.items()}
    tally = Tally()
    for seed in seeds:
        result = orlop.new_game(setup, seed=seed, players=seats, record=False).result
        assert result is not None
        tally.add(result)
    return tally
