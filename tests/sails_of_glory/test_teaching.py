"""What Sails of Glory tells a newcomer."""

import pytest

import orlop
from orlop import Source
from orlop.testing import unexplained_numbers
from orlop.testing.walking import played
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

FAMILY_RULES = ["crew-quality", "fickle-wind", "fog", "night", "squall", "striking-colours"]
BROADSIDE = {"broadside": "port", "arc": "central", "target": "Concorde"}
BROADSIDE_LABEL = "ball at Concorde, from the port central arc: 4 tokens from pool B"


def house_rule(*body):
    lines = ["rule house:", '    title "House"', "    for sails-of-glory"]
    return Source("house.rules", "\n".join([*lines, *(f"    {line}" for line in body)]))


@pytest.fixture
def abeam(scenario):
    return scenario(
        ("Amazon", "british", "amazon", [30, 20], 180),
        ("Concorde", "french", "concorde", [41, 20], 180),
    )


@pytest.mark.parametrize(
    ("name", "rules"), [("duel", []), ("squadrons", ["all"]), ("audierne-bay", FAMILY_RULES)]
)
def test_every_number_in_the_log_has_its_working(name, rules):
    setup = orlop.prepare(f"sails-of-glory/{name}", rules=rules)
    game, words = played(setup, 1), setup.rulebook.vocabulary.words
    for side in game.sides:
        view = game.view(side)
        assert unexplained_numbers(view) == []
        named = {
            name for entry in view["log"] for why in entry["reasons"] for name in why["values"]
        }
        assert {words[name].role for name in named} == {"value"}


def test_lines_that_only_a_house_rule_brings_about_are_explained_and_cite_no_file(abeam):
    rule = house_rule(
        "forbid move:",
        '    because "she is becalmed"',
        "on round_start:",
        "    for ship in ships:",
        "        damage_hull(ship, 4)",
        "        repair_hull(ship, 2)",
        "        damage_rigging(ship, 3)",
        "        take_hits(ship, 1)",
    )
    game = orlop.new_game(abeam, rules=[rule], seed=1)
    finish_round(game)
    assert "Amazon does not move: she is becalmed." in said(game)
    assert unexplained_numbers(game.view()) == []
    assert workings(game, "rigging left")["7"]["text"].endswith("30% from the length of her cards.")


def test_a_draw_says_why_so_many_tokens_and_what_they_did(abeam):
    # Counting through pool B, as each is taken out: a 6, a 2 with crew, a 2 and a 0.
    rule = house_rule("modify firepower:", "    add 0")
    game = orlop.new_game(abeam, rules=[rule], dice=Loaded(Concorde_damage=[60, 26, 17, 1]))
    answer(game, "fire", BROADSIDE, "british")
    finish_round(game)
    line = "Concorde draws 4 from pool B (6, 2+crew, 2, 0), and has 6 hull and 7 crew left."
    shown = workings(game, line)
    assert "Amazon's central arc has 4, with 0 boxes filled" in shown["4"]["text"]
    assert shown["4"]["values"][:2] == ["damage_tokens", "firepower"]
    assert shown["6"]["text"].startswith("A hull box takes 3 damage, her Burden")
    assert shown["6"]["text"].endswith("Here 6, 2 and 2 filled 2 of her 8 boxes.")
    assert shown["7"]["text"].startswith("She had 8 crew boxes left, and the tokens cost her 1.")
    assert "takes her 9 cm in a straight line" in workings(game, "plays")["straight (5)"]["text"]


def test_a_count_that_a_rule_has_changed_is_not_put_down_to_firepower(abeam):
    rule = house_rule("wrap draw_damage:", "    proceed(ship, pool, count + 1)")
    game = orlop.new_game(abeam, rules=[rule], dice=Loaded())
    answer(game, "fire", BROADSIDE, "british")
    finish_round(game)
    assert workings(game, "Concorde draws 5")["5"]["text"].startswith("A rule in force")


@pytest.mark.parametrize(("added", "hull"), [(0, "10.9"), (1, "14.9")])
def test_a_shot_shows_its_average_damage_under_the_rules_in_force(abeam, added, hull):
    # Pool B's 60 tokens hold 163 damage and 14 crew symbols.
    rule = house_rule("modify token_damage:", f"    add {added}")
    shown = previews(orlop.new_game(abeam, rules=[rule]), "fire", "british")
    forecast = shown[BROADSIDE_LABEL]["forecast"]
    assert forecast["text"] == f"about {hull} hull damage, 0.9 crew"
    assert forecast["damage"] == pytest.approx(4 * (163 + 60 * added + 3 * 14) / 60, abs=0.001)


@pytest.mark.parametrize(
    ("at", "terrain", "loss", "status"),
    [
        ([30, 62], [], "will leave the table", "fled"),
        (
            [30, 20],
            [{"kind": "reef", "outline": [[0, 31], [60, 40]]}],
            "will run aground",
            "aground",
        ),
    ],
)
def test_a_card_that_loses_a_ship_is_warned_of(scenario, at, terrain, loss, status):
    ships = ("Amazon", "british", "amazon", at, 180), ("Foe", "french", "amazon", [80, 10], 180)
    game = orlop.new_game(scenario(*ships, map={"terrain": terrain}))
    warned = losses(previews(game, "maneuver", "british"))
    assert warned["straight (5), running"].startswith(f"Amazon {loss}")
    assert "slow straight (5), running" not in warned
    finish_round(game)
    assert game.view()["units"]["Amazon"]["status"] == status


def test_a_card_after_which_she_cannot_turn_in_time_is_warned_of(scenario):
    def warned(distance):
        own = "Amazon", "british", "amazon", [30, 70 - distance], 180
        game = orlop.new_game(scenario(own, ("Foe", "french", "amazon", [80, 10], 180)))
        return losses(previews(game, "maneuver", "british"))

    assert "unlikely to turn in time from the table's edge" in warned(12)["straight (5), running"]
    assert not any(label.startswith("short hard") for label in warned(12))
    assert warned(30) == {}


def test_the_guide_says_where_each_card_ends(abeam):
    game = orlop.new_game(abeam)
    [row] = [each for each in section(game.guide(), "Moving") if each[0] == "A: hard port"]
    assert (row[1], row[-1]) == ("90\u00b0 to port", "5.7 ahead, 5.7 to port")
    answer(game, "maneuver", "hard-port", "british")
    finish_round(game)
    assert game.view()["units"]["Amazon"]["at"] == pytest.approx([30 + 5.7, 20 + 5.7])


def test_a_side_sees_its_own_loads_and_plans_on_its_cards_and_nobody_else_does(abeam):
    game = orlop.new_game(abeam, rules=["standard"], seed=1)
    answer(game, "load_port", "chain", "british")
    answer(game, "maneuver", "straight", "british")
    answer(game, "maneuver", "hard-port", "british")
    reach(game, "fire", "french")
    own, theirs, watched = (game.view(side)["scene"] for side in ("british", "french", None))
    assert own["cards"][0]["own_notes"] == [
        "chain in the port guns",
        "ball in the starboard guns",
        "planned: hard port (0)",
    ]
    assert "own_notes" not in theirs["cards"][0] | watched["cards"][0]
    assert "firepower 2 forward, 4 central, 2 aft" in own["cards"][0]["notes"]
    assert own["flows"][0]["label"] == "wind from the north (0\u00b0)"


def test_an_umpire_names_the_token_that_was_drawn(abeam):
    game = orlop.new_game(abeam, real_dice=True)
    answer(game, "fire", BROADSIDE, "british")
    decision = reach(game, "die")
    assert decision.prompt == "Which token from pool B (1 of 4) was drawn for Concorde?"
    labels = [each["label"] for each in game.view("french")["decisions"][0]["previews"]]
    game.decide(decision, decision.options[labels.index("4 damage, 1 crew")])
    finish_round(game)
    assert any(text.startswith("Concorde draws 4 from pool B (4+crew, ") for text in said(game))


def test_the_guide_has_the_figures_in_force(abeam):
    rule = house_rule(
        "change figure musket-reach:", "    value = 9", "change deck a:", "    running = 4"
    )
    guide = orlop.new_game(abeam, rules=[rule, "ammunition"]).guide("british")
    assert "within 9 cm of hers" in section(guide, "Firing")[-1]
    assert ["Chain", "13 cm", "C"] in section(guide, "Firing")
    assert ["A", "7 cm", "11 cm", "4 cm", "3 cm", "2 cm astern", "90\u00b0"] in section(
        guide, "Moving"
    )
    assert ["E", "24 \u00d7 0 damage; 12 \u00d7 0 damage, 1 crew"] in section(guide, "Damage")
    assert guide["goal"].startswith("Make every French ship surrender")
    assert {"taken aback", "sandglass", "burden", "pool", "firepower"} <= terms(guide)


def test_the_guide_says_why_the_battle_ended_and_who_won(scenario):
    ships = ("Amazon", "british", "amazon", [30, 68], 180), ("Foe", "french", "sloop", [80, 9], 180)
    game = orlop.new_game(scenario(*ships))
    finish_round(game)
    guide = game.guide("british")
    assert guide["why_over"] == "The British side has no ship left in action (1 left the table)."
    assert guide["why_won"].startswith("The French side alone still has")


def test_every_rule_is_described_in_words_that_no_parameter_can_falsify():
    rules = bundled_rules("sails-of-glory")
    assert {"raking", "veer", "fog"} <= {rule.id for rule in rules}
    assert {rule.id: faults for rule in rules if (faults := faults_of_description(rule))} == {}
