"""Any mix of the rules plays. `make mixes` tries every pair, and CI a sample of them."""

import json
import random
from itertools import combinations
from pathlib import Path

import pytest
from attrs import evolve

import orlop
from orlop._base.documents import Scalar
from orlop._players.players import RANDOM
from orlop._registry import installed
from orlop._rules.library import Library
from orlop_rulesets.ship_of_the_line.players.novice import NOVICE
from support import EVERY_MIX, own_rules

SCENARIO = Path(__file__).with_name("everything.yaml")
LIBRARY = Library(installed(), installed().ruleset("ship-of-the-line"))
RULES = own_rules("ship-of-the-line")
PAIRS = list(combinations(RULES, 2))
SAMPLE = PAIRS if EVERY_MIX else random.Random(1).sample(PAIRS, 40)

# It sails and fights as the novice does, and answers every rule's questions at random.
RECKLESS = evolve(NOVICE, otherwise=RANDOM.otherwise)


def prepared(rules):
    needed = {each.id for id in rules for each in LIBRARY.required_by(LIBRARY.find(Scalar(id)))}
    without = [id for id in RULES if id not in {*rules, *needed}]
    return orlop.prepare(SCENARIO, without=without)


class Invariants:
    def __init__(self):
        self.gone = {}
        self.score = {}

    def __call__(self, game):
        if game.phase not in ("firing", "round-start") and not game.over:
            return
        view = json.loads(json.dumps(game.view("blue", since=10**9)))
        ships, (width, height) = view["units"], view["scene"]["size"]
        assert all(view["score"][side] >= points for side, points in self.score.items())
        self.score = view["score"]
        for id, ship in ships.items():
            assert ship["status"] == self.gone.get(id, ship["status"])
            if not ship["in_action"]:
                self.gone[id] = ship["status"]
                continue
            assert 1 <= ship["at"][0] <= width
            assert 1 <= ship["at"][1] <= height
            assert min(ship["guns"].values()) >= 0
            assert ship["gun_dice"] <= ship["starting_gun_dice"]
            if not game.over:
                for arc, count in ship["state"].get("carronades.carronades", {}).items():
                    assert 0 <= count <= ship["guns"][arc]
            if tug := ship["state"].get("towing.towed_by"):
                assert (ships[tug]["at"], ships[tug]["state"]["towing.towing"]) == (ship["at"], id)


def play(setup, seed, players=RECKLESS):
    game = orlop.new_game(setup, seed=seed, players=players, watch=Invariants())
    assert game.over
    return game


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_plays_alone(rule):
    setup = prepared([rule])
    assert all(rule in play(setup, seed).rules for seed in range(3))


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_really_comes_into_play_in_the_scenario(rule):
    with_it, without_it = prepared(RULES), orlop.prepare(SCENARIO, without=[rule])

    def course(setup, seed):
        game = orlop.new_game(setup, seed=seed, players=RECKLESS)
        return [entry["text"] for side in game.sides for entry in game.view(side)["log"]]

    assert any(course(with_it, seed) != course(without_it, seed) for seed in range(30))


@pytest.mark.parametrize("pair", SAMPLE, ids=" ".join)
def test_a_pair_of_rules_plays(pair):
    assert set(pair) <= set(play(prepared(pair), PAIRS.index(pair)).rules)


@pytest.mark.parametrize("players", [RECKLESS, "random"], ids=["reckless", "random"])
def test_all_the_rules_play_together_and_replay(players):
    setup = prepared(RULES)
    for seed in range(100 if EVERY_MIX else 6):
        game = play(setup, seed, players)
        game.save("game.json")
        assert orlop.replay("game.json").digest() == game.digest()


def test_any_permutation_of_the_rules_gives_the_same_digest(write):
    bare = write("bare.yaml", SCENARIO.read_text().replace("rules: [all]", ""))
    orders = [random.Random(seed).sample(RULES, len(RULES)) for seed in range(6)]
    games = [orlop.new_game(bare, rules=order, seed=1, players=RECKLESS) for order in orders]
    assert len({game.digest() for game in games}) == 1


def test_saving_at_every_decision_changes_nothing_with_every_rule_on():
    straight, reloaded = (
        orlop.new_game(SCENARIO, seed=2, players={"red": "novice"}) for _ in range(2)
    )
    luck = random.Random(2)
    while straight.round < 3 and not straight.over:
        reloaded.save("game.json")
        reloaded = orlop.load("game.json")
        decision = straight.pending[0]
        choice = decision.default if decision.kind == "surrender" else luck.choice(decision.options)
        for game in (straight, reloaded):
            game.decide(decision, choice)
    assert reloaded.digest() == straight.digest()
