"""The suite, against an auction that is broken in one way at a time."""

import itertools

import pytest
from attrs import evolve

import orlop
from auction import AUCTION, BID, registry
from orlop import testing
from orlop._model import ExplainedInt, Term, Working
from orlop.kit import Card, Flow, Preview, Question, Scene
from orlop.testing import checks, secrecy
from support import EXAMPLES

SCENARIO = orlop.Source("market.yaml", "ruleset: auction\ntraders: [ann, bob]\nround_limit: 4")
TICKS = itertools.count()


def prepared(rule=None, phase=None, **changes):
    phases = AUCTION.phases | ({"extra": phase} if phase else {})
    plugins = registry(*filter(None, [rule]), ruleset=evolve(AUCTION, phases=phases, **changes))
    return orlop.prepare(SCENARIO, rules=[rule.id] if rule else [], registry=plugins)


def asking(options, default, question=BID):
    def phase(market):
        market.ask(question, "ann", options, default)

    return phase


def keeps_a_secret(market):
    market.secrets("bob")["hand"] = market.roll(None, "deal")[0]


def drawing(label):
    return lambda market, visible: Scene("table", (1, 1), flows=(Flow(str(label(market)), 0),))


def tampers(market, decision, answer):
    market.score["ann"] += 1


def rolls_for_a_preview(market, decision, option):
    return Preview(str(market.roll(None, "peek")))


def bids_in_the_open(market):
    def bid(side):
        market.score[side] += market.ask(BID, side, [1, 2], 1)

    market.sealed(bid)


def cooks_the_books(market):
    total = ExplainedInt(4)
    total.workings = (Working("worth", 1, (Term("tax", "add", 2),), 4),)
    market.say("It is worth {total}.", total=total)


def changes_state_in_place(market):
    market.state.setdefault("bids", []).append(market.round)


def keeps_what_json_cannot(market):
    market.score["ann"] += market.state.get("seen", {}).get(1, 0)
    market.state["seen"] = {1: 1}


def needs_the_others_secret(market):
    market.score["bob"] += market.secrets("bob")["hand"]


def hiding():
    rule = orlop.Rule("masks", "auction")
    rule.forbid("see")(lambda market, side, trader: "he is masked")
    return rule


def draws_everyone(market, visible):
    return Scene("table", (1, 1), cards=tuple(Card(id, id, id, "") for id in market.units))


FAULTS = {
    "an endless phase": (checks.the_game_ends, "never ends", {"phase": lambda market: True}),
    "an endless game": (
        checks.the_game_ends,
        "round limit",
        {"phase": lambda market: setattr(market, "round_limit", market.round + 1)},
    ),
    "play that depends on the log": (
        checks.the_game_ends,
        "no log",
        {"phase": lambda market: market.score.update(ann=market.logging)},
    ),
    "a default that is no option": (
        checks.decisions_can_be_answered,
        "default",
        {"phase": asking([1, 2], 3)},
    ),
    "an option twice": (checks.decisions_can_be_answered, "twice", {"phase": asking([1, 1], 1)}),
    "an option that is not JSON": (
        checks.decisions_can_be_answered,
        "JSON",
        {"phase": asking([1, 2j], 1)},
    ),
    "a decision with no words": (
        checks.decisions_can_be_answered,
        "no words",
        {"phase": asking([1, 2], 1, Question("mute", ""))},
    ),
    "chance from outside": (
        checks.decisions_can_be_answered,
        "same seed",
        {"phase": lambda market: market.score.update(ann=next(TICKS))},
    ),
    "state changed in place": (
        checks.clones_are_equal,
        "shares state",
        {"phase": changes_state_in_place},
    ),
    "state that a save loses": (checks.saves_are_equal, "save", {"phase": keeps_what_json_cannot}),
    "a refusal with an effect": (
        checks.rejected_orders_change_nothing,
        "rejected order changes",
        {"phase": asking([1, 2], 1, Question("dare", "Dare?", why_not=tampers))},
    ),
    "a preview that rolls": (
        checks.rejected_orders_change_nothing,
        "view changes",
        {"phase": asking([1, 2], 1, Question("peek", "Peek?", rolls_for_a_preview))},
    ),
    "false workings": (checks.explanations_add_up, "add up", {"phase": cooks_the_books}),
    "no way to guess": (
        checks.the_game_can_be_imagined,
        "guess",
        {"phase": needs_the_others_secret, "set_up": keeps_a_secret},
    ),
    "a secret in the picture": (
        secrecy.secrets_are_kept,
        "another's secrets",
        {"set_up": keeps_a_secret, "draw": drawing(lambda market: market.secrets("bob")["hand"])},
    ),
    "the seed in the picture": (
        secrecy.secrets_are_kept,
        "seed",
        {"draw": drawing(lambda market: market.umpire.mode.seed)},
    ),
    "a hidden unit in the picture": (
        secrecy.secrets_are_kept,
        "hidden unit",
        {"rule": hiding(), "draw": draws_everyone},
    ),
    "a sealed order in the open": (
        secrecy.secrets_are_kept,
        "sealed answer",
        {"phase": bids_in_the_open},
    ),
}


@pytest.mark.parametrize("check", testing.CHECKS)
def test_a_sound_ruleset_passes(check):
    assert check(prepared(rule=hiding(), set_up=keeps_a_secret), 1) is None


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_found(fault):
    check, message, changes = FAULTS[fault]
    with pytest.raises(testing.Nonconformance, match=message):
        check(prepared(**changes), 1)


def test_every_check_has_a_fault_to_find():
    assert {check for check, _, _ in FAULTS.values()} == set(testing.CHECKS)


def test_a_ruleset_cannot_put_an_empty_decision():
    game = orlop.new_game(prepared(phase=asking([], None)), seed=1)
    asked = []
    while game.pending:
        asked.append(game.pending[0].options)
        game.decide(game.pending[0], 1)
    assert asked == [[1, 2, 3]] * 8


def test_a_transcript_shows_a_change_in_the_rules():
    rule = orlop.Rule("tip", "auction")
    rule.modify("worth", "add")(lambda market, value, trader, bid: 1)
    assert "+1 tip" in testing.transcript(prepared(rule), 1)
    assert "> ann: What does ann bid?" in testing.transcript(prepared(), 1)


def test_a_case_that_fails_says_why(write):
    assert {case.check() for case in testing.cases(EXAMPLES)} == {None}
    write(
        "one.cases.yaml",
        """
        ruleset: ship-of-the-line
        cases:
          - name: a wrong guess
            map: {size: [9, 9]}
            wind: north
            ships:
              - {name: A, side: blue, hull: sloop, at: [2, 2], facing: east}
              - {name: B, side: red, hull: sloop, at: [8, 8], facing: east}
            expect: {wind: south}
        """,
    )
    (case,) = testing.cases("one.cases.yaml")
    assert str(case) == "one.cases.yaml: a wrong guess"
    with pytest.raises(testing.Nonconformance, match="south"):
        case.check()
