"""What the engine tells a newcomer: the workings of numbers, the guide, and forecasts."""

from pathlib import Path

import pytest

import orlop
from orlop import kit, testing
from orlop_rulesets.ship_of_the_line import api
from support import ABEAM


def reasons(game, containing, side=None):
    entry = next(each for each in game.view(side)["log"] if containing in each["text"])
    return {entry["text"][each["start"] : each["end"]]: each for each in entry["reasons"]}


def saying(say, *files):
    """A game in which a Python rule logs something at the start."""
    rule = orlop.Rule("herald", "ship-of-the-line")
    rule.on(api.game_start)(lambda battle: say(battle, *battle.units.values()))

    class Plugin:
        @orlop.hookimpl
        def orlop_rules(self, ruleset):
            return [rule] if ruleset == rule.ruleset else []

    registry = orlop.Registry([Plugin()])
    return orlop.new_game(orlop.prepare(ABEAM, rules=["herald", *files], registry=registry), seed=1)


def test_a_reason_covers_its_own_fact_and_can_use_the_lines_facts():
    def say(battle, one, other):
        hits = kit.because(7, "{ship} has {guns} guns.", api.attack_damage, guns=14)
        battle.say("{{Hark}} {ship} scores {hits} of {most}.", ship=one, hits=hits, most=9)

    game = saying(say)
    name = next(iter(game.view()["units"].values()))["name"]
    (reason,) = (found := reasons(game, "Hark")).values()
    assert list(found) == ["7"]
    assert (reason["text"], reason["values"]) == (f"{name} has 14 guns.", ["attack_damage"])
    assert f"{{Hark}} {name} scores 7 of 9." in testing.unexplained_numbers(game.view())


def test_a_reason_tells_what_each_rule_did_by_its_title(rule):
    def say(battle, one, other):
        bonus = api.gun_roll(battle, one, other, 2, "port")
        battle.say("Hark: {hits}.", hits=kit.because(3, "Dice.", api.gun_roll), steps=bonus)

    night = rule("night-guns", 'title "Dark"\nmodify gun_roll:\n    subtract 2')
    assert reasons(saying(say, night), "Hark")["3"]["text"] == (
        "Dice. The rule \u201cDark\u201d takes 2 from the gun roll."
    )


def test_a_reason_does_not_name_a_unit_that_a_reader_cannot_see(rule):
    def say(battle, one, other):
        battle.say("Hark: {hits}.", hits=kit.because(3, "{ship} is near.", ship=other))

    game = saying(say, rule("murk", 'forbid see:\n    because "it is murky"'))
    assert "out of sight" in reasons(game, "Hark", game.sides[0])["3"]["text"]


def test_a_rule_files_numbers_are_explained_by_its_own_text(rule):
    body = """
        title "Rum"
        param ration = 2 in 1..4
        on game_start:
            let tots = ration * 3  # A generous purser.
            say "Hark: {tots} tots for 12 men."
    """
    game = orlop.new_game(ABEAM, rules=[rule("rum", body)], seed=1)
    assert {number: each["text"] for number, each in reasons(game, "Hark").items()} == {
        "6": "The rule \u201cRum\u201d works this out as \u2018ration * 3\u2019. "
        "In this game, ration is 2.",
        "12": "This comes from the rule \u201cRum\u201d.",
    }


def test_a_rule_file_can_put_its_working_in_words(rule):
    body = """
        on game_start:
            let men = 4
            let tots = men * 3
            say "Hark: {tots} tots.":
                because "Each of the {men} men"
                because "has three."
    """
    game = orlop.new_game(ABEAM, rules=[rule("rum", body)], seed=1)
    assert reasons(game, "Hark")["12"]["text"] == "Each of the 4 men has three."


def test_reasons_are_saved(rule):
    game = orlop.new_game(ABEAM, rules=[rule("rum", 'on game_start:\n    say "Hark: 12."')], seed=1)
    game.save("game.json")
    assert reasons(orlop.load("game.json"), "Hark") == reasons(game, "Hark") != {}


def test_the_guide_gives_a_rule_with_its_figures_in_force():
    game = orlop.new_game(ABEAM, rules=["raking"], params={"raking.multiplier": 3}, seed=1)
    (raking,) = (each for each in game.guide()["rules"] if each["id"] == "raking")
    assert {"name": "Multiplier", "value": "3"}.items() <= raking["settings"][0].items()
    assert (game.guide()["why_over"], game.guide()["why_won"]) == (None, None)


@pytest.mark.parametrize(
    ("body", "why_over", "why_won"),
    [
        ("", "Round 2 was the last.", "It is level: Blue 0 and Red 0."),
        (
            'on round_end:\n    say "Peace is signed."\n    win("red")\n    end_game()',
            "A rule in force ended the game. Peace is signed.",
            "The rules' own conditions decided it, and not the points (Blue 0 and Red 0).",
        ),
    ],
)
def test_the_guide_says_why_a_game_ended(rule, write, body, why_over, why_won):
    scenario = write("short.yaml", Path(ABEAM).read_text("utf-8").replace("limit: 12", "limit: 2"))
    rules = [rule("truce", f'forbid fire:\n    because "of the truce"\n{body}')]
    guide = orlop.new_game(scenario, rules=rules, seed=1, players="novice").guide("blue")
    assert guide["why_over"] == why_over
    assert guide["why_won"] == why_won
