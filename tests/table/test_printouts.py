"""The printout has all that is needed to play on paper."""

import html
import re
from functools import cache

import pytest

import orlop
from orlop._base import parse_document, read_source
from orlop._engine import umpire_of
from orlop._formats import plain_data
from orlop._game import GameInternals
from orlop._registry import installed
from orlop._rules import Library
from orlop_apps.table.printout import printout_of_game, printout_of_opening
from orlop_apps.table.printout.positions import terrain_in_words
from support import ABEAM
from umpires import GAMES


def words(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())


def sheets(page):
    found = re.findall(r'<article class="sheet" data-unit="(.*?)">(.*?)</article>', page, re.DOTALL)
    return {html.unescape(unit): sheet for unit, sheet in found}


@cache
def opening(scenario):
    return printout_of_opening(orlop.prepare(scenario))


def rule(text):
    return orlop.Source("house.rules", f"rule house:\n    for ship-of-the-line\n{text}")


@pytest.mark.parametrize("scenario", GAMES)
def test_it_has_the_whole_guide_and_a_sheet_and_a_counter_for_every_ship(scenario):
    page, game = opening(scenario), orlop.new_game(scenario, seed=1)
    guide, text = game.guide(), words(page)
    blocks = [block for section in guide["sections"] for block in section["blocks"]]
    assert len(blocks) > 10
    assert all(section["title"] in text for section in guide["sections"])
    assert page.count('<table class="figures">') >= sum("rows" in block for block in blocks)
    assert all(term["meaning"] in text for term in guide["terms"])
    assert all(game.guide(side)["goal"] in text for side in game.sides)
    assert sheets(page).keys() == game.view()["units"].keys()
    assert len(re.findall(r'<svg width="[\d.]+cm"', page)) == len(sheets(page))


def test_a_ship_that_arrives_later_has_a_sheet_that_says_when():
    page = opening("flying-colors/africaine-astree")
    assert "Not on the map at the start: Boadicea, Iphigenie." in words(page)
    assert "on 3 or less she comes on in the hexes from 0114 to 0520" in sheets(page)["Boadicea"]


@pytest.mark.parametrize("ruleset", installed().working_rulesets(), ids=lambda each: each.id)
def test_every_bundled_rule_says_what_it_does(ruleset):
    registry = installed()
    silent = [rule.id for rule in Library(registry, ruleset).rules if not rule.about]
    for id, path in registry.scenarios().items():
        if id.startswith(ruleset.id):
            special = plain_data(parse_document(read_source(path))).get("special_rules", "")
            rules = re.findall(r"(?m)^rule ([\w-]+):\n((?: .*\n|\n)*)", special + "\n")
            silent += [f"{id}: {name}" for name, text in rules if "\n    about " not in f"\n{text}"]
    assert silent == []


def test_changed_figures_the_wind_and_a_house_rules_text_are_printed():
    house = rule('    title "<b>Ours</b>"\n    modify gun_roll:\n        add 1\n')
    params = {"raking.multiplier": 3, "ship-of-the-line.tile": 6, "fire-ships.running": 3}
    rules = ["raking", "fire-ships", house]
    page = printout_of_opening(orlop.prepare(ABEAM, rules=rules, params=params))
    assert "<td>running</td><td>3</td>" in page
    raking = words(re.search(r'data-rule="raking">(.*?)</div>', page, re.DOTALL)[1])
    assert "Multiplier: 3." in raking
    assert "double" not in raking
    for expected in ("A tile is 6 squares", "Wind from the ", "modify gun_roll: add 1"):
        assert expected in words(page)
    assert "<b>Ours" not in page


def test_a_mid_game_sheet_crosses_off_the_maneuvers_that_were_lost():
    game = orlop.new_game(ABEAM, seed=1)
    game.correct("Hunter", "lost", [2, 7])
    internals = GameInternals(game)
    page = printout_of_game(internals.setup, umpire_of(internals.board), "blue")
    assert re.findall(r'box lost">(\d+)', sheets(page)["Hunter"]) == ["2", "7"]
    assert re.findall(r'box">(\d+)', sheets(page)["Hunter"])[:3] == ["1", "3", "4"]


def test_a_ship_that_is_hidden_at_the_start_is_only_on_her_sides_own_pages():
    fog = rule('    forbid see when ship.name == "Quarry":\n        because "there is fog"\n')
    page = printout_of_opening(orlop.prepare(ABEAM, rules=[fog]))
    shared, secret = page.split('<section data-side="red">')
    assert (list(sheets(shared)), list(sheets(secret))) == (["Hunter"], ["Quarry"])
    assert 'data-unit="Quarry"' not in shared


def test_terrain_is_listed_in_blocks_that_cover_it_exactly():
    cells = [[1, 1], [1, 2], [2, 1], [2, 2], [3, 1], [5, 5]]
    scene = {"patches": [{"label": "shoal", "at": at} for at in cells]}
    assert terrain_in_words(scene) == {"shoal": ["1,1 to 2,2", "3,1", "5,5"]}


def test_a_large_maps_coordinates_are_printed_large_enough_to_read():
    page = opening("flying-colors/flamborough-head")
    width = float(re.search(r'class="map"><svg[^>]*viewBox="\S+ \S+ (\S+)', page)[1])
    size, numbers = re.findall(r'<g font-size="([\d.]+)" fill="[^"]*">(.*?)</g>', page)[-1]
    assert float(size) / width * 186 > 2  # Millimetres, on A4.
    assert re.findall(r">(\d+)<", numbers)[:3] == ["5", "10", "15"]
