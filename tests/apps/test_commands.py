import json
from pathlib import Path

import pytest

import orlop
from support import ABEAM, DOGGER_BANK, EXAMPLES

MOONLIGHT = EXAMPLES / "moonlight.rules"
BATTLE = (
    DOGGER_BANK,
    "--rule",
    "strong-winds",
    "--rule",
    MOONLIGHT,
    "--players",
    "novice",
    "--seed",
    1,
)


def as_json(result):
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def test_play_gives_the_same_game_as_the_api(cli):
    report = as_json(cli("play", *BATTLE, "--json"))
    game = orlop.new_game(DOGGER_BANK, rules=["strong-winds", MOONLIGHT], seed=1, players="novice")
    assert report["rules"] == ["moonlight", "raking", "stern-chase", "strong-winds", "veteran-crew"]
    assert (report["rounds"], report["winner"], report["score"], report["digest"]) == (
        game.round, game.result.winner, game.score, game.digest(),
    )  # fmt: skip


def test_the_log_shows_the_rules_behind_each_number(cli):
    assert "-1 moonlight (moonlight.rules:8)" in cli("play", *BATTLE).stdout


def test_a_finished_game_resumes_and_replays_to_the_same_digest(cli):
    digest = as_json(cli("play", *BATTLE, "--save", "game.json", "--json"))["digest"]
    for command in ("resume", "replay"):
        assert as_json(cli(command, "game.json", "--json"))["digest"] == digest
    assert "on points" in cli("replay", "game.json").stdout


def test_a_simulated_game_can_be_played_from_its_seed(cli):
    summary = as_json(cli("sim", ABEAM, "--games", 1, "--seed", 5, "--json"))
    game = as_json(cli("play", ABEAM, "--players", "novice", "--seed", 5_000_000_000, "--json"))
    assert (summary["mean_rounds"], summary["mean_score"]) == (game["rounds"], game["score"])
    assert "tactical wins" in cli("sim", ABEAM, "--games", 2).stdout


def test_the_listings_name_what_is_installed(cli):
    titles = {each["id"]: each["title"] for each in as_json(cli("rulesets", "--json"))}
    assert titles == {
        "flying-colors": "Flying Colors",
        "form-line-of-battle": "Form Line of Battle",
        "sails-of-glory": "Sails of Glory",
        "ship-of-the-line": "Ship of the Line",
        "smoke-on-the-water": "Smoke on the Water",
    }
    assert DOGGER_BANK in [each["id"] for each in as_json(cli("scenarios", "--json"))]
    languages = {
        each["id"]: each["language"] for each in as_json(cli("rules", "ship-of-the-line", "--json"))
    }
    assert (languages["raking"], languages["stern-chase"]) == ("dsl", "python")
    assert "Dogger Bank" in cli("scenarios", "ship-of-the-line").stdout
    assert "basic" in cli("rules", "ship-of-the-line").stdout


@pytest.mark.parametrize(
    ("id", "shown"),
    [
        ("raking", ["damage is multiplied", "1 to 5", "modify attack_damage"]),
        ("stern-chase", ["@rule.wrap"]),
        ("basic", ["preset basic:"]),
    ],
)
def test_a_rule_is_shown_with_its_text_parameters_and_source(cli, id, shown):
    output = cli("rules", "ship-of-the-line", "--show", id).stdout
    assert [text for text in shown if text not in output] == []


def test_the_vocabulary_can_be_searched(cli):
    assert "gun_roll(firer: ship" in cli("vocabulary", "ship-of-the-line").stdout
    found = as_json(cli("vocabulary", "ship-of-the-line", "keel", "--json"))
    assert [each["usage"] for each in found] == ["on_keel_line(ship, other: ship): flag"]


def test_a_new_rule_passes_its_own_case_and_is_never_written_over(cli):
    assert cli("new", "rule", "Close Action").exit_code == 0
    assert as_json(cli("test", "close-action.rules", "--json"))["passed"] == 1
    assert cli("test", "close-action.rules", "--without", "close-action").exit_code == 1
    assert cli("check", "close-action.rules").stderr == ""
    assert cli("new", "rule", "close-action").exit_code == 2


def test_explain_shows_each_rule_that_fired_and_what_it_changed(cli):
    output = cli("test", EXAMPLES / "house-rules.cases.yaml", "--explain").stdout
    assert (
        "moonlight (moonlight.rules:8): gun_roll(Hunter, Quarry, 2, starboard): subtract 1"
        in output
    )
    assert "forbids fire(Hunter, Quarry, 2, starboard): it is too dark" in output
    assert "phase weather: wind was north, is now east" in output
    assert "Hunter.loaded_with_care is now no" in output


def test_explain_does_not_change_the_game(cli):
    arguments = (
        "play",
        ABEAM,
        "--rule",
        EXAMPLES / "shifting-wind.rules",
        "--players",
        "novice",
        "--seed",
        2,
        "--json",
    )
    explained = cli(*arguments, "--explain")
    assert as_json(explained) == as_json(cli(*arguments))
    assert "shifting-wind (shifting-wind.rules:5): phase weather: wind was" in explained.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["play", "dogger-bank"], "Did you mean 'ship-of-the-line/dogger-bank'"),
        (["play", ABEAM, "--rule", "strong-wind"], "Did you mean 'strong-winds'"),
        (["play", ABEAM, "--without", "rakeing"], "Did you mean 'raking'"),
        (["play", ABEAM, "--rule", "broken.rules"], "broken.rules:3:12: "),
        (["play", ABEAM, "--rule", "broken"], "Did you mean the file 'broken.rules'"),
        (["play", ABEAM, "--rule", "brokn.rules"], "Did you mean 'broken.rules'"),
        (["play", ABEAM, "--players", "novis"], "Did you mean 'novice'"),
        (["play", ABEAM, "--seat", "bleu=novice"], "Did you mean 'blue'"),
        (["play", ABEAM, "--set", "raking"], "RULE.PARAM=VALUE"),
        (["play", ABEAM, "--save", "broken.rules"], "left alone"),
        (["play", ABEAM, "--save", "nowhere/game.json"], "Cannot write"),
        (["sim", ABEAM, "--players", "human"], "cannot take part"),
        (["sim", ABEAM, "--games", 0], "--games"),
        (["resume", "broken.rules"], "not a saved game"),
        (["replay", "."], "Cannot read"),
        (["rules", "ship"], "no ruleset called 'ship'"),
        (["check", "absent.rules"], "no file called"),
        (["test", MOONLIGHT], "no cases"),
        (["plya"], "Did you mean 'play'"),
    ],
)
def test_bad_input_exits_with_two_and_a_message(cli, rule, arguments, message):
    rule("broken", "modify gun_rol:\n    add 1")
    result = cli(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_check_exits_with_one_for_a_fault_in_a_rule_or_a_scenario(cli, rule, write):
    scenario = write("bad.yaml", Path(ABEAM).read_text().replace("[4, 5]", "[40, 5]"))
    result = cli("check", rule("broken", "modify gun_rol:\n    add 1"), scenario, ABEAM, "--json")
    assert result.exit_code == 1
    assert [(each["file"], each["line"]) for each in json.loads(result.stdout)["faults"]] == [
        ("broken.rules", 3),
        ("bad.yaml", 5),
    ]


def test_check_finds_a_clash_between_files(cli, rule):
    files = [rule(id, "replace sail:\n    do nothing") for id in ("one", "two")]
    assert "both replace sail" in cli("check", *files).stderr
    assert cli("check", ".").exit_code == 0
