"""Decisions a second in random duels, through `decide()` and through PettingZoo.

This commit, the release and chess take turns in one run.
"""

import argparse
from collections.abc import Sequence

from commits import ROOT, Commit, add_release_option, release
from duels import duel_of
from random_play import CHESS, Play, through_decide, through_pettingzoo, timed
from scenarios import positive

WAYS = {"decide": through_decide, "pettingzoo": through_pettingzoo}
GAMES_A_TURN = {
    "ship-of-the-line": 8,
    "flying-colors": 1,
    "form-line-of-battle": 1,
    "sails-of-glory": 4,
    "smoke-on-the-water": 2,
    CHESS: 1,
}
"""Turns are short, so that a change in the machine's load falls on all alike."""
COLUMNS = ("Game", "Decisions a second", "The release's", "Ratio", "Chess", "Ratio to chess")


def row(play: Play, ruleset: str, turns: int, ours: Commit, released: Commit) -> list[str]:
    def take_turn(commit: Commit, game: str, turn: int) -> tuple[int, float]:
        games, scenario = GAMES_A_TURN[game], CHESS if game == CHESS else duel_of(game)
        return commit.call(timed, play, scenario, range(turn * games, (turn + 1) * games))

    players = (ours, ruleset), (released, ruleset), (ours, CHESS)
    # The first turn pays for imports, and is not counted. Each has seeds of its own.
    _, *counted = ([take_turn(*each, turn) for each in players] for turn in range(turns + 1))
    now, then, chess = map(rate, zip(*counted, strict=True))
    beside = (f"{other:,.0f} | {now / other:.2f}x" for other in (then, chess))
    return [ruleset, f"{now:,.0f}", *beside]


def rate(turns: Sequence[tuple[int, float]]) -> float:
    return sum(decisions for decisions, _ in turns) / sum(seconds for _, seconds in turns)


def main() -> None:
    rulesets = [game for game in GAMES_A_TURN if game != CHESS]
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("rulesets", nargs="*", metavar="RULESET", help="a ruleset's id (default: all five)")
    add("--through", nargs="+", choices=WAYS, default=WAYS, help="how to play (default: both)")
    add("--turns", type=positive, default=20, help="for each row")
    add_release_option(parser)
    options = parser.parse_args()
    if unknown := set(options.rulesets) - set(rulesets):
        parser.error(f"'{min(unknown)}' is not one of {', '.join(rulesets)}")

    print("| Through |", " | ".join(COLUMNS), "|\n" + "|---" * (len(COLUMNS) + 1) + "|")
    with release(options.release) as released:
        for way in options.through:
            # Both ways play the same seeds, so each has a process whose caches have not seen them.
            with Commit(ROOT) as ours:
                for ruleset in options.rulesets or rulesets:
                    cells = row(WAYS[way], ruleset, options.turns, ours, released)
                    print("|", " | ".join([way, *cells]), "|", flush=True)


if __name__ == "__main__":
    main()
