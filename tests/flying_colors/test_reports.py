"""What the log and the questions tell a player."""

import re

import orlop
from support import reach, said

WASP = {"name": "Wasp", "side": "blue", "at": "1010", "heading": 1}
FROLIC = {"name": "Frolic", "side": "red", "at": "1209", "heading": 1}


def test_the_question_of_defensive_fire_gives_the_shot_s_figures(scenario):
    game = orlop.new_game(scenario(WASP, FROLIC, rules=["defensive-fire"]), seed=1)
    figures = r"Range \d: firepower \d+, roll [+-]\d at the hull or [+-]\d at the rigging"
    assert re.search(figures, reach(game, "defensive_fire").prompt)


def test_a_roll_to_tack_shows_its_die_and_its_modifier(scenario):
    game = orlop.new_game(scenario(WASP | {"heading": 4}, FROLIC), players="novice", seed=1)
    assert any(re.match(r"Wasp rolls \d[+-]\d to tack", line) for line in said(game))


def test_a_ship_that_rotates_at_anchor_is_not_said_to_sail(scenario):
    wasp, frolic = WASP | {"anchored": True}, FROLIC | {"at": "1007", "anchored": True}
    game = orlop.new_game(scenario(wasp, frolic, rules=["anchoring"]), players="captain", seed=1)
    assert any(" turns at " in line for line in said(game))
    assert not any("sails to" in line for line in said(game))
