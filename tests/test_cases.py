"""Every case and example in the repository."""

import pytest

from orlop._formats.cases.runner import read_cases, run_case
from orlop._registry import installed
from support import ROOT, own_rules

FOLDERS = ("docs", "examples", "plugins", "rulesets", "tests/cases")
FILES = sorted(
    path
    for folder in FOLDERS
    for pattern in ("*.cases.yaml", "*.rules")
    for path in (ROOT / folder).rglob(pattern)
)
CASES = [(path, case) for path in FILES for case in read_cases(path, installed())]
COOKBOOK = sorted((ROOT / "docs/cookbook").glob("*.rules"))
BUNDLED = [(ruleset, id) for ruleset in installed().rulesets for id in own_rules(ruleset)]
SHARED = [
    (family, id) for family in installed().working_families() for id in installed().rules(family)
]


@pytest.mark.parametrize(
    "case", [pytest.param(case, id=f"{path.name}: {case.name}") for path, case in CASES]
)
def test_the_case_passes(case):
    outcome = run_case(case, installed())
    assert outcome.ok, outcome.message


def depends_on(rule, case):
    """Whether a case that passes with a rule fails without it."""
    return not run_case(case, installed(), without=[rule]).ok


@pytest.mark.parametrize("path", COOKBOOK, ids=lambda path: path.stem)
def test_a_cookbook_rule_has_a_case_that_fails_without_it(path):
    assert any(depends_on(path.stem, case) for file, case in CASES if file == path)


@pytest.mark.parametrize(("ruleset", "id"), BUNDLED)
def test_a_bundled_rule_has_a_case_beside_it_that_fails_without_it(ruleset, id):
    assert any(
        depends_on(id, case)
        for file, case in CASES
        if file.name == f"{id}.cases.yaml" and ruleset.replace("-", "_") in file.parts
    )


@pytest.mark.parametrize(("family", "id"), SHARED, ids=lambda each: getattr(each, "id", each))
def test_a_familys_rule_has_an_example_that_fails_without_it_and_no_game_has_its_id(family, id):
    assert any(
        depends_on(id, case) for file, case in CASES if file.name == f"{id}.rules" and case.staged
    )
    assert [game.id for game in installed().games_of(family) if id in own_rules(game.id)] == []


def test_every_bundled_rule_file_is_sound_and_tidy(cli):
    files = [path for path in FILES if path.suffix == ".rules"]
    assert cli("fmt", "--check", *files).exit_code == 0
    result = cli("check", *(ROOT / folder for folder in ("docs", "examples", "plugins")))
    assert (result.exit_code, result.stderr) == (0, "")
