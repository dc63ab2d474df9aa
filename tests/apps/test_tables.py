import json

import pytest

import orlop
from orlop._registry import installed

DUEL = "flying-colors/wasp-frolic"
RULESETS = list(installed().rulesets)


def own(write, text):
    return write("own.yaml", f"ruleset: flying-colors\n{text}\n")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_row_says_where_it_comes_from(cli, ruleset):
    tables = json.loads(cli("tables", ruleset, "--json").stdout)
    marks = {row["provenance"] for table in tables for row in table["rows"].values()}
    assert {"source", "project"} <= marks <= {"source", "secondary", "project"}


@pytest.mark.parametrize("scenario", [DUEL, "ship-of-the-line/dogger-bank"])
def test_an_export_loads_and_changes_nothing(cli, write, scenario):
    file = write("all.yaml", cli("tables", scenario.split("/")[0], "--export").stdout)
    plain, loaded = (
        orlop.new_game(scenario, players="novice", seed=1, tables=each) for each in (None, file)
    )
    assert loaded.view()["log"] == plain.view()["log"]


def test_an_owner_s_figure_holds_for_one_game_and_is_kept_in_its_save(cli, write, tmp_path):
    wreck = "{name: Frolic, side: british, at: 3010, hull_hits: 99}"
    scenario = write(
        "wreck.yaml",
        "ruleset: flying-colors\nyear: 1812\nwind: 1\n"
        f"ships: [{{name: Wasp, side: american, at: 1020}}, {wreck}]",
    )
    file = own(write, "counter: {british-frolic: {points: 9}}")
    game = orlop.new_game(scenario, players="novice", seed=1, tables=file)
    assert game.score["american"] == 9
    game.save("game.json")
    (tmp_path / file).unlink()
    assert cli("replay", "game.json").exit_code == 0
    assert orlop.new_game(scenario, players="novice", seed=1).score["american"] == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("countr: {}", "own.yaml:2:1: There is no table called 'countr'. Did you mean 'counter'?"),
        ("counter: {british-frolik: {hull: 3}}", "own.yaml:2:11: There is no counter called"),
        ("counter: {british-frolic: {hull: lots}}", "own.yaml:2:34: "),
        ("counter: {british-frolic: {hull: 0}}", "own.yaml:2:"),
        ("counter: {british-frolic: {hul: 3}}", "Did you mean 'hull'?"),
        ("hull_result: {3: {by_roll: [Q]}}", "own.yaml:2:"),
    ],
)
def test_a_bad_override_is_refused_with_its_place(cli, write, text, message):
    result = cli("play", DUEL, "--players", "novice", "--tables", own(write, text))
    assert result.exit_code
    assert message in result.stderr


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_bundled_rule_marks_its_figures(cli, ruleset):
    figures = json.loads(cli("tables", ruleset, "rules", "--json").stdout)
    marks = {figure["provenance"] for figure in figures}
    assert {"source", "project"} <= marks <= {"source", "secondary", "project"}


def test_a_parameter_can_be_marked_apart_from_its_rule(cli):
    figures = json.loads(cli("tables", "ship-of-the-line", "rules", "--json").stdout)
    marks = {figure["id"]: figure["provenance"] for figure in figures}
    assert (marks["forts.walls"], marks["forts.dice"]) == ("source", "project")
    assert marks["ship-of-the-line.tile"] == "project"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("provenance guess", "x.rules:4:16: A provenance is source, secondary or project."),
        ("provenance project for prise", "x.rules:4:28: This rule has no parameter 'prise'."),
    ],
)
def test_a_bad_mark_is_refused_with_its_place(cli, rule, line, message):
    assert message in cli("check", rule("x", f"param price = 1\n{line}")).stderr
