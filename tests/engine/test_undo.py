"""Taking decisions back, and an umpire's corrections."""

import pytest

import orlop
from support import ABEAM, answer, finish_round, reach, said


def abeam(**options):
    return orlop.new_game(ABEAM, **{"seed": 1} | options)


def test_a_sealed_order_can_be_taken_back_until_the_seals_open():
    game = abeam()
    before = game.digest()
    answer(game, "maneuver", 1, "blue")
    game.undo("blue")
    assert game.digest() == before


def test_taking_back_a_sealed_order_leaves_the_other_sides_alone():
    game = orlop.new_game("ship-of-the-line/dogger-bank", seed=1)
    first = reach(game, "maneuver", "british")
    answer(game, "maneuver", 1, "dutch")
    answer(game, "maneuver", 1, "british")
    answer(game, "maneuver", 1, "british")
    dutch = game.view("dutch")
    game.undo("british", to=first.number)
    assert (game.pending[0], game.view("dutch")) == (first, dutch)


def test_undo_stops_at_a_reveal_unless_every_side_agrees():
    game = abeam()
    answer(game, "maneuver", 1, "red")
    before = game.digest()
    answer(game, "maneuver", 1, "blue")
    after = game.digest()
    with pytest.raises(orlop.NeedsAgreement, match="revealed"):
        game.undo("blue")
    assert game.digest() == after
    game.undo("blue", agreed=True)
    assert game.digest() == before


def test_undo_stops_at_a_roll_and_the_dice_fall_the_same_after_it():
    game = abeam(players={"red": "novice"})
    answer(game, "maneuver", 6)
    volley = reach(game, "fire").options[1]
    answer(game, "fire", volley)
    log = said(game)
    with pytest.raises(orlop.NeedsAgreement, match="dice"):
        game.undo("blue")
    game.undo("blue", agreed=True)
    answer(game, "fire", volley)
    assert said(game) == log


def test_undo_keeps_the_rules_and_their_figures(rule):
    file = rule("gift", 'param points = 1 in 1..9\non round_end:\n    award("blue", points)')
    game = abeam(rules=[file], params={"gift.points": 7})
    finish_round(game)
    game.undo("red", to=0, agreed=True)
    finish_round(game)
    assert game.score["blue"] == 7


def test_undo_passes_over_what_standing_orders_answered():
    game = abeam(players={"red": "novice"})
    game.set_standing_orders("blue", [orlop.StandingOrder("fire"), orlop.StandingOrder("routine")])
    first = game.pending[0]
    answer(game, "maneuver", 6)
    game.undo("blue", agreed=True)
    assert game.pending == [first]


@pytest.mark.parametrize(
    ("side", "message"), [("blue", "no such decision"), ("red", "computer"), ("bleu", "blue")]
)
def test_undo_needs_a_persons_decision(side, message):
    with pytest.raises(orlop.OrlopError, match=message):
        abeam(players={"red": "novice"}).undo(side)


def test_corrections_are_logged_and_replay():
    game = abeam()
    finish_round(game)
    game.correct("Hunter", "at", "2,2")
    game.correct("hunter", "guns", {"port": 1})
    game.correct(None, "round", 7)
    assert game.view()["units"]["Hunter"]["at"] == [2, 2]
    assert "The umpire corrects Hunter's square to 2,2." in said(game)
    game.seat("novice")
    game.save("game.json")
    assert orlop.replay("game.json").digest() == game.digest()


@pytest.mark.parametrize(
    ("unit", "field", "value", "message"),
    [
        ("Huntr", "at", "2,2", "Hunter"),
        ("Hunter", "facng", "east", "facing"),
        ("Hunter", "facing", "up and away", "direction"),
        ("Hunter", "side", "green", "green"),
        ("Hunter", "grapples", "[Nobody]", "no such ship"),
        (None, "round", "-5", "from 0"),
        ("Hunter", "at", "99,99", "off the map"),
    ],
)
def test_a_bad_correction_changes_nothing(unit, field, value, message):
    game = abeam()
    before = game.digest(), said(game)
    with pytest.raises(orlop.InputError, match=message):
        game.correct(unit, field, value)
    assert (game.digest(), said(game)) == before


@pytest.mark.parametrize(
    ("ruleset", "field", "value"),
    [
        ("form-line-of-battle", "crew_parties", -2),
        ("form-line-of-battle", "fires", 9999),
        ("flying-colors", "heading", 9999),
    ],
)
def test_a_correction_is_refused_rather_than_brought_within_bounds(ruleset, field, value):
    game = orlop.new_game(f"{ruleset}/duel", seed=1)
    with pytest.raises(orlop.InputError, match=field.replace("_", " ").capitalize()):
        game.correct(next(iter(game.view()["units"])), field, value)
