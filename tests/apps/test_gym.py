"""The PettingZoo environment."""

import random

import pytest

import orlop
from orlop.registry import installed
from orlop_apps.gym import env
from support import ABEAM, EXAMPLES

# PettingZoo warns of its own old modules, and of any observation with a mask that is not its own.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "ignore::DeprecationWarning")
DUELS = [
    ABEAM if ruleset == "ship-of-the-line" else f"{ruleset}/duel"
    for ruleset in installed().rulesets
]


@pytest.mark.parametrize("rules", [[], ["all"]], ids=["plain", "all"])
@pytest.mark.parametrize("scenario", DUELS)
def test_pettingzoos_own_tests_pass(scenario, rules, capsys):
    from pettingzoo.test import api_test, seed_test

    setup = orlop.prepare(scenario, rules=rules)
    api_test(env(setup), num_cycles=100)
    seed_test(lambda: env(setup), num_cycles=50)
    assert "Passed API test" in capsys.readouterr().out


def test_the_winner_is_rewarded_under_a_house_rule():
    duel = env(
        ABEAM,
        rules=[EXAMPLES / "moonlight.rules"],
        opponents={"red": "captain"},
        render_mode="ansi",
    )
    duel.reset(seed=1)
    luck, rewards = random.Random(1), []
    for _ in duel.agent_iter():
        observation, reward, over, _, _ = duel.last()
        rewards.append(reward)
        duel.step(None if over else luck.choice(observation["action_mask"].nonzero()[0]))
    assert (duel.possible_agents, duel.game.result.winner) == (["blue"], "red")
    assert (set(rewards[:-1]), rewards[-1]) == ({0}, -1)
    assert "Quarry fires" in duel.render()


def test_turning_the_page_reaches_every_option():
    duel, offered = env(ABEAM, actions=3), []
    duel.reset(seed=1)
    options = duel.game.pending[0].options
    while len(offered) < len(options):
        offered += duel.infos["blue"]["options"]
        duel.step(2)
    assert (offered, duel.infos["blue"]["options"]) == (options, options[:2])


def test_an_agent_observes_nothing_of_a_sealed_order_and_cannot_take_a_masked_action():
    def after(action):
        duel = env(ABEAM)
        duel.reset(seed=1)
        duel.step(action)
        return duel.observe("red")["observation"].tolist()

    assert after(0) == after(1)
    with pytest.raises(orlop.IllegalDecision, match="masked"):
        after(60)
