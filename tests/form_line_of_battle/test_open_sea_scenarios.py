"""Scenario files: setting up, and the mistakes that they can hold."""

import pytest

import orlop

SCENARIO = """\
ruleset: form-line-of-battle
ships:
  - {{name: Hunter, side: blue, type: fifth-rate, at: [50, 50]}}
  - {{name: Quarry, side: red, {quarry}}}
{more}
"""
PLACED = "type: brig, at: [80, 50]"
SHOAL = "map: {terrain: [{kind: shoal, centre: [80, 50], radius: 5}]}"


@pytest.mark.parametrize(
    ("quarry", "more", "line", "message"),
    [
        ("type: fifth-rat", "", 4, "Did you mean 'fifth-rate'"),
        ("type: boat", "", 4, "ships-boats"),
        (f"{PLACED}, crew: vetran", "", 4, "Did you mean 'veteran'"),
        (f"{PLACED}, hull: 6", "", 4, "Quarry's 'hull' must be from 1 to 5"),
        (f"{PLACED}, masts_lost: 3", "", 4, "Quarry's 'masts_lost' must be from 0 to 2"),
        (f"{PLACED}, locked_with: [Huntr]", "", 4, "Did you mean 'Hunter'"),
        (f"{PLACED}, locked_with: [Hunter]", "", 4, "Quarry is not alongside Hunter"),
        ("type: brig, at: [51, 50]", "", 4, "Quarry's base overlaps Hunter's"),
        ("type: brig, at: [200, 50]", "", 4, "Quarry is off the table"),
        ("type: fort", "", 4, "Quarry is ashore, and needs an 'at'"),
        (PLACED, SHOAL, 4, "too little water there for Quarry"),
        (PLACED, "wind: 400", 5, "from 0 to 359"),
        (PLACED, "cards: [blue, comand]", 5, "Did you mean 'command'"),
    ],
)
def test_a_mistake_is_located(write, quarry, more, line, message):
    path = write("action.yaml", SCENARIO.format(quarry=quarry, more=more))
    with pytest.raises(orlop.OrlopError) as caught:
        orlop.new_game(path)
    assert f"action.yaml:{line}:" in str(caught.value)
    assert message in str(caught.value)


def test_a_ship_with_no_place_is_set_up_by_her_side(write):
    game = orlop.new_game(write("open.yaml", SCENARIO.format(quarry="type: brig", more="")), seed=1)
    game.decide(game.pending[0], "155,70")
    assert 0 not in game.pending[0].options, "she cannot begin head to wind"
    game.decide(game.pending[0], 240)
    quarry = game.view()["units"]["Quarry"]
    assert (list(quarry["at"]), quarry["heading"]) == ([155, 70], 240)
