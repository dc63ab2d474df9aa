"""A step of a game that was played becomes a case."""

import pytest

import orlop
from orlop import Source
from orlop._formats import as_examples, case_of, cases_in, run_case, steps_played
from orlop._registry import installed
from support import ABEAM, finish_round

KEEN = """rule keen:
    for age-of-sail
    param steps = 1 in 0..3
    secret state ship.luck = 0
    modify accuracy:
        add steps
    on round_start:
        for ship in ships:
            set ship.luck = roll d6 as luck for ship
        say "The glass is turned."
"""
DUELS = [
    "ship-of-the-line/shannon-chesapeake",
    "flying-colors/argus-pelican",
    "form-line-of-battle/duel",
    "sails-of-glory/duel",
    "smoke-on-the-water/duel",
]


def cases_of(game, only=None):
    """The last case of each phase."""
    steps = steps_played(game._setup, game._umpire, most=40)
    last = {step.before.board.phase: step for step in reversed(steps)}
    return {
        phase: case_of(game._setup, game._umpire, step.before, phase)
        for phase, step in last.items()
        if only in (None, phase)
    }


def faults_in(text, name="example.yaml"):
    [case] = cases_in(Source(name, text), installed())
    return run_case(case, installed()).faults


@pytest.fixture(scope="module")
def firing():
    rules = [Source("keen.rules", KEEN)]
    game = orlop.new_game(ABEAM, rules=rules, params={"keen.steps": 2}, players="novice", seed=1)
    return cases_of(game, only="firing")["firing"]


@pytest.mark.parametrize("scenario", DUELS)
def test_each_phase_makes_a_case_that_passes_under_a_house_rule(scenario):
    game = orlop.new_game(scenario, rules=[Source("keen.rules", KEEN)], players="novice", seed=1)
    cases = cases_of(game)
    assert len(cases) > 2
    assert "keen.luck" in cases["round-start"].partition("expect:")[2]
    fought = next(text for text in cases.values() if "dice:" in text and "orders:" in text)
    assert faults_in(fought) == []


def test_dice_that_an_umpire_typed_are_the_cases_dice():
    game = orlop.new_game(ABEAM, real_dice=True, seed=1)
    while game.round < 2:
        [decision, *_] = game.pending
        choices = {"die": 3, "fire": decision.options[-1]}
        game.decide(decision, choices.get(decision.kind, decision.default))
    text = cases_of(game, only="firing")["firing"]
    assert "gun: [3" in text
    assert faults_in(text) == []


def test_a_step_is_under_the_rules_of_its_time_and_leaves_out_the_line_of_a_change(tmp_path):
    game = orlop.new_game(ABEAM, rules=[Source("keen.rules", KEEN)], seed=1)
    finish_round(game)
    game.save(path := tmp_path / "game.json")
    text = cases_of(orlop.load(path, without=["keen"]))["round-start"]
    assert "rule keen:" in text
    assert "rule raking:" not in text
    assert "From here on" not in text


def test_as_an_example_it_follows_the_rule_as_its_file_has_it(firing):
    examples = as_examples(Source("e.yaml", firing), Source("keen.rules", KEEN), installed())
    assert "special_rules" not in examples
    assert faults_in(f"{KEEN}\n{examples}", "keen.rules") == []
    assert faults_in(f"{KEEN.replace('add steps', 'subtract steps')}\n{examples}", "keen.rules")


@pytest.mark.parametrize(
    ("old", "new", "message", "line"),
    [
        ("phase: firing", "phase: firng", "Did you mean 'firing'?", "firng"),
        (
            "      phase: firing",
            "      phase: firing\n      wnd: east",
            "no key called 'wnd'",
            "wnd",
        ),
        ("      phase: firing", "      phase: firing\n      round_limit: x", "whole number", ": x"),
        ("    from_position:", "    rounds: 2\n    from_position:", "plays one step", "rounds: 2"),
    ],
)
def test_a_slip_in_a_position_is_pointed_out(firing, old, new, message, line):
    text = firing.replace(old, new)
    [fault] = faults_in(text)
    assert message in fault.message
    assert line in text.split("\n")[fault.where.line - 1]
