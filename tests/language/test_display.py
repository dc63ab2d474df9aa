"""What a rule shows to players: gauges, and descriptions of its questions and entries."""

import io

import pytest
from pygments import token
from rich.console import Console

import orlop
from orlop import Source
from orlop._registry import installed
from orlop_apps.mail.letters import letter
from orlop_apps.terminal.menu import Menu
from orlop_dsl import RulesLexer, check
from orlop_dsl.tools.completion import suggestions
from support import ABEAM, ROOT, reach

KEDGE = ROOT / "docs/cookbook/kedge.rules"
POWDER = ROOT / "docs/cookbook/powder.rules"
PLAN = """
    secret state side.bold = false
    on game_start:
        set ships[2].side.bold = true
    phase council before order:
        let plan = ask ships[1] "Fight or fly?" from ["fight", "fly"] as plan default "fight"
        let mark = ask ships[1] "At whom?" from ships[1].enemies as mark default none
    question plan:
        routine
        about "{ship} must choose."
        about "There is no going back."
        option "fly":
            title "Run for it"
            about "She gives up the field."
            warning "they are bold" when ship.side.enemy.bold
            warning "it is shameful"
    question mark:
        option when option != none:
            title "Mark {option}, with {option.gun_dice} dice"
"""


def gauges(game, side, unit):
    (card,) = (each for each in game.view(side)["scene"]["cards"] if each["unit"] == unit)
    return {each["label"]: (each["now"], each["full"]) for each in card["gauges"]}, card["notes"]


def test_state_starts_from_its_parameter_and_shows_as_a_gauge_instead_of_a_note():
    game = orlop.new_game(ABEAM, rules=[POWDER], params={"powder.broadsides": 5}, seed=1)
    assert gauges(game, "red", "Hunter")[0]["powder"] == (5, 5)
    game.correct("Hunter", "powder.powder", 12)  # The parameter's default is no longer special.
    game.correct("Quarry", "powder.powder", 2)
    assert game.view()["units"]["Hunter"]["state"]["powder.powder"] == 12
    shown, notes = gauges(game, None, "Quarry")
    assert shown["powder"] == (2, 5)
    assert not any("powder" in note for note in notes)


def test_a_gauge_of_secret_state_is_shown_only_to_her_own_side(rule):
    body = 'secret state ship.rum = 3\ngauge ship.rum of 2 + 2 "grog" when ship.side == "blue"'
    game = orlop.new_game(ABEAM, rules=[rule("house", body)], seed=1)
    assert gauges(game, "blue", "Hunter")[0]["grog"] == (3, 4)
    for side, unit in (("red", "Hunter"), (None, "Hunter"), ("red", "Quarry")):
        assert "grog" not in gauges(game, side, unit)[0]


def test_a_question_has_its_explanation_and_its_options_their_titles(rule):
    game = orlop.new_game(ABEAM, rules=[rule("house", PLAN)], seed=1)
    (plan,) = game.view("blue")["decisions"]
    assert (plan["routine"], plan["notes"]) == (
        True,
        ["Hunter must choose. There is no going back."],
    )
    fight, fly = plan["previews"]
    assert (fight["label"], "about" in fight) == ("fight", False)
    # The first warning rests on the enemy's secret, which a description cannot read.
    assert (fly["label"], fly["warning"]) == ("Run for it", "it is shameful")
    screen = Console(file=(terminal := io.StringIO()))
    screen.print(Menu(plan, "squares").draw())
    assert "She gives up the field." in terminal.getvalue()
    for words in ("There is no going back.", "Run for it", "She gives up the field."):
        assert words in letter(game, "blue")
    reach(game, "mark")
    labels = [each["label"] for each in game.view("blue")["decisions"][0]["previews"]]
    dice = sum(game.view()["units"]["Quarry"]["guns"].values())
    assert labels == ["none", f"Mark Quarry, with {dice} dice"]


def test_an_added_order_is_previewed_without_changing_the_game():
    game = orlop.new_game(ABEAM, rules=[KEDGE], params={"kedge.calm_on": 6}, seed=1)
    digest = game.digest()
    (decision,) = game.view("blue")["decisions"]
    preview = decision["previews"][decision["options"].index("kedge-to-port")]
    assert preview["about"] == "Her boats haul her round to face west."
    assert (preview["path"], preview["heading"]) == ([game.view()["units"]["Hunter"]["at"]], 270)
    assert game.digest() == digest


def test_the_new_keywords_are_still_free_as_names(rule):
    names = ["gauge", "question", "option", "describe", "routine", "warning", "outcome"]
    lines = [f"param {name} = 1" for name in names]
    lines += ["on game_start:", f"    award(ships[1].side, {' + '.join(names)})"]
    game = orlop.new_game(ABEAM, rules=[rule("house", "\n".join(lines))], seed=1)
    assert game.score["blue"] == len(names)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("    ", "gauge"),
        ("    gauge ship.", "calm_days"),
        ("    describe ", "order"),
        ("    describe order ", "rest"),
        ("    describe order rest:\n        ", "outcome"),
        ("    question ", "wait"),
        ("    question wait:\n        ", "routine"),
        ("    question wait:\n        option true:\n            ", "warning"),
    ],
)
def test_completion_knows_the_lines_that_describe(typed, offered):
    text = (
        "rule a:\n    for ship-of-the-line\n    state ship.calm_days = 0\n    add order rest\n"
        '    on round_end when ask ships[1] "Wait?" as wait default true:\n        do nothing\n'
    )
    rows = (text + typed).split("\n")
    report = check([Source("a.rules", text + typed)], installed())
    found = suggestions(report, installed(), rows, len(rows), len(rows[-1]))
    assert offered in [each.text for each in found]


def test_the_lines_that_describe_are_highlighted():
    kinds = {text: kind for kind, text in RulesLexer().get_tokens(PLAN + KEDGE.read_text("utf-8"))}
    for word in ("question", "routine", "warning", "describe", "outcome"):
        assert kinds[word] == token.Keyword
