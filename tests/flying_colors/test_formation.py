import re
from collections import Counter
from itertools import pairwise
from statistics import median

import pytest

import orlop
from orlop.geometry import hexes
from support import said

PLAYERS = {"blue": "captain", "red": orlop.Player("idler", "Takes every default.")}


def line(side, column, *, rows=(20, 22, 24), **keys):
    """In line ahead, up the map, with a commander in the van."""
    ships = [
        {"name": f"{side}-{n}", "side": side, "at": f"{column:02}{row:02}", "heading": 1, **keys}
        for n, row in enumerate(rows)
    ]
    ships[0] |= {"commander": "chauncey", "flagship": True}
    return ships


def blue_ships(game):
    return [ship for ship in game.view()["units"].values() if ship["side"] == "blue"]


def blue_ranges(game):
    shots = (re.match(r"blue-\d fires .* range (\d+)", each) for each in said(game))
    return [int(shot[1]) for shot in shots if shot]


@pytest.fixture
def play(scenario):
    def play(*ships, turns):
        keys = {"duel": False, "wind": 2, "round_limit": turns, "rules": ["anchoring"]}
        return orlop.new_game(scenario(*ships, **keys), players=PLAYERS, seed=1)

    return play


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_line_turns_towards_the_enemy_on_one_heading_and_in_command(play, turns):
    game = play(*line("blue", 10), *line("red", 28, anchored=True), turns=turns)
    ships = blue_ships(game)
    (heading,) = {ship["heading"] for ship in ships}
    assert heading != 1
    assert all(1 <= hexes.distance(a["at"], b["at"]) <= 4 for a, b in pairwise(ships))
    assert not [each for each in said(game) if re.match("blue.* out of command", each)]


def test_the_van_waits_for_a_slow_ship_astern(play):
    def van_s_run(rigging_hits):
        van, rear = line("blue", 10, rows=(26, 30))
        enemy = line("red", 10, rows=[10], anchored=True)
        game = play(van, rear | {"rigging_hits": rigging_hits}, *enemy, turns=1)
        return hexes.distance(van["at"], blue_ships(game)[0]["at"])

    assert van_s_run(rigging_hits=5) < van_s_run(rigging_hits=6)


@pytest.mark.parametrize(("hull_hits", "alongside"), [(0, False), (6, True)])
def test_a_ship_of_the_line_goes_alongside_only_a_beaten_enemy(play, hull_hits, alongside):
    enemy = line("red", 11, rows=[16], anchored=True, hull_hits=hull_hits)
    game = play(*line("blue", 10), *enemy, turns=1)
    assert (min(blue_ranges(game)) <= 1) == alongside


@pytest.mark.parametrize(("heading", "alongside"), [(1, False), (3, True)])
def test_she_leaves_the_line_when_the_enemy_s_is_in_disorder(play, heading, alongside):
    van, rear = line("red", 12, rows=(18, 20), anchored=True)
    game = play(*line("blue", 10), van, rear | {"heading": heading}, turns=1)
    assert (blue_ranges(game)[0] <= 1) == alongside


def test_long_guns_stand_off_from_carronades_and_carronades_close(play):
    def closest(own, enemy):
        red = line("red", 17, rows=(14, 16, 18), anchored=True, counter=enemy)
        return min(blue_ranges(play(*line("blue", 10, counter=own), *red, turns=2)))

    long_guns, carronades = "american-pike", "american-lawrence"
    assert closest(carronades, long_guns) <= 3 < closest(long_guns, carronades)


def test_a_fleet_action_between_captains_is_a_long_cannonade_in_which_ships_strike():
    guernsey = orlop.prepare("flying-colors/guernsey")
    games = [orlop.new_game(guernsey, players="captain", seed=seed) for seed in range(3)]
    fates = Counter(ship["status"] for game in games for ship in game.view()["units"].values())
    assert median(game.result.rounds for game in games) >= 8
    assert fates["struck"] + fates["captured"] > fates["sunk"]


def test_a_line_does_not_go_head_to_wind_for_an_enemy_to_windward(write):
    brief = "rule brief:\n    for flying-colors\n    on status_checked:\n        end_game()\n"
    game = orlop.new_game(
        "flying-colors/sacketts-harbor",
        rules=[write("brief.rules", brief)],
        players="captain",
        seed=1,
    )
    assert 1 not in {ship["heading"] for ship in game.view()["units"].values()}
