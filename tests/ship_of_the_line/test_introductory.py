import pytest

import orlop


@pytest.mark.parametrize(
    ("blue", "red", "squares"), [(1, 1, 10), (2, 2, 10), (3, 2, 20), (30, 29, 20)]
)
def test_each_player_gets_a_frigate_near_an_edge(blue, red, squares):
    params = {"introductory.blue": blue, "introductory.red": red}
    game = orlop.new_game("ship-of-the-line/introductory", params=params, seed=1)
    while game.round == 0:
        game.decide(game.pending[0], game.pending[0].default)
    view = game.view()
    ships = view["units"].values()
    assert view["scene"]["size"] == [squares, squares]
    assert [ship["side"] for ship in ships].count("blue") == blue
    assert len({tuple(ship["at"]) for ship in ships}) == blue + red
    for ship in ships:
        rows = (1, 2) if ship["side"] == view["weather_gauge"] else (squares - 1, squares)
        assert (ship["hull"], ship["at"][1] in rows) == ("sixth-rate", True)


def test_the_size_of_a_tile_is_a_parameter():
    game = orlop.new_game("ship-of-the-line/dogger-bank", params={"ship-of-the-line.tile": 12})
    assert game.view()["scene"]["size"] == [24, 24]
