"""Orlop against the hard-wired baseline, in turns within one run: speed, and the statistics.

It exits with 1 if Orlop is slower than a scenario's limit allows.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import fmean, median
from typing import Any, NamedTuple

import baseline
import yaml

import orlop

SCENARIOS = Path(__file__).parent / "scenarios"
SIDES = ("blue", "red")
TURNS = 15

Summary = dict[str, Any]
"""The statistics of some games, as `baseline.simulate` gives them."""


class Trial(NamedTuple):
    scenario: str
    games: int
    """In each turn."""
    limit: float
    """The most process time that Orlop may take, as a multiple of the baseline's."""


TRIALS = (Trial("duel", 1000, 6.5), Trial("squadron", 150, 4.8), Trial("fleet", 30, 3.4))


def simulate(setup: orlop.Setup, games: int, turn: int) -> Summary:
    """Play as `orlop sim` does, with no log or record. Each turn has seeds of its own."""
    seeds = range(turn * games, (turn + 1) * games)
    played = (orlop.new_game(setup, seed=seed, players="novice", record=False) for seed in seeds)
    results = [game.result for game in played if game.result]
    victors = [result.honours["tactical"] for result in results]
    return {
        "games": games,
        "mean_rounds": fmean(result.rounds for result in results),
        "tactical_wins": {side: victors.count(side) for side in SIDES},
        "mean_score": {side: fmean(result.score[side] for result in results) for side in SIDES},
    }


def timed(play: Callable[..., Summary], *arguments: object) -> Summary:
    """By process time, which other work on the machine disturbs less than the clock."""
    started = time.process_time()
    return play(*arguments) | {"seconds": time.process_time() - started}


def columns(turns: list[Summary]) -> str:
    def by_side(key: str, scale: float) -> str:
        return " / ".join(
            f"{fmean(turn[key][side] for turn in turns) * scale:.1f}" for side in SIDES
        )

    rounds = fmean(turn["mean_rounds"] for turn in turns)
    wins = by_side("tactical_wins", 100 / turns[0]["games"])
    return f"{rounds:.1f} | {wins} | {by_side('mean_score', 1)}"


def compare(trial: Trial) -> float:
    """Print a scenario's two rows, and give Orlop's time as a multiple of the baseline's."""
    path = SCENARIOS / f"{trial.scenario}.yaml"
    setup, scenario = orlop.prepare(path), yaml.safe_load(path.read_text("utf-8"))
    ours, theirs = [], []
    for turn in range(1, TURNS + 1):
        theirs.append(timed(baseline.simulate, scenario, trial.games, turn))
        ours.append(timed(simulate, setup, trial.games, turn))
    ratio = median(
        one["seconds"] / other["seconds"] for one, other in zip(ours, theirs, strict=True)
    )
    print(
        f"| {trial.scenario} | {trial.games * TURNS:,} | Orlop | {ratio:.2f}x | {columns(ours)} |"
    )
    print(f"| | | baseline | 1x | {columns(theirs)} |")
    return ratio


def main() -> None:
    print("| Scenario | Games | Played by | Time | Rounds | Tactical wins, % | Mean score |")
    print("|---|---|---|---|---|---|---|")
    too_slow = [
        f"The {trial.scenario} takes {ratio:.2f}x the baseline's time. Its limit is {trial.limit}x."
        for trial in TRIALS
        if (ratio := compare(trial)) > trial.limit
    ]
    if too_slow:
        sys.exit("\n".join(too_slow))


if __name__ == "__main__":
    main()
