"""The engine's statistics, against the independent baseline's. `make mixes` plays more games."""

import importlib.util
import random
from statistics import fmean, variance

import pytest
import yaml

import orlop
from support import EVERY_MIX, ROOT

spec = importlib.util.spec_from_file_location("baseline", ROOT / "benchmarks/baseline.py")
baseline = importlib.util.module_from_spec(spec)
spec.loader.exec_module(baseline)

SCALE = 5 if EVERY_MIX else 1


def measures(rounds, victor, score):
    return rounds, victor == "blue", victor == "red", score["blue"], score["red"]


@pytest.mark.parametrize(("name", "games"), [("duel", 800), ("squadron", 80), ("fleet", 16)])
def test_novices_agree_with_the_baseline_within_sampling_error(name, games):
    games *= SCALE
    path = ROOT / f"benchmarks/scenarios/{name}.yaml"
    setup, scenario, luck = orlop.prepare(path), yaml.safe_load(path.read_text()), random.Random(1)
    results = [
        orlop.new_game(setup, seed=seed, players="novice", record=False).result
        for seed in range(games)
    ]
    ours = [measures(each.rounds, each.honours["tactical"], each.score) for each in results]
    battles = [baseline.Battle(scenario, luck) for _ in range(3 * games)]
    theirs = [measures(*battle.play(), battle.score) for battle in battles]
    for one, other in zip(zip(*ours, strict=True), zip(*theirs, strict=True), strict=True):
        standard_error = (variance(one) / len(one) + variance(other) / len(other)) ** 0.5
        assert abs(fmean(one) - fmean(other)) <= 3.5 * standard_error
