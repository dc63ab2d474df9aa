"""What Ship of the Line tells a newcomer."""

import re
from pathlib import Path

import pytest

import orlop
from orlop import Source
from orlop.testing import unexplained_numbers
from orlop.testing.walking import played, walk
from ship_of_the_line.waters import lost_but, waters
from support import answer, finish_round, reach, said
from teaching import (
    Loaded,
    bundled_rules,
    faults_of_description,
    losses,
    previews,
    section,
    terms,
    workings,
)

EVERYTHING = Path(__file__).with_name("everything.yaml")
FAMILY_RULES = ["crew-quality", "fickle-wind", "fog", "night", "squall", "striking-colours"]
ABEAM = "A sixth-rate 4,5 north", "b sixth-rate 6,5 north"
ACROSS_HER_STERN = "A sixth-rate 4,5 north", "b sixth-rate 6,5 east"
BROADSIDE = {"arc": "starboard", "target": "b", "dice": 4}
BROADSIDE_LABEL = "starboard at b, range 2: 4 long guns hitting on 2+"


def house_rule(body):
    lines = ["rule house:", '    title "House"', "    for ship-of-the-line"]
    return Source("house.rules", "\n".join([*lines, *(f"    {line}" for line in body)]))


def fired(ships=ABEAM, damage=(), **keys):
    game = orlop.new_game(waters(*ships, **keys), dice=Loaded(A_gun=[5, 3, 1, 6], b_damage=damage))
    answer(game, "fire", BROADSIDE, "blue")
    finish_round(game)
    return game


@pytest.mark.parametrize(
    ("scenario", "rules", "seed"),
    [
        ("ship-of-the-line/introductory", [], 2),
        ("ship-of-the-line/shannon-chesapeake", FAMILY_RULES, 1),
        (EVERYTHING, [], 1),
        (EVERYTHING, FAMILY_RULES, 2),
    ],
)
def test_every_number_in_the_log_has_its_working_and_no_line_cites_a_file(scenario, rules, seed):
    setup = orlop.prepare(scenario, rules=rules)
    game, words = played(setup, seed), setup.rulebook.vocabulary.words
    for side in game.sides:
        view = game.view(side)
        assert unexplained_numbers(view) == []
        assert [text for text in said(game, side) if ".rules" in text] == []
        named = {
            name for entry in view["log"] for why in entry["reasons"] for name in why["values"]
        }
        assert {words[name].role for name in named} == {"value"}


def test_numbers_that_only_a_house_rule_brings_about_have_workings_too():
    rule = house_rule(
        [
            "modify damage_roll:",
            "    add 2",
            "on round_start when round == 1:",
            '    let ship = spawn("C", "blue", "sloop", square_at(2, 2), "north")',
            "    damage_hull(ship, 1)",
            "    damage_rigging(ship, 2)",
            "    take_hits(ship, 1)",
            "    give_up(ship)",
            "    retake(ship)",
            "    sink(ship)",
            "    recall(ship, square_at(3, 3))",
        ]
    )
    game = orlop.new_game(waters(*ABEAM, rules=[rule]), seed=1)
    finish_round(game)
    assert len([text for text in said(game) if re.search(r"\d", text)]) >= 10
    assert unexplained_numbers(game.view()) == []


def test_damage_says_what_each_die_needed_and_did():
    shown = workings(fired(), "A fires")
    assert shown["5 damage"]["text"] == (
        "At range 2, a die does 1 damage on 2 or more, or 2 on 4 or more. "
        "Here 5, 3, 1 and 6 did 2 + 1 + 0 + 2 = 5."
    )
    assert shown["5 damage"]["values"][0] == "attack_damage"
    assert shown["2"]["text"].endswith("here 2 + 0.")


def test_the_working_of_damage_follows_house_rules_and_changed_figures():
    rule = house_rule(["modify gun_roll:", "    add 1", "modify die_damage:", "    at_most 1"])
    game = fired(ACROSS_HER_STERN, rules=[rule], params={"raking.multiplier": 3})
    text = workings(game, "A fires")["12 damage"]["text"]
    assert text.startswith(
        "At range 2, with +1 to each die, a die does 1 damage on 1 or more, or 2 on 3 or more, "
        "before any rule changes it. Here 5, 3, 1 and 6 did 1 + 1 + 1 + 1 = 4."
    )
    assert "multiplies the attack damage by 3, so 4 becomes 12." in text


def test_losses_are_traced_to_the_damage_dice_and_maneuvers_go_by_name_and_number():
    game = fired(damage=[6, 19, 2, 6, 7])
    assert (
        "b loses maneuvers 2, 6 and 7, and 2 gun dice (port). "
        "Gone: turn to port (2); heave to (6); slip to port, ahead one (7)."
    ) in said(game)
    guns = workings(game, "b loses")["2 gun dice (port)"]["text"]
    assert "for each point: 6, 19, 2, 6 and 7." in guns
    assert guns.endswith("here 19 and 6.")
    card = game.view()["scene"]["cards"][1]
    names = "turn to port (2); heave to (6); slip to port, ahead one (7)"
    assert f"lost maneuvers: {names}" in card["notes"]
    *arcs, maneuvers = card["gauges"]
    assert [box["label"] for box in maneuvers["boxes"]] == [str(n) for n in range(1, 19)]
    assert [box["name"] for box in maneuvers["boxes"] if box["lost"]][1] == "heave to"
    assert [box["label"] for box in maneuvers["boxes"] if box["lost"]] == ["2", "6", "7"]
    assert not any("boxes" in gauge for gauge in arcs)
    assert "heave to (6) \u2192 4,5 north" in previews(game, "maneuver", "blue")


@pytest.mark.parametrize(
    ("ships", "keys", "average"),
    [
        # Of a die's six faces at range 2, two do 1 and three do 2.
        (ABEAM, {}, 4 * 8 / 6),
        (ACROSS_HER_STERN, {"params": {"raking.multiplier": 3}}, 3 * 4 * 8 / 6),
        (
            ABEAM,
            {"rules": [house_rule(["modify damage_taken:", "    at_most 1"])]},
            1 - (1 / 6) ** 4,
        ),
    ],
)
def test_a_shot_shows_its_average_damage_under_the_rules_in_force(ships, keys, average):
    shown = previews(orlop.new_game(waters(*ships, **keys)), "fire", "blue")
    forecast = shown[BROADSIDE_LABEL]["forecast"]
    assert forecast["damage"] == pytest.approx(average, abs=0.001)
    assert forecast["text"] == f"about {average:.1f} damage{', as a rake' * (ships != ABEAM)}"
    assert "forecast" not in shown["hold fire"]


def test_a_forecast_reads_no_secret_of_the_enemy():
    rule = house_rule(
        [
            "secret state ship.braced = false",
            "on game_start:",
            "    for ship in all_ships:",
            "        set ship.braced = true",
            "modify damage_taken when ship.braced:",
            "    multiply 0",
        ]
    )
    shown = previews(orlop.new_game(waters(*ABEAM, rules=[rule])), "fire", "blue")
    assert shown[BROADSIDE_LABEL]["forecast"]["text"] == "about 5.3 damage"


def test_each_kind_of_shot_shows_what_the_declared_fire_would_do_with_it():
    game = orlop.new_game(waters(*ABEAM, rules=["chain-shot", "hot-shot"]))
    answer(game, "fire", BROADSIDE, "blue")
    shown = previews(game, "shot", "blue")
    assert {label: each["forecast"]["damage"] for label, each in shown.items()} == pytest.approx(
        {"round shot": 4 * 8 / 6, "chain shot": 4 * 2 / 3, "hot shot": 4 * 13 / 6}, abs=0.001
    )


def test_a_mortar_shows_its_chance():
    ships = "A bomb-vessel 1,1 east", "B sloop 9,9 east", "c sloop 5,4 east"
    game = orlop.new_game(waters(*ships, rules=["bomb-vessels"]))
    reach(game, "fire", "blue")
    [_, mortar] = game.view("blue")["decisions"][0]["previews"]
    assert mortar["forecast"]["text"] == "17% chance to destroy her"


@pytest.mark.parametrize(
    ("at", "keys", "loss"),
    [
        ("5,1", {}, "will leave the map, and cannot come back."),
        ("5,1", {"map": "{hostile: [north]}"}, "will leave the map by a hostile edge"),
        ("5,2", {"map": "{shallows: [[5, 1]]}", "rules": ["shallows"]}, "will run aground"),
        ("5,2", {"map": "{steep_islands: [[5, 1]]}", "rules": ["islands"]}, "will be wrecked"),
        ("5,2", {"current": "north", "rules": ["currents"]}, "will then drift, and leave the map"),
    ],
)
def test_an_order_that_loses_a_ship_is_warned_of_and_does_lose_her(at, keys, loss):
    setup = waters(f"A sloop {at} north {lost_but(1, 2)}", "b sloop 9,9 north", **keys)
    game = orlop.new_game(setup)
    [(label, warning)] = losses(previews(game, "maneuver", "blue")).items()
    assert label.startswith("ahead one (1)")
    assert warning.startswith(f"A {loss}")
    assert warning.endswith("so the battle will end.")
    answer(game, "maneuver", 1, "blue")
    finish_round(game)
    assert game.over
    assert game.guide("blue")["why_over"].startswith("The Blue side has no fighting ship left")


def test_surrender_and_a_hopeless_grapple_are_warned_of():
    game = orlop.new_game(waters("A sloop 5,5 north", "B sloop 2,2 east", "c first-rate 5,5 east"))
    [hopeless] = losses(previews(game, "grapple", "blue")).values()
    assert "likely to be captured" in hopeless
    strong = previews(game, "grapple", "red")["grapple A, who has 8 gun dice"]["forecast"]
    assert (strong["text"], strong["loss"]) == ("a boarding strength of about 84 against 28", "")
    assert losses(previews(game, "surrender", "blue")) == {
        "yes": "A will be captured, and the enemy will score 16."
    }


def test_no_prompt_or_option_is_a_bare_id():
    seen = set()
    for seed in (1, 2):
        for game, decision, _ in walk(orlop.prepare(EVERYTHING), seed):
            if decision.kind not in seen:
                seen.add(decision.kind)
                for shown in game.view(decision.side)["decisions"]:
                    for label in (each["label"] for each in shown["previews"]):
                        assert not re.fullmatch(r"none|[a-z]+([-_][a-z]+)+", label), shown["prompt"]
    assert {"boarding", "reroll", "tow", "repair_maneuver"} <= seen


def test_the_guide_has_the_figures_in_force():
    rule = house_rule(
        ["change maneuver 1:", '    steps = "AAL"', "change gun long:", "    sides = 8"]
    )
    setup = waters(*ABEAM, rules=[rule], params={"ship-of-the-line.tile": 7}, round_limit=9)
    guide = orlop.new_game(setup).guide("blue")
    assert "7 squares wide and 7 deep" in section(guide, "The map and the ships")[0]
    assert "tiles 7 squares a side" in section(guide, "The map and the ships")[0]
    assert ["Sixth rate", "1 to 18", "4", "1", "10"] in section(guide, "The map and the ships")
    assert section(guide, "Moving")[1][2].startswith("2 squares ahead, then 1 square to port")
    assert ["4", "4 or more", "8"] in section(guide, "Firing")
    assert guide["goal"].startswith("Score more points than Red.")
    assert guide["goal"].endswith("after round 9.")
    assert {"heave to", "slip", "close-hauled", "rake", "weather gauge"} <= terms(guide)


def test_every_rule_is_described_in_words_that_no_parameter_can_falsify():
    rules = bundled_rules("ship-of-the-line")
    assert {"raking", "fog", "trafalgar-set-up"} <= {rule.id for rule in rules}
    assert {rule.id: faults for rule in rules if (faults := faults_of_description(rule))} == {}
