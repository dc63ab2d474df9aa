"""Rules for a family of games, and for a list of games."""

from pathlib import Path

import pytest

import orlop
import orlop_dsl
from orlop import InputError, Registry, Rule, RuleError, Source, hookimpl
from orlop._registry import installed
from orlop_dsl.tools.completion import suggestions
from orlop_rulesets import age_of_sail
from support import ABEAM

BOTH = "ship-of-the-line, sails-of-glory"
LEAD = "on game_start:\n        award(sides[1], 3)"


def source(games, body=LEAD, id="lead"):
    return Source(f"{id}.rules", f"rule {id}:\n    for {games}\n    {body}\n")


def faults(*sources):
    return [fault.message for fault in orlop_dsl.check(sources, installed()).faults]


def scenario_of(ruleset):
    return next(id for id in installed().scenarios() if id.startswith(ruleset))


def offered(games, typed):
    text = source(games, typed)
    report = orlop_dsl.check([text], installed())
    found = suggestions(report, installed(), list(text.rows), 3, len(text.rows[2]))
    return {each.text for each in found}


@pytest.mark.parametrize("games", [BOTH, "age-of-sail"])
@pytest.mark.parametrize("ruleset", BOTH.split(", "))
def test_a_rule_for_several_games_plays_in_each_and_in_its_save(ruleset, games, tmp_path):
    orlop.new_game(scenario_of(ruleset), rules=[source(games)], seed=1).save(tmp_path / "a.json")
    game = orlop.load(tmp_path / "a.json")
    assert orlop.replay(tmp_path / "a.json").digest() == game.digest()
    assert 3 in game.view()["score"].values()


def test_a_game_that_is_not_on_the_list_refuses_the_rule():
    with pytest.raises(InputError, match="for ship-of-the-line and sails-of-glory, not flying-"):
        orlop.prepare(scenario_of("flying-colors"), rules=[source(BOTH)])


def test_a_fault_in_one_game_of_a_list_says_which():
    [fault] = faults(source(BOTH, "on game_start:\n        award(sides[1], columns)"))
    assert fault.startswith("In Sails of Glory: Nothing here is called 'columns'.")


def test_a_fault_in_every_game_of_a_list_is_reported_once():
    assert len(faults(source(BOTH, "on game_start:\n        award(sides[1], true)"))) == 1


def test_a_list_is_offered_only_the_words_that_all_its_games_have():
    assert "round_start" in offered(BOTH, "on ")
    assert offered(BOTH, "on ") == offered("ship-of-the-line", "on ") & offered(
        "sails-of-glory", "on "
    )


def test_a_family_rules_words_have_their_meanings_for_hovering():
    [translation] = orlop_dsl.check(
        [source("age-of-sail", "modify pace:\n        add 1")], installed()
    ).translations
    assert "Steps faster or slower" in translation.context.findings.mentions[0].about


def test_a_family_is_offered_its_own_words():
    assert offered("age-of-sail", "modify ") == {"accuracy", "pace"}


def test_a_family_rule_that_uses_one_games_word_is_told_whose_it_is():
    [fault] = faults(source("age-of-sail", "modify damage_tokens:\n        add 1"))
    assert "belongs to Sails of Glory. Write 'for sails-of-glory', or use" in fault


def test_a_field_is_said_to_belong_only_to_the_games_whose_ships_have_it():
    [fault] = faults(source("age-of-sail", 'on attacked when firer.hull == 1:\n        say "a"'))
    assert "Ship of the Line" in fault
    assert "Flying Colors" not in fault


def test_checking_a_family_rule_imports_no_game():
    class NoGames:
        @hookimpl
        def orlop_rulesets(self):
            return {"unwanted": lambda: pytest.fail("a game was imported")}

    report = orlop_dsl.check([source("age-of-sail")], Registry([NoGames()]))
    assert not report.faults


def test_a_scenario_cannot_be_for_a_family():
    with pytest.raises(InputError, match="'age-of-sail' is a family of games"):
        orlop.prepare(Source("a.yaml", "ruleset: age-of-sail\n"))


def test_the_formatter_spaces_a_list_of_games():
    assert orlop_dsl.formatted(source(BOTH.replace(", ", " ,"))) == source(BOTH).text


def test_a_family_rule_cannot_use_one_games_word_even_in_that_game():
    rule = source("age-of-sail", "modify gun_roll:\n        add 1")
    with pytest.raises(InputError, match="Age of Sail has no value called 'gun_roll'"):
        orlop.prepare(ABEAM, rules=[rule])


def offering(rule):
    class Plugin:
        @hookimpl
        def orlop_rules(self, ruleset):
            return [rule] if ruleset == rule.ruleset else []

    return Registry([Plugin()])


@pytest.mark.parametrize("ruleset", BOTH.split(", "))
def test_a_python_rule_for_the_family_plays_in_each_game(ruleset):
    rule = Rule("craven", "age-of-sail")

    @rule.on("round_start")
    def strike(battle):
        age_of_sail.give_up(battle, age_of_sail.ships(battle)[0])

    setup = orlop.prepare(scenario_of(ruleset), rules=["craven"], registry=offering(rule))
    game = orlop.new_game(setup, players="novice", seed=1)
    assert "strikes" in next(e["text"] for e in game.view()["log"] if e["round"] == 1)


def test_a_python_rule_for_the_family_cannot_use_one_games_word():
    rule = Rule("keen", "age-of-sail")
    rule.modify("gun_roll", "add")(lambda *given: 1)
    with pytest.raises(RuleError, match="'gun_roll', which Age of Sail does not have"):
        orlop.prepare(ABEAM, rules=["keen"], registry=offering(rule))


def in_force(setup, id):
    return next(rule for rule in setup.rulebook.in_force if rule.id == id)


def test_the_preset_all_leaves_out_the_familys_rules():
    assert "night" not in orlop.prepare(ABEAM, rules=["all"]).rulebook.settings
    assert "night" in orlop.prepare(ABEAM, rules=["all", "night"]).rulebook.settings


def test_a_games_own_rule_keeps_an_id_that_the_family_has_too():
    own = Rule("fog", "ship-of-the-line")
    registry = offering(own)
    assert in_force(orlop.prepare(ABEAM, rules=["fog"], registry=registry), "fog") is own
    assert registry.problems == []


@pytest.mark.parametrize(
    ("games", "meant"),
    [("ship-of-the-line", "ship-of-the-line"), ("sails-of-glory", "age-of-sail")],
)
def test_a_file_beside_a_scenario_comes_before_the_familys_rule_if_it_is_for_that_game(
    write, games, meant
):
    write("fog.rules", source(games, id="fog").text)
    setup = orlop.prepare(write("a.yaml", Path(ABEAM).read_text("utf-8") + "rules: [fog]\n"))
    assert (in_force(setup, "fog").ruleset, setup.notices) == (meant, ())


EXAMPLE = """
example "apart":
    ships: [{name: A, side: blue}, {name: B, side: red}]
    expect: {score: {blue: 3}}
"""


def run(cli, write, games, example=EXAMPLE, *options):
    return cli("test", write("lead.rules", source(games).text + example), *options)


def test_an_example_runs_in_each_game_of_its_rule_and_names_it(cli, write):
    assert run(cli, write, BOTH).stdout.splitlines() == [
        "ok   apart (Sails of Glory)",
        "ok   apart (Ship of the Line)",
        "",
        "2 passed, 0 failed",
    ]


@pytest.mark.parametrize(
    ("games", "line"),
    [("age-of-sail", "games: [sails-of-glory]"), ("sails-of-glory", "ruleset: age-of-sail")],
)
def test_an_example_in_the_familys_form_can_be_for_one_game(cli, write, games, line):
    output = run(cli, write, games, f"{EXAMPLE}    {line}\n").stdout
    assert output == "ok   apart (Sails of Glory)\n\n1 passed, 0 failed\n"


def test_an_example_of_a_family_rule_can_be_in_one_games_own_form(cli, write):
    example = 'example "own":\n    scenario: sails-of-glory/duel\n    ruleset: sails-of-glory\n'
    result = run(cli, write, "age-of-sail", example + "    rounds: 0\n    expect: {round: 0}\n")
    assert result.stdout == "ok   own\n\n1 passed, 0 failed\n"


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (
            "gunshot: 0.5",
            "lead.rules:9:5: There is no key called 'gunshot' here. Did you mean 'gunshots'?",
        ),
        ("gunshots: 9", "'gunshots' must be from 0.1 to 2.5"),
        ("attacks: {A: C}", "lead.rules:9:14: There is no ship called 'C'."),
        ("phases: [firing]", "An example for several games cannot have 'phases'."),
        ("games: [age-of-sail]", "'age-of-sail' is a family of games"),
    ],
)
def test_a_slip_in_a_family_example_is_pointed_out(cli, write, line, complaint):
    result = run(cli, write, BOTH, f"{EXAMPLE}    {line}\n")
    assert result.exit_code
    assert complaint in result.output


def test_switching_a_rule_off_leaves_the_examples_that_do_not_know_it_alone(cli, write):
    other = write("other.rules", source("age-of-sail", id="other").text + EXAMPLE)
    output = run(cli, write, BOTH, EXAMPLE, other, "--without", "lead").stdout
    assert output.count("FAIL") == output.count("expected {blue: 3}") == 2
    assert "no rule called 'led'" in run(cli, write, BOTH, EXAMPLE, "--without", "led").stdout
