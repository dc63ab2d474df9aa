import pytest

import orlop

SUNK = 30
"""Enough hull hits to sink a frigate on any roll."""
BLUE_IS_NAMED = """
rule blue-is-named:
    for flying-colors
    wrap tally:
        proceed
        win("blue")
"""


def frigates(side, column, *hull_hits):
    return [
        {"name": f"{side}-{n}", "side": side, "at": f"{column}{10 + 2 * n}", "hull_hits": hits}
        for n, hits in enumerate(hull_hits)
    ]


@pytest.fixture
def one_turn(scenario):
    """With so little Audacity, a fleet fails any break check that it makes."""

    def play(blue, red, **keys):
        ships = *frigates("blue", 10, *blue), *frigates("red", 50, *red)
        path = scenario(*ships, duel=False, audacity={"blue": -9, "red": -9}, **keys)
        return orlop.new_game(path, players=orlop.Player("idler", "Takes every default."), seed=1)

    return play


@pytest.mark.parametrize(("hull_hits", "broken"), [((SUNK, 6, 0), []), ((SUNK, 6, 6), ["blue"])])
def test_a_fleet_checks_for_breaking_once_it_has_lost_six_tenths(one_turn, hull_hits, broken):
    assert list(one_turn(hull_hits, [0]).view()["broken"]) == broken


@pytest.mark.parametrize(("edition", "winner"), [(2, "red"), (1, "blue")])
def test_a_broken_fleet_loses_though_a_special_rule_names_it(one_turn, edition, winner):
    game = one_turn([SUNK, 6], [0], special_rules=BLUE_IS_NAMED, orlop_edition=edition)
    assert game.result.winner == winner


def test_a_battle_in_which_both_fleets_break_is_drawn_whatever_the_points(one_turn):
    result = one_turn([SUNK, 6], [SUNK, SUNK, 6, 6]).result
    assert result.score["blue"] > result.score["red"]
    assert result.winner is None


@pytest.mark.parametrize(("edition", "broken"), [(2, ["red"]), (1, ["blue", "red"])])
def test_a_fleet_that_has_suffered_less_than_the_enemy_stands(one_turn, edition, broken):
    game = one_turn([SUNK, 6, 6], [SUNK, 6], orlop_edition=edition)
    assert list(game.view()["broken"]) == broken


def test_a_fleet_that_has_lost_no_ship_stands(one_turn):
    assert not one_turn([6, 6], [0]).view()["broken"]
