"""Orlop against the hard-wired baseline, turn about in one run: speed, and the statistics."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import fmean, median

HERE = Path(__file__).parent
GAMES = {"duel": 1000, "squadron": 150, "fleet": 30}
TURNS = 15


def run(*arguments: object) -> dict:
    return json.loads(subprocess.check_output([sys.executable, *map(str, arguments)]))


def summary(runs: list[dict]) -> str:
    def by_side(key: str, scale: float) -> str:
        return " / ".join(
            f"{fmean(run[key][side] for run in runs) * scale:.1f}" for side in ("blue", "red")
        )

    rounds = fmean(run["mean_rounds"] for run in runs)
    return (
        f"{rounds:.1f} | {by_side('tactical_wins', 100 / runs[0]['games'])} | "
        f"{by_side('mean_score', 1)}"
    )


def main() -> None:
    print("| Scenario | Games | Played by | Time | Rounds | Tactical wins, % | Mean score |")
    print("|---|---|---|---|---|---|---|")
    for name, games in GAMES.items():
        scenario = HERE / f"scenarios/{name}.yaml"
        ours, theirs = [], []
        for seed in range(1, TURNS + 1):
            options = (scenario, "--games", games, "--seed", seed)
            theirs.append(run(HERE / "baseline.py", *options))
            ours.append(
                run(
                    "-m",
                    "orlop_apps",
                    "sim",
                    *options,
                    "--players",
                    "novice",
                    "--jobs",
                    1,
                    "--json",
                )
            )
        ratio = median(
            one["seconds"] / other["seconds"] for one, other in zip(ours, theirs, strict=True)
        )
        print(f"| {name} | {games * TURNS:,} | Orlop | {ratio:.2f}x | {summary(ours)} |")
        print(f"| | | baseline | 1x | {summary(theirs)} |")


if __name__ == "__main__":
    main()
