from itertools import product

import pytest

import orlop
from orlop import Source
from support import answer, said


def chase(*ships, without=()):
    entries = [
        f"- {{name: {name}, side: {side}, hull: sloop, at: {list(at)}, facing: {facing}}}"
        for name, side, at, facing in ships
    ]
    text = "\n".join(["ruleset: ship-of-the-line", "ships:", *entries])
    return orlop.new_game(orlop.prepare(Source("s.yaml", text), without=without))


def waiting(game):
    return [decision.unit for decision in game.pending]


def test_there_are_four_chasing_squares():
    chasing = [
        at
        for at in product(range(2, 9), repeat=2)
        if waiting(chase(("Fox", "red", (5, 5), "east"), ("Hound", "blue", at, "east"))) == ["Fox"]
    ]
    assert chasing == [(3, 4), (3, 5), (3, 6), (4, 5)]


def test_a_ship_facing_another_way_is_not_chasing():
    assert (
        len(waiting(chase(("Fox", "red", (5, 5), "east"), ("Hound", "blue", (4, 5), "north")))) == 2
    )


def test_the_rule_can_be_switched_off():
    ships = ("Fox", "red", (5, 5), "east"), ("Hound", "blue", (4, 5), "east")
    assert len(waiting(chase(*ships, without=["stern-chase"]))) == 2


@pytest.mark.parametrize(("maneuvers", "facing"), [((2, 4, 11), "north"), ((1, 6, 13), "east")])
def test_the_chaser_learns_the_final_facing_and_nothing_else(maneuvers, facing):
    views = []
    for maneuver in maneuvers:
        game = chase(("Fox", "red", (5, 5), "east"), ("Hound", "blue", (4, 5), "east"))
        answer(game, "maneuver", maneuver)
        views.append(game.view("blue"))
    assert views[0] == views[1] == views[2]
    assert said(game, "blue") == [f"Hound is chasing Fox, who will end her move facing {facing}."]
    assert said(game, "red") == []


def test_in_a_chain_the_leader_orders_first():
    game = chase(
        ("Last", "red", (3, 5), "east"),
        ("Middle", "blue", (4, 5), "east"),
        ("First", "red", (6, 5), "east"),
    )
    order = []
    while game.phase == "order":
        order += waiting(game)
        game.decide(game.pending[0], 6)
    assert order == ["First", "Middle", "Last"]
