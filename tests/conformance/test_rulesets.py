"""One suite for every ruleset, with no optional rule and with all of them."""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import orlop
from orlop import testing
from orlop._registry import installed
from orlop.testing.walking import played

HERE = Path(__file__).parent
SCENARIOS = {
    "ship-of-the-line": "introductory",
    "flying-colors": "chesapeake-shannon",
    "form-line-of-battle": "duel",
    "sails-of-glory": "duel",
    "smoke-on-the-water": "duel",
}
TRANSCRIPT_SEEDS = {"smoke-on-the-water": 4}
"""For the games that do not come to blows from the usual seed."""
each_ruleset = pytest.mark.parametrize("ruleset", installed().rulesets)


@cache
def prepared(ruleset, *rules):
    return orlop.prepare(f"{ruleset}/{SCENARIOS[ruleset]}", rules=rules)


@each_ruleset
@pytest.mark.parametrize("rules", [(), ("all",)], ids=["plain", "all"])
@pytest.mark.parametrize("check", testing.CHECKS)
def test_the_ruleset_conforms(ruleset, rules, check):
    check(prepared(ruleset, *rules), 1 + len(rules))


def transcribed(ruleset):
    return prepared(ruleset), TRANSCRIPT_SEEDS.get(ruleset, 3)


@each_ruleset
def test_a_game_reads_as_it_did(ruleset, golden):
    golden(HERE / f"{ruleset}.txt", testing.transcript(*transcribed(ruleset)))


@each_ruleset
def test_in_the_transcript_each_ship_fires_again_and_again_and_is_damaged(ruleset):
    def gauges(view):
        cards = view["scene"]["cards"]
        return {card["unit"]: sum(gauge["now"] for gauge in card["gauges"]) for card in cards}

    setup, seed = transcribed(ruleset)
    start, end = orlop.new_game(setup, seed=seed).view(), played(setup, seed).view()
    text = (HERE / f"{ruleset}.txt").read_text("utf-8")
    shots = Counter(
        entry["cast"]["firer"]
        for entry in end["log"]
        if {"firer", "target"} <= entry["cast"].keys() and entry["text"] in text
    )
    assert len(end["units"]) == 2
    for ship in end["units"]:
        assert shots[ship] >= 2
        assert gauges(end)[ship] < gauges(start)[ship]
