"""How often one computer player beats another, with each seed played from both seats."""

import json
import subprocess
import sys
from pathlib import Path

import orlop
from orlop._registry import installed
from orlop_apps.lab.intervals import proportion

REFERENCE = str(Path(__file__).parent / "scenarios/duel.yaml")
UNSEEN_SEED = "1805"
"""The players were tuned on other seeds."""


def row(ruleset: str, player: str, opponent: str, seeds: int) -> str:
    scenario = REFERENCE if ruleset == "ship-of-the-line" else f"{ruleset}/duel"
    won = 0
    for side in orlop.new_game(scenario).sides:
        seats = ["--players", opponent, "--seat", f"{side}={player}"]
        options = ["--games", str(seeds), "--seed", UNSEEN_SEED, "--json"]
        command = [sys.executable, "-m", "orlop_apps", "sim", scenario, *seats, *options]
        won += json.loads(subprocess.check_output(command))["wins"][side]
    share = "{estimate:.0%} ({low:.0%} to {high:.0%})".format(**proportion(won, 2 * seeds))
    title = installed().ruleset(ruleset).title
    return f"| {title} | `{player}` | `{opponent}` | {2 * seeds} | {share} |"


def main() -> None:
    print("| Ruleset | Player | Against | Games | Won |\n|---|---|---|---|---|")
    for ruleset in installed().rulesets:
        print(row(ruleset, "captain", "novice", 250), flush=True)
    print(row("ship-of-the-line", "search", "captain", 60))


if __name__ == "__main__":
    main()
