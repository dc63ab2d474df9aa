"""How the fleet actions of Flying Colors go: their length, their losses and their lulls.

Give scenarios' names, such as `lake-erie`, to play only those.
"""

import argparse
import re
from collections import Counter
from itertools import groupby, pairwise
from statistics import median
from typing import Any, NamedTuple, cast

import orlop
from orlop._game.campaigns import Campaign
from orlop._registry import installed
from orlop_rulesets.flying_colors.model import Battle

UNSEEN_SEED = 1812
"""The rules and the captain were tuned on other seeds."""
UNLIMITED = "lake-ontario"
"""The book prints no number of turns for it."""

Entry = dict[str, Any]


class Action(NamedTuple):
    """One game, measured."""

    turns: int
    share_of_limit: float | None
    yielded: int
    """The ships that ended the game struck or taken."""
    sunk: int
    lull: int
    double_rake: bool
    commanders_killed: int
    winner: str


def measure(name: str, game: orlop.Game) -> Action:
    view = game.view()
    log = view["log"]
    ships = [ship for ship in view["units"].values() if "battery" not in ship["counter"]]
    fates = Counter(ship["status"] for ship in ships)
    turns = view["result"]["rounds"]
    return Action(
        turns,
        None if name == UNLIMITED else turns / view["round_limit"],
        fates["struck"] + fates["captured"],
        fates["sunk"],
        longest_lull(log, turns),
        has_double_rake(log),
        sum(" is killed aboard " in entry["text"] for entry in log),
        view["winner"] or "nobody",
    )


def longest_lull(log: list[Entry], turns: int) -> int:
    """The most turns running without a shot, from the first shot to the end of the game."""
    firing = sorted({entry["round"] for entry in log if " fires to " in entry["text"]})
    return max((b - a - 1 for a, b in pairwise([*firing, turns + 1])), default=turns)


def has_double_rake(log: list[Entry]) -> bool:
    """Whether a ship raked one target twice in a turn."""
    rakes = sorted(
        (entry["round"], entry["cast"]["firer"], entry["cast"]["target"])
        for entry in log
        if re.search(r" to rake .* succeeds", entry["text"])
    )
    return any(len(list(same)) > 1 for _, same in groupby(rakes))


def row(title: str, actions: list[Action], won: str) -> str:
    shares = [each.share_of_limit for each in actions if each.share_of_limit is not None]
    cells = (
        title,
        f"{median(each.turns for each in actions):g}",
        f"{median(shares):.0%}" if shares else "-",
        sum(each.yielded for each in actions),
        sum(each.sunk for each in actions),
        max(each.lull for each in actions),
        f"{sum(each.double_rake for each in actions) / len(actions):.0%}",
        sum(each.commanders_killed for each in actions),
        won,
    )
    return f"| {' | '.join(map(str, cells))} |"


def fleet_actions() -> list[str]:
    ids = sorted(id for id in installed().scenarios() if id.startswith("flying-colors/"))
    duels = {id for id in ids if cast(Battle, orlop.prepare(id).opening).duel}
    return [id.partition("/")[2] for id in ids if id not in duels]


def between_captains(names: list[str], seeds: range) -> None:
    print(
        "| Action | Median turns | Of the printed turns | Struck or taken | Sunk | Longest lull "
        "| Games with a double rake | Commanders killed | Won by |\n" + "|---" * 9 + "|"
    )
    every: list[Action] = []
    for name in names:
        setup = orlop.prepare(f"flying-colors/{name}")
        actions = [measure(name, orlop.new_game(setup, players="captain", seed=n)) for n in seeds]
        wins = sorted(Counter(each.winner for each in actions).items())
        print(row(name, actions, ", ".join(f"{side} {n}" for side, n in wins)), flush=True)
        every += actions
    print(row(f"All {len(every)} games", every, "-"))


def against_the_novice(names: list[str], seeds: range) -> None:
    won: list[bool] = []
    for name in names:
        setup = orlop.prepare(f"flying-colors/{name}")
        for own in setup.opening.sides:
            players = {side: "captain" if side == own else "novice" for side in setup.opening.sides}
            games = (orlop.new_game(setup, players=players, seed=n, record=False) for n in seeds)
            won += [game.result is not None and game.result.winner == own for game in games]
    print(f"From both seats, the captain beat the novice in {sum(won)} of {len(won)} games.")


def campaigns(seeds: range) -> None:
    """How long the Lake Ontario campaign lasts between captains, and what becomes of the ships."""
    setup = orlop.prepare("flying-colors/sacketts-harbor", rules=["campaign"])
    lengths: list[int] = []
    fates: Counter[str] = Counter()
    winners: Counter[str] = Counter()
    for seed in seeds:
        campaign = Campaign.begin(setup, dict.fromkeys(setup.opening.sides, "captain"), seed)
        while not campaign.over:
            game = campaign.take_up_battle(installed(), "the campaign")
            campaign.record(game)
            fates.update(ship["status"] for ship in game.view()["units"].values())
        lengths.append(len(campaign.history))
        winners[campaign.winner or "nobody"] += 1
    lost = fates["struck"] + fates["captured"] + fates["sunk"]
    print(f"The campaigns had {lengths} battles: a median of {median(lengths):g}.")
    print(f"Ships withdrew {fates['withdrawn']} times, and {lost} were lost.")
    print("Won by", ", ".join(f"{side} {n}" for side, n in sorted(winners.items())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--games", type=int, default=3, help="of each action, between captains")
    parser.add_argument("--seed", type=int, default=UNSEEN_SEED, help="the first")
    parser.add_argument("--campaigns", type=int, help="play this many campaigns instead")
    options = parser.parse_args()
    if options.campaigns:
        campaigns(range(options.seed, options.seed + options.campaigns))
        return
    names, first = options.names or fleet_actions(), options.seed
    between_captains(names, range(first, first + options.games))
    against_the_novice(names, range(first, first + 1))


if __name__ == "__main__":
    main()
