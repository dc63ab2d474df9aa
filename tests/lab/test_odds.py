"""`odds` against arithmetic, and against real games."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product
from types import SimpleNamespace

import pytest

import orlop
from support import ABEAM, EXAMPLES, answer, finish_round


@pytest.fixture
def odds(cli):
    def odds(*arguments):
        result = cli("odds", "ship-of-the-line", *arguments, "--json")
        assert result.exit_code == 0, result.stderr
        rows = json.loads(result.stdout)["distribution"]
        return {row["damage"]: Fraction(row["exactly"]) for row in rows}

    return odds


def test_one_gun_at_range_three(odds):
    sixths = {0: 2, 1: 3, 2: 1}
    assert odds("firer=cutter", "range=3") == {n: Fraction(k, 6) for n, k in sixths.items()}
    assert list(odds("firer=cutter", "range=3", "hits=aft")) == [0, 2, 4]


def test_the_odds_are_those_of_real_games_with_every_throw(odds):
    setup, dealt = orlop.prepare(ABEAM, rules=[EXAMPLES / "moonlight.rules"]), Counter()
    for faces in product(range(1, 7), repeat=2):
        dice = SimpleNamespace(
            roll=lambda owner, purpose, sides, count, faces=faces: (
                faces if purpose == "gun" else [1] * count
            )
        )
        game = orlop.new_game(setup, dice=dice)
        answer(game, "fire", {"arc": "starboard", "target": "Quarry", "dice": 2})
        finish_round(game)
        dealt[game.view()["units"]["Quarry"]["damage"]] += Fraction(1, 36)
    terms = ("firer=sixth-rate", "firer.guns={starboard: 2}", "target=sixth-rate")
    assert odds(*terms, "--rule", EXAMPLES / "moonlight.rules") == dealt


def test_a_rule_that_wraps_the_throw_is_played_out(odds, rule):
    idle = rule("idle", "wrap throw:\n    return proceed")
    assert odds("firer=sloop", "--rule", idle) == odds("firer=sloop")
    again = rule(
        "again",
        "wrap throw:\n    let faces = proceed\n    if faces == [1]:\n        return proceed\n"
        "    return faces",
    )
    assert odds("firer=cutter", "--rule", again)[0] == Fraction(1, 36)


def test_a_rule_that_cares_for_the_order_of_the_dice_is_exact_too(odds, rule):
    first = rule("first-only", "wrap throw:\n    let faces = proceed\n    return [faces[1]]")
    assert odds("firer=sloop", "--rule", first) == odds("firer=cutter")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ship-of-the-line", "rnge=2"], "range"),
        (["ship-of-the-line", "range=0"], "from 1 to 40"),
        (["ship-of-the-line", "firer=3rd rat"], "third-rate"),
        (["ship-of-the-line", "firer.crew=veteran"], "--rule"),
        (["ship-of-the-line", "shot=chain"], "no shot"),
        (["ship-of-the-line", "range=5", "--rule", EXAMPLES / "moonlight.rules"], "too dark"),
        (["flying-colors"], "does not work out odds"),
    ],
)
def test_a_wrong_call_is_explained(cli, arguments, message):
    result = cli("odds", *arguments)
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr
