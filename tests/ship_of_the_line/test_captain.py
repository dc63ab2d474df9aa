"""The captain under the basic rules, and under house rules that it has never heard of."""

from collections import Counter

import pytest

import orlop
from orlop._game import GameInternals, account_of_game
from orlop._registry import installed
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
from support import ROOT, answer, said

CAPTAIN = installed().players(installed().ruleset("ship-of-the-line"))["captain"]


def wins(setup, rival, seeds):
    """The share of games that the captain wins, taking each side in turn."""
    sides = setup.opening.sides
    games = [(seed, side) for seed in range(seeds) for side in sides]

    def won(seed, side):
        players = dict.fromkeys(sides, rival) | {side: CAPTAIN}
        return orlop.new_game(setup, seed=seed, players=players, record=False).result.winner == side

    return sum(won(*game) for game in games) / len(games)


def test_it_beats_the_novice_in_duels_from_either_seat():
    assert wins(orlop.prepare(ROOT / "benchmarks/scenarios/duel.yaml"), "novice", 100) >= 0.85


@pytest.mark.parametrize("rules", [[], ["night"], [ROOT / "examples/moonlight.rules"]])
def test_two_captains_fight_it_out(rules):
    duel = orlop.prepare("ship-of-the-line/enterprise-boxer", rules=rules)
    assert sum(account_of_game(duel, seed, "captain").lull >= 20 for seed in range(15)) <= 1


def test_two_captains_close_when_a_rule_shortens_the_range():
    duel = orlop.prepare(ROOT / "benchmarks/scenarios/duel.yaml", rules=["night"])
    assert sum(account_of_game(duel, seed, "captain").lull >= 20 for seed in range(25)) <= 1


def test_two_captains_do_not_circle_each_other_for_ever():
    # Each has a turn that keeps her on the other's diagonal, where no gun bears.
    ships = (
        f"A sixth-rate 6,7 east {lost_but(*range(1, 9))}",
        f"b sixth-rate 5,8 west {lost_but(*range(1, 9))}",
    )
    for seed in range(5):
        game = fought(waters(*ships, round_limit=20), red=CAPTAIN, seed=seed)
        assert any("fires" in line for line in said(game))


def test_a_cripple_works_her_way_round_to_open_fire():
    # She must first sail away from the enemy, as she can only turn to port.
    ships = (
        f"A sloop 6,6 east {lost_but(1, 4, 6)}, guns: {{fore: 0, aft: 0}}",
        f"b sloop 1,10 east {ADRIFT}",
    )
    assert any(choices(fought(waters(*ships, map="{size: [12, 12]}", round_limit=24)), "fire"))


def test_a_ship_that_is_sure_to_be_sunk_stays_on_the_map():
    ships = (
        "A cutter 1,5 west",
        f"b first-rate 2,5 north {ADRIFT}",
        f"c first-rate 1,7 east {ADRIFT}",
    )
    assert status(first_round(*ships), "A") != "escaped"


def test_a_ship_that_cannot_heave_to_keeps_her_sea_room():
    # Turning into the wind would leave her nothing but to sail on, off the north edge.
    ships = f"A sloop 3,8 east {lost_but(1, 11, 12)}", f"b cutter 8,2 east {ADRIFT}"
    assert choices(first_round(*ships, map="{size: [12, 16]}"), "maneuver") != [11]


PRIZE = f"b sixth-rate 5,7 east {ADRIFT}, guns: {{port: 1, starboard: 1}}"


def test_it_holds_its_fire_and_takes_a_beaten_ship():
    game = fought(waters("A third-rate 4,3 east", PRIZE, round_limit=5))
    assert (status(game, "b"), any(choices(game, "fire"))) == ("captured", False)


def test_a_consort_does_not_sink_a_ship_that_is_about_to_be_taken():
    game = fought(waters("A third-rate 4,3 east", f"C third-rate 5,9 east {ADRIFT}", PRIZE))
    assert (status(game, "b"), any(choices(game, "fire", "C"))) == ("captured", False)


@pytest.mark.parametrize(
    "body", ['forbid grapple:\n    because "no"', "modify bounty:\n    set points(ship)"]
)
def test_it_sinks_a_beaten_ship_if_a_prize_would_not_pay(body, rule):
    ships = "A third-rate 4,3 east", f"C third-rate 5,9 east {ADRIFT}", PRIZE
    assert any(choices(first_round(*ships, rules=[rule("no-prizes", body)]), "fire", "C"))


def test_the_mutine_stands_by_the_culloden():
    game = orlop.new_game(
        "ship-of-the-line/nile", seed=2, players={"british": CAPTAIN, "french": IDLER}
    )
    assert "Culloden is refloated." in said(game)


def test_a_game_is_the_same_whatever_the_captain_has_remembered():
    def prepared():
        return orlop.prepare("ship-of-the-line/enterprise-boxer", rules=["fog", "strong-winds"])

    used = prepared()
    results = [orlop.new_game(used, seed=n, players=CAPTAIN, record=False).result for n in range(6)]
    assert orlop.new_game(prepared(), seed=5, players=CAPTAIN).result == results[5]


def test_its_threat_is_what_a_broadside_takes_from_the_standing():
    def threat_at(column, **keys):
        setup = waters("A third-rate 1,5 north", f"b third-rate {column},5 north", **keys)
        board = GameInternals(orlop.new_game(setup, seed=1)).board
        return setup.rulebook.ruleset.measures.threat(board, *board.units.values())

    # Eight dice average 4 damage at range four, of the 32.8 that sink a ship of 20 points.
    assert threat_at(5) == pytest.approx(20 * 4 / 32.8)
    assert threat_at(8) == threat_at(5, rules=["night"]) == 0


def test_it_turns_to_bring_a_broadside_to_bear():
    game = first_round("A third-rate 5,3 south", f"b third-rate 5,7 north {ADRIFT}")
    assert choices(game, "fire")[0]["arc"] in ("port", "starboard")


def test_it_fights_with_the_side_that_still_has_guns():
    for bare, armed in [("port", "starboard"), ("starboard", "port")]:
        ship = f"A third-rate 5,3 south guns: {{{bare}: 0}}"
        game = first_round(ship, f"b sloop 5,7 east {ADRIFT}")
        assert choices(game, "fire")[0]["arc"] == armed


def test_it_goes_for_a_rake_only_if_the_rules_reward_one():
    # 9 crosses the enemy's bow at range four, and 8 lies off it at three.
    ships = f"A third-rate 3,4 east {lost_but(6, 8, 9)}", f"b fourth-rate 5,7 north {ADRIFT}"
    assert choices(first_round(*ships), "maneuver") == [9]
    assert choices(first_round(*ships, without=["raking"]), "maneuver") == [8]


def test_it_keeps_out_of_a_heavier_broadside():
    game = first_round("A sloop 5,3 south", f"b first-rate 7,6 north {ADRIFT}")
    (column, row), _ = place(game, "A")
    assert abs(column - 7) <= abs(row - 6)


def test_it_comes_about_to_close_with_a_distant_enemy():
    ships = "A third-rate 10,3 north", f"b cutter 10,28 east {ADRIFT}"
    game = fought(waters(*ships, map="{size: [20, 30]}", round_limit=20))
    assert game.result.winner == "blue"


def test_it_finds_the_way_round_a_shoal():
    bank = [[column, 8] for column in range(1, 17)]
    ships = "A third-rate 3,4 south", f"b cutter 3,19 east {ADRIFT}"
    chart = f"{{size: [20, 20], shallows: {bank}}}"
    game = fought(waters(*ships, rules=["shallows"], map=chart, round_limit=40))
    assert (game.result.winner, status(game, "A")) == ("blue", "afloat")


def test_a_crippled_ship_turns_while_she_still_has_room():
    # Straight on would bring her broadside to bear, and leave her no way to stay on the map.
    game = first_round(f"A third-rate 5,8 south {lost_but(5, 13)}", f"b sloop 7,10 east {ADRIFT}")
    assert choices(game, "maneuver") == [5]


def test_it_fires_on_the_ship_that_is_nearer_to_sinking():
    game = first_round(
        f"A third-rate 5,5 north {ADRIFT}",
        "whole third-rate 7,5 north",
        f"shaken third-rate 7,4 north {ADRIFT}, guns: {{port: 2, starboard: 2}}",
    )
    assert choices(game, "fire")[0]["target"] == "shaken"


def test_it_fires_both_broadsides_and_no_hopeless_dice():
    game = first_round(
        f"A third-rate 5,9 north {ADRIFT}",
        "left sloop 3,9 north",
        "right sloop 7,9 north",
        "far sloop 5,1 north",
    )
    assert {order["target"] for order in choices(game, "fire") if order} == {"left", "right"}


@pytest.mark.parametrize(
    ("hull", "target"), [("first-rate", "b"), ("sloop", None), ("cutter", None)]
)
def test_it_grapples_only_when_much_the_stronger(hull, target):
    game = first_round(f"A {hull} 5,5 north {ADRIFT}", "b sloop 5,5 north")
    assert choices(game, "grapple") == [target]


def test_it_lays_alongside_a_ship_that_it_can_carry():
    game = first_round("A first-rate 5,3 south", f"b sixth-rate 5,5 east {ADRIFT}")
    assert status(game, "b") == "captured"


def test_it_offers_to_end_a_deadlock_and_never_surrenders():
    ships = f"A third-rate 5,5 north {ADRIFT}", f"b third-rate 5,5 north {ADRIFT}"
    game = fought(waters(*ships, round_limit=1), red="novice")
    assert (choices(game, "disengage"), choices(game, "surrender")) == ([True], [False])


def test_it_gives_up_a_chaser_before_a_broadside_gun():
    ships = f"A third-rate 5,5 north {ADRIFT}, guns: {{port: 0}}", f"b sloop 4,5 north {ADRIFT}"
    game = fought(waters(*ships, round_limit=1), red="novice")
    assert set(choices(game, "lose_from")[:4]) == {"fore", "aft"}


def test_a_chaser_acts_on_what_she_learns_and_on_nothing_else():
    def reply(maneuver):
        setup = waters("A sixth-rate 4,5 east", "b sixth-rate 6,5 east")
        game = orlop.new_game(setup, seed=1, players={"blue": CAPTAIN})
        answer(game, "maneuver", maneuver)
        return choices(game, "maneuver")[0]

    assert reply(2) == reply(4) == reply(11) != reply(3) == reply(5) == reply(12)


def test_a_fleet_keeps_clear_of_itself_and_wins_trafalgar():
    berths = Counter()

    def count(game):
        if game.phase == "firing":
            ships = game._umpire.board.ships_in_action()
            berths.update((game.round, ship.at) for ship in ships if ship.side == "british")

    players = {"british": CAPTAIN, "allied": "novice"}
    game = orlop.new_game("ship-of-the-line/trafalgar", seed=1, players=players, watch=count)
    assert game.result.winner == "british"
    assert sum(ships for ships in berths.values() if ships > 1) < 0.1 * berths.total()


def test_a_fleet_keeps_off_the_shoals_of_the_nile():
    # A ship with one maneuver left has no choice, so a grounding cannot be ruled out.
    game = orlop.new_game("ship-of-the-line/nile", seed=1, players=CAPTAIN)
    assert sum("runs aground" in line for line in said(game)) <= 2


def test_it_sets_up_in_close_order():
    ships = [f"{side}{n} third-rate" for side in "Ab" for n in range(6)]
    zones = "{blue: {tiles: [A]}, red: {tiles: [D]}}"
    squares = choices(first_round(*ships, map="{tiles: [2, 2]}", zones=zones), "place")
    assert len({tuple(square) for square in squares}) == 6
    assert all(max(line) - min(line) <= 2 for line in zip(*squares, strict=True))


def test_it_leaves_a_foul_edge_to_the_enemy():
    chart = "{size: [10, 10], coastline: [north]}"
    ships = "A third-rate", "b sloop 5,5 north"
    assert choices(first_round(*ships), "edge") == ["north"]
    assert choices(first_round(*ships, rules=["coastline"], map=chart), "edge") != ["north"]


def test_it_sets_up_with_clear_water_ahead():
    chart = "{size: [10, 10], shallows: [[4, 3], [5, 3], [6, 3], [7, 3]]}"
    ships = "A third-rate", "b sloop 5,10 north"
    game = first_round(*ships, rules=["shallows"], map=chart, zones="{blue: {edge: north}}")
    assert choices(game, "place")[0][0] not in (4, 5, 6, 7)
    assert choices(game, "facing") == ["south"]


def test_it_uses_the_reach_that_a_house_rule_gives(rule):
    ships = f"A third-rate 1,5 north {ADRIFT}", "b sloop 9,5 north"
    rifled = rule("rifled", "modify gun_roll:\n    add 2")
    assert not any(choices(first_round(*ships), "fire"))
    assert choices(first_round(*ships, rules=[rifled]), "fire")[0]["target"] == "b"


def test_it_steers_by_the_arcs_that_a_house_rule_allows(rule):
    chasers = rule("chasers", 'forbid fire when arc != "fore":\n    because "the ports are shut"')
    game = first_round("A third-rate 5,3 south", f"b third-rate 5,7 east {ADRIFT}", rules=[chasers])
    assert choices(game, "fire")[0]["arc"] == "fore"


def test_it_boards_on_the_odds_that_a_house_rule_gives(rule):
    body = 'modify boarding_strength when ship.side == "blue":\n    multiply 3'
    ships = f"A sloop 5,5 north {ADRIFT}", "b sloop 5,5 north"
    assert choices(first_round(*ships, rules=[rule("marines", body)]), "grapple") == ["b"]


def test_it_plays_on_when_a_house_rule_forbids_everything(rule):
    bans = [f'forbid {what}:\n    because "no"' for what in ("maneuver", "fire", "grapple")]
    calm = rule("calm", "\n".join(bans))
    game = fought(waters("A first-rate", "b sloop", rules=[calm], round_limit=3), red=CAPTAIN)
    assert (game.round, game.result.winner) == (3, None)


def test_where_an_unseen_enemy_lies_makes_no_difference(rule):
    fog = rule("fog", 'forbid see:\n    because "fog"')

    def course(square):
        setup = waters("A sloop 5,2 south", f"b sloop {square} east", rules=[fog], round_limit=3)
        return choices(fought(setup, red=IDLER), "maneuver")

    assert course("2,3") == course("9,4") == course("5,9")


def test_an_enemys_secret_makes_no_difference(rule):
    body = """
        secret key ship.masked = false
        modify attack_damage when firer.masked:
            multiply 20
    """

    def order(masked):
        ships = "A third-rate 5,3 south", f"b cutter 5,8 east {ADRIFT}, masked: {masked}"
        return choices(first_round(*ships, rules=[rule("masks", body)]), "maneuver")

    assert order("true") == order("false")
