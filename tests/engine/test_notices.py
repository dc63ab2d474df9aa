"""Standing orders that could never do anything."""

import json
from pathlib import Path

import pytest

import orlop
from orlop import StandingOrder
from support import ABEAM

SCENARIOS = {id.partition("/")[0]: id for id in orlop.Registry().scenarios()}


def with_orders(*orders, **options):
    game = orlop.new_game(ABEAM, seed=1, **options)
    game.set_standing_orders("blue", orders)
    return game


def test_an_unknown_kind_is_noticed_by_that_side_alone_even_after_a_save():
    with_orders(StandingOrder("grappel")).save("game.json")
    game = orlop.load("game.json")
    [notice] = game.notices
    assert "'grappel'" in notice
    assert "Did you mean 'grapple'?" in notice
    assert (game.notices_for("blue"), game.notices_for("red")) == ([notice], [])


def test_a_kind_that_has_not_come_up_yet_is_no_mistake(rule):
    later = rule("later", 'on game_end:\n    let a = ask "blue" "Again?" as encore default true')
    assert not with_orders(StandingOrder("grapple"), StandingOrder("encore"), rules=[later]).notices


@pytest.mark.parametrize("choose", [[44], [44, "default"]])
def test_an_impossible_choice_is_noticed(choose):
    [notice] = with_orders(StandingOrder("maneuver", choose)).notices
    assert "'44' for 'maneuver'" in notice


@pytest.mark.parametrize("scenario", SCENARIOS.values())
def test_each_game_lists_the_kinds_that_it_asks(scenario):
    asked = set()

    def note(seat, decision):
        asked.add(decision.kind)
        return seat.pick(decision, list(decision.options))

    setup = orlop.prepare(scenario)
    for seed in range(3):
        orlop.new_game(setup, seed=seed, players=orlop.Player("noter", "", otherwise=note))
    assert asked
    assert asked <= setup.rulebook.questions


@pytest.fixture
def missed():
    """A game in which blue's impossible choice has given way to its order's second choice."""
    game = with_orders(StandingOrder("maneuver", [44, "default"]))
    assert len(game.notices_for("blue")) == 1
    return game


def play_a_round(game):
    following = game.round + 1
    while game.round < following:
        game.decide(game.pending[-1], game.pending[-1].default)


def test_an_impossible_choice_is_still_noticed_after_each_later_decision(missed):
    notices = missed.notices_for("blue")
    while missed.round < 3:
        missed.decide(missed.pending[-1], missed.pending[-1].default)
        assert (missed.notices_for("blue"), missed.notices_for("red")) == (notices, [])


@pytest.mark.parametrize("checksum", [True, False])
def test_an_impossible_choice_is_still_noticed_after_a_save(missed, checksum):
    missed.save("game.json")
    if not checksum:
        edit_save(lambda data: None)
    loaded = orlop.load("game.json")
    assert (loaded.notices, loaded.digest()) == (missed.notices, missed.digest())


def test_an_impossible_choice_is_still_noticed_after_an_undo(missed):
    notices = missed.notices
    play_a_round(missed)
    missed.undo("red", agreed=True)
    assert missed.notices == notices


def test_the_notice_lasts_only_while_its_order_stands(missed):
    notices = missed.notices
    missed.set_standing_orders("blue", [StandingOrder("maneuver", [44, "default"])])
    assert missed.notices == notices
    missed.set_standing_orders("blue", [])
    assert missed.notices == []


def test_the_notice_ends_once_the_choice_has_been_made(rule):
    text = 'on round_start:\n    let a = ask "blue" "Pick" from [round, 9] as pick default 9'
    game = with_orders(StandingOrder("pick", [2, "default"]), rules=[rule("picking", text)])
    assert "'2' for 'pick'" in game.notices[0]
    play_a_round(game)
    assert game.notices == []


def edit_save(change):
    data = json.loads(Path("game.json").read_text("utf-8"))
    del data["checksum"]
    change(data)
    Path("game.json").write_text(json.dumps(data), "utf-8")


def test_a_save_that_lists_no_missed_choices_is_the_same_game(missed):
    missed.save("game.json")
    edit_save(lambda data: data.pop("missed_choices"))
    assert orlop.load("game.json").digest() == missed.digest()


def test_a_damaged_list_of_missed_choices_is_located(missed):
    missed.save("game.json")
    edit_save(lambda data: data["missed_choices"][0].update(side="mauve"))
    with pytest.raises(orlop.InputError, match=r"missed_choices\.0\.side"):
        orlop.load("game.json")
