"""How often the lab is right about an effect that is known."""

import argparse
import random
from itertools import product

from early_stops import ALONE, PAIRED, Stops

import orlop
from orlop_apps.lab import balance, workers
from orlop_apps.lab.balancing import stopping
from orlop_apps.lab.balancing.until_sure import Standings
from orlop_apps.lab.experiments import Experiment, variants_to_compare
from orlop_apps.lab.totals import Totals

RUNS, GAMES = 1_000, 200
SEARCHES = 40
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
        findings = Totals(Experiment(variants, {"blue": "novice", "red": "novice"}, seed, GAMES))
        with workers.this_process() as pool:
            for row in workers.rows(findings.experiment, pool):
                findings.add(row)
        win, score = (
            findings.summary()[key]["blue"] for key in ("win_rate_change", "score_change")
        )
        wins += win["low"] <= 0.2 <= win["high"]
        scores += score["low"] <= 0.2 <= score["high"]
    return wins / RUNS, scores / RUNS


def fixed() -> None:
    """`compare`, in games that the engine plays."""
    print("| The two games' luck | Win rate's interval covers | Score's covers |\n|---|---|---|")
    for name, spare in (("Shared", 0), ("Unrelated", 1)):
        print("| {} | {:.1%} | {:.1%} |".format(name, *coverage(spare)))


def exact() -> None:
    """`balance`, worked out for every true rate on a grid."""
    alone, paired = Stops(ALONE), Stops(PAIRED)
    hundredths = [(a / 100, b / 100) for a in range(101) for b in range(min(a, 100 - a) + 1)]
    grids = {
        "Alone, with no draws": (alone, [(n / 2_000, 1 - n / 2_000) for n in range(1_001)]),
        "Alone, with draws": (alone, hundredths),
        "A change, with no draws": (paired, hundredths[::5]),
    }
    print("| Question | True rates tried | Least coverage | Mean coverage | Games |")
    print("|---|---|---|---|---|")
    for name, (stops, rates) in grids.items():
        covered, games = zip(*(stops.at(*each) for each in rates), strict=True)
        print(
            f"| {name} | {len(rates):,} | {min(covered):.1%} | {sum(covered) / len(rates):.1%} "
            f"| {min(games):,.0f} to {max(games):,.0f} |"
        )


def drawn() -> None:
    """`balance` of a change, with draws. Nine outcomes are too many to work out, so it samples."""
    dice, sides = random.Random(1), ("blue", "red")
    pairs = list(product((*sides, None), repeat=2))
    covered = intervals = 0
    for _ in range(RUNS):
        weights = [dice.random() ** 4 * (10 if old == new else 1) for old, new in pairs]
        standings = Standings(sides, paired=True)
        while not stopping.is_settled(standings.rates):
            for winners in dice.choices(pairs, weights, k=stopping.BETWEEN_LOOKS):
                standings.add(*winners)
        for side in sides:
            gains = ((new == side) - (old == side) for old, new in pairs)
            true = sum(gain * weight for gain, weight in zip(gains, weights, strict=True))
            found = standings.wins[side].estimate()
            covered += (found["low"] or 0) <= true / sum(weights) <= (found["high"] or 0)
            intervals += 1
    print(f"A change, with draws: {covered / intervals:.1%} of {intervals:,} intervals cover.")


def even() -> None:
    """`balance --even`, in games that the engine plays. A `chance` of 50 is exactly fair."""
    text = LOTTERY.replace("3 in 1..9", "30 in 0..400").replace("d10", "d100")
    scenario = orlop.Source(
        "lottery.yaml", text + '          else:\n              award("red", 1)\n'
    )
    print("| Values | Says that one is fair | It is within 5 games in 100 of fair | Mean games |")
    print("|---|---|---|---|")
    for values in ("30,40,50,60", "0..400", "62..100"):
        fair = right = games = 0
        for seed in range(SEARCHES):
            setting = f"lottery.chance={values}"
            found = balance(scenario, even=setting, players="novice", seed=seed, jobs=1).figures
            fair += found["fair"]
            right += found["fair"] and abs(int(found["even"]["value"]) - 50) <= 5
            games += sum(trial["games"] for trial in found["even"]["tried"])
        print(f"| `{values}` | {fair} of {SEARCHES} | {right} | {games / SEARCHES:,.0f} |")


def main() -> None:
    parts = {part.__name__: part for part in (fixed, exact, drawn, even)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    for name in parser.parse_args().only:
        parts[name]()
        print(flush=True)


if __name__ == "__main__":
    main()
