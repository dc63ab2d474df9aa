"""The vocabulary says what forbidding a word stops, and names the words for the rest."""

import re
from pathlib import Path

import orlop

NEAR = """
ruleset: ship-of-the-line
round_limit: 6
ships:
  - {name: Heron, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
  - {name: Egret, side: red, hull: sixth-rate, at: [6, 5], facing: north}
"""
PAGE = Path(__file__).parents[2] / "docs" / "vocabulary" / "ship-of-the-line.md"


def asked_when_forbidding(words):
    bans = "".join(f'    forbid {word}:\n        because "she is stunned"\n' for word in words)
    rule = orlop.Source("stunned.rules", f"rule stunned:\n    for ship-of-the-line\n{bans}")
    game = orlop.new_game(orlop.prepare(orlop.Source("near.yaml", NEAR), rules=[rule]), seed=1)
    asked = set()
    while game.pending:
        asked.add(game.pending[0].kind)
        game.decide(game.pending[0], game.pending[0].default)
    return asked


def test_a_ship_that_may_not_act_still_moves_and_fires():
    assert {"maneuver", "fire"} <= asked_when_forbidding(["act"])


def test_the_words_that_act_points_to_leave_a_ship_nothing_to_do():
    row = next(line for line in PAGE.read_text("utf-8").splitlines() if "`act(ship)`" in line)
    words = re.findall(r"`(\w+)`", row.partition("forbid")[2])
    assert asked_when_forbidding(words) == set()
