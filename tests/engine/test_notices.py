"""Standing orders that could never do anything."""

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
