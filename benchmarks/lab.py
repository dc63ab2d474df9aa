"""How often the lab's intervals cover an effect that is known, in games that the engine plays."""

import orlop
from orlop_apps.lab import workers
from orlop_apps.lab.experiments import Experiment, variants_to_compare
from orlop_apps.lab.findings import Findings

RUNS, GAMES = 1_000, 200
# Nobody can fire, so blue wins on the rule's own die alone: `chance` times in ten.
LOTTERY = """\
ruleset: ship-of-the-line
round_limit: 1
map: {size: [30, 30]}
ships:
  - {name: A, side: blue, hull: sloop, at: [8, 8], facing: north}
  - {name: B, side: red, hull: sloop, at: [22, 22], facing: north}
special_rules: |
  rule lottery:
      for ship-of-the-line
      param chance = 3 in 1..9
      param spare = 0 in 0..1 "Dice to waste first, so that the two games' luck is unrelated."
      on game_end:
          let wasted = roll spare d10 as luck
          if (roll d10 as luck) <= chance:
              award("blue", 1)
"""


def coverage(spare: int) -> tuple[float, float]:
    params = {"lottery.chance": 5, "lottery.spare": spare}
    variants = variants_to_compare(orlop.Source("lottery.yaml", LOTTERY), params=params)
    wins = scores = 0
    for seed in range(RUNS):
        findings = Findings(Experiment(variants, {"blue": "novice", "red": "novice"}, seed, GAMES))
        with workers.this_process() as pool:
            for row in workers.rows(findings.experiment, pool):
                findings.add(row)
        win, score = (
            findings.summary()[key]["blue"] for key in ("win_rate_change", "score_change")
        )
        wins += win["low"] <= 0.2 <= win["high"]
        scores += score["low"] <= 0.2 <= score["high"]
    return wins / RUNS, scores / RUNS


def main() -> None:
    print("| The two games' luck | Win rate's interval covers | Score's covers |\n|---|---|---|")
    for name, spare in (("Shared", 0), ("Unrelated", 1)):
        print("| {} | {:.1%} | {:.1%} |".format(name, *coverage(spare)))


if __name__ == "__main__":
    main()
