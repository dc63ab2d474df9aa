import pytest

import orlop
from orlop import testing
from orlop._registry import installed
from orlop_rulesets.smoke_on_the_water.players.novice import NOVICE
from orlop_rulesets.smoke_on_the_water.salvos import salvo_for

SCENARIOS = sorted(id for id in installed().scenarios() if id.startswith("smoke-on-the-water/"))
RULES = ["torpedoes", "forts-and-batteries", "river-currents", "variable-rate-of-fire", "towing"]
DUEL = "smoke-on-the-water/duel"


def fought_out(game):
    """Whether it ended because a side had no ship left in action."""
    holding = {ship["side"] for ship in game.view()["units"].values() if ship["in_action"]}
    return len(holding) < 2


@pytest.mark.parametrize("rule", [*RULES, "all"])
@pytest.mark.parametrize("id", SCENARIOS)
def test_a_scenario_plays_to_a_result_under_each_rule(id, rule):
    game = orlop.new_game(id, players="novice", rules=[rule], seed=len(rule))
    assert sum(game.result.score.values()) > 0


@pytest.mark.parametrize("player", ["random", "captain"])
@pytest.mark.parametrize("id", SCENARIOS)
def test_the_other_players_reach_a_result_with_every_rule_on(id, player):
    assert orlop.new_game(id, players=player, rules=["all"], seed=2).over


@pytest.mark.parametrize("id", SCENARIOS)
def test_most_novice_games_end_by_the_fighting(id):
    games = [orlop.new_game(id, players="novice", seed=seed) for seed in range(5)]
    assert sum(map(fought_out, games)) >= 4


def test_the_captain_beats_the_novice_from_either_seat():
    wins = 0
    for seed in range(12):
        for side, other in (("union", "confederate"), ("confederate", "union")):
            game = orlop.new_game(
                DUEL, players={side: "captain", other: "novice"}, seed=seed, record=False
            )
            wins += game.result.winner == side
    assert wins >= 20


def test_the_duel_is_mirrored():
    view = orlop.new_game(DUEL).view()
    one, other = view["units"].values()
    assert {key for key in one if one[key] != other[key]} == {"name", "side", "at", "heading"}
    assert [a + b for a, b in zip(one["at"], other["at"], strict=True)] == view["size"]
    assert abs(one["heading"] - other["heading"]) == 180


@pytest.mark.parametrize("check", testing.CHECKS)
def test_the_fight_with_the_fort_conforms(check):
    check(orlop.prepare("smoke-on-the-water/osage-and-the-fort", rules=["all"]), 1)


def test_orders_stay_sealed_until_both_sides_have_written():
    def seen_after(speed):
        game = orlop.new_game(DUEL, seed=1)
        game.decide(game.pending[0], speed)
        while decision := next((each for each in game.pending if each.side == "union"), None):
            game.decide(decision, decision.options[-1])
        return game.view("confederate")

    assert seen_after("medium") == seen_after("immobile")


def test_a_manoeuvre_s_ghost_shows_the_whole_move_so_far():
    game = orlop.new_game(DUEL, seed=1)
    for answer in ("medium", "F5"):
        game.decide(game.pending[0], answer)
    (decision,) = game.view("union")["decisions"]
    preview = decision["previews"][decision["options"].index("S5")]
    assert preview["label"] == "5 cm turning 13° to starboard, with 15 cm still to plot"
    assert (preview["path"][0], preview["heading"]) == ([25, 45], 103)


def test_the_scene_has_figures_arcs_and_the_current():
    scene = orlop.new_game("smoke-on-the-water/osage-and-the-fort").view()["scene"]
    osage, fort = scene["counters"]
    assert (osage["figure"], fort["figure"]) == ("monitor", "fort")
    assert osage["sectors"] == [{"label": "fore turret", "first": -150, "last": 150, "reach": 62}]
    assert [flow["heading"] for flow in scene["flows"]] == [270]


def test_virginia_s_rifles_have_no_shot_at_hampton_roads():
    def bolts(without):
        id = "smoke-on-the-water/hampton-roads"
        log = orlop.new_game(id, players="novice", seed=1, without=without).view()["log"]
        lines = (entry["text"] for entry in log)
        return any("Virginia fires solid shot" in line and "rifle" in line for line in lines)

    assert (bolts([]), bolts(["shell-only"])) == (False, True)


@pytest.mark.parametrize("player", ["novice", "captain"])
def test_players_obey_a_rule_that_forbids_everything(write, player):
    bans = "".join(
        f'    forbid {permission}:\n        because "no"\n'
        for permission in ("steam", "steer", "instruct", "fire", "board", "see")
    )
    rule = write("no.rules", f"rule no:\n    for smoke-on-the-water\n{bans}")
    result = orlop.new_game(DUEL, players=player, rules=[rule], seed=1).result
    assert (result.winner, result.rounds) == (None, 60)


def test_a_batterys_options_agree_however_a_player_looks_at_them():
    refused = []

    def look(seat, decision):
        lazy = decision.options
        aims = [
            lazy[1] | {"target": id, "ammunition": load}
            for id in [*seat.board.units, "nobody"]
            for load in ("shot", "shell", "confetti")
        ]
        listed = list(lazy)
        assert [aim in lazy for aim in aims] == [aim in listed for aim in aims]
        assert (len(lazy), lazy[0], lazy[-1]) == (len(listed), None, listed[-1])
        in_range = list(lazy.in_range())
        ship = seat.board.units[decision.unit]
        assert [salvo.option for salvo in in_range] == [
            aim for aim in listed[1:] if salvo_for(seat.board, ship, aim).band
        ]
        shortest = min((salvo.range for salvo in in_range), default=None)
        assert lazy.nearest_in_range() == [each for each in in_range if each.range == shortest]
        refused.append(sum(aim not in listed for aim in aims))
        return listed[-1]

    looker = orlop.Player("looker", "", NOVICE.tactics | {"fire": look})
    orlop.new_game("smoke-on-the-water/river-squadrons", seed=1, players=looker)
    assert any(refused)
