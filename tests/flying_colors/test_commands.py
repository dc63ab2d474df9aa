"""Splitting a fleet between its commanders."""

import orlop


def line(scenario, **keys):
    """Four ships in line ahead, with a commander at each end."""
    ships = [
        {"name": "Van", "side": "blue", "at": "1010", "commander": "perry", "flagship": True},
        {"name": "Second", "side": "blue", "at": "1012"},
        {"name": "Third", "side": "blue", "at": "1014"},
        {"name": "Rear", "side": "blue", "at": "1016", "commander": "elliot"},
        {"name": "Enemy", "side": "red", "at": "4010"},
    ]
    return orlop.new_game(scenario(*ships, duel=False, **keys), seed=1)


def commands(game, *changes):
    for change in changes:
        game.decide(game.pending[0], change)
    while game.phase == "command":
        game.decide(game.pending[0], game.pending[0].default)
    return [command.ships for command in game._umpire.board.commands]


def test_each_ship_follows_the_nearer_commander_unless_her_side_says_otherwise(scenario):
    assert commands(line(scenario)) == [("Van", "Second"), ("Third", "Rear")]


def test_a_ship_can_be_given_to_the_other_commander(scenario):
    change = {"ship": "Third", "leader": "Van"}
    assert commands(line(scenario), change) == [("Van", "Second", "Third"), ("Rear",)]


def test_a_ship_can_be_left_out(scenario):
    assert commands(line(scenario), {"ship": "Second"}) == [("Van",), ("Third", "Rear")]


def test_the_split_is_routine_and_each_option_is_described(scenario):
    (decision,) = line(scenario).view("blue")["decisions"]
    assert (decision["kind"], decision["routine"]) == ("split", True)
    assert "give Third to the commander aboard Van" in [p["label"] for p in decision["previews"]]


def test_a_game_of_the_first_edition_is_not_asked(scenario):
    assert line(scenario, orlop_edition=1).pending[0].kind != "split"
