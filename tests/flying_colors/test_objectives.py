"""The captain plays for what a scenario's rules ask of each ship."""

import pytest

import orlop
from orlop._registry import installed
from orlop.geometry import hexes
from support import said

IDLER = orlop.Player("idler", "Takes every default.")
CASTOR = {"name": "Castor", "side": "blue", "at": "1515", "heading": 2}
POLLUX = {"name": "Pollux", "side": "red", "at": "1522", "heading": 1, "anchored": True}


def rule(write, *lines):
    return write("plan.rules", "\n    ".join(["rule plan:", "for flying-colors", *lines]) + "\n")


def castor_after(scenario, write, rounds, *lines):
    game = orlop.new_game(
        scenario(CASTOR, POLLUX, round_limit=rounds, rules=["anchoring"], map={"size": [30, 30]}),
        rules=[rule(write, *lines)],
        without=["wind-shifts"],
        players={"blue": "captain", "red": IDLER},
        seed=1,
    )
    ship = game.view()["units"]["Castor"]
    return ship | ship["state"]


def test_she_makes_for_her_goal_and_anchors_there_if_she_should_hold_it(scenario, write):
    lines = "modify goal:", '    set "2407"', "modify should_hold:", "    set true"
    castor = castor_after(scenario, write, 6, *lines)
    assert (castor["at"], castor["anchoring.anchored"]) == ("2407", True)


def test_she_leaves_the_map_by_a_goal_that_is_off_it(scenario, write):
    castor = castor_after(scenario, write, 8, "modify goal:", '    set "3108"')
    assert castor["status"] == "withdrawn"
    assert hexes.distance(castor["at"], "3108") <= 3


def test_she_runs_off_the_map_when_she_should(scenario, write):
    castor = castor_after(scenario, write, 4, "modify should_run:", "    set true")
    assert (castor["status"], castor["hull_hits"]) == ("withdrawn", 0)


def test_she_fires_at_the_ship_that_is_worth_more(scenario, write):
    twins = [POLLUX | {"name": name, "at": at} for name, at in (("Ann", "1714"), ("Bess", "1716"))]
    for name in ("Ann", "Bess"):
        game = orlop.new_game(
            scenario(CASTOR | {"heading": 1, "anchored": True}, *twins, rules=["anchoring"]),
            rules=[rule(write, f'modify target_worth when ship.name == "{name}":', "    set 3")],
            players={"blue": "captain", "red": IDLER},
            seed=1,
        )
        assert name in next(line for line in said(game) if line.startswith("Castor fires"))


def test_the_french_keep_their_anchorage_at_ile_de_france():
    game = orlop.new_game("flying-colors/ile-de-france", players="captain", seed=1)
    french = [name for name, ship in game.view()["units"].items() if ship["side"] == "french"]
    assert any(line.startswith(f"{name} fires") for line in said(game) for name in french)
    assert not {f"{name} is ordered to weigh anchor." for name in french} & set(said(game))


def test_the_royal_george_makes_for_the_wharf_once_she_may():
    players = {"british": "captain", "american": IDLER}
    game = orlop.new_game("flying-colors/kingston-harbor", players=players, seed=1)
    assert "Royal George is safe under the guns of the wharf." in said(game)
    assert game.result.winner == "british"


@pytest.mark.parametrize("seed", range(3))
def test_a_chased_ship_gets_away_from_a_pursuer_who_does_not_follow(seed):
    players = {"french": "captain", "british": IDLER}
    game = orlop.new_game("flying-colors/phoebe-nereide", players=players, seed=seed)
    assert (game.result.winner, game.view()["units"]["Néréide"]["hull_hits"]) == ("french", 0)
    assert game.result.rounds <= 3


def test_the_eleven_duels_that_set_up_a_ship_in_the_chase_area_are_chases():
    files = [path for id, path in installed().scenarios().items() if "flying-colors/" in id]
    chases = [orlop.prepare(path) for path in files if "area: chase" in path.read_text("utf-8")]
    assert len(chases) == 11
    for setup in chases:
        for ship in setup.opening.units.values():
            assert ship.state.get("chase.chased", False) == (ship.area == "chase")


@pytest.mark.parametrize(("batteries", "winner"), [(5, "american"), (4, "british")])
def test_six_points_win_kingston_for_the_americans(write, batteries, winner):
    """Each battery is a point, and the damaged Royal George is one more."""
    lines = (
        "on round_start:",
        '    set_hits(named("Royal George"), named("Royal George").counter.hull, 0, 0)',
        f"    for n in 1..{batteries}:",
        '        sink(named("Battery {n}"))',
        "    end_game()",
        "remove phase activation",
    )
    game = orlop.new_game(
        "flying-colors/kingston-harbor", rules=[rule(write, *lines)], players=IDLER
    )
    assert (game.result.winner, game.result.score["american"]) == (winner, batteries + 1)


def test_a_chased_ship_that_wins_the_initiative_moves_first(scenario, write):
    lines = 'modify should_run when ship.side == "blue":', "    set true"
    lines += "replace win_initiative:", '    return "blue"'
    game = orlop.new_game(
        scenario(CASTOR, POLLUX, rules=["anchoring"]),
        rules=[rule(write, *lines)],
        players={"blue": "captain", "red": IDLER},
        seed=1,
    )
    assert "Blue win the initiative, and Blue go first." in said(game)


def anchorage(scenario, *ships):
    guard = {"name": "Guard", "side": "blue", "at": "1520", "heading": 1, "anchored": True}
    keys = {"rules": ["anchoring"], "holds_anchorage": "blue"}
    players = {"blue": "captain", "red": IDLER}
    return orlop.new_game(scenario(guard, *ships, **keys), players=players, seed=1)


@pytest.mark.parametrize(("enemy_at", "weighs"), [("1720", True), ("2020", False)])
def test_a_ship_out_of_reach_weighs_once_her_line_is_closely_engaged(scenario, enemy_at, weighs):
    castor = CASTOR | {"at": "1505", "anchored": True}
    game = anchorage(scenario, castor, POLLUX | {"at": enemy_at})
    assert ("Castor is ordered to weigh anchor." in said(game)) == weighs


def test_a_ship_far_from_her_anchored_line_falls_back_on_it(scenario):
    castor = CASTOR | {"at": "2530", "heading": 1}
    game = anchorage(scenario, castor, POLLUX | {"at": "2827"})
    assert hexes.distance(game.view()["units"]["Castor"]["at"], "1520") <= 12
