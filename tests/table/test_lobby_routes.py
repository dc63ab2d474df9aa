"""What the lobby's routes offer, and how any route words a refusal."""

import ast
import base64
import re
import time
from pathlib import Path

import pytest

import orlop
import orlop_apps
import orlop_dsl
from serving import started
from support import ABEAM, DOGGER_BANK

CLASH = "rule calm:\n    for ship-of-the-line\n    conflicts raking\n"
COMMAND_ADVICE = re.compile(r"--[a-z]|pip install|: orlop [a-z]")


@pytest.mark.parametrize(
    ("body", "message", "field"),
    [
        ({"seed": -1}, "The seed must be 0 or more.", "body.seed"),
        ({"seed": "1.5"}, "The seed must be a whole number.", "body.seed"),
        ({"scenario": {"text": ""}}, "The scenario 'name' is missing.", "body.scenario.name"),
        ({"sead": 1}, "The sead is not something that this request takes.", "body.sead"),
        (
            {"params": {"a.b": "x" * 201}},
            "The setting 'a.b' can have at most 200 characters.",
            "body.params.a.b",
        ),
    ],
)
def test_a_request_of_the_wrong_shape_is_refused_in_plain_words(api, body, message, field):
    reply = api.post("games", json={"scenario": DOGGER_BANK} | body)
    assert (reply.status_code, reply.json()) == (422, {"message": message, "field": field})


def test_only_the_command_line_is_told_what_to_type(api, cli, write):
    files = [{"name": "calm.rules", "text": CLASH}]
    refusal = api.post("previews", json={"scenario": DOGGER_BANK, "rule_files": files}).json()
    assert refusal["message"] == "'calm' conflicts with 'raking'. Switch one off."
    played = cli("play", DOGGER_BANK, "--rule", write("calm.rules", CLASH))
    assert "Switch one off, as with --without raking." in played.stderr


def test_no_error_that_the_table_can_meet_has_command_line_advice_in_its_message():
    folders = [Path(each.__file__).parent for each in (orlop, orlop_dsl)]
    folders += [Path(orlop_apps.__file__).with_name(name) for name in ("lab", "table")]
    advised = {
        path.name
        for folder in folders
        for path in folder.rglob("*.py")
        if COMMAND_ADVICE.search(text := path.read_text("utf-8"))
        for call in ast.walk(ast.parse(text))
        if isinstance(call, ast.Call) and call.args
        if re.search("Error|RuleNotOn|Illegal", ast.unparse(call.func))
        if COMMAND_ADVICE.search(ast.unparse(call.args[0]))
    }
    # Only a command can choose a port, or give both --even and --against.
    assert advised == {"server.py", "verdict.py"}


def test_a_game_says_what_its_presets_hold_and_what_its_generator_can_settle(api):
    game = api.get("rulesets/ship-of-the-line").json()
    presets = {preset["id"]: preset["rules"] for preset in game["presets"]}
    assert {"raking", "forts"} < set(presets["advanced"]) < set(presets["all"])
    wishes = {step["name"]: str(step["default"]) for step in game["generator_steps"]}
    made = api.post("rulesets/ship-of-the-line/scenarios", json={"wishes": wishes, "seed": 1})
    assert "title: A meeting off the coast" in made.json()["text"]


def test_a_generator_that_works_only_within_a_campaign_is_not_offered(api):
    assert not api.get("rulesets/flying-colors").json()["generates"]


def test_a_stored_game_has_its_time_and_its_save_a_name_of_its_own(api):
    text = "ruleset: ship-of-the-line\ntitle: '\"Sirène\" / 海'\nships: " + str(
        [{"name": side, "side": side, "hull": "cutter"} for side in ("blue", "red")]
    )
    before = time.time()
    game, *_ = started(api, scenario={"name": "odd.yaml", "text": text})
    assert before <= game["updated"] <= time.time()
    header = api.get(f"games/{game['id']}/save").headers["Content-Disposition"]
    assert re.fullmatch(r'attachment; filename="sirene-set-up-\d{4}-\d\d-\d\d-\d{4}.json"', header)


def test_a_packs_scenario_and_rules_are_marked_and_it_can_be_edited_as_one_file(api, cli, write):
    Path("club").mkdir()
    write("club/calm.rules", "# Ours.\nrule calm:\n    for ship-of-the-line\n")
    write("club/night.yaml", Path(ABEAM).read_text("utf-8") + "rules: [calm.rules]\n")
    assert cli("pack", "club").exit_code == 0
    data = base64.b64encode(Path("club.orlop").read_bytes()).decode()
    api.post("uploads", json={"name": "club.orlop", "data": data}).raise_for_status()

    (packed,) = api.get("rulesets").json()["packed"]
    rules = api.get(f"rulesets/{packed['ruleset']}").json()["rules"]
    assert [(rule["id"], rule["pack"]) for rule in rules if rule["pack"]] == [("calm", "club")]
    file = api.post("scenario-files", json={"scenario": packed["id"]}).json()
    assert api.post("drafts", json=file).json()["fault"] is None
    assert "calm" in orlop.prepare(orlop.Source(file["name"], file["text"])).rulebook.settings
