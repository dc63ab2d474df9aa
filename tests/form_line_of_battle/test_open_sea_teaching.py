"""What the game tells a newcomer: workings, forecasts and the guide."""

import re

import pytest

import orlop
from orlop import Source
from support import reach
from teaching import bundled_rules, faults_of_description
from workings import bare_numbers, chart, guide_text, options, reasons, sums_told

GAME = "form-line-of-battle"
SCENARIOS = [f"{GAME}/{name}" for name in ("cutting-out", "duel", "gunboats", "line-of-battle")]
ACTION = """\
ruleset: form-line-of-battle
cards: [blue]
round_limit: 1
map: {{size: [100, 100], terrain: [{terrain}]}}
ships:
  - {{name: Hunter, side: blue, type: fifth-rate, at: {at}, heading: 90, {hunter}}}
  - {{name: Quarry, side: red, type: fifth-rate, at: [56, 62], heading: 90, fires: 2}}
"""
STEADY_AIM = """
    rule steady-aim:
        for form-line-of-battle
        modify gun_roll:
            add 2
"""
EVERY_EFFECT = """
    rule every-effect:
        for age-of-sail
        on round_start:
            for ship in ships:
                take_hits(ship, 3)
                mend_hits(ship, 2)
                damage_hull(ship, 2)
                repair_hull(ship, 1)
                damage_rigging(ship, 1)
                repair_rigging(ship, 1)
"""


def action(hunter="anchored: true", at="[50, 50]", terrain="", **given):
    text = ACTION.format(hunter=hunter, at=at, terrain=terrain)
    return orlop.new_game(Source("action.yaml", text), seed=1, **given)


@pytest.fixture(scope="module")
def plain_games():
    return [orlop.new_game(id, players="novice", seed=3) for id in SCENARIOS]


def test_every_number_in_the_log_has_its_working(plain_games, write):
    amended = [orlop.new_game(id, rules=["all"], players="novice", seed=3) for id in SCENARIOS[:3]]
    ruled = action(rules=[write("effects.rules", EVERY_EFFECT)], players="novice")
    unplaced = Source(
        "set-up.yaml",
        re.sub(r", at: .*?\], heading: 90", "", ACTION.format(hunter="", at="[1, 1]", terrain="")),
    )
    games = [*plain_games, *amended, ruled, orlop.new_game(unplaced, players="novice", seed=1)]
    assert [line for game in games for line in bare_numbers(game)] == []
    words = orlop.Registry().ruleset(GAME).vocabulary.words
    named = {value for game in games for *_, reason in reasons(game) for value in reason["values"]}
    assert {words[value].role for value in named} == {"value"}


def test_the_modifiers_that_are_named_make_the_whole_total(plain_games):
    sums = [each for game in plain_games for each in sums_told(game)]
    assert len(sums) > 20
    assert [total for _, total in sums] == [sum(parts) for parts, _ in sums]
    told = [reason["text"] for game in plain_games for *_, reason in reasons(game)]
    assert [each for each in told if "rules in force" in each] == []


def test_a_broadside_s_working_has_its_dice_its_modifiers_and_a_house_rule_s_part(write):
    game = action(
        "anchored: true, crew: elite", rules=[write("aim.rules", STEADY_AIM)], real_dice=True
    )
    for kind, choice in ("move", "hold"), ("fire", {"target": "Quarry"}), ("die", 6), ("die", 3):
        game.decide(reach(game, kind), choice)
    line, _, reason = next(each for each in reasons(game) if each[1] == "2rr F")
    assert line.endswith("+1, for 2rr F. That means two points of damage and a fire.")
    assert reason["text"].startswith(
        "Red 6 less white 3, with -2 for medium range, +1 for her elite crew and +2 from the rules "
        "in force, is a score of 4. For that score and firepower 8, the broadside table gives 2rr F"
    )
    assert reason["values"][0] == "gun_roll"


def test_a_throw_s_working_has_its_dice():
    game = action("crew: average", real_dice=True)
    while game.pending[0].kind == "die":
        game.decide(game.pending[0], 4)
    [working] = [reason["text"] for line, _, reason in reasons(game) if "Hunter, " in line]
    assert working.endswith("throws 3 dice. The dice show 4, 4 and 4, which makes 12.")


@pytest.mark.parametrize(("aim", "thirty_sixths"), [(False, 16), (True, 32)])
def test_a_shot_s_forecast_is_its_mean_under_the_rules_in_force(write, aim, thirty_sixths):
    game = action(rules=[write("aim.rules", STEADY_AIM)] * aim)
    (_, shot), (_, holding) = options(game, reach(game, "fire"))
    assert shot["forecast"]["damage"] == pytest.approx(thirty_sixths / 36)
    assert not holding.get("forecast")


def test_a_course_foretells_the_shot_that_she_has_at_its_end():
    game = action("crew: average")
    decision, foretold = reach(game, "move"), 0
    for course, preview in options(game, decision):
        if isinstance(course, dict) and not preview["warning"]:
            trial = game.clone()
            trial.decide(trial.pending[0], course)
            if trial.over or trial.pending[0].kind != "fire":
                assert not preview.get("forecast")
            else:
                damage = options(trial, trial.pending[0])[0][1]["forecast"]["damage"]
                assert preview["forecast"]["text"].endswith(
                    f"Quarry, for about {damage:.1f} damage"
                )
                foretold += 1
    assert foretold


def test_leaving_the_battle_and_running_aground_are_losses():
    game = action("crew: average", "[50, 4]", "{kind: land, outline: [[54, 0], [70, 5]]}")
    losses = {
        str(option): preview["forecast"]["loss"]
        for option, preview in options(game, reach(game, "move"))
        if preview.get("forecast")
    }
    assert "leave for good" in losses["withdraw"]
    assert "will run aground" in losses[str(game.pending[0].options[0])]
    assert "anchor" not in losses


def test_the_wind_and_a_card_are_in_words():
    scene = action().view()["scene"]
    assert scene["flows"][0]["label"] == "wind from the north (0°)"
    assert "2 fires burning" in scene["cards"][1]["notes"]


def test_an_umpire_names_the_card_that_was_turned():
    game = orlop.new_game(f"{GAME}/duel", real_dice=True, seed=1)
    drawn = {preview["label"]: option for option, preview in options(game, game.pending[0])}
    assert list(drawn) == ["British card", "French card", "command card"]
    game.decide(game.pending[0], drawn["French card"])
    assert game.view()["phasing"] == "french"


def test_the_guide_follows_the_figures_in_force(write):
    changed = """
        rule changed:
            for form-line-of-battle
            change figure stern-rake:
                value = 5
            change crew green:
                gunnery = -2
    """
    game = action(rules=[write("changed.rules", changed), "separate-ratings"])
    assert "+5 from astern" in guide_text(game)
    assert ["green", "-2", "-1"] in chart(game, "Gunnery")
    assert chart(game, "Masts") == [["fifth rate", "5", "8", "6", "5", "3", "8"]]
    assert chart(game, "Score")[-1][:2] == ["8 or more", "2rr"]


def test_the_goal_has_a_scenario_s_own_conditions():
    assert "if they lose three" in orlop.new_game(f"{GAME}/gunboats").guide("british")["goal"]
    assert "French win if" in orlop.new_game(f"{GAME}/cutting-out").guide("french")["goal"]


def test_the_ending_names_the_side_that_was_beaten(plain_games):
    for game in plain_games:
        loser = next(side for side in game.sides if side != game.result.winner)
        assert game.guide()["why_over"].startswith(f"The {loser.title()} side")
        assert game.guide()["why_won"].startswith(f"The {game.result.winner.title()} side")


def test_the_ending_says_what_became_of_its_ships(plain_games):
    assert plain_games[1].guide()["why_over"].endswith("no ship left in the fight (1 captured).")


def test_each_rule_says_what_it_does_and_states_no_figure_that_can_be_set():
    faults = {rule.id: faults_of_description(rule) for rule in bundled_rules(GAME)}
    assert "the-sound" in faults
    assert {id: found for id, found in faults.items() if found} == {}
