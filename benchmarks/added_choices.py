"""How often the captain takes the better answer to a choice that a house rule adds, and how slowly.

The rules in added_choices/ were written from the manual alone, after the captain was.
"""

import argparse
import multiprocessing
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import duels
import scenarios
from right_answers import Choice, Judge, judges_for

import orlop

FLEETS = {
    "flying-colors": "flying-colors/isle-ronde",
    "form-line-of-battle": "form-line-of-battle/line-of-battle",
    "sails-of-glory": "sails-of-glory/squadrons",
    "ship-of-the-line": "ship-of-the-line/dogger-bank",
    "smoke-on-the-water": "smoke-on-the-water/river-squadrons",
}
LEAST_PERCENT = 80
MOST_TIMES = 5
COLUMNS = "Game", "Battle", "Rule", "Right answers", "Time a game", "Time a round"

Marks = dict[str, dict[object, bool]]
"""By situation, such as near or far: whether the answer on each occasion was right."""


class Cost(NamedTuple):
    seconds: float
    rounds: int


def marked(captain: orlop.Player, judge: Judge, marks: Marks, seed: int) -> orlop.Player:
    """Plays as the captain does. The games that it imagines do not come this way."""

    def choose(seat: orlop.Seat, decision: orlop.Decision) -> object:
        answer = captain.choose(seat, decision)
        if mark := judge(Choice(seat.board, decision, answer)):
            occasions = marks[mark.situation]
            occasions[seed, mark.occasion or len(occasions)] = mark.right
        return answer

    return orlop.Player("marked", captain.about, {}, choose, looks_ahead=captain.looks_ahead)


def play(scenario: str, seeds: range, rule: Path | None = None) -> tuple[Marks, Cost]:
    setup = orlop.prepare(scenario, rules=[str(rule)] if rule else [])
    judge = judges_for(setup.rulebook.ruleset.id)[rule] if rule else lambda _: None
    marks: Marks = defaultdict(dict)
    started, rounds = time.process_time(), 0
    for seed in seeds:
        captain = marked(setup.adviser, judge, marks, seed)
        rounds += orlop.new_game(setup, seed=seed, players=captain, record=False).round
    return marks, Cost(time.process_time() - started, rounds)


def play_apart(scenario: str, seeds: range, rule: Path | None = None) -> tuple[Marks, Cost]:
    """In a copy of this process, so that no cache has seen these seeds under another rule."""
    with multiprocessing.get_context("fork").Pool(1) as pool:
        return pool.apply(play, (scenario, seeds, rule))


def bold_if(missed: bool, text: str) -> str:
    return f"**{text}**" if missed else text


def shares(marks: Marks) -> Iterator[str]:
    for situation, occasions in sorted(marks.items()):
        share = 100 * sum(occasions.values()) // len(occasions)
        yield bold_if(share < LEAST_PERCENT, f"{situation} {share}% of {len(occasions)}".strip())


def rows(scenario: str, seeds: range, rules: list[Path]) -> Iterator[list[str]]:
    play(scenario, range(1))  # The first game pays for imports.
    _, plain = play_apart(scenario, seeds)
    for rule in rules:
        marks, cost = play_apart(scenario, seeds, rule)
        times = cost.seconds / plain.seconds
        yield [
            f"`{rule.stem}`",
            ", ".join(shares(marks)) or "never judged",
            bold_if(times > MOST_TIMES, f"{times:.1f}x"),
            f"{times * plain.rounds / cost.rounds:.1f}x",
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("rulesets", nargs="*", metavar="RULESET", help="a ruleset's id (default: all five)")
    add("--games", type=scenarios.positive, default=9, help="duels a rule, and a third in a fleet")
    add("--rule", default="", help="only the rules that have this in their names")
    add("--seed", type=int, default=scenarios.UNSEEN_SEED, help="of the first game")
    options = parser.parse_args()
    if unknown := set(options.rulesets) - set(scenarios.RULESETS):
        parser.error(f"'{min(unknown)}' is not one of {', '.join(scenarios.RULESETS)}")

    seeds = range(options.seed, options.seed + options.games)
    print("|", " | ".join(COLUMNS), "|\n" + "|---" * len(COLUMNS) + "|")
    for ruleset in options.rulesets or scenarios.RULESETS:
        rules = [rule for rule in judges_for(ruleset) if options.rule in rule.stem]
        for battle, scenario, its_seeds in (
            ("duel", duels.duel_of(ruleset), seeds),
            ("fleet", FLEETS[ruleset], seeds[::3]),
        ):
            for row in rows(scenario, its_seeds, rules):
                print("|", " | ".join([ruleset, battle, *row]), "|", flush=True)


if __name__ == "__main__":
    main()
