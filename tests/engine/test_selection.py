"""Choosing rules: relations between them, presets and parameters."""

from itertools import permutations

import pytest

import orlop
from orlop import InputError, RuleError
from support import ABEAM, DOGGER_BANK, EXAMPLES

MOONLIGHT = EXAMPLES / "moonlight.rules"
CLUB = """
    preset club-night:
        for ship-of-the-line
        rules steady, strong-winds, "extra/tot.rules"
        without raking
        set steady.bonus = 3

    preset quiet-night:
        for ship-of-the-line
        rules steady
        set steady.bonus = 2

    rule steady:
        for ship-of-the-line
        param bonus = 1 in 1..3
        param loud = false
        param mood = "calm" in ["calm", "wild"]
        on round_start:
            say "{bonus} {loud} {mood}"
"""


@pytest.fixture
def club(write):
    write("extra/tot.rules", "rule tot:\n    for ship-of-the-line\n")
    return write("club.rules", CLUB)


def opening_words(rules, **params):
    params = {f"steady.{name}": value for name, value in params.items()}
    return orlop.new_game(ABEAM, rules=rules, params=params).view()["log"][0]["text"]


def test_the_basic_rules_are_on_unless_switched_off():
    assert orlop.new_game(ABEAM).rules == ["raking", "stern-chase"]
    assert orlop.new_game(ABEAM, without=["basic"]).rules == []


def test_the_order_of_switching_on_never_matters():
    rules = [MOONLIGHT, EXAMPLES / "first-broadside.rules", "strong-winds"]
    games = [
        orlop.new_game(ABEAM, rules=order, seed=1, players="novice")
        for order in permutations(rules)
    ]
    assert len({game.digest() for game in games}) == 1


def test_a_required_rule_is_switched_on_with_a_notice(rule):
    game = orlop.new_game(ABEAM, rules=[rule("gale", "requires strong-winds")])
    assert "strong-winds" in game.rules
    assert game.notices == ["Switched on 'strong-winds', which 'gale' requires."]


def test_a_required_rule_cannot_be_switched_off(rule):
    with pytest.raises(RuleError, match="'gale' requires 'raking', which is switched off"):
        orlop.new_game(ABEAM, rules=[rule("gale", "requires raking")], without=["raking"])


@pytest.mark.parametrize("order", [1, -1])
def test_a_conflict_is_refused_in_either_order(rule, order):
    with pytest.raises(RuleError, match="'calm' conflicts with 'strong-winds'"):
        orlop.new_game(
            ABEAM, rules=[rule("calm", "conflicts strong-winds"), "strong-winds"][::order]
        )


def test_a_rule_switches_off_the_one_it_replaces(rule):
    game = orlop.new_game(ABEAM, rules=[rule("stern-rakes", "replaces raking")])
    assert game.rules == ["stern-chase", "stern-rakes"]
    assert game.notices == ["Switched off 'raking', which 'stern-rakes' replaces."]


def test_a_file_stands_in_for_an_installed_rule_of_its_name(rule):
    game = orlop.new_game(ABEAM, rules=[rule("raking", 'on round_start:\n    say "mine"')])
    assert game.notices == ["raking.rules stands in for the installed 'raking'."]
    assert game.view()["log"][0]["text"] == "mine"


def test_a_file_switches_on_all_its_rules(write):
    file = write(
        "two.rules", "rule a:\n    for ship-of-the-line\nrule b:\n    for ship-of-the-line\n"
    )
    assert orlop.new_game(ABEAM, rules=[file], without=["basic"]).rules == ["a", "b"]
    assert orlop.new_game(ABEAM, rules=[f"{file}:b"], without=["basic"]).rules == ["b"]


def test_a_club_shares_one_file(club):
    assert orlop.new_game(ABEAM, rules=[club]).rules == [
        "steady",
        "stern-chase",
        "strong-winds",
        "tot",
    ]
    assert opening_words([club]) == "3 no calm"
    assert opening_words([f"{club}:quiet-night"]) == "2 no calm"


def test_players_have_the_last_word_on_parameters(club):
    assert opening_words([club], bonus=1, loud=True, mood="Wild") == "1 yes wild"


def test_presets_that_disagree_are_a_clash_until_someone_chooses(club):
    both = [f"{club}:quiet-night", f"{club}:club-night"]
    with pytest.raises(RuleError, match=r"disagree about steady\.bonus"):
        opening_words(both)
    assert opening_words(both, bonus=1) == "1 no calm"


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"moonlight.penalty": 4}, "must be from 1 to 3, not 4"),
        ({"moonlight.penalty": 1.5}, "Expected a whole number"),
        ({"moonlight.penalti": 1}, "Did you mean 'penalty'"),
        ({"strong-winds.squares": 1}, "'strong-winds' is not on"),
        ({"penalty": 1}, "Did you mean 'moonlight.penalty'"),
    ],
)
def test_a_bad_parameter_is_refused(params, message):
    with pytest.raises(InputError, match=message):
        orlop.new_game(ABEAM, rules=[MOONLIGHT], params=params)


def test_what_belongs_to_a_switched_off_rule_is_left_out_with_a_notice():
    game = orlop.new_game(DOGGER_BANK, without=["veteran-crew"])
    assert game.notices == ["Left out the crew 'veteran', as 'veteran-crew' is switched off."]
