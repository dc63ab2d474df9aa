"""What rules that are off cost, growth with the fleet, cloning, memory and starting up."""

import copy
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import yaml
from lines import two_lines

import orlop
from orlop import kit
from orlop._formats.generation import scenario_text
from orlop._game.internals import GameInternals
from orlop._model.board import copy_board
from orlop_dsl import plugin as language
from orlop_rulesets.ship_of_the_line import plugin as ruleset

SCENARIOS = Path(__file__).parent / "scenarios"
ORLOP = [sys.executable, "-m", "orlop_apps"]
LINES = {
    "ship-of-the-line": (72, 5),
    "flying-colors": (72, 3),
    "form-line-of-battle": (72, 3),
    "sails-of-glory": (72, 3),
    "smoke-on-the-water": (6, 3),
}
"""The ships in the smaller battle, and its rounds. The slowest game has fewer, to save time."""


def seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def ratio(one: Callable[[], object], other: Callable[[], object], turns: int) -> float:
    """Each goes first in half of the turns."""
    pairs = [(seconds(one), seconds(other), seconds(other), seconds(one)) for _ in range(turns)]
    return median((a + d) / (b + c) for a, b, c, d in pairs)


def playing(setup: orlop.Setup, games: int, record: bool = False) -> Callable[[], object]:
    def play() -> None:
        for seed in range(games):
            orlop.new_game(setup, seed=seed, players="novice", record=record)

    return play


def rules_that_are_off() -> float:
    basic = kit.Package(
        "orlop_plugins.ship_of_the_line",
        "ship-of-the-line",
        rule_files="basic/raking.rules",
        rules=["basic.stern_chase:rule"],
    )
    duel, on = SCENARIOS / "duel.yaml", ["raking", "stern-chase"]
    everything = orlop.prepare(duel)
    bare = orlop.Registry([language, ruleset, basic], installed=False)
    return ratio(
        playing(everything, 10), playing(orlop.prepare(duel, rules=on, registry=bare), 10), 150
    )


def fleets(copies: int) -> orlop.Setup:
    """The 72 ships and their sea, repeated side by side, for ten rounds."""
    fleet = yaml.safe_load((SCENARIOS / "fleet.yaml").read_text("utf-8"))
    width, height = fleet["map"]["size"]
    fleet["ships"] = [
        ship | {"name": f"{ship['name']} {n}", "at": [ship["at"][0] + n * width, ship["at"][1]]}
        for n in range(copies)
        for ship in fleet["ships"]
    ]
    fleet |= {"map": {"size": [width * copies, height]}, "round_limit": 10}
    return orlop.prepare(orlop.Source("fleets.yaml", scenario_text(fleet)))


def growth_of_lines(game: str) -> str:
    """A row of the table: what ten times the ships cost, with no record kept and with one."""
    ships, rounds = LINES[game]
    few, many = two_lines(game, ships, rounds), two_lines(game, 10 * ships, rounds)
    costs = (
        f"{10 * ratio(playing(many, 1, record), playing(few, 10, record), 1):.0f}x"
        for record in (False, True)
    )
    title = few.rulebook.ruleset.title
    return f"| {title} | {ships} to {10 * ships} ships | {' | '.join(costs)} |"


def cloning() -> tuple[float, float]:
    game = orlop.new_game(SCENARIOS / "fleet.yaml", seed=1)
    board = GameInternals(game).board

    def often(work: Callable[[], object]) -> Callable[[], object]:
        return lambda: [work() for _ in range(20)]

    deep = often(lambda: copy.deepcopy(board))
    return ratio(often(game.clone), deep, 15), ratio(often(lambda: copy_board(board)), deep, 15)


def peak_megabytes(games: int) -> float:
    command = [*ORLOP, "sim", SCENARIOS / "duel.yaml", "--games", str(games), "--jobs", "1"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    assert status == 0
    return usage.ru_maxrss / 1024


def wall_time(*command: str) -> float:
    started = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def main() -> None:
    print("| Measure | Result |\n|---|---|")
    # First, while this process is small: a child's peak starts from its parent's size.
    few, many = peak_megabytes(1_000), peak_megabytes(100_000)
    print(f"| Peak memory of `sim`: 1,000 duels, and 100,000 | {few:.0f} MB, {many:.0f} MB |")
    print(f"| A duel with all rules installed, against its own two | {rules_that_are_off():.3f}x |")
    growth = 10 * ratio(playing(fleets(10), 1), playing(fleets(1), 10), 15)
    print(f"| A round of 720 ships, against 72 at the same density | {growth:.1f}x |")
    clone, copied = cloning()
    print(f"| `clone()` of 72 ships, against `deepcopy` of their state | {clone:.3f}x |")
    print(f"| The copy that a clone makes when it first moves, likewise | {copied:.3f}x |")
    runs = [(wall_time(*ORLOP, "--help"), wall_time(sys.executable, "-c", "")) for _ in range(15)]
    ours, slowdown = median(run[0] for run in runs), median(run[0] / run[1] for run in runs)
    print(f"| `orlop --help` | {ours:.2f} s, {slowdown:.1f}x an empty Python |")
    print("\n| Game | Growth | Simulated | Recorded |\n|---|---|---|---|")
    for game in LINES:
        print(growth_of_lines(game))


if __name__ == "__main__":
    main()
