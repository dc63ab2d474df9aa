"""The measures by which a player that looks ahead judges a battle."""

import pytest

import orlop
from orlop._game import GameInternals
from orlop_rulesets.flying_colors.strength import standing, threat

CASTOR = {"name": "Castor", "side": "blue", "at": "1010", "heading": 1}
POLLUX = {"name": "Pollux", "side": "red", "at": "1012", "heading": 1}


@pytest.fixture
def board(scenario):
    def board(castor=(), pollux=(), rules=()):
        path = scenario(CASTOR | dict(castor), POLLUX | dict(pollux), rules=list(rules))
        return GameInternals(orlop.new_game(path, seed=1)).board

    return board


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({}, {"hull_hits": 1}),
        ({}, {"rigging_hits": 1}),
        ({}, {"marine_hits": 1}),
        ({}, {"burning": True}),
        ({"hull_hits": 12}, {"hull_hits": 13}),
    ],
)
def test_every_hurt_lowers_a_side_s_standing(board, before, after):
    assert standing(board(before), "blue") > standing(board(after), "blue") > 0


def test_a_threat_supposes_that_she_bears_and_falls_with_range_and_darkness(board):
    def of(**keys):
        battle = board(**keys)
        return threat(battle, *battle.units.values())

    assert of() == of(castor={"heading": 4}) > of(rules=["night"]) > 0
    assert of() > of(pollux={"at": "1016"}) > of(pollux={"at": "1016"}, rules=["night"]) == 0
