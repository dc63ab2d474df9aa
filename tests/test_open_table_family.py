"""The family's words in the three games on an open table."""

import json
import math
import textwrap

import pytest
import yaml

import orlop
from support import finish_round, said

SHIPS = {
    "form-line-of-battle": {"type": "fifth-rate"},
    "sails-of-glory": {"log": "concorde"},
    "smoke-on-the-water": {"vessel": "tyler", "speed": "medium"},
}
KEYS = {
    "form-line-of-battle": {"wind": 270, "cards": ["blue", "blue", "blue"]},
    "sails-of-glory": {"wind": 270, "areas": {"red": [[60, 10], [80, 60]]}},
    "smoke-on-the-water": {},
}
NAMED = "define named(name: text) = [one in all_ships where one.name == name][1]\n"


@pytest.fixture(params=SHIPS)
def ruleset(request):
    return request.param


@pytest.fixture
def start(ruleset):
    """A game of Hunter against Quarry, abeam of each other, under a rule with this body."""

    def start(body, quarry=(52, 50), **options):
        ships = [
            {"name": "Hunter", "side": "blue", "at": [40, 50], **SHIPS[ruleset]},
            {"name": "Quarry", "side": "red", **SHIPS[ruleset]}
            | ({"at": [*quarry]} if quarry else {}),
        ]
        scenario = yaml.safe_dump({"ruleset": ruleset, "ships": ships, **KEYS[ruleset]})
        rule = textwrap.indent(f"for {ruleset}\n{NAMED}{textwrap.dedent(body)}\n", "    ")
        sources = (
            orlop.Source("abeam.yaml", scenario),
            orlop.Source("trial.rules", f"rule trial:\n{rule}"),
        )
        return orlop.new_game(sources[0], rules=[sources[1]], seed=1, **options)

    return start


def play(game, rounds):
    for _ in range(rounds):
        if not game.over:
            finish_round(game)
    return game


def workings(game):
    return [each["text"] for entry in game.view()["log"] for each in entry["workings"]]


def unit(game, name):
    return game.view()["units"][name]


SHORT = "on game_start:\n    set round_limit = 3\n"


@pytest.mark.parametrize("value", ["accuracy", "pace"])
def test_a_step_shows_in_the_workings_and_changes_the_game(start, value):
    plain, changed = (
        start(f"{SHORT}modify {value}:\n    subtract {steps}", (68, 20), players="captain")
        for steps in (0, 1)
    )
    assert any(each.startswith(f"{value}: -1 trial") for each in workings(changed))
    assert said(changed) != said(plain)


def test_forbidding_attack_stops_all_gunfire(start):
    heard = f'{SHORT}on attacked:\n    say "Bang."\n'
    assert "Bang." in said(start(heard, (44.5, 50), players="novice"))
    silent = start(f'{heard}forbid attack:\n    because "no"', (44.5, 50), players="novice")
    assert not [line for line in said(silent) if line == "Bang." or " fires " in line]


@pytest.mark.parametrize("quarry", [(52, 50), None], ids=["placed", "unplaced"])
def test_a_side_that_is_all_held_back_is_not_beaten_and_comes_in_after_a_save(
    start, quarry, tmp_path
):
    body = """
        on game_start:
            hold_back(named("Quarry"))
        on round_end when round == 2:
            bring_in(named("Quarry"))
    """
    game = play(start(body, quarry), 1 if quarry else 2)
    assert not game.over
    assert not unit(game, "Quarry")["on_table"]
    assert "held back" in json.dumps(game.view()["scene"]["cards"])
    game.save(tmp_path / "save.json")
    game = play(orlop.load(tmp_path / "save.json"), 1)
    assert (game.round, game.over, unit(game, "Quarry")["on_table"]) == (3, False, True)
    assert unit(game, "Quarry")["at"][0] > 50


def test_a_ship_held_back_to_the_end_scores_nothing_for_the_enemy(start):
    game = start(f'{SHORT}    hold_back(named("Quarry"))', players="captain")
    assert game.result.score == {"blue": 0, "red": 0}
    assert game.result.winner is None


def test_a_ship_is_brought_in_beside_one_that_has_taken_her_place(start):
    game = start("""
        on game_start:
            hold_back(named("Quarry"))
            set named("Hunter").at = named("Quarry").at
            bring_in(named("Quarry"))
    """)
    assert unit(game, "Hunter")["at"] == [52, 50]
    assert unit(game, "Quarry")["on_table"]
    assert 1.9 < math.dist(unit(game, "Quarry")["at"], (52, 50)) < 9


@pytest.mark.parametrize("retaken", [False, True])
def test_retaking_a_prize_takes_back_the_points_for_her(start, retaken):
    body = f"""
        on game_start:
            give_up(named("Quarry"))
            if {str(retaken).lower()}:
                retake(named("Quarry"))
            end_game()
        forbid attack:
            because "no"
    """
    result = start(body, (80, 50), players="novice").result
    assert (result.score["blue"] == 0, result.winner is None) == (retaken, retaken)


def test_an_effect_that_cannot_apply_says_why(start):
    game = start('on game_start:\n    retake(named("Hunter"))\n    bring_in(named("Hunter"))')
    assert "Hunter cannot be retaken: she is no prize." in said(game)
    assert "Hunter cannot be brought in: she is not held back." in said(game)


def test_four_hits_hurt_a_ship_and_mending_makes_her_whole(start):
    game = start("""
        on game_start:
            let ship = named("Quarry")
            take_hits(ship, 4)
            let hurt = ship.condition > 0.4 and ship.condition < 0.9
            say "Hurt: {hurt}."
            mend_hits(ship, 20)
            say "Condition {ship.condition}."
    """)
    assert {"Hurt: yes.", "Condition 1."} <= set(said(game))


def test_the_weather_gauge_changes_hands_when_the_wind_goes_round(start, ruleset):
    game = start("""
        define gauge() = [ship in ships where to_windward(ship, ship.enemies[1])]
        on game_start:
            let before = gauge()
            shift_wind(6)
            let later = gauge()
            say "First {before}, then {later}."
    """)
    holders = ("none", "none") if ruleset == "smoke-on-the-water" else ("Hunter", "Quarry")
    assert f"First {holders[0]}, then {holders[1]}." in said(game)


def test_markers_and_areas_are_drawn(start):
    game = start("""
        on game_start:
            place_marker("buoy", spot_at(0.2, 0.2))
            mark_area("mist", spot_at(0.6, 0), spot_at(0.8, 1))
    """)
    scene = game.view()["scene"]
    assert "buoy" in json.dumps(scene["marks"])
    assert "mist" in json.dumps(scene["areas"])


def test_an_area_is_drawn_beneath_the_terrain():
    rule = """rule mist:
    for age-of-sail
    on game_start:
        mark_area("mist", spot_at(0, 0), spot_at(1, 1))
"""
    game = orlop.new_game("form-line-of-battle/gunboats", rules=[orlop.Source("mist.rules", rule)])
    lowest, *terrain = game.view()["scene"]["areas"]
    assert "mist" in lowest.values()
    assert terrain
