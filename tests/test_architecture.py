"""What import-linter cannot see: the words that each layer may not use."""

import re

import pytest

from orlop._registry import installed
from support import ROOT, own_rules


def words_in(folder, pattern):
    return {
        (path.name, found[0])
        for path in (ROOT / folder).rglob("*.py")
        for found in re.finditer(pattern, path.read_text(encoding="utf-8"), re.IGNORECASE)
    }


@pytest.mark.parametrize("folder", ["core", "dsl"])
def test_the_engine_knows_no_ships(folder):
    naval = r"(?<![a-z])(ships?|winds?|guns?|sails?|hulls?|broadsides?|maneuvers?)(?![a-z])"
    assert words_in(folder, naval) == set()


@pytest.mark.parametrize("ruleset", installed().rulesets.values(), ids=lambda ruleset: ruleset.id)
def test_a_ruleset_names_no_rule_that_can_be_switched_off(ruleset):
    ids = [id.replace("-", "[-_ ]") for id in own_rules(ruleset.id)]
    assert (
        words_in(
            f"rulesets/orlop_rulesets/{ruleset.id.replace('-', '_')}", rf"\b({'|'.join(ids)})\b"
        )
        == set()
    )


@pytest.mark.parametrize("family", installed().working_families(), ids=lambda family: family.id)
def test_no_ruleset_names_a_familys_rule(family):
    """Their ids are common words, which prose may use. So only a quoted id or key counts."""
    assert words_in("rulesets", rf"[\"']({'|'.join(installed().rules(family))})[\"'.]") == set()
