"""The PettingZoo environment."""

import copy
import pickle
import random
import subprocess
import sys

import pytest

import orlop
from orlop._registry import installed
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


COPIERS = pytest.mark.parametrize(
    "copied", [copy.deepcopy, lambda duel: pickle.loads(pickle.dumps(duel))], ids=["deep", "pickle"]
)


def played(duel, steps):
    """All that the agents are told, as they take actions that their spaces draw."""
    told = []
    for agent in duel.agent_iter(steps):
        seen, reward, over, _, info = duel.last()
        told.append((agent, seen["observation"].tolist(), reward, over, info))
        duel.step(None if over else duel.action_space(agent).sample(seen["action_mask"]))
    return told


def seeded(duel):
    duel.reset(seed=1)
    for agent in duel.possible_agents:
        duel.action_space(agent).seed(1)
    return duel


@COPIERS
def test_a_copy_made_before_reset_plays_the_same_game(copied):
    duel = env(ABEAM, rules=[EXAMPLES / "moonlight.rules"], opponents={"red": "search:8"})
    twin = copied(duel)
    assert played(seeded(twin), 20) == played(seeded(duel), 20)
    assert "moonlight" in twin.game.rules


@COPIERS
@pytest.mark.parametrize("steps", [0, 5, 10_000], ids=["reset", "mid-game", "over"])
@pytest.mark.parametrize("scenario", DUELS)
def test_a_copy_is_in_the_same_position_and_moves_alone(scenario, steps, copied):
    setup = orlop.prepare(scenario)
    duel = seeded(env(setup, opponents={setup.opening.sides[1]: "random"}, actions=4))
    played(duel, steps)
    twin, before = copied(duel), duel.game.digest()
    assert twin.game.digest() == before
    told = played(twin, 20)
    assert duel.game.digest() == before
    assert (played(duel, 20), duel.game.digest()) == (told, twin.game.digest())
    for each in (duel, twin):
        each.reset()
    assert twin.game.seed == duel.game.seed


def _last_option(seat, decision):
    return decision.default if decision.question.routine else list(decision.options)[-1]


@COPIERS
def test_a_copy_keeps_an_opponent_of_your_own_that_has_an_installed_ones_id(copied):
    own = orlop.Player("novice", "Takes the last option.", otherwise=_last_option)
    duel = seeded(env(ABEAM, opponents={"red": own}))
    assert played(copied(duel), 20) == played(duel, 20)


def test_a_pickle_plays_on_in_another_process_without_its_rule_file(write, tmp_path):
    rule = write("night.rules", (EXAMPLES / "moonlight.rules").read_text("utf-8"))
    duel = seeded(env(ABEAM, rules=[rule], opponents={"red": "captain"}))
    played(duel, 3)
    (tmp_path / "night.rules").unlink()
    program = (
        "import pickle, sys; duel = pickle.load(sys.stdin.buffer);"
        "duel.step(0); print(duel.game.digest())"
    )
    there = subprocess.check_output([sys.executable, "-c", program], input=pickle.dumps(duel))
    duel.step(0)
    assert there.decode().strip() == duel.game.digest()
