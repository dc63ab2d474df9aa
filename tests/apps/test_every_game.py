"""Every command works on every game, or says why it cannot, under a narrow code page."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import orlop
from orlop._registry import installed
from orlop_apps.cli import main

SCENARIOS = {
    "flying-colors": "wasp-frolic",
    "form-line-of-battle": "duel",
    "sails-of-glory": "duel",
    "ship-of-the-line": "wasp-frolic",
    "smoke-on-the-water": "duel",
}
NOVICES = ("--players", "novice", "--seed", 1)


def attempt(*arguments, typed=None):
    runner = CliRunner(charset="cp1252")
    return runner.invoke(main, list(map(str, arguments)), typed, catch_exceptions=False)


def output(*arguments, typed=None):
    result = attempt(*arguments, typed=typed)
    assert result.exit_code == 0, result.stderr
    assert result.stdout_bytes
    return result.stdout_bytes


def in_both_forms(*arguments):
    output(*arguments)
    return json.loads(output(*arguments, "--json"))


def refusal(*arguments):
    result = attempt(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    return result.stderr


@pytest.fixture(params=SCENARIOS)
def ruleset(request):
    return request.param


@pytest.fixture
def scenario(ruleset):
    return f"{ruleset}/{SCENARIOS[ruleset]}"


def test_no_game_is_left_out():
    assert {each["id"] for each in in_both_forms("rulesets")} == set(SCENARIOS)


def test_it_is_played_resumed_and_replayed(scenario):
    typed = "?\nmore\nmap\ncards\nlog\nrules\n" + "\n" * 5
    output("play", scenario, "--seed", 1, "--save", "game.json", "--explain", typed=typed)
    ended = json.loads(output("resume", "game.json", "--players", "novice", "--json"))
    assert ended["over"]
    assert in_both_forms("replay", "game.json") == ended


def test_it_is_played_by_mail(scenario):
    output("turn", "new", "game.json", scenario, "--seed", 1)
    positions = set()
    for _ in range(4):
        positions.add((game := orlop.load("game.json")).digest())
        export = ("turn", "export", "game.json", side := game.pending[0].side)
        as_json = json.dumps(json.loads(output(*export, "--json"))["reply"]).encode()
        letter = output(*export, "--svg", "map.svg")
        Path("reply").write_bytes(letter if len(positions) % 2 else as_json)
        output("turn", "submit", "game.json", side, "reply")
    assert len(positions) == 4


def test_a_new_rule_is_checked_tested_and_compared(ruleset, scenario):
    output("new", "rule", "mine", "--for", ruleset)
    output("new", "plugin", "my-rules", "--for", ruleset)
    output("fmt", "--check", ".")
    output("check", "mine.rules", installed().scenarios()[scenario])
    tested = attempt("test", "mine.rules")
    assert tested.exit_code == 0 or "no cases" in tested.stderr
    few = (scenario, "--games", 1, "--seed", 1)
    output("compare", *few, "--rule", "mine.rules", "--csv", "games.csv", "--report", "page.html")
    assert json.loads(output("sim", *few, "--json"))["games"] == 1


def test_it_is_described(ruleset, scenario):
    assert scenario in [each["id"] for each in in_both_forms("scenarios", ruleset)]
    for rule in {each["language"]: each for each in in_both_forms("rules", ruleset)}.values():
        assert in_both_forms("rules", ruleset, "--show", rule["id"])["id"] == rule["id"]
    for table in [*(each["id"] for each in in_both_forms("tables", ruleset)), "rules"]:
        assert in_both_forms("tables", ruleset, table)
    Path("mine.yaml").write_bytes(output("tables", ruleset, "--export"))
    output("turn", "new", "game.json", scenario, "--tables", "mine.yaml")
    assert in_both_forms("vocabulary", ruleset)
    assert output("vocabulary", ruleset, "--markdown").decode().startswith("#")


def test_it_generates_a_battle_or_says_why_not(ruleset):
    if ruleset == "ship-of-the-line":
        Path("made.yaml").write_bytes(output("generate", ruleset, "--seed", 1))
        output("check", "made.yaml")
    else:
        assert installed().ruleset(ruleset).title in refusal("generate", ruleset)


def test_it_gives_odds_or_says_why_not(ruleset):
    if installed().ruleset(ruleset).wager:
        assert in_both_forms("odds", ruleset)["mean"] > 0
    else:
        assert installed().ruleset(ruleset).title in refusal("odds", ruleset)


def test_it_is_fought_as_a_campaign_or_says_why_not(ruleset, scenario):
    if not installed().ruleset(ruleset).muster:
        assert "cannot be played as a campaign" in refusal("campaign", "new", "war", scenario)
        return
    first = "flying-colors/sacketts-harbor" if ruleset == "flying-colors" else scenario
    output("campaign", "new", "war", first, *NOVICES)
    output("campaign", "play", "war", "--json")
    assert len(in_both_forms("campaign", "show", "war")["battles"]) == 1
