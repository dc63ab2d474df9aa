"""The captain under the advanced and optional rules."""

from pathlib import Path
from types import SimpleNamespace

import pytest

import orlop
from orlop._base.documents import Scalar
from orlop._registry import installed
from orlop._rules.library import Library
from ship_of_the_line.waters import (
    ADRIFT,
    IDLER,
    choices,
    first_round,
    fought,
    lost_but,
    place,
    status,
    waters,
)
from support import own_rules, said

EVERYTHING = Path(__file__).with_name("everything.yaml")
LIBRARY = Library(installed(), installed().ruleset("ship-of-the-line"))
RULES = own_rules("ship-of-the-line")
WIDE = "{size: [20, 20]}"
HULK = f"b third-rate 5,8 east {ADRIFT}"


def test_it_plays_every_rule_at_once_and_the_game_replays():
    setup = orlop.prepare(EVERYTHING)
    for seed in range(2):
        game = orlop.new_game(setup, seed=seed, players="captain")
        game.save("game.json")
        assert orlop.replay("game.json").digest() == game.digest()
        assert (
            orlop.new_game(setup, seed=seed, players="captain", record=False).result == game.result
        )


@pytest.mark.parametrize("id", RULES)
def test_it_plays_under_any_one_rule(id):
    needed = {id, *(each.id for each in LIBRARY.required_by(LIBRARY.find(Scalar(id))))}
    setup = orlop.prepare(EVERYTHING, without=[each for each in RULES if each not in needed])
    game = orlop.new_game(setup, seed=1, players="captain", record=False)
    assert id in game.rules
    assert any(game.score.values())


@pytest.mark.parametrize(
    "keys", [{"rules": ["currents"], "current": "south"}, {"rules": ["strong-winds"]}]
)
def test_it_allows_for_being_carried_further(keys):
    ships = "A third-rate 2,8 south", f"b fourth-rate 9,9 east {ADRIFT}"
    for seed in range(5):
        assert status(fought(waters(*ships, round_limit=2, **keys), seed=seed), "A") == "afloat"


def test_it_prefers_a_ship_to_a_fort_that_shrugs_off_shot():
    ships = f"A third-rate 5,5 north {ADRIFT}", "b sixth-rate 8,5 north"
    game = first_round(*ships, "keep fort 7,4 north guns: {all: 12}", rules=["forts"])
    assert choices(game, "fire")[0]["target"] == "b"


def test_a_fort_fires_on_a_diagonal_and_heats_its_shot():
    ships = "A fort 5,5 north", "C sloop 1,1 south", "b third-rate 7,7 north"
    game = first_round(*ships, rules=["forts", "hot-shot"])
    assert choices(game, "shot", "A") == ["hot"]


@pytest.mark.parametrize(("square", "shot"), [("3,5", "hot"), ("7,5", "round")])
def test_a_ship_risks_hot_shot_only_where_it_will_tell(square, shot):
    ships = f"A third-rate 1,5 north {lost_but(6)}", f"b third-rate {square} north"
    assert choices(first_round(*ships, rules=["hot-shot"]), "shot") == [shot]


@pytest.mark.parametrize(
    ("enemy", "shot"), [("cutter 7,5 north", "chain"), ("third-rate 7,5 north", "round")]
)
def test_chain_shot_is_for_a_ship_that_can_be_taken(enemy, shot, rule):
    moored = rule(
        "moored", 'forbid maneuver when maneuver != 6 and ship.side == "red":\n    because "moored"'
    )
    ships = f"A first-rate 5,2 east {lost_but(6, 7)}", f"b {enemy}"
    assert choices(first_round(*ships, rules=["chain-shot", moored]), "shot") == [shot]


@pytest.mark.parametrize(("square", "gun"), [("4,5", "long"), ("2,5", "carronade")])
def test_it_keeps_the_guns_that_suit_the_range(square, gun):
    ships = (
        f"A third-rate 5,5 north {ADRIFT}, carronades: {{port: 4}}",
        f"b third-rate {square} north {ADRIFT}",
    )
    game = fought(waters(*ships, rules=["carronades"], round_limit=1), red="novice")
    assert choices(game, "lose_gun")[0] == gun


def test_a_mortar_aims_at_its_likeliest_range():
    enemies = "near sloop 1,4 north", "ideal sloop 8,1 north", "far sloop 10,3 north"
    game = first_round("A bomb-vessel 1,1 north", *enemies, rules=["bomb-vessels"])
    assert choices(game, "fire")[0] == {"weapon": "mortar", "target": "ideal"}


@pytest.mark.parametrize(("hull", "range_"), [("bomb-vessel", 7), ("floating-battery", 3)])
def test_it_tows_a_vessel_to_where_she_can_fight_and_casts_off(hull, range_, rule):
    ships = "TUG fourth-rate 5,2 south", f"LOAD {hull} 5,2 south towed_by: TUG"
    truce = rule("truce", 'forbid fire:\n    because "a truce holds"')
    rules = ["bomb-vessels", "floating-batteries", truce]
    enemy = f"b first-rate 5,14 east {ADRIFT}"
    game = fought(waters(*ships, enemy, rules=rules, map=WIDE, round_limit=11))
    (column, row), _ = place(game, "LOAD")
    assert abs(column - 5) + abs(row - 14) == range_
    assert "TUG casts off LOAD." in said(game)


@pytest.mark.parametrize(
    ("load", "towed"),
    [("floating-battery 5,3 south", "LOAD"), (f"sloop 5,3 south {lost_but(6)}", None)],
)
def test_it_takes_in_tow_only_what_cannot_sail(load, towed, rule):
    steady = rule(
        "steady", 'forbid maneuver when ship.name == "TUG" and maneuver != 1:\n    because "steady"'
    )
    ships = "TUG fourth-rate 5,2 south", f"LOAD {load}", "b sloop 15,19 east"
    game = first_round(*ships, rules=["floating-batteries", steady], map=WIDE)
    assert choices(game, "tow", "TUG") == [towed]


@pytest.mark.parametrize(("enemy", "fetched"), [("19,19", True), ("8,8", False)])
def test_it_fetches_a_helpless_friend_that_lies_out_of_the_fight(enemy, fetched):
    ships = (
        "TUG fourth-rate 2,9 south",
        "LOAD floating-battery 5,5 south",
        f"b third-rate {enemy} east {ADRIFT}",
    )
    game = fought(waters(*ships, rules=["floating-batteries"], map=WIDE, round_limit=8))
    assert ("TUG takes LOAD in tow." in said(game)) == fetched


@pytest.mark.parametrize("hull", ["fire-ship", "explosion-ship"])
@pytest.mark.parametrize(("ahead", "released"), [("b", True), ("B", False)])
def test_a_fire_ship_is_released_at_an_enemy_and_never_at_a_friend(hull, ahead, released):
    ships = f"FIRE {hull} 5,2 south", f"{ahead} third-rate 5,6 east {ADRIFT}", "c sloop 19,19 east"
    game = first_round(*ships, rules=["explosion-ships"], map=WIDE)
    assert choices(game, "release") == [released]


def test_it_gets_out_of_a_fire_ships_way():
    ships = "A third-rate 5,6 east", "fire fire-ship 7,4 south released: true", "b sloop 19,6 east"
    game = first_round(*ships, rules=["fire-ships"], map=WIDE)
    assert not any("flames reach" in line for line in said(game))


@pytest.mark.parametrize(("square", "turn"), [("6,5", "port"), ("4,5", "starboard")])
def test_it_fends_a_fire_ship_off_towards_the_enemy(square, turn):
    ships = "A third-rate 5,5 east " + ADRIFT, "fire fire-ship 5,3 south released: true"
    game = first_round(*ships, f"b third-rate {square} east {ADRIFT}", rules=["fire-ships"])
    assert choices(game, "fend_off") == [turn]


def test_it_does_not_shoot_at_an_explosion_ship_alongside():
    ships = f"A third-rate 5,5 north {ADRIFT}", "mine explosion-ship 6,5 north released: true"
    game = first_round(*ships, "b sloop 19,19 east", rules=["explosion-ships"], map=WIDE)
    assert not any(choices(game, "fire"))


@pytest.mark.parametrize(("square", "further"), [("4,5", True), ("5,5", False), ("10,5", False)])
def test_a_sailing_master_goes_on_only_to_a_better_place(square, further):
    ship = f"A third-rate {square} east {lost_but(6)}, officers: [sailing-master]"
    game = first_round(ship, f"b third-rate 5,7 north {ADRIFT}", rules=["legendary-sailing-master"])
    assert choices(game, "extra_square") == [further]


@pytest.mark.parametrize(("faces", "again"), [([6, 1, 4], 1), ([6, 4, 5], None)])
def test_a_legendary_captain_rolls_a_poor_die_again(faces, again):
    ships = f"A sloop 5,5 north {ADRIFT}, officers: [captain]", "b third-rate 7,5 north"
    setup = waters(*ships, rules=["legendary-captain"], round_limit=1)
    loaded = SimpleNamespace(roll=lambda owner, purpose, sides, count: (faces * count)[:count])
    game = orlop.new_game(setup, players={"blue": "captain", "red": IDLER}, dice=loaded)
    assert choices(game, "reroll") == [again]


@pytest.mark.parametrize(
    ("lost", "job", "part"), [("lost: [13]", "gun", "port"), (lost_but(6, 13), "maneuver", 2)]
)
def test_a_boatswain_mends_what_is_most_needed(lost, job, part):
    ship = f"A third-rate 5,2 east {lost}, guns: {{fore: 0, port: 5}}, officers: [boatswain]"
    setup = waters(
        ship,
        HULK,
        rules=["legendary-boatswain"],
        params={"legendary-boatswain.repairs_on": 2},
        round_limit=1,
    )
    game = fought(setup)
    assert (choices(game, "repair"), choices(game, f"repair_{job}")) == ([job], [part])


def test_prize_money_goes_on_a_better_crew_and_an_admiral():
    ships = (
        "A huge-first-rate 5,5 south",
        f"b huge-first-rate 5,7 east {ADRIFT}, guns: {{port: 0, starboard: 0, fore: 0}}",
    )
    game = first_round(*ships, rules=["advanced"], in_campaign="true")
    assert (choices(game, "train"), choices(game, "hire")[0]) == (["veteran"], "admiral")
