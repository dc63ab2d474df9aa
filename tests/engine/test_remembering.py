"""`remembered` keeps an answer for just as long as what was read for it stays the same."""

import pytest

import orlop
from orlop._game import GameInternals
from orlop._players import remembering
from orlop.kit import remembered
from orlop_rulesets.ship_of_the_line.api import gun_roll

SCENARIO = """
ruleset: ship-of-the-line
ships:
  - {name: Heron, side: blue, hull: sloop, at: [4, 5], facing: north}
  - {name: Crane, side: blue, hull: sloop, at: [2, 5], facing: north}
  - {name: Egret, side: red, hull: sloop, at: [7, 5], facing: north}
special_rules: |
  rule keen:
      for ship-of-the-line
      state ship.drilled = false
      secret state ship.sly = false
      state game.flagship: ship
      modify gun_roll when %s:
          add 1
"""


class Asking:
    """Asks for Heron's bonus against Egret, and counts how often it has to be worked out."""

    def __init__(self, condition):
        game = orlop.new_game(orlop.prepare(orlop.Source("s.yaml", SCENARIO % condition)), seed=1)
        self.board, self.runs = GameInternals(game).board, 0
        self.heron, self.crane, self.egret = self.board.units.values()
        self.board.state["keen.flagship"] = "Crane"
        self._recall = remembered(self._work_out)

    def _work_out(self, board, firer, target):
        self.runs += 1
        firer.facing = "south"
        return gun_roll(board, firer, target, 3, "port")

    def bonus(self):
        return self._recall(self.board, self.heron, self.egret)


CHANGES = {
    "round > 5": lambda case: setattr(case.board, "round", 6),
    "target.damage > 0": lambda case: setattr(case.egret, "damage", 1),
    "firer.gun_dice < 8": lambda case: case.heron.guns.update(port=0),
    "firer.drilled": lambda case: case.heron.state.update({"keen.drilled": True}),
    "not game.flagship.in_action": lambda case: setattr(case.crane, "status", "sunk"),
    "firer == game.flagship": lambda case: case.board.state.update({"keen.flagship": "Heron"}),
    "firer.sly": lambda case: case.board.secrets("blue").update({"keen.sly@Heron": True}),
}
OUT_OF_SIGHT = {
    "not any(firer.friends)": lambda case: setattr(case.crane, "status", "sunk"),
}


@pytest.mark.parametrize("condition", [*CHANGES, *OUT_OF_SIGHT])
def test_the_answer_follows_whatever_a_rule_reads(condition):
    case = Asking(condition)
    assert (case.bonus(), case.bonus()) == (0, 0)
    (CHANGES | OUT_OF_SIGHT)[condition](case)
    assert case.bonus() == 1
    assert case.heron.facing == "north"


@pytest.mark.parametrize("condition", CHANGES)
def test_it_is_not_worked_out_again_for_a_field_that_nobody_read(condition):
    case = Asking(condition)
    case.bonus()
    case.heron.at, case.heron.facing, case.board.wind = (1, 1), "east", "west"
    assert (case.bonus(), case.runs) == (0, 1)


def test_a_field_that_is_read_only_sometimes_still_counts():
    case = Asking("round > 5 and firer.damage > 0")
    bonuses = []
    for case.board.round, case.heron.damage in [(1, 0), (6, 0), (6, 1), (1, 1), (6, 0)]:
        bonuses.append(case.bonus())
    assert bonuses == [0, 0, 1, 0, 0]


def test_an_answer_for_one_unit_is_not_given_for_another_that_a_rule_tells_apart():
    case = Asking("firer == game.flagship")
    assert case.bonus() == 0
    case.heron = case.crane
    assert case.bonus() == 1


def test_it_forgets_when_it_holds_too_many_answers(monkeypatch):
    monkeypatch.setattr(remembering, "MOST_ANSWERS", 3)
    case = Asking("round > 5")
    for case.board.round in (1, 2, 3, 1, 4, 1):
        case.bonus()
    assert case.runs == 5
