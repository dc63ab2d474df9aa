"""Random mixes of rules, and random decisions, in every ruleset."""

import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import orlop
from orlop._registry import installed
from orlop._rules.library import Library
from support import eager_choice

SCENARIOS = {
    "ship-of-the-line": ["introductory", "phoebe-essex", "dogger-bank"],
    "flying-colors": ["duel", "flamborough-head", "halifax"],
    "form-line-of-battle": ["duel", "gunboats", "cutting-out"],
    "sails-of-glory": ["duel", "audierne-bay"],
    "smoke-on-the-water": ["duel", "osage-and-the-fort", "river-squadrons"],
}


@pytest.mark.parametrize("ruleset", installed().rulesets)
@settings(max_examples=6, suppress_health_check=list(HealthCheck))
@given(data=st.data(), seed=st.integers(0, 10**6))
def test_any_mix_plays_saves_undoes_and_replays_in_any_order_of_switching_on(ruleset, data, seed):
    luck = random.Random(seed)
    ids = [rule.id for rule in Library(installed(), installed().ruleset(ruleset)).rules]
    rules = [id for id in ids if data.draw(st.booleans(), id)]
    scenario = f"{ruleset}/{data.draw(st.sampled_from(SCENARIOS[ruleset]))}"
    game, twin = (
        orlop.new_game(scenario, rules=order, seed=seed)
        for order in (rules, luck.sample(rules, len(rules)))
    )
    for _ in range(luck.randint(10, 90)):
        if game.over:
            break
        decision, before = luck.choice(game.pending), game.digest()
        choice = game.suggest(decision) if luck.random() < 0.5 else eager_choice(decision, luck)
        if luck.random() < 0.05:
            game.decide(decision, choice)
            game.undo(decision.side, agreed=True)
            assert decision in game.pending
            assert game.digest() == before
        for each in (game, twin):
            each.decide(decision, choice)
    twin.save("game.json")
    assert orlop.load("game.json").digest() == orlop.replay("game.json").digest() == game.digest()
