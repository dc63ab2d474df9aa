"""Markers and areas on squares and hexes leave the terrain and the ships to be seen."""

from xml.etree import ElementTree

import pytest

import orlop
from orlop._svg import picture
from orlop_apps.terminal.legend import Legend
from orlop_apps.terminal.maps import draw_map

MARKS = """
  rule weather:
      for age-of-sail
      on game_start:
          mark_area("squall", spot_at(0, 0), spot_at(0.5, 1))
          place_marker("buoy", all_ships[1].spot)
"""
SQUARES = """
ruleset: ship-of-the-line
rules: [shallows]
map: {size: [8, 6], shallows: [[2, 2]]}
ships:
  - {name: Heron, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
  - {name: Egret, side: red, hull: sixth-rate, at: [6, 5], facing: north}
special_rules: |
"""
HEXES = """
ruleset: flying-colors
year: 1812
wind: 2
rules: [shoals]
map: {size: [8, 6]}
ships:
  - {name: Chesapeake, side: american, at: "0405"}
  - {name: Shannon, side: british, at: "0605"}
special_rules: |
  rule shoal:
      for flying-colors
      requires shoals
      on game_start:
          lay("0202", "shoal")
"""


@pytest.fixture(params=[SQUARES, HEXES], ids=["squares", "hexes"])
def view(request):
    return orlop.new_game(orlop.prepare(orlop.Source("marks.yaml", request.param + MARKS))).view()


def test_the_terminal_puts_a_mark_beside_the_terrain_or_ship_in_its_cell(view):
    scene = view["scene"]
    text = draw_map(scene, Legend(view["sides"]), 80).plain
    assert scene["patches"][0]["glyph"] + "%" in text
    assert "A\u2191*" in text
    assert "a\u2191 " in text


def test_the_picture_tints_each_marked_cell_and_names_all_that_is_in_it(view):
    groups = [
        each for each in ElementTree.fromstring(picture(view)).iter() if each.get("class") == "mark"
    ]
    titles = [group.find("{*}title").text for group in groups]
    assert (titles.count("squall"), titles.count("squall, buoy")) == (23, 1)
    assert all(float(group.find("{*}path").get("opacity")) < 0.5 for group in groups)
