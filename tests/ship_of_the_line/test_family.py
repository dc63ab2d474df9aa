"""The family's words reach the log, the previews and the captain."""

import orlop
from orlop._game import GameInternals
from orlop_rulesets.ship_of_the_line.players.firepower import matchup_of
from orlop_rulesets.ship_of_the_line.players.lines_of_fire import lines_between
from orlop_rulesets.ship_of_the_line.players.positions import Position, Predictor, position_of

SCENARIO = """
ruleset: ship-of-the-line
round_limit: 3
map: {size: [20, 10]}
ships:
  - {name: Heron, side: blue, hull: sixth-rate, at: [4, 5], facing: north}
  - {name: Egret, side: red, hull: sixth-rate, at: [%d, 5], facing: north}
special_rules: |
  rule night:
      for age-of-sail
      modify accuracy:
          subtract 1
      modify pace:
          add 1
      forbid attack when gunshots(firer, target) > 0.5:
          because "it is too dark"
"""


def night(column):
    return orlop.new_game(orlop.prepare(orlop.Source("night.yaml", SCENARIO % column)), seed=1)


def test_the_captain_judges_a_ban_by_the_range_that_he_would_fire_at():
    battle = GameInternals(night(18)).board
    ships = battle.units.values()
    ours, _ = matchup_of(battle, *ships).firepowers(battle, *ships)
    here, abeam = Position((0, 0), "north"), [Position((range_, 0), "north") for range_ in (3, 4)]
    lines = [lines_between(each.seen - here.seeing)[0] for each in abeam]
    assert [ours[line] > 0 for line in lines] == [True, False]


def test_the_captain_expects_the_pace():
    battle = GameInternals(night(18)).board
    ship = battle.units["Heron"]
    assert Predictor(battle, ship).after(position_of(ship), 1).at == (4, 3)


def test_the_preview_and_the_workings_of_a_shot_show_the_accuracy():
    game = night(6)
    while (decision := game.pending[0]).kind != "fire":
        game.decide(decision, decision.default)
    assert "hitting on 3+" in str(game.view(decision.side)["decisions"])
    game.decide(decision, {"arc": "starboard", "target": "Egret", "dice": 4})
    while game.pending[0].kind == "fire":
        game.decide(game.pending[0], None)
    assert "accuracy: -1 night" in str(game.view()["log"])
