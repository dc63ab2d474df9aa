"""What `orlop new` writes. tests/test_installs.py installs it."""

from pathlib import Path

import pytest


def test_the_ruleset_template_is_small_and_has_its_authors_name(cli):
    assert cli("new", "ruleset", "Hill Fight").exit_code == 0
    texts = [path.read_text("utf-8") for path in Path("hill-fight/src").rglob("*.*")]
    assert sum(text.count("\n") for text in texts) < 200
    assert not [text for text in texts if "package" in text.replace("Package", "")]
    assert 'hill-fight = "hill_fight:plugin"' in Path("hill-fight/pyproject.toml").read_text(
        "utf-8"
    )


def test_a_plugin_starts_from_its_rulesets_own_rule(cli):
    cli("new", "plugin", "club-night", "--for", "sails-of-glory")
    assert cli("test", "club-night").stdout.endswith("1 passed, 0 failed\n")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("json", "could not import"),
        ("1805", "could not import"),
        ("a+b", "cannot name"),
        ("taken", "already"),
    ],
)
def test_a_name_that_would_not_work_is_refused(cli, write, name, message):
    write("taken/notes.txt", "mine")
    result = cli("new", "plugin", name)
    assert (result.exit_code, message in result.stderr) == (2, True)
    assert [path.name for path in Path().rglob("*")] == ["taken", "notes.txt"]


def test_a_rule_for_a_family_starts_with_an_example_that_passes_in_every_game(cli):
    cli("new", "rule", "keen", "--for", "age-of-sail")
    assert cli("test", "keen.rules").stdout.endswith("5 passed, 0 failed\n")


def test_a_misspelt_family_is_refused(cli):
    result = cli("new", "ruleset", "small-sea", "--family", "age-of-sale")
    assert (result.exit_code, "Did you mean 'age-of-sail'?" in result.stderr) == (2, True)


def test_a_rule_for_a_list_of_games_starts_with_an_example_that_passes_in_each(cli):
    cli("new", "rule", "keen", "--for", "ship-of-the-line,flying-colors")
    assert cli("test", "keen.rules").stdout.endswith("2 passed, 0 failed\n")
