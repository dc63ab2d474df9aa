"""A save can go on with a rule mended or switched off."""

from pathlib import Path

import pytest

import orlop
from orlop import Source
from orlop._game import GameInternals
from support import ABEAM, finish_round, said

FAULTY = """rule tithe:
    for ship-of-the-line
    param rate = 6
    state ship.paid = 0
    phase tithing before order:
        set ships[1].paid = round for 3 rounds
        award("blue", rate / (3 - round))
"""


@pytest.fixture
def stopped(tmp_path):
    """A save in round 2, which the rule stops in round 3."""
    rules = [Source("tithe.rules", FAULTY)]
    game = orlop.new_game(ABEAM, rules=rules, params={"tithe.rate": 8}, seed=1)
    finish_round(game)
    with pytest.raises(orlop.RuleError, match="divides by zero"):
        finish_round(game)
    game.save(path := tmp_path / "game.json")
    return path


def played_on_and_replayed(game, path):
    for _ in range(4):
        finish_round(game)
    game.save(path)
    for again in (orlop.load(path), orlop.replay(path)):
        assert (again.digest(), said(again)) == (game.digest(), said(game))
    assert GameInternals(game).history().faithful


def test_a_mended_rule_takes_over_with_the_same_settings(stopped):
    mended = Source("tithe.rules", FAULTY.replace("(3 - round)", "1"))
    game = orlop.load(stopped, rules=[mended])
    assert "From here on, the rule 'tithe' has a new text." in said(game)
    played_on_and_replayed(game, stopped)
    assert game.score["blue"] == 8 // 2 + 8 // 1 + 4 * 8


def test_a_rule_that_is_switched_off_takes_its_state_with_it(stopped):
    game = orlop.load(stopped, without=["tithe"])
    assert "tithe" not in game.rules
    played_on_and_replayed(game, stopped)
    assert game.score["blue"] == 8 // 2 + 8 // 1
    assert said(game).count("From here on, the rule 'tithe' is off.") == 1
    played_on_and_replayed(orlop.load(stopped, without=["raking"]), stopped)


def test_a_decision_from_before_the_change_stands(stopped):
    game = orlop.load(stopped, without=["tithe"])
    finish_round(game)
    finish_round(game)
    game.undo("blue", agreed=True)
    with pytest.raises(orlop.IllegalDecision, match="rules have changed"):
        game.undo("blue", to=0, agreed=True)


def test_a_rule_cannot_go_while_a_ship_is_of_its_hull(rule, tmp_path):
    hulk = rule("hulks", "add hull hulk like sixth-rate")
    game = orlop.new_game(ABEAM, rules=[hulk], seed=1)
    game.correct("Hunter", "hull", "hulk")
    game.save(tmp_path / "game.json")
    with pytest.raises(orlop.InputError, match="cannot go on under these rules"):
        orlop.load(tmp_path / "game.json", without=["hulks"])


def test_resume_says_how_to_go_on_and_does(cli):
    Path("tithe.rules").write_text(FAULTY)
    cli(
        "play",
        ABEAM,
        "--rule",
        "tithe.rules",
        "--players",
        "novice",
        "--save",
        "g.json",
        "--seed",
        "1",
    )
    stuck = cli("resume", "g.json")
    assert stuck.exit_code != 0
    assert "orlop resume g.json --rule MENDED.rules, or --without" in stuck.stderr
    assert cli("resume", "g.json", "--without", "tithe").exit_code == 0
    assert orlop.replay("g.json").over
