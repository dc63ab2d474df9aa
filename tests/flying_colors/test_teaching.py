"""What a newcomer is told: workings, forecasts, the guide and the words on cards."""

import json
import re

import pytest
from attrs import evolve

import orlop
from orlop.testing import unexplained_numbers
from support import reach
from teaching import bundled_rules, faults_of_description, workings

WASP = {"name": "Wasp", "side": "blue", "at": "1010", "heading": 1}
FROLIC = {"name": "Frolic", "side": "red", "at": "1210", "heading": 1, "activated": True}
AT_THE_HULL = {"target": "Frolic", "aim": "hull"}


def shown(game, kind):
    decision = reach(game, kind)
    view = game.view(decision.side)["decisions"][0]
    return dict(zip(map(str, view["options"]), view["previews"], strict=True))


def rule(write, *lines):
    body = "".join(f"    {line}\n" for line in lines)
    return write("house.rules", f'rule house:\n    title "Ours"\n    for flying-colors\n{body}')


def guide_text(game):
    return json.dumps(game.guide()["sections"], ensure_ascii=False)


@pytest.mark.parametrize(
    ("id", "rules"),
    [
        ("duel", ["all", "crew-quality", "fickle-wind"]),
        ("president-belvidera", []),
        ("hebrus-etoile", []),
        ("flamborough-head", ["first-broadside"]),
    ],
)
def test_every_number_in_the_log_has_a_working(id, rules):
    game = orlop.new_game(f"flying-colors/{id}", rules=rules, players="novice", seed=3)
    assert [unexplained_numbers(game.view(side)) for side in game.sides] == [[], []]


@pytest.mark.parametrize("id", ["lake-erie", "spanish-treasure-ships"])
def test_with_no_rule_on_the_game_s_own_modifiers_make_up_every_number(id):
    game = orlop.new_game(f"flying-colors/{id}", players="novice", seed=3)
    told = [each["text"] for entry in game.view()["log"] for each in entry["reasons"]]
    assert any("the table gives" in text for text in told)
    assert [text for text in told if "in force" in text] == []


def test_a_shot_s_working_has_the_figures_of_that_shot(scenario, write):
    wasp = WASP | {"nation": "british", "full_sail": True}
    house = rule(write, "modify firepower:", "    add 2")
    game = orlop.new_game(scenario(wasp, FROLIC, audacity={"blue": 1}), rules=[house], seed=1)
    game.decide(reach(game, "helm"), AT_THE_HULL)
    why = workings(game, "Wasp fires")
    assert why["8"]["text"] == (
        "She is a fifth rate, but fires 1 row weaker, as a sixth rate, for full sail. At range 2 "
        "the table gives 3, with +1 for Audacity, +2 for carronades and +2 from the rules in "
        "force, which makes 8. The rule “Ours” adds 2 to the firepower, so 6 becomes 8."
    )
    assert why["8"]["values"][0] == "firepower"
    roll = next(each for words, each in why.items() if words.endswith("+1"))
    assert "+1 for British gunners at the hull" in roll["text"]


def test_a_move_s_working_says_how_she_came_by_her_points(scenario):
    game = orlop.new_game(scenario(WASP | {"rigging_hits": 3}, FROLIC, weather="calm"), seed=1)
    while not game.over:
        game.decide(game.pending[0], game.pending[0].default)
    assert workings(game, "She points north, and is running")["1008"]["text"] == (
        "Hex 1008 is in column 10 and row 8. She began running under plain sail, so her movement "
        "points were 4, with -1 for calm weather and -1 for 3 rigging hits, which makes 2. "
        "She spent 2 from 1010."
    )


def test_a_shot_s_forecast_is_the_mean_of_its_row_under_the_rules_in_force(scenario, write):
    def forecast(*rules):
        game = orlop.new_game(scenario(WASP, FROLIC), rules=rules, seed=1)
        return shown(game, "helm")[str(AT_THE_HULL)]["forecast"]

    # Firepower 6 reads - - H H R H M 2H 2H 2HR.
    assert forecast() == {
        "text": "about 0.9 hull, 0.2 rigging and 0.1 marine hits",
        "damage": 1.0,
        "loss": "",
    }
    doubled = rule(write, "modify hull_hits_dealt:", "    multiply 2")
    assert forecast(doubled)["text"].startswith("about 1.8 hull")


def test_a_rake_s_forecast_counts_its_chance(scenario):
    game = orlop.new_game(scenario(WASP | {"heading": 2}, FROLIC | {"at": "1009"}), seed=1)
    assert shown(game, "helm")[str(AT_THE_HULL)]["forecast"]["text"].endswith("60% to rake")


def test_defensive_fire_has_a_forecast(scenario):
    game = orlop.new_game(scenario(WASP, FROLIC, rules=["defensive-fire"]), seed=1)
    options = shown(game, "defensive_fire")
    assert options["hull"]["forecast"]["damage"] > 0
    assert (options["None"]["label"], "forecast" in options["None"]) == ("hold her fire", False)


def test_a_step_that_loses_a_ship_now_or_for_certain_is_warned_of(scenario):
    wasp = WASP | {"at": "1001", "heading": 2, "rigging_hits": 6}
    options = shown(orlop.new_game(scenario(wasp, FROLIC), seed=1), "helm")
    assert "forecast" not in options["starboard"]
    assert options["ahead"]["forecast"]["loss"] == (
        "Wasp will leave the map, and cannot come back. "
        "She is your last ship, so you will lose the battle."
    )
    assert options["port"]["forecast"]["loss"].startswith("With the points that she must still")


def test_a_chased_ship_is_not_warned_against_getting_away(scenario):
    battle = scenario(WASP | {"at": "1001", "chased": True}, FROLIC, rules=["chase"])
    game = orlop.new_game(battle, seed=1)
    assert shown(game, "helm")["ahead"]["forecast"]["loss"] == ""
    assert game.guide("blue")["goal"].startswith("Get Wasp away")
    assert game.guide("red")["goal"].startswith("Damage Wasp")


@pytest.mark.parametrize(
    ("water", "key", "words"),
    [({"shoals": ["ea"]}, "loss", "run aground"), ({"banks": {"ea": -1}}, "text", "40% to run")],
)
def test_a_step_into_shallows_gives_the_risk(scenario, water, key, words):
    battle = scenario(WASP | {"at": "0910", "heading": 6}, FROLIC, rules=["shoals"], map=water)
    assert words in shown(orlop.new_game(battle, seed=1), "helm")["ahead"]["forecast"][key]


def test_cards_are_named_and_explained_and_a_hand_is_shown_only_to_its_side(scenario):
    deck = ["master-gunner", "grape-shot", "repeaters"]
    game = orlop.new_game(scenario(WASP, FROLIC, rules=["card-events"], stacked_deck=deck), seed=1)
    gunner = shown(game, "card")["master-gunner"]
    assert (gunner["label"], gunner["about"]) == (
        "Master Gunner (23)",
        "First turn to starboard, after 1 point. Or, before a shot: +3 firepower.",
    )
    assert len(game.view("blue")["scene"]["cards"][0]["own_notes"]) == 3
    assert "own_notes" not in game.view("red")["scene"]["cards"][0]
    reach(game, "helm")
    notes = game.view("red")["scene"]["cards"][0]["notes"]
    assert "card in force, Master Gunner (23): First turn to starboard, after 1 point." in notes


def test_an_umpire_names_the_card_that_was_drawn():
    game = orlop.new_game("flying-colors/duel", seed=1, real_dice=True)
    number = next(n for n, each in shown(game, "die").items() if each["label"] == "Repeaters (2)")
    game.decide(game.pending[0], int(number))
    reach(game, "card")
    assert game.view("blue")["scene"]["cards"][0]["own_notes"][0].startswith("in hand, Repeaters")


def test_no_option_prompt_or_card_shows_an_id():
    game = orlop.new_game("flying-colors/duel", rules=["all"], seed=2)
    words = set()
    while game.round < 4 and not game.over:
        decision = game.pending[0]
        view = game.view(decision.side)
        words |= {decision.prompt, view["scene"]["flows"][0]["label"]}
        words |= {each["label"] for each in view["decisions"][0]["previews"]}
        words |= {note for card in view["scene"]["cards"] for note in card["notes"]}
        game.decide(decision, decision.default)
    ids = re.compile(r"^none$|[a-z]_[a-z]|^[a-z]+(-[a-z]+)+$|towards \d")
    assert [each for each in words if ids.search(each)] == []


def test_the_guide_follows_the_figures_and_the_kind_of_battle(write):
    house = rule(write, "change figure rigging-to-dismast:", "    value = 11")
    duel = guide_text(orlop.new_game("flying-colors/duel", rules=[house], seed=1))
    fleet = guide_text(orlop.new_game("flying-colors/lake-erie", seed=1))
    assert "With 11 hits she is dismasted" in duel
    assert "With 15 hits she is dismasted" in fleet
    assert "She strikes on 4† or more" in fleet
    assert [("Master Gunner" in each, "A formation is" in each) for each in (duel, fleet)] == [
        (True, False),
        (False, True),
    ]


def test_the_guide_says_why_the_battle_ended(scenario):
    game = orlop.new_game(scenario(WASP | {"at": "1001"}, FROLIC), seed=1)
    game.decide(reach(game, "helm"), "ahead")
    guide = game.guide("blue")
    assert guide["why_over"] == "The Blue side has no ship left in action: Wasp left the map."
    assert guide["why_won"].startswith("The Red side holds the sea")


def test_kingston_s_goal_is_its_own():
    game = orlop.new_game("flying-colors/kingston-harbor", seed=1)
    assert game.guide("american")["goal"].startswith("Sink or take the Royal George")


def test_every_rule_and_parameter_says_what_it_does_whatever_its_figures():
    # Double shot is a name, and no figure.
    rules = bundled_rules("flying-colors")
    rules = [evolve(each, about=each.about.replace("double shot", "it")) for each in rules]
    faults = {each.id: faults_of_description(each) for each in rules}
    assert {id: found for id, found in faults.items() if found} == {}
