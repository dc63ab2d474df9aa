from functools import cache

import pytest

import orlop
from orlop._registry import installed
from orlop.testing import checks, secrecy
from support import answer, own_rules, reach, said

DUEL = "sails-of-glory/duel"
SCENARIOS = [id for id in installed().scenarios() if id.startswith("sails-of-glory/")]
RULES = own_rules("sails-of-glory")


@cache
def prepared(id, *rules):
    return orlop.prepare(id, rules=rules)


def test_the_preset_standard_is_the_four_standard_rules():
    assert orlop.new_game(DUEL).rules == []
    standard = orlop.new_game(DUEL, rules=["standard"]).rules
    assert standard == ["ammunition", "raking", "time-to-react", "veer"]


@pytest.mark.parametrize("rule", [None, *RULES, "all"])
@pytest.mark.parametrize("id", SCENARIOS)
def test_novices_fight_to_a_result_with_each_rule_alone_and_with_all(id, rule):
    wanted = set(RULES if rule == "all" else filter(None, [rule]))
    # Defence's grapeshot is left out with its rule.
    others = [each for each in RULES if each not in wanted]
    game = orlop.new_game(id, rules=sorted(wanted), without=others, players="novice", seed=1)
    assert set(game.rules) == wanted
    assert game.over
    assert any("strikes her colours" in line for line in said(game))


@pytest.mark.parametrize("player", ["random", "captain"])
@pytest.mark.parametrize("id", SCENARIOS)
def test_the_other_players_reach_a_result_with_every_rule_on(id, player):
    assert orlop.new_game(prepared(id, "all"), players=player, seed=2, record=False).over


@pytest.mark.parametrize("rules", [(), ("standard",)], ids=["basic", "standard"])
def test_most_novice_duels_end_with_a_ship_striking(rules):
    games = [orlop.new_game(prepared(DUEL, *rules), players="novice", seed=n) for n in range(10)]
    assert sum(any("strikes her" in line for line in said(game)) for game in games) >= 9


def test_the_duel_is_mirrored():
    one, other = orlop.new_game(DUEL).view()["units"].values()
    assert one["log"] == other["log"]
    assert (90 - one["at"][0], one["at"][1], 360 - one["heading"]) == (
        *other["at"],
        other["heading"],
    )


def test_defence_passes_through_the_gap_if_every_ship_holds_her_course():
    game = orlop.new_game("sails-of-glory/defence", seed=1)
    fire = reach(game, "fire", "british")
    assert {option["target"] for option in fire.options[1:]} == {"Mucius", "Tourville"}
    assert not any("collide" in line for line in said(game))


def test_a_squadron_is_set_out_together_in_its_own_area():
    game = orlop.new_game("sails-of-glory/squadrons", seed=1)
    reach(game, "maneuver")
    places = [ship["at"] for ship in game.view()["units"].values() if ship["side"] == "british"]
    assert len(places) == 3
    assert all(12 <= across <= 27 and 40 <= down <= 70 for across, down in places)


def test_a_card_is_previewed_from_where_the_planned_one_ends():
    game = orlop.new_game(DUEL, rules=["time-to-react"], seed=1)
    for side in game.sides:
        answer(game, "maneuver", "straight", side)
    [decision] = game.view("british")["decisions"]
    preview = decision["previews"][decision["options"].index("hard-port")]
    assert (preview["path"][0], preview["path"][-1], preview["heading"]) == ([23, 25], [30, 18], 0)
    assert (preview["label"], preview["warning"]) == ("hard port (0), reaching", "ends taken aback")


def test_after_a_2_concorde_is_offered_the_values_0_to_9(scenario):
    file = scenario(
        ("Concorde", "french", "concorde", [20, 30], 90, {"last_card": "firm-port"}),
        ("Amazon", "british", "amazon", [70, 30], 270),
    )
    game = orlop.new_game(file, rules=["veer"])
    labels = [each["label"] for each in game.view("french")["decisions"][0]["previews"]]
    assert {int(label.split("(")[1].split(")")[0]) for label in labels} == set(range(10))
    with pytest.raises(orlop.OrlopError, match="cannot veer from a 2 to a 10"):
        answer(game, "maneuver", "hard-starboard", "french")


def test_a_counter_has_three_arcs_a_side():
    counter = orlop.new_game(DUEL).view()["scene"]["counters"][0]
    assert (counter["figure"], counter["size"]) == ("square-rigger", [7, 3.6])
    edges = sorted((sector["first"], sector["last"]) for sector in counter["sectors"])
    assert edges == [(-135, -105), (-105, -75), (-75, -45), (45, 75), (75, 105), (105, 135)]


@pytest.mark.parametrize("check", [checks.the_game_can_be_imagined, secrecy.secrets_are_kept])
def test_a_battle_with_set_up_and_land_keeps_its_secrets_and_can_be_imagined(check, write):
    text = installed().scenarios()["sails-of-glory/squadrons"].read_text("utf-8")
    check(orlop.prepare(write("short.yaml", f"{text}round_limit: 1\n"), rules=["all"]), 1)
