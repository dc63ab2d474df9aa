"""How several rules combine, on a game that has no ships in it."""

from itertools import permutations

import pytest

import orlop
from auction import auction, haggle, sold, why_not_offer, worth
from orlop import Param, Rule, RuleError
from orlop.kit import WHOLE
from support import ABEAM, finish_round, said


def modifier(id, operation, amount):
    rule = Rule(id, "auction")
    rule.modify(worth, operation)(
        lambda market, value, trader, bid: amount(value) if callable(amount) else amount
    )
    return rule


def first_score(*rules):
    game = auction(*rules)
    finish_round(game)
    return game.score["ann"]


def announcer(id, **relations):
    rule = Rule(id, "auction", **relations)
    rule.on(sold)(lambda market, trader: market.say(id) if trader.id == "ann" else None)
    return rule


def test_every_permutation_of_modifiers_gives_one_result():
    rules = [
        modifier("e", "set", 10),
        modifier("d", "subtract", 3),
        modifier("c", "multiply", 3),
        modifier("b", "divide", 2),
        modifier("a", "at_most", 11),
    ]
    assert {first_score(*order) for order in permutations(rules)} == {(10 - 3) * 3 // 2}


def test_modifiers_in_one_stage_all_see_the_value_that_entered_it():
    assert first_score(modifier("a", "add", 5), modifier("b", "add", lambda value: value)) == 7


def test_a_ceiling_beats_a_floor():
    assert first_score(modifier("a", "at_most", 2), modifier("b", "at_least", 9)) == 2


def test_sets_that_agree_are_no_clash():
    assert first_score(modifier("a", "set", 4), modifier("b", "set", 4)) == 4


def test_sets_that_disagree_name_both_rules():
    with pytest.raises(RuleError, match="'a' sets worth to 4, but 'b' sets it to 5"):
        first_score(modifier("a", "set", 4), modifier("b", "set", 5))


def test_the_log_shows_the_rules_behind_a_number():
    game = auction(modifier("tax", "subtract", 1), modifier("boom", "add", 4))
    finish_round(game)
    (working,) = game.view("ann")["log"][0]["workings"]
    assert working["text"] == "worth: 1, +4 boom, -1 tax = 4"


def test_any_ban_wins_until_it_is_lifted_by_name():
    thrift, pride, licence = (Rule(id, "auction") for id in ("thrift", "pride", "licence"))
    thrift.forbid(why_not_offer)(lambda market, trader, bid: "too dear" if bid > 1 else None)
    pride.forbid(why_not_offer)(lambda market, trader, bid: "beneath us" if bid == 2 else None)
    licence.allow(why_not_offer, despite="thrift")(lambda market, trader, bid: True)
    assert auction(thrift, pride).pending[0].options == [1]
    assert auction(thrift, pride, licence).pending[0].options == [1, 3]


def test_a_rule_can_lift_the_rulesets_own_ban():
    credit = Rule("credit", "auction")
    credit.allow(why_not_offer, despite="auction")(lambda market, trader, bid: bid == 5)
    assert auction(credit).pending[0].options == [1, 2, 3, 5]


def test_reactions_go_by_declared_order_and_then_by_id():
    game = auction(announcer("c", before=["a"]), announcer("a"), announcer("b"), announcer("d"))
    finish_round(game)
    assert [line for line in said(game) if len(line) == 1] == ["b", "c", "a", "d"]


def test_an_ordering_cycle_is_refused():
    with pytest.raises(RuleError, match="circle: a before b before a"):
        auction(announcer("a", before=["b"]), announcer("b", before=["a"]))


def test_a_wrapper_still_applies_to_a_replaced_procedure():
    fixed, bonus = Rule("fixed", "auction"), Rule("bonus", "auction")
    fixed.replace(haggle)(lambda market, trader: 20)
    bonus.wrap(haggle)(lambda market, proceed, trader: proceed(market, trader) + 1)
    game = auction(fixed, bonus)
    finish_round(game)
    assert said(game)[3:] == ["ann haggles 21.", "bob haggles 21.", "cy haggles 21."]


def test_two_replacements_name_both_rules():
    rules = [Rule("one", "auction"), Rule("two", "auction")]
    for rule in rules:
        rule.replace(haggle)(lambda market, trader: 0)
    with pytest.raises(RuleError, match="'one' and 'two' both replace haggle"):
        auction(*rules)


def test_a_python_rule_adds_a_phase_with_state_and_a_parameter():
    rule = Rule("interest", "auction", params=[Param("rate", 3)])
    owed = rule.state("game", "owed", WHOLE, 0)

    @rule.phase("banking", "before", "bidding")
    def bank(market):
        owed.set(market, None, owed.get(market) + rule.setting(market, "rate"))

    assert auction(rule, players="random").view()["state"] == {"interest.owed": 6}


def test_a_handler_with_the_wrong_arguments_is_caught_before_play():
    rule = Rule("careless", "auction")
    rule.on(sold)(lambda market: None)
    with pytest.raises(RuleError, match=r"must take \(board, trader\)"):
        auction(rule)


def test_a_misspelt_point_gets_a_suggestion():
    rule = Rule("careless", "auction")
    rule.on("solde")(lambda market, trader: None)
    with pytest.raises(RuleError, match="Did you mean 'sold'"):
        auction(rule)


def test_python_rules_that_set_each_other_off_are_named():
    rule = Rule("echo", "auction")
    rule.on(sold)(lambda market, trader: sold(market, trader))
    with pytest.raises(RuleError, match="'echo' never stops"):
        auction(rule, players="random")


def test_the_language_works_for_a_game_it_has_never_heard_of(write):
    file = write(
        "vat.rules",
        """
        rule vat:
            for auction
            modify worth when trader.name == "ann":
                multiply 5
        """,
    )
    game = auction(files=[file])
    finish_round(game)
    assert game.score == {"ann": 5, "bob": 1, "cy": 1}


def test_a_python_rule_adds_an_entry_to_a_table():
    rule = orlop.Rule("signals", "ship-of-the-line")
    rule.add("order", "dress-ship")

    class Plugin:
        @orlop.hookimpl
        def orlop_rules(self, ruleset):
            return [rule]

    setup = orlop.prepare(ABEAM, rules=["signals"], registry=orlop.Registry([Plugin()]))
    assert orlop.new_game(setup).pending[0].options[-1] == "dress-ship"
