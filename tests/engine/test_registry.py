from importlib.metadata import EntryPoint, entry_points

import pytest

import orlop
from orlop import InputError, Player, Registry
from support import ABEAM, finish_round


def test_a_misspelt_hook_gets_a_suggestion():
    class Plugin:
        @orlop.hookimpl
        def orlop_rule(self):
            return []

    with pytest.raises(InputError, match="Did you mean 'orlop_rules'"):
        Registry([Plugin()])


def test_a_broken_plugin_is_named_and_the_rest_still_work(monkeypatch):
    found = [EntryPoint("leaky", "no_such_module", "orlop"), *entry_points(group="orlop")]
    monkeypatch.setattr("importlib.metadata.entry_points", lambda group: found)
    registry = Registry()
    assert registry.problems == [
        "The plugin 'leaky' could not be loaded: No module named 'no_such_module'"
    ]
    assert "ship-of-the-line" in registry.rulesets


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


def test_a_rulesets_players_are_gathered_once():
    registry = Registry()
    ruleset = registry.ruleset("ship-of-the-line")
    assert registry.player(ruleset, "novice") is registry.player(ruleset, "novice")
