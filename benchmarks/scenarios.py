"""Plays the bundled scenarios between captains: who wins, how, how soon, and with what lulls."""

import argparse
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import median_low
from typing import Any, NamedTuple

import orlop
from orlop._game import GameInternals
from orlop._registry import installed
from orlop_apps.lab import workers
from orlop_apps.lab.intervals import proportion

UNSEEN_SEED = 180_500
"""The scenarios were tuned on other seeds."""

SHOT_EVENTS = {
    "flying-colors": "shot_resolved",
    "form-line-of-battle": "broadside_resolved",
    "sails-of-glory": "broadside_fired",
    "ship-of-the-line": "attack_resolved",
    "smoke-on-the-water": "salvo_fired",
}
FATES = {
    "surrendered": "struck",
    "captured": "taken",
    "blown-up": "sunk",
    "escaped": "fled",
    "withdrawn": "fled",
}
"""One word for what the games call by several."""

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


class Lookout:
    """A plugin whose one rule changes nothing, and notes the shots and losses of a game."""

    def __init__(self) -> None:
        self.rounds_with_shots: list[int] = []
        self.losses: list[str] = []

    @orlop.hookimpl
    def orlop_rules(self, ruleset: str) -> list[orlop.Rule]:
        if ruleset not in SHOT_EVENTS:
            return []
        rule = orlop.Rule("lookout", ruleset)
        rule.on(SHOT_EVENTS[ruleset])(self._note_shot)
        rule.on("ship_lost")(self._note_loss)
        return [rule]

    def _note_shot(self, board: Any, *_: object) -> None:
        self.rounds_with_shots.append(board.round)

    def _note_loss(self, board: Any, ship: Any) -> None:
        self.losses.append(fate(ship))


LOOKOUT = Lookout()


@cache
def watched(scenario: str) -> orlop.Setup:
    return orlop.prepare(scenario, rules=["lookout"], registry=orlop.Registry([LOOKOUT]))


def play(scenario: str, seed: int) -> Battle:
    LOOKOUT.rounds_with_shots.clear()
    LOOKOUT.losses.clear()
    game = orlop.new_game(watched(scenario), seed=seed, players="captain", record=False)
    board = GameInternals(game).board
    fates = [fate(ship) for ship in board.units.values() if not ship.in_action]
    fates = [each for each in fates if each != "expected"]  # She never arrived.
    approach = min(LOOKOUT.rounds_with_shots, default=game.round + 1) - 1
    lull = longest_lull(LOOKOUT.rounds_with_shots, game.round)
    return Battle(board.winner, ending(board, LOOKOUT.losses), fates, game.round, approach, lull)


def fate(ship: Any) -> str:
    return FATES.get(ship.status, ship.status)


def ending(board: Any, losses: list[str]) -> str:
    """Why a game stopped. When a side has no ship left, that is the fate of the last one lost."""
    if board.ending:
        return "special condition"
    ruleset = board.rules.ruleset
    if board.round >= board.round_limit and not ruleset.finished(board):
        return "round limit"
    fighting = {ship.side for ship in board.units.values() if ship.in_action}
    if len(fighting) == len(board.sides):
        # Ship of the Line has no morale. There, what is left is aground or cannot hold the sea.
        return "stranded" if ruleset.id == "ship-of-the-line" else "broke"
    return losses[-1] if losses else "no ships"


def longest_lull(rounds_with_shots: list[int], last_round: int) -> int:
    """The most rounds running without a shot, from the first shot to the end of the game."""
    marks = [*sorted(set(rounds_with_shots)), last_round + 1]
    return max((later - earlier - 1 for earlier, later in pairwise(marks)), default=0)


def shares(words: Iterable[str]) -> str:
    counts = Counter(words)
    return ", ".join(f"{word} {n / counts.total():.0%}" for word, n in counts.most_common())


def row(scenario: str, battles: list[Battle]) -> list[str]:
    opening = watched(scenario).opening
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
    return 200 if len(watched(scenario).opening.units) <= 12 else 20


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

    bundled = [id for id in installed().scenarios() if id.partition("/")[0] in SHOT_EVENTS]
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
