"""The captains: how fast they play, how well, whether they fight, and in how much memory."""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import duels
import scenarios
from commits import ROOT, Commit, add_release_option, release

from orlop_apps.lab.intervals import proportion

FLEET_ACTIONS = {"ship-of-the-line": ["ship-of-the-line/dogger-bank"]}
SQUADRON = ROOT / "benchmarks/scenarios/squadron.yaml"
"""It has the sides of the duel."""
TURNS = 5
LONG_LULL = 20


class Trial(NamedTuple):
    """What a measure is given. It yields the rows of its table."""

    ruleset: str
    seeds: range
    ours: Commit
    released: Commit

    @property
    def duel(self) -> str:
        return duels.duel_of(self.ruleset)

    def mirrored(self) -> list[tuple[int, str]]:
        """Half of the seeds, each from both seats."""
        sides = self.ours.call(duels.sides_of, self.duel)
        return [(seed, side) for seed in self.seeds[: -(-len(self.seeds) // 2)] for side in sides]


Rows = Iterator[list[object]]


def share(count: int, games: int) -> str:
    return "{estimate:.0%} ({low:.0%} to {high:.0%})".format(**proportion(count, games))


def speed(trial: Trial) -> Rows:
    yield [trial.ruleset, *_rates(trial, trial.duel, trial.seeds)]
    for scenario in FLEET_ACTIONS.get(trial.ruleset, ()):
        yield [
            scenario,
            *_rates(trial, scenario, trial.seeds[: max(TURNS, len(trial.seeds) // 10)]),
        ]


def _rates(trial: Trial, scenario: str, seeds: range) -> list[object]:
    """Each turn has seeds of its own, so that no cache has seen its games."""

    def turn(seeds: range) -> list[float]:
        commits = trial.ours, trial.released
        return [commit.call(duels.rounds_a_second, scenario, seeds) for commit in commits]

    turn(range(seeds.start - 1, seeds.start))  # The first game pays for imports.
    rates = [turn(seeds[first::TURNS]) for first in range(min(TURNS, len(seeds)))]
    ratio = median(ours / released for ours, released in rates)
    medians = [f"{median(each):,.0f}" for each in zip(*rates, strict=True)]
    return [len(seeds), *medians, f"{ratio:.2f}x"]


def against_novice(trial: Trial) -> Rows:
    won = [
        trial.ours.call(duels.play_against, trial.duel, seed, side, "captain", "novice").winner
        == side
        for seed, side in trial.mirrored()
    ]
    yield [trial.ruleset, len(won), share(sum(won), len(won))]


def against_release(trial: Trial) -> Rows:
    with TemporaryDirectory() as scratch:
        save = str(Path(scratch, "opening.json"))
        trial.released.call(duels.save_opening, trial.duel, save)
        winners = [(_shared_game(trial, save, seed, side), side) for seed, side in trial.mirrored()]
    won = sum(winner == side for winner, side in winners)
    drawn = sum(winner is None for winner, _ in winners)
    decided = len(winners) - drawn
    yield [trial.ruleset, len(winners), drawn, share(won, decided) if decided else ""]


def _shared_game(trial: Trial, save: str, seed: int, our_side: str) -> str | None:
    """The winner of a game that both processes play in step, by the rules of a released save."""
    ours, released = trial.ours, trial.released
    [their_side] = set(ours.call(duels.sides_of, trial.duel)) - {our_side}
    ours.call(duels.begin_shared, save, seed, our_side)
    released.call(duels.begin_shared, trial.duel, seed, their_side)
    here = there = duels.Progress([], None)
    while not (here.result and here.result == there.result):
        before = here, there
        here = ours.call(duels.advance_shared, our_side, there.answers)
        there = released.call(duels.advance_shared, their_side, here.answers)
        if (here, there) == before:
            raise SystemExit(f"The two commits play seed {seed} of {trial.duel} differently.")
    return here.result[0]


def lulls(trial: Trial) -> Rows:
    battles = {seed: trial.ours.call(scenarios.play, trial.duel, seed) for seed in trial.seeds}
    longest = {seed: max(each.approach, each.lull) for seed, each in battles.items()}
    stalled = sum(rounds >= LONG_LULL for rounds in longest.values())
    timed_out = sum(battle.ending == "round limit" for battle in battles.values())
    worst = max(longest, key=longest.__getitem__)
    yield [
        trial.ruleset,
        len(battles),
        share(stalled, len(battles)),
        timed_out,
        f"{longest[worst]} (seed {worst})",
    ]


def memory(trial: Trial) -> Rows:
    few = max(1, len(trial.seeds) // 10)
    peaks = []
    with Commit(ROOT) as fresh:
        for seeds in trial.seeds[:few], trial.seeds[few:]:
            fresh.call(duels.rounds_a_second, trial.duel, seeds)
            peaks.append(f"{fresh.call(duels.peak_megabytes):.0f} MB")
    yield [trial.ruleset, len(trial.seeds), *peaks]


def search(trial: Trial) -> Rows:
    yield [trial.ruleset, *_searched(trial, trial.duel)]


def search_in_a_fleet(trial: Trial) -> Rows:
    if trial.ruleset == "ship-of-the-line":
        yield ["squadron", *_searched(trial, str(SQUADRON))]


def _searched(trial: Trial, scenario: str) -> list[object]:
    games = [
        (trial.ours.call(duels.play_against, scenario, seed, side, "search", "captain"), side)
        for seed, side in trial.mirrored()
    ]
    won = sum(outcome.winner == side for outcome, side in games)
    seconds = sum(outcome.seconds for outcome, _ in games)
    decisions = sum(outcome.decisions for outcome, _ in games)
    return [len(games), share(won, len(games)), f"{seconds / decisions:.2f}"]


class Measure(NamedTuple):
    take: Callable[[Trial], Rows]
    games: int
    """How many it plays in each ruleset, unless told otherwise."""
    columns: tuple[str, ...]


_SEARCH_COLUMNS = "Won by `search`", "Seconds a decision"
MEASURES = {
    "speed": Measure(speed, 100, ("Rounds a second", "The release's", "Ratio")),
    "novice": Measure(against_novice, 500, ("Won against the novice",)),
    "release": Measure(against_release, 200, ("Drawn", "Won of the rest, against the release")),
    "lulls": Measure(lulls, 500, (f"With a lull of {LONG_LULL}", "At the round limit", "Longest")),
    "memory": Measure(memory, 1000, ("Peak after a tenth of them", "After all")),
    "search": Measure(search, 40, _SEARCH_COLUMNS),
    "search-fleet": Measure(search_in_a_fleet, 20, _SEARCH_COLUMNS),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("rulesets", nargs="*", metavar="RULESET", help="a ruleset's id (default: all five)")
    add(
        "--measure",
        nargs="+",
        choices=MEASURES,
        default=[name for name in MEASURES if not name.startswith("search")],
        help="what to measure (default: all but those of search, which are slow)",
    )
    add("--games", type=scenarios.positive, help="for each measure, in each ruleset")
    add("--seed", type=int, default=scenarios.UNSEEN_SEED, help="of the first game")
    add_release_option(parser)
    options = parser.parse_args()
    if unknown := set(options.rulesets) - set(scenarios.RULESETS):
        parser.error(f"'{min(unknown)}' is not one of {', '.join(scenarios.RULESETS)}")

    with release(options.release) as released:
        for measure in (MEASURES[name] for name in options.measure):
            columns = "Game", "Games", *measure.columns
            seeds = range(options.seed, options.seed + (options.games or measure.games))
            print("|", " | ".join(columns), "|\n" + "|---" * len(columns) + "|")
            # The measures share seeds, so each has a process whose caches have not seen them.
            with Commit(ROOT) as ours:
                for ruleset in options.rulesets or scenarios.RULESETS:
                    for row in measure.take(Trial(ruleset, seeds, ours, released)):
                        print("|", " | ".join(map(str, row)), "|", flush=True)
            print()


if __name__ == "__main__":
    main()
