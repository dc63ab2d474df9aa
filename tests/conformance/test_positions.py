"""Each game refuses a position that cannot be, and accepts every one that play can reach."""

from functools import cache
from pathlib import Path

import pytest
from attrs import evolve

import orlop
from orlop import InputError
from orlop._engine.corrections import correctable
from orlop.testing.walking import erratic_novice

SHIP, COLORS = "ship-of-the-line/introductory", "flying-colors/chesapeake-shannon"
LINE, SAILS, SMOKE = "form-line-of-battle/duel", "sails-of-glory/duel", "smoke-on-the-water/duel"
FLEETS = [
    Path(__file__).parents[1] / "ship_of_the_line" / "everything.yaml",
    "flying-colors/lake-erie",
    "form-line-of-battle/cutting-out",
    "sails-of-glory/squadrons",
    "smoke-on-the-water/river-squadrons",
]


@cache
def prepared(scenario, *rules):
    return orlop.prepare(scenario, rules=rules)


def under_way(scenario):
    """A game whose ships are all set up, and its first ship."""
    game = orlop.new_game(prepared(scenario), seed=1)
    while game.round < 1:
        game.decide(game.pending[0], game.pending[0].default)
    return game, next(iter(game._umpire.board.units.values()))


@pytest.mark.parametrize(
    ("scenario", "field", "text", "allowed"),
    [
        (SHIP, "guns", "{port: -2}", "from 0 to 200"),
        (SHIP, "guns", "{port: 201}", "from 0 to 200"),
        (SHIP, "guns", "{all: 3}", "only fore, starboard, aft and port"),
        (SHIP, "lost", "[44]", "from 1 to 20"),
        (SHIP, "damage", "-1", "0 or more"),
        (SHIP, "starting_gun_dice", "-1", "from 0 to 800"),
        (SHIP, "grapples", "[Nobody]", "no such ship"),
        (SHIP, "grapples", "[Blue 1]", "only other ships"),
        (SHIP, "grapples", "[Red 1, Red 1]", "each once"),
        (COLORS, "hull_hits", "-1", "0 or more"),
        (COLORS, "rigging_hits", "-1", "0 or more"),
        (COLORS, "marine_hits", "-1", "0 or more"),
        (COLORS, "grapples", "[Nobody]", "no such ship"),
        (LINE, "hull", "500", "from 0 to"),
        (LINE, "masts_lost", "4", "from 0 to 3"),
        (LINE, "firepower_lost", "-1", "from 0 to 99"),
        (LINE, "tacking_to", "400", "from 0 to 359"),
        (LINE, "length", "0", "from 0.5"),
        (LINE, "locks", "[Nobody]", "no such ship"),
        (SAILS, "hull_lost", "99", "cannot be 99"),
        (SAILS, "crew_lost", "-1", "Did you mean 0"),
        (SAILS, "reloading", "{port: 0}", "1 or more"),
        (SAILS, "fouled", "[Nobody]", "no such ship"),
        (SMOKE, "hull", "9999", "from 0 to"),
        (SMOKE, "full_hull", "0", "1 or more"),
        (SMOKE, "flooding", "-1", "Did you mean 0"),
        (SMOKE, "course", "[sideways]", "such as"),
        (SMOKE, "locked_with", "[Nobody]", "no such ship"),
    ],
)
def test_an_impossible_correction_is_refused_and_changes_nothing(scenario, field, text, allowed):
    game, ship = under_way(scenario)
    before = game.digest()
    with pytest.raises(InputError) as refusal:
        game.correct(ship.id, field, text)
    caption = correctable(game._umpire.board, ship)[field].caption
    label = caption.label if caption else field.replace("_", " ").capitalize()
    assert label in refusal.value.message
    assert f"'{field}'" not in refusal.value.message
    assert allowed in refusal.value.message
    assert game.digest() == before


@pytest.mark.parametrize(
    ("scenario", "field", "text", "value"),
    [
        (SHIP, "lost", "[1, 20]", {1, 20}),
        (SHIP, "grapples", "[Red 1]", ("Red 1",)),
        (COLORS, "rigging_hits", "40", 40),
        (LINE, "masts_lost", "3", 3),
        (SAILS, "reloading", "{port: 2}", {"port": 2}),
        (SMOKE, "hull", "1", 1),
    ],
)
def test_a_possible_correction_is_made(scenario, field, text, value):
    game, ship = under_way(scenario)
    game.correct(ship.id, field, text)
    assert getattr(game._umpire.board.units[ship.id], field) == value


@pytest.mark.parametrize(
    ("scenario", "of_ship", "of_game", "said"),
    [
        (SHIP, {}, {"size": (0, 10)}, "from 1 to 500 squares"),
        (SHIP, {"at": (11, 1)}, {}, "off the map"),
        (SHIP, {"at": (0, 0)}, {}, "off the map"),
        (SHIP, {"guns": {}}, {}, "do not fit her hull"),
        (COLORS, {}, {"size": (99, 9)}, "from 1 to 98 hexes"),
        (COLORS, {}, {"wind": 7}, "'wind' is from 1"),
        (COLORS, {}, {"moving": ("Nobody",)}, "no such ship"),
        (COLORS, {}, {"side_audacity": {}}, "must be given for"),
        (COLORS, {"heading": 0}, {}, "'heading' is from 1"),
        (COLORS, {"at": "here"}, {}, "four digits"),
        (COLORS, {"at": "9999"}, {}, "off the map"),
        (LINE, {}, {"wind": -1}, "from 0 to 359"),
        (LINE, {"at": (-5.0, 5.0)}, {}, "off the table"),
        (SAILS, {}, {"size": (0.0, 50.0)}, "A table is from 10"),
        (SAILS, {"heading": 360}, {}, "from 0 to 359"),
        (SMOKE, {"at": (float("nan"), 5.0)}, {}, "off the table"),
        ("smoke-on-the-water/hampton-roads", {"turrets": {}}, {}, "must include 1"),
    ],
)
def test_what_only_an_edited_save_could_hold_is_refused(scenario, of_ship, of_game, said):
    game, ship = under_way(scenario)
    board = game._umpire.board
    edited = board.supposing(units=board.units | {ship.id: evolve(ship, **of_ship)}, **of_game)
    with pytest.raises(InputError, match=said):
        board.rules.ruleset.check(edited)


@pytest.mark.parametrize(
    "scenario",
    [SHIP, COLORS, LINE, SAILS, SMOKE, *FLEETS],
    ids=lambda each: getattr(each, "name", each),
)
def test_every_position_of_a_wayward_game_with_all_rules_on_is_accepted(scenario):
    setup = prepared(scenario) if isinstance(scenario, Path) else prepared(scenario, "all")
    rounds = set()

    def check(game):
        setup.rulebook.ruleset.check(game._umpire.board)
        rounds.add(game.round)

    for seed in range(1 if scenario in FLEETS else 3):
        orlop.new_game(setup, seed=seed, players=erratic_novice(setup), watch=check)
    assert len(rounds) > 3
