"""The family's words reach the captain, and a ship that is held back survives a save."""

import orlop
from orlop._game import GameInternals
from orlop_rulesets.flying_colors.players.aspects import NUMBERS, Aspect
from orlop_rulesets.flying_colors.players.estimates import guns_of

SCENARIO = """
ruleset: flying-colors
year: 1812
wind: 2
duel: true
ships:
  - {name: Chesapeake, side: american, at: "1010"}
  - {name: Shannon, side: british, at: "3010"}
special_rules: |
  rule house:
      for age-of-sail
"""
NIGHT = """
      modify accuracy when firer.side == "american":
          subtract 1
      forbid attack when gunshots(firer, target) > 0.5:
          because "it is too dark"
"""
LATE = """
      on game_start:
          hold_back(all_ships[2])
"""


def begin(rule):
    return orlop.new_game(orlop.prepare(orlop.Source("duel.yaml", SCENARIO + rule)), seed=1)


def test_the_captain_tells_like_ships_apart_by_accuracy_and_minds_the_range_of_a_ban():
    battle = GameInternals(begin(NIGHT)).board
    ship, enemy = battle.units.values()
    near, far = (NUMBERS[Aspect(range)] for range in (4, 5))
    by_day, by_night = guns_of(battle, ship), guns_of(battle, ship, enemy)
    assert by_day[near] > by_night[near] > 0
    assert by_day[far] > by_night[far] == 0


def test_a_ship_is_still_held_back_after_a_save(tmp_path):
    begin(LATE).save(tmp_path / "game.json")
    game = orlop.load(tmp_path / "game.json")
    assert GameInternals(game).board.units["Shannon"].held_back
    assert [counter["unit"] for counter in game.view()["scene"]["counters"]] == ["Chesapeake"]
