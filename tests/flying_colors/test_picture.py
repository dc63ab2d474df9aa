"""What the front ends and the look-ahead are given."""

import pytest

import orlop
from support import reach

CASTOR = {"name": "Castor", "side": "blue", "at": "1010"}
POLLUX = {"name": "Pollux", "side": "red", "at": "1109", "activated": True}


def counters(id):
    scene = orlop.new_game(f"flying-colors/{id}", seed=1).view()["scene"]
    return {counter["unit"]: counter for counter in scene["counters"]}


def previews(game, kind):
    decision = reach(game, kind)
    (shown,) = game.view(decision.side)["decisions"]
    return dict(zip(map(str, shown["options"]), shown["previews"], strict=True))


def test_each_kind_of_counter_has_its_figure_and_size():
    found = counters("lake-champlain") | counters("lake-erie")
    names = ("Confiance", "Ariel", "Borer", "Battery")
    figures = [found[name]["figure"] for name in names]
    assert figures == ["square-rigger", "fore-and-aft", "galley", "fort"]
    assert 1 >= found["Confiance"]["size"][0] > found["Ariel"]["size"][0] > 0


@pytest.mark.parametrize(("full_sail", "reach"), [(False, 8), (True, 7)])
def test_a_broadside_s_sector_reaches_as_far_as_her_guns(scenario, full_sail, reach):
    game = orlop.new_game(scenario(CASTOR | {"full_sail": full_sail}, POLLUX), seed=1)
    sectors = game.view()["scene"]["counters"][0]["sectors"]
    assert {"label": "starboard", "first": 60, "last": 120, "reach": reach} in sectors
    assert sorted(each["first"] for each in sectors) == [30, 60, 120, 210, 240, 300]


@pytest.mark.parametrize("name", ["Battery", "Borer"])
def test_a_battery_and_a_gunboat_cover_every_bearing(name):
    sectors = counters("lake-champlain")[name]["sectors"]
    assert sum((each["last"] - each["first"] - 1) % 360 + 1 for each in sectors) == 360


def test_a_step_has_a_ghost_and_an_attack_has_a_target(scenario):
    shown = previews(orlop.new_game(scenario(CASTOR, POLLUX), seed=1), "helm")
    assert (shown["ahead"]["path"], shown["ahead"]["heading"]) == ([[10, 9]], 0)
    assert (shown["port"]["path"], shown["port"]["heading"]) == ([[10, 10]], 300)
    attacks = [preview for option, preview in shown.items() if "Pollux" in option]
    assert [preview["target"] for preview in attacks] == ["Pollux"] * 3


def test_a_step_off_the_map_carries_a_warning(scenario):
    game = orlop.new_game(scenario(CASTOR | {"at": "1001"}, POLLUX), seed=1)
    assert previews(game, "helm")["ahead"]["warning"] == "leaves the battle"


def test_each_way_out_of_a_tack_has_a_ghost(scenario):
    game = orlop.new_game(scenario(CASTOR | {"heading": 4}, POLLUX | {"at": "4010"}), seed=1)
    assert [preview["heading"] for preview in previews(game, "tack").values()] == [240, 120]


def test_standing_falls_with_damage_and_is_nothing_for_a_lost_ship(scenario):
    def standing(**keys):
        setup = orlop.prepare(scenario(CASTOR | keys, POLLUX))
        return setup.rulebook.ruleset.standing(setup.opening, "blue")

    assert 3 == standing() > standing(rigging_hits=4) > standing(hull_hits=4) > 0
    game = orlop.new_game(scenario(CASTOR | {"hull_hits": 30}, POLLUX), players="novice", seed=1)
    board = game._umpire.board
    assert board.rules.ruleset.standing(board, "blue") == 0
