"""Whole battles, with and without the amendments."""

import pytest

import orlop
from orlop._registry import installed
from support import ROOT, own_rules

RULESET = "form-line-of-battle"
SCENARIOS = sorted(id for id in installed().scenarios() if id.startswith(f"{RULESET}/"))
AMENDMENTS = own_rules(RULESET)
FOLDER = ROOT / "plugins/orlop_plugins/form_line_of_battle"


def test_the_club_s_preset_is_twelve_rules_in_the_language(cli):
    game = cli("play", f"{RULESET}/duel", "--rule", "staines", "--players", "novice", "--seed", 1)
    assert len(AMENDMENTS) == 12
    assert [id for id in AMENDMENTS if id not in game.stdout] == []
    assert [id for id in AMENDMENTS if not (FOLDER / f"{id}.rules").exists()] == []


def test_the_manual_quotes_the_rules_as_they_are():
    page = (ROOT / f"docs/{RULESET}.md").read_text("utf-8")
    quoted = [id for id in AMENDMENTS if f"```rules\nrule {id}:" in page]
    assert quoted
    assert [id for id in quoted if (FOLDER / f"{id}.rules").read_text("utf-8") not in page] == []
    assert [id for id in AMENDMENTS if f"| `{id}` |" not in page] == []


@pytest.mark.parametrize("rule", [*AMENDMENTS, "staines"])
@pytest.mark.parametrize("id", SCENARIOS)
def test_every_scenario_is_played_out_under_every_rule(id, rule):
    seed = len(rule)
    assert orlop.new_game(id, rules=[rule], players="novice", seed=seed, record=False).over


@pytest.mark.parametrize("players", ["random", "captain"])
@pytest.mark.parametrize("id", SCENARIOS)
def test_the_other_players_play_it_out_too(id, players):
    assert orlop.new_game(id, rules=["all"], players=players, seed=1).over


@pytest.mark.parametrize("id", SCENARIOS)
def test_most_novice_battles_end_by_the_fighting(id):
    limit = orlop.new_game(id, seed=1).view()["round_limit"]
    games = [orlop.new_game(id, players="novice", seed=seed, record=False) for seed in range(5)]
    assert sum(game.result.rounds < limit for game in games) >= 3


def test_a_battle_with_boats_is_saved_and_replayed(cli):
    game = orlop.new_game(f"{RULESET}/cutting-out", rules=["staines"], players="captain", seed=3)
    assert "Hermes's boat 1" in game.view()["units"]
    game.save("boats.json")
    assert orlop.load("boats.json").digest() == game.digest()
    assert cli("replay", "boats.json").exit_code == 0


def test_an_owner_s_figures_replace_the_project_s(write):
    tables = write("mine.yaml", f"ruleset: {RULESET}\ntype:\n  fifth-rate: {{hull: 9}}\n")
    game = orlop.new_game(f"{RULESET}/duel", tables=tables, seed=1)
    assert game.view()["units"]["Amphion"]["hull"] == 9
