"""Plays the bundled scenarios between captains: who wins, how, how soon, and with what lulls."""

import argparse
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

import orlop
from orlop._game.accounts import account_of_game
from orlop._registry import installed
from orlop_apps.lab import workers
from orlop_apps.lab.intervals import proportion

UNSEEN_SEED = 180_500
"""The scenarios were tuned on other seeds."""

RULESETS = (
    "flying-colors",
    "form-line-of-battle",
    "sails-of-glory",
    "ship-of-the-line",
    "smoke-on-the-water",
)
COLUMNS = (
    "Scenario",
    "Games",
    "Wins",
    "First side's share",
    "Ends",
    "Ships lost",
    "Rounds",
    "Lull",
)


class Battle(NamedTuple):
    """What came of one game."""

    winner: str | None
    ending: str
    fates: list[str]
    rounds: int
    approach: int
    """The rounds before the first shot."""
    lull: int


prepared = cache(orlop.prepare)


def play(scenario: str, seed: int) -> Battle:
    setup = prepared(scenario)
    game = account_of_game(setup, seed, "captain")
    fates = [fate for fate in game.fates if fate not in ("fighting", "held-back")]
    # Ship of the Line has no morale. There, what is left is aground or cannot hold the sea.
    stranded = (setup.rulebook.ruleset.id, game.ending) == ("ship-of-the-line", "broke")
    ending = "stranded" if stranded else game.ending
    return Battle(game.result.winner, ending, fates, game.result.rounds, game.approach, game.lull)


def shares(words: Iterable[str]) -> str:
    counts = Counter(words)
    return ", ".join(f"{word} {n / counts.total():.0%}" for word, n in counts.most_common())


def row(scenario: str, battles: list[Battle]) -> list[str]:
    opening = prepared(scenario).opening
    wins = Counter(battle.winner for battle in battles)
    tally = [f"{side} {wins[side]}" for side in opening.sides]
    if wins[None]:
        tally.append(f"drawn {wins[None]}")
    share = ""
    if decided := len(battles) - wins[None]:
        interval = proportion(wins[opening.sides[0]], decided)
        share = "{estimate:.0%} ({low:.0%} to {high:.0%})".format(**interval)
    lulls = [battle.lull for battle in battles]
    return [
        f"`{scenario}`",
        str(len(battles)),
        ", ".join(tally),
        share,
        shares(battle.ending for battle in battles),
        shares(fate for battle in battles for fate in battle.fates),
        f"{median_low(battle.rounds for battle in battles)} of {opening.round_limit}",
        f"{median_low(lulls)}, {max(lulls)}",
    ]


def usual_games(scenario: str) -> int:
    """Fewer for a fleet, whose games are slow."""
    return 200 if len(prepared(scenario).opening.units) <= 12 else 20


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("filters", nargs="*", metavar="FILTER", help="part of a scenario's id, or a scenario file")
    add("--games", type=positive, help="of each scenario (default: 200, or 20 above 12 ships)")
    add("--seed", type=int, default=UNSEEN_SEED, help="of each scenario's first game")
    add("--jobs", type=positive, default=workers.cores(), help="processes (default: every core)")
    options = parser.parse_args()

    bundled = [id for id in installed().scenarios() if id.partition("/")[0] in RULESETS]
    seeds: dict[str, range] = {}
    for text in options.filters or [""]:
        found = [text] if Path(text).is_file() else [id for id in bundled if text in id]
        if not found:
            parser.error(f"'{text}' is neither a file nor part of a bundled scenario's id")
        for id in found:
            seeds[id] = range(options.seed, options.seed + (options.games or usual_games(id)))

    print("|", " | ".join(COLUMNS), "|\n" + "|---" * len(COLUMNS) + "|")
    with workers.processes(options.jobs) if options.jobs > 1 else workers.this_process() as pool:
        for id, games in seeds.items():
            battles = list(pool.executor.map(play, [id] * len(games), games))
            print("|", " | ".join(row(id, battles)), "|", flush=True)


if __name__ == "__main__":
    try:
        main()
    except orlop.OrlopError as error:
        raise SystemExit(error) from None
