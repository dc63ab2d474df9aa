"""Rules for a family of games, and for a list of games."""

import pytest

import orlop
import orlop_dsl
from orlop import InputError, Registry, Source, hookimpl
from orlop._registry import installed
from orlop_dsl.tools.completion import suggestions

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


@pytest.mark.parametrize("ruleset", BOTH.split(", "))
def test_a_rule_for_a_list_plays_in_each_game_and_in_its_save(ruleset, tmp_path):
    orlop.new_game(scenario_of(ruleset), rules=[source(BOTH)], seed=1).save(tmp_path / "a.json")
    game = orlop.load(tmp_path / "a.json")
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


def test_a_family_is_offered_its_own_words():
    assert offered("age-of-sail", "modify ") == {"accuracy", "pace"}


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
