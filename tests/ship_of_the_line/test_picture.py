from pathlib import Path

import orlop
from ship_of_the_line.waters import waters
from support import answer, reach


def counters(setup):
    return {each["unit"]: each for each in orlop.new_game(setup).view()["scene"]["counters"]}


def test_each_kind_of_vessel_has_a_figure_that_can_be_drawn():
    setup = orlop.prepare(Path(__file__).with_name("everything.yaml"))
    figures = {unit: counter["figure"] for unit, counter in counters(setup).items()}
    assert [figures[unit] for unit in ("Flag", "Boat", "Corsair", "Martello")] == [
        "square-rigger",
        "fore-and-aft",
        "galley",
        "fort",
    ]
    assert set(figures.values()) <= set(setup.rulebook.ruleset.silhouettes)


def test_a_larger_ship_is_drawn_larger_and_within_her_square():
    drawn = counters(
        waters("A cutter 2,2 east", "B sixth-rate 3,3 east", "c huge-first-rate 9,9 east")
    )
    small, medium, large = (counter["size"][0] for counter in drawn.values())
    assert 0 < small < medium < large <= 1


def test_a_sector_shows_each_arc_that_has_guns_as_far_as_they_carry():
    ship = "A sloop 2,2 east guns: {fore: 0, aft: 0}, carronades: {port: 3}"
    drawn = counters(waters(ship, "b fort 9,9 east", rules=["carronades", "forts"]))
    assert [[tuple(each.values()) for each in drawn[unit]["sectors"]] for unit in "Ab"] == [
        [("starboard: 3 dice", 45, 135, 6), ("port: 3 dice", 225, 315, 3)],
        [("all-round guns: 4 dice", 0, 360, 6)],
    ]


def test_a_facing_is_previewed_on_the_ships_square():
    game = orlop.new_game(waters("A sloop", "b sloop 9,9 east"))
    answer(game, "deploy", "by-hand")
    answer(game, "place", [3, 1])
    reach(game, "facing")
    previews = game.view("blue")["decisions"][0]["previews"]
    assert [(each["path"], each["heading"]) for each in previews] == [
        ([[3, 1]], heading) for heading in (0, 90, 180, 270)
    ]
