"""Every game explains itself, with all its optional rules on."""

from functools import cache

import pytest

import orlop
from orlop import testing
from orlop._registry import installed

each_ruleset = pytest.mark.parametrize("ruleset", installed().rulesets)


@cache
def finished(ruleset):
    scenario = "introductory" if ruleset == "ship-of-the-line" else "duel"
    return orlop.new_game(f"{ruleset}/{scenario}", rules=["all"], seed=5, players="novice")


@each_ruleset
def test_each_number_has_a_working_that_names_only_real_values(ruleset):
    game, values = finished(ruleset), installed().ruleset(ruleset).vocabulary.with_role("value")
    for side in game.sides:
        view = game.view(side)
        assert testing.unexplained_numbers(view) == []
        reasons = [reason for entry in view["log"] for reason in entry["reasons"]]
        named = {value for reason in reasons for value in reason["values"]}
        assert [each["text"] for each in reasons if "works this out as" in each["text"]] == []
        assert named
        assert named <= set(values)


@each_ruleset
def test_the_guide_has_rules_terms_a_goal_and_the_reason_for_the_end(ruleset):
    guide = finished(ruleset).guide(finished(ruleset).sides[0])
    assert all(guide[key] for key in ("sections", "terms", "goal", "why_over", "why_won"))
    assert all(term["meaning"] for term in guide["terms"])
    assert all(rule["about"] for rule in guide["rules"])
