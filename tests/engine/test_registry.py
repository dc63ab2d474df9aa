"""Finding plugins, some of them broken."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import orlop
from orlop import InputError, Player, Registry, kit
from support import ABEAM, finish_round

HOOK = "import orlop, pathlib\n@orlop.hookimpl\n"
BROKEN = {
    "missing": (None, "No module named 'missing'"),
    "astray": (
        "from orlop.kit import Package\nplugin = Package(__name__, 'sails-of-gory')",
        "glory",
    ),
    "crashes": ("1 / 0", "division by zero"),
    "misspelt": (f"{HOOK}def orlop_rule(ruleset): return []", "Did you mean 'orlop_rules'"),
    "unmarked": ("def orlop_rules(ruleset): return []", "no hooks"),
    "wrong_argument": (f"{HOOK}def orlop_rules(game): return []", "game"),
    "raises": (f"{HOOK}def orlop_rules(ruleset): raise OSError('adrift')", "adrift"),
    "wrong_type": (f"{HOOK}def orlop_players(ruleset): return ['me']", "not a player"),
    "bad_file": (
        f"{HOOK}def orlop_rules(ruleset): return [pathlib.Path('bad.rules')]",
        "bad.rules:1",
    ),
    "twin": (
        f"{HOOK}def orlop_rules(ruleset): return [orlop.Rule('raking', ruleset)]",
        "has a rule called 'raking' already",
    ),
    "bad_loader": (f"{HOOK}def orlop_load_rules(source): raise OSError('foul')", "foul"),
    "no_ruleset": (f"{HOOK}def orlop_rulesets(): return {{'void': dict}}", "not a Ruleset"),
    "bad_ruleset": (f"{HOOK}def orlop_rulesets(): return {{'sunk': lambda: [][0]}}", "its ruleset"),
}


def test_each_broken_plugin_is_named_and_the_rest_still_work(write):
    write("bad.rules", "rule")
    write("broken-1.dist-info/METADATA", "Name: broken\nVersion: 1\n")
    write(
        "broken-1.dist-info/entry_points.txt",
        "[orlop]\n" + "".join(f"{n} = {n}{':plugin' * (n == 'astray')}\n" for n in BROKEN),
    )
    for name, (code, _) in BROKEN.items():
        write(f"{name}.py", code) if code else None

    def orlop_says(*arguments):
        command = [sys.executable, "-m", "orlop_apps", *arguments, "--json"]
        done = subprocess.run(
            command,
            capture_output=True,
            text=True,
            env=os.environ | {"PYTHONPATH": "."},
            check=True,
        )
        return json.loads(done.stdout), done.stderr

    game, complaints = orlop_says("play", ABEAM, "--players", "novice", "--seed", "1")
    rulesets, more = orlop_says("rulesets")
    assert game["digest"] == orlop.new_game(ABEAM, players="novice", seed=1).digest()
    assert len(rulesets) == 5
    notes = (complaints + more).split("Note: ")
    for name, (_, fault) in BROKEN.items():
        assert any(f"The plugin '{name}'" in note and fault in note for note in notes), name


def test_a_plugin_that_is_passed_in_has_its_fault_raised():
    class Plugin:
        @orlop.hookimpl
        def orlop_rule(self):
            return []

    with pytest.raises(InputError, match="Did you mean 'orlop_rules'"):
        Registry([Plugin()])


def test_nothing_is_built_in():
    assert Registry(installed=False).rulesets == {}


def test_a_plugin_can_teach_a_player_a_tactic():
    class Plugin:
        @orlop.hookimpl
        def orlop_players(self, ruleset):
            return [Player("novice", "", {"surrender": lambda seat, decision: True})]

    game = orlop.new_game(
        orlop.prepare(ABEAM, registry=Registry([Plugin()])), players={"red": "novice"}, seed=1
    )
    finish_round(game)
    assert game.view()["units"]["Quarry"]["status"] == "captured"


def test_a_plugin_can_offer_a_scenario():
    class Plugin:
        @orlop.hookimpl
        def orlop_scenarios(self, ruleset):
            return [Path(ABEAM)] * (ruleset == "ship-of-the-line")

    assert orlop.prepare("ship-of-the-line/abeam", registry=Registry([Plugin()])).title == "Abeam"


def test_a_plugin_can_offer_a_generator():
    class Plugin:
        @orlop.hookimpl
        def orlop_generator(self, ruleset):
            return lambda brief: {"title": f"Battle {brief.seed}"}

        @orlop.hookimpl
        def orlop_generator_steps(self, ruleset):
            return [orlop.Param("points", 100)]

    registry = Registry([Plugin()])
    made = registry.generate(registry.ruleset("sails-of-glory"), kit.Brief(registry, 7))
    assert made == {"title": "Battle 7"}
    steps = registry.generator_steps(registry.ruleset("sails-of-glory"))
    assert [step.name for step in steps] == ["points"]


def test_a_plugin_can_read_rules_in_a_language_of_its_own(write):
    class Plugin:
        @orlop.hookimpl
        def orlop_load_rules(self, source):
            if not source.name.endswith(".bounty"):
                return None
            rule = orlop.Rule("bounty", "ship-of-the-line")
            rule.on("game_start")(lambda battle: battle.score.update(blue=int(source.text)))
            return kit.RuleFile(source, [rule])

    setup = orlop.prepare(ABEAM, rules=[write("big.bounty", "40")], registry=Registry([Plugin()]))
    assert orlop.new_game(setup).score["blue"] == 40


def test_a_plugin_can_offer_a_family_of_its_own():
    words = kit.Vocabulary("Markets", kit.Board, kit.Unit, "trader")

    class Plugin:
        @orlop.hookimpl
        def orlop_families(self):
            return {"markets": lambda: kit.Family(id="markets", vocabulary=words)}

    fair = orlop.Source("fair.rules", "rule fair:\n    for markets")
    assert [rule.ruleset for rule in Registry([Plugin()]).load_rules(fair).rules] == ["markets"]
