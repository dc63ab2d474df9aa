"""What the rules language costs: against the same rules in Python, to check, stop and grow."""

import compileall
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median
from timeit import timeit

import orlop
import orlop_dsl
from orlop import Setup
from orlop._engine.records import PlayMode, Record, Snapshot
from orlop._engine.umpire import Umpire
from orlop._registry import installed
from orlop.kit import FLAG, read_source
from orlop_dsl.syntax import parser
from orlop_rulesets.ship_of_the_line.api import (
    attack_damage,
    attack_resolved,
    distance,
    gun_roll,
    why_not_fire,
)
from orlop_rulesets.ship_of_the_line.fleet import ships

HERE = Path(__file__).parent
SCENARIO = HERE / "scenarios/squadron.yaml"
TURNS = 15

IN_THE_LANGUAGE = """
rule house:
    for ship-of-the-line
    param penalty = 1
    param sight = 4
    state ship.careful = true

    modify gun_roll when range > 1:
        subtract penalty

    forbid fire when range > sight:
        because "it is too dark"

    modify attack_damage when value > 0:
        add count(other in ships where other.side == firer.side and distance(other, target) <= 2)

    on attack_resolved when firer.careful or damage > 0:
        set firer.careful = false
"""

in_python = orlop.Rule("house", "ship-of-the-line")
careful = in_python.state("ship", "careful", FLAG, True)


@in_python.modify(gun_roll, "subtract")
def darkness(battle, value, firer, target, range, arc):
    return 1 if range > 1 else None


@in_python.forbid(why_not_fire)
def out_of_sight(battle, firer, target, range, arc):
    return "it is too dark" if range > 4 else None


@in_python.modify(attack_damage, "add")
def support(battle, value, firer, target, range, arc, rolled):
    if value > 0:
        friends = [
            each
            for each in ships(battle)
            if each.side == firer.side and distance(battle, each, target) <= 2
        ]
        return len(friends)
    return None


@in_python.on(attack_resolved)
def haste(battle, firer, target, range, arc, damage):
    if careful.get(battle, firer) or damage > 0:
        careful.set(battle, firer, False)


class Plugin:
    @orlop.hookimpl
    def orlop_rules(self, ruleset):
        return [in_python]


def ratio(first: Callable[[], float], second: Callable[[], float]) -> float:
    return median(first() / second() for _ in range(TURNS))


def point_timer(setup: Setup, point: str, *extra: int) -> Callable[[], float]:
    board = Umpire(Snapshot(setup.opening), Record({}), PlayMode(1, {}, recorded=False)).board
    board.umpire.work_left = 10**9
    given = (board, board.units["Blue 1"], board.units["Red 1"], 5, "port", *extra)
    return lambda: timeit(lambda: board.hooks[point](*given), number=10_000)


def play(setup: Setup) -> list[dict]:
    return [
        orlop.new_game(setup, seed=seed, players="novice", record=False).score for seed in range(10)
    ]


def compare(folder: Path) -> None:
    (folder / "house.rules").write_text(IN_THE_LANGUAGE)
    ours = orlop.prepare(SCENARIO, rules=[folder / "house.rules"])
    theirs = orlop.prepare(SCENARIO, rules=["house"], registry=orlop.Registry([Plugin()]))
    assert play(ours) == play(theirs), "the two rules are not the same rule"
    points = {
        "A modifier": ("gun_roll",),
        "A ban": ("fire",),
        "A modifier with a query over 14 ships": ("attack_damage", 3),
        "An event that reads and writes state": ("attack_resolved", 3),
    }
    for title, point in points.items():
        print(
            f"| {title} | {ratio(point_timer(ours, *point), point_timer(theirs, *point)):.2f}x "
            "Python |"
        )
    games = ratio(
        *(lambda setup=setup: timeit(lambda: play(setup), number=1) for setup in (ours, theirs))
    )
    print(f"| Whole games with all four | {games:.2f}x Python |")


def check(folder: Path) -> None:
    lines: list[str] = []
    for path in sorted((HERE.parent / "docs/cookbook").glob("*.rules")):
        if len(lines) < 200:
            lines += path.read_text("utf-8").partition("\nexample")[0].splitlines()
    (folder / "long.rules").write_text("\n".join(lines), "utf-8")
    # An installed package has its bytecode. A checkout may not.
    for layer in ("core", "dsl", "rulesets", "plugins", "apps"):
        compileall.compile_dir(HERE.parent / layer, quiet=1)
    command = [sys.executable, "-m", "orlop_apps", "check", folder / "long.rules"]
    seconds = median(
        timeit(lambda: subprocess.check_output(command), number=1) for _ in range(TURNS)
    )
    print(f"| `orlop check` on {len(lines)} lines, start-up included | {seconds:.2f} s |")


RUNAWAYS = (
    "on game_start:\n  sail(ships[1], 6)\n wrap sail:\n  sail(ship, 6)",
    "on game_start:\n  let n = sum(sum(a for a in 1..9999) for b in 1..9999)",
    "on game_start:\n  repeat 9999 times:\n   let n = roll 999d6 as luck",
    'on game_start:\n  for a in 1..999:\n   repeat 999 times:\n    say "{ships}"',
    "on game_start:\n  for a in 1..999:\n   repeat 999 times:\n    sail(ships[1], 6)",
    "on game_start:\n  for a in 1..999:\n   repeat 999 times:\n    exchange_fire(ships)",
)


def stop(folder: Path) -> None:
    slowest = 0.0
    for body in RUNAWAYS:
        (folder / "wild.rules").write_text(f"rule wild:\n for ship-of-the-line\n {body}")
        started = time.perf_counter()
        try:
            orlop.new_game(SCENARIO, rules=[folder / "wild.rules"], players="novice", seed=1)
        except orlop.RuleError:
            slowest = max(slowest, time.perf_counter() - started)
        else:
            raise AssertionError(f"this was not stopped: {body}")
    print(f"| Stopping the slowest of {len(RUNAWAYS)} runaway rules | {slowest:.2f} s |")


FEW, MANY = 40, 400
ONE_OF_MANY = """\
rule r{0}:
  for ship-of-the-line
  param p = 0
  modify gun_roll when range > 1:
    add p
  on round_end:
    let n = p
"""
_fresh = count()


def rule_files(folder: Path, rules: int, together: bool) -> list[Path]:
    """Files with text that no cache has seen."""
    texts = [ONE_OF_MANY.format(number) for number in range(rules)]
    paths = []
    for text in ["".join(texts)] if together else texts:
        paths.append(folder / f"{next(_fresh)}.rules")
        paths[-1].write_text(f"{text}# {paths[-1].name}\n")
    return paths


def seconds_by_job(folder: Path, rules: int, together: bool) -> dict[str, float]:
    def seconds(job: Callable[[], object]) -> float:
        return timeit(job, timer=time.process_time, number=1)

    checked, played = (rule_files(folder, rules, together) for _ in range(2))
    setups: list[Setup] = []
    taken = {
        "check": seconds(lambda: orlop_dsl.check(list(map(read_source, checked)), installed())),
        "prepare": seconds(lambda: setups.append(orlop.prepare(SCENARIO, rules=played))),
        "play": seconds(lambda: orlop.new_game(setups[0], seed=1, players="novice")),
    }
    orlop.new_game(setups[0], seed=1).save(save := folder / f"{next(_fresh)}.json")
    parser._parse.cache_clear()  # A save is opened by a process that has not seen its rules.
    return taken | {"load": seconds(lambda: orlop.load(save))}


def grow(folder: Path) -> None:
    seconds_by_job(folder, 1, together=True)  # Imports are no part of it.
    for together, layout in ((True, "in one file"), (False, "in a file each")):
        turns = [[seconds_by_job(folder, n, together) for n in (FEW, MANY)] for _ in range(5)]
        for job in turns[0][0]:
            growth = median(many[job] / few[job] for few, many in turns)
            print(f"| {MANY} rules {layout}: {job} | {growth:.1f}x the time of {FEW} |")


if __name__ == "__main__":
    benchmarks = {each.__name__: each for each in (compare, check, stop, grow)}
    print("| Measure | Result |\n|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or benchmarks:
            benchmarks[name](Path(scratch))
