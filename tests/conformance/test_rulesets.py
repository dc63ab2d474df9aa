"""One suite for every ruleset, with no optional rule and with all of them."""

from functools import cache
from pathlib import Path

import pytest

import orlop
from orlop import testing
from orlop.registry import installed

HERE = Path(__file__).parent
SCENARIOS = {
    "ship-of-the-line": "introductory",
    "flying-colors": "chesapeake-shannon",
    "form-line-of-battle": "duel",
    "sails-of-glory": "duel",
    "smoke-on-the-water": "duel",
}
each_ruleset = pytest.mark.parametrize("ruleset", installed().rulesets)


@cache
def prepared(ruleset, *rules):
    return orlop.prepare(f"{ruleset}/{SCENARIOS[ruleset]}", rules=rules)


@each_ruleset
@pytest.mark.parametrize("rules", [(), ("all",)], ids=["plain", "all"])
@pytest.mark.parametrize("check", testing.CHECKS)
def test_the_ruleset_conforms(ruleset, rules, check):
    check(prepared(ruleset, *rules), 1 + len(rules))


@each_ruleset
def test_a_game_reads_as_it_did(ruleset, golden):
    golden(HERE / f"{ruleset}.txt", testing.transcript(prepared(ruleset), 3))
