"""What the computer players do, one move at a time."""

import re

import pytest

import orlop
from orlop import Source
from orlop_rulesets.form_line_of_battle.players import charts
from support import said

DUEL = "form-line-of-battle/duel"
SEEDS = range(12)


def ship(name, side, at, heading, **more):
    return {"name": name, "side": side, "type": "fifth-rate", "at": at, "heading": heading, **more}


def play(ships, seed=1, cards=("blue",), rules=(), **keys):
    """The log of a captain's game in which only these cards are turned."""
    scenario = {"ruleset": "form-line-of-battle", "ships": ships, "cards": list(cards), **keys}
    lines = (f"{key}: {value}" for key, value in {**scenario, "round_limit": len(cards)}.items())
    source = Source("action.yaml", "\n".join(lines))
    return " ".join(said(orlop.new_game(source, rules=rules, players="captain", seed=seed)))


def test_she_keeps_her_broadside_bearing():
    ships = [ship("Hunter", "blue", [44, 50], 90), ship("Quarry", "red", [50, 62], 90)]
    assert all("Hunter fires at Quarry" in play(ships, seed) for seed in SEEDS)


def test_she_crosses_a_stern_that_is_offered():
    ships = [ship("Hunter", "blue", [40, 44], 135), ship("Quarry", "red", [54, 50], 90)]
    assert sum("raking her stern" in play(ships, seed) for seed in SEEDS) >= 10


def test_she_keeps_off_a_shoal_that_lies_in_her_way():
    ships = [
        ship("Hunter", "blue", [40, 50], 90),
        ship("Quarry", "red", [90, 50], 90, anchored=True),
    ]
    shoal = {"terrain": [{"kind": "shoal", "centre": [62, 50], "radius": 8}]}
    logs = [play(ships, seed, ["blue"] * 12, map=shoal) for seed in SEEDS]
    assert not any("aground" in log for log in logs)
    assert all("Hunter fires" in log for log in logs)


def test_she_finishes_a_cripple_before_a_nearer_enemy():
    ships = [
        ship("Hunter", "blue", [50, 50], 90, anchored=True),
        ship("Fresh", "red", [46, 59], 90),
        ship("Cripple", "red", [54, 60], 90, hull=2),
    ]
    assert "Hunter fires at Cripple" in play(ships)


@pytest.mark.parametrize(("defenders", "boards"), [(2, True), (5, False), (7, False)])
def test_she_boards_only_a_weaker_crew(defenders, boards):
    quarry = ship("Quarry", "red", [54, 50], 0, crew_parties=defenders, locked_with=["Hunter"])
    log = play([ship("Hunter", "blue", [50, 50], 90), quarry])
    assert ("Boarders from Hunter" in log) == boards


@pytest.mark.parametrize(("defenders", "cuts"), [(2, False), (7, True)])
def test_she_cuts_free_only_of_a_stronger_crew(defenders, cuts):
    quarry = ship("Quarry", "red", [54, 50], 0, crew_parties=defenders, locked_with=["Hunter"])
    log = play([ship("Hunter", "blue", [50, 50], 90), quarry], cards=["command"])
    assert any("Hunter rolls" in line and "cut free" in line for line in log.split(".")) == cuts


def test_she_sends_boats_where_she_cannot_follow():
    game = orlop.new_game("form-line-of-battle/cutting-out", players="captain", seed=1)
    assert any(line.startswith("Boarders from Hermes's boat") for line in said(game))


@pytest.mark.parametrize("players", ["novice", "captain"])
def test_they_obey_a_rule_that_forbids_everything(write, players):
    bans = "".join(
        f'    forbid {permission}:\n        because "no"\n'
        for permission in ("turn", "give_order", "fire", "grapple", "board", "repair")
    )
    rule = write("truce.rules", f"rule truce:\n    for form-line-of-battle\n{bans}")
    game = orlop.new_game(DUEL, rules=[rule], players=players, seed=1)
    assert game.result.score == {"british": 0, "french": 0}
    assert not any(" sails " in line or " fires " in line for line in said(game))


def test_she_grapples_to_keep_a_rake_but_not_for_an_even_exchange():
    hunter = ship("Hunter", "blue", [50, 50], 90, anchored=True)

    def grapples(quarry):
        return sum("grapple" in play([hunter, quarry], seed) for seed in SEEDS)

    assert grapples(ship("Quarry", "red", [50, 55], 180)) >= 9
    assert grapples(ship("Quarry", "red", [50, 53], 90)) <= 3


def test_she_weighs_anchor_when_no_gun_bears():
    ships = [
        ship("Hunter", "blue", [50, 50], 90, anchored=True),
        ship("Quarry", "red", [62, 50], 0),
    ]
    assert "Hunter weighs anchor" in play(ships)


def test_she_beats_up_to_an_enemy_that_lies_to_windward():
    ships = [
        ship("Hunter", "blue", [90, 80], 90),
        ship("Quarry", "red", [90, 30], 0, anchored=True),
    ]
    assert all("Hunter fires" in play(ships, seed, ["blue"] * 19) for seed in range(4))


def test_by_night_she_closes_to_where_she_may_fire():
    ships = [
        ship("Hunter", "blue", [40, 30], 90),
        ship("Quarry", "red", [52, 54], 90, anchored=True),
    ]
    logs = [play(ships, seed, ["blue"] * 2, rules=["night"]) for seed in SEEDS]
    assert all("Hunter fires" in log for log in logs)


def test_a_battered_ship_at_the_edge_fights_on():
    ships = [ship("Hunter", "blue", [50, 117], 90, hull=1), ship("Quarry", "red", [70, 100], 90)]
    logs = [play(ships, seed, ["blue"] * 8) for seed in range(4)]
    assert all("Hunter fires" in log and "leaves the battle" not in log for log in logs)


def test_she_kedges_off_before_any_other_job(write):
    rule = "rule stuck:\n    for form-line-of-battle\n    on game_start:\n"
    rule += "        for ship in ships:\n            run_aground(ship)\n"
    ships = [ship("Hunter", "blue", [50, 50], 90, masts_lost=1), ship("Quarry", "red", [9, 9], 90)]
    log = play(ships, cards=["command"], rules=[write("stuck.rules", rule)])
    assert re.search(r"Hunter rolls \d to kedge off", log)


@pytest.mark.parametrize(("boarders", "hull", "mends"), [(3, 6, True), (5, 6, False), (5, 2, True)])
def test_she_spends_a_crew_party_on_her_hull_only_if_she_can_or_must(boarders, hull, mends):
    quarry = ship("Quarry", "red", [70, 50], 90, crew_parties=boarders)
    log = play([ship("Hunter", "blue", [50, 50], 90, hull=hull), quarry], cards=["command"])
    assert ("mend her hull" in log) == mends


@pytest.mark.parametrize(
    ("her_state", "taken"),
    [({}, ["Rich"]), ({"crew_parties": 1, "fires": 6, "crew": "green", "type": "first-rate"}, [])],
)
def test_she_takes_the_richer_prize_unless_her_last_hands_have_a_fire(write, her_state, taken):
    rule = "rule struck:\n    for form-line-of-battle\n    on game_start:\n"
    rule += '        for ship in ships where ship.name in ["Poor", "Rich"]:\n'
    rule += "            strike(ship)\n"
    ships = [
        ship("Hunter", "blue", [50, 50], 90, **her_state),
        ship("Poor", "red", [50, 44], 90, type="cutter"),
        ship("Rich", "red", [50, 56], 90),
        ship("Flag", "red", [150, 56], 90, type="first-rate"),
    ]
    log = play(ships, cards=["command"], rules=[write("struck.rules", rule)])
    assert re.findall(r"Hunter sends a crew party to (\w+)", log) == taken


@pytest.mark.parametrize("seed", [180517, 180537, 180559])
def test_a_duel_that_drifts_to_leeward_is_still_fought_out(seed):
    game = orlop.new_game(DUEL, players="captain", seed=seed)
    cards = " ".join(said(game)).split(" card is turned.")
    quiet = "".join("!" if " fires at " in card else "." for card in cards)
    assert "." * 20 not in quiet
    assert game.result.rounds < 150


def test_a_seed_gives_the_same_game_whatever_charts_are_already_drawn():
    def log():
        return said(orlop.new_game(DUEL, players="captain", seed=3))

    orlop.new_game(DUEL, players="captain", seed=4, record=False)
    before = log()
    charts.prospects.cache_clear()
    assert log() == before


@pytest.mark.parametrize(("rules", "games", "wins"), [([], 40, 34), (["staines"], 16, 12)])
def test_the_captain_wins_most_duels_with_the_novice(rules, games, wins):
    setup = orlop.prepare(DUEL, rules=rules)
    seatings = [
        {"british": "captain", "french": "novice"},
        {"british": "novice", "french": "captain"},
    ]
    winners = [
        players.get(orlop.new_game(setup, players=players, seed=seed, record=False).result.winner)
        for players in seatings
        for seed in range(games // 2)
    ]
    assert winners.count("captain") >= wins
