"""The published JSON Schemas fit the project's own files, and catch slips."""

import json
from functools import cache
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from orlop._formats.schemas import SCHEMAS
from orlop._registry import installed
from support import ABEAM, ROOT

PATTERNS = {
    "scenario": ["rulesets/*/*/scenarios/*.yaml", "benchmarks/scenarios/*.yaml"],
    "cases": [f"{folder}/**/*.cases.yaml" for folder in ("examples", "plugins", "tests")],
}


@cache
def validator(kind):
    Draft202012Validator.check_schema(schema := SCHEMAS[kind](installed()))
    return Draft202012Validator(schema)


def faults(kind, data):
    return [
        f"{error.json_path}: {error.message[:80]}" for error in validator(kind).iter_errors(data)
    ]


def loaded(text):
    return json.loads(json.dumps(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))


@pytest.mark.parametrize("kind", PATTERNS)
def test_every_bundled_file_fits(kind):
    paths = [path for pattern in PATTERNS[kind] for path in ROOT.glob(pattern)]
    assert len(paths) > 50
    assert [
        (path.name, each) for path in paths for each in faults(kind, loaded(path.read_bytes()))
    ] == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("facing: north", "facing: up"),
        ("name: Hunter, ", ""),
        ("12", "soon"),
        ("ship-of-the-line", "chess"),
    ],
)
def test_a_slip_in_a_scenario_or_a_case_does_not_fit(old, new):
    scenario = loaded((ROOT / ABEAM).read_text("utf-8").replace(old, new))
    assert faults("scenario", scenario)
    assert faults("cases", {"ruleset": scenario["ruleset"], "cases": [scenario | {"name": "x"}]})


@pytest.mark.parametrize("ruleset", installed().rulesets)
def test_a_save_fits_until_it_loses_a_part(ruleset, cli):
    scenario = ABEAM if ruleset == "ship-of-the-line" else f"{ruleset}/duel"
    cli("play", scenario, "--players", "novice", "--seed", 1, "--save", "game.json", "--json")
    save = json.loads(Path("game.json").read_bytes())
    assert faults("save", save) == []
    del save["log"][0]["seen_by"]
    assert faults("save", save)
