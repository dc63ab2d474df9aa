"""What the computer players do, one move at a time."""

import pytest

import orlop
from orlop import Source
from support import said

DUEL = "form-line-of-battle/duel"
SEEDS = range(12)


def ship(name, side, at, heading, **more):
    return {"name": name, "side": side, "type": "fifth-rate", "at": at, "heading": heading, **more}


def play(ships, seed=1, cards=("blue",), **keys):
    """The log of a captain's game in which only these cards are turned."""
    scenario = {"ruleset": "form-line-of-battle", "ships": ships, "cards": list(cards), **keys}
    lines = (f"{key}: {value}" for key, value in {**scenario, "round_limit": len(cards)}.items())
    source = Source("action.yaml", "\n".join(lines))
    return " ".join(said(orlop.new_game(source, players="captain", seed=seed)))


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


@pytest.mark.parametrize("rules", [[], ["staines"]], ids=["as printed", "amended"])
def test_the_captain_wins_most_duels_with_the_novice(rules):
    setup = orlop.prepare(DUEL, rules=rules)
    seatings = [
        {"british": "captain", "french": "novice"},
        {"british": "novice", "french": "captain"},
    ]
    winners = [
        players.get(orlop.new_game(setup, players=players, seed=seed, record=False).result.winner)
        for players in seatings
        for seed in range(30)
    ]
    assert winners.count("captain") >= 0.7 * len(winners)
