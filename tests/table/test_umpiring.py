"""Real dice, and corrections, through the table's API."""

import re

import pytest

import orlop
from orlop._engine import correctable, correction_form
from orlop._game import GameInternals
from orlop._registry import installed
from serving import started
from support import ABEAM
from umpires import GAMES, at_the_guns, enter, log_of, rolling


def test_dice_are_taken_all_or_none(api):
    _, blue, _ = at_the_guns(api)
    assert blue.read()["lines"][0]["prompt"] == "Roll 4d6 for Hunter's guns."
    assert enter(blue, [6, 5, 44, 1]).json()["message"].startswith("A d6 has no 44.")
    assert "wants only 4 more" in enter(blue, [1] * 5).json()["message"]
    assert rolling(blue)["entered"] == []
    turn = blue.read()["turn"]
    assert enter(blue, [6, 5]).status_code == 204
    assert enter(blue, [6, 5], turn).status_code == 409
    assert (rolling(blue)["entered"], rolling(blue)["count"]) == ([6, 5], 4)
    enter(blue, None)
    assert re.search(r"rolls 6 5 \d \d", log_of(blue))


@pytest.mark.parametrize("route", ["dice/undo", "undo"])
def test_a_rolls_last_die_is_asked_again_from_the_other_sides_seat(api, route):
    _, blue, red = at_the_guns(api)
    enter(blue, [1, 2, 1, 6])
    assert red.read()["due"]
    undone = api.post(f"{red.path}/{route}", json={"turn": red.read()["turn"]})
    assert undone.is_success
    assert rolling(blue)["entered"] == [1, 2, 1]
    enter(blue, [2])
    assert "rolls 1 2 1 2" in log_of(red)


def test_a_die_stands_once_a_correction_has_followed_it(api):
    game, blue, red = at_the_guns(api)
    enter(blue, [1, 1, 1, 1])
    while rolling(red).get("count"):
        enter(red, [1])
    assert correct(api, game, "Hunter", {"damage": 2}).is_success
    undone = api.post(f"{blue.path}/dice/undo", json={"turn": blue.read()["turn"]})
    assert "so it stands" in undone.json()["message"]


def correct(api, game, unit, values, **more):
    path = f"games/{game['id']}"
    body = {"revision": api.get(path).json()["revision"], "unit": unit, "values": values}
    return api.post(f"{path}/corrections", json=body | more)


@pytest.mark.parametrize("square", ["[7,", "99, 99", "north"])
def test_one_bad_value_refuses_the_whole_correction_by_its_name(api, square):
    game, blue, *_ = started(api, umpired=True)
    before = blue.read()
    refusal = correct(api, game, "Hunter", {"facing": "east", "at": square}).json()
    assert list(refusal) == ["message"]
    assert re.match("Square: |Hunter .*off the map", refusal["message"])
    assert blue.read() == before


def test_typed_dice_outlast_a_correction_or_else_it_warns_first(api):
    game, blue, _ = at_the_guns(api)
    enter(blue, [6, 5])
    assert correct(api, game, "Quarry", {"damage": 1, "guns": {"fore": 0}}).is_success
    assert rolling(blue)["entered"] == [6, 5]
    warning = correct(api, game, "Quarry", {"at": "1, 1"}).json()
    assert warning["needs_agreement"]
    assert "2 dice and 2 orders" in warning["message"]
    assert rolling(blue)["entered"] == [6, 5]
    assert correct(api, game, "Quarry", {"at": "1, 1"}, drop=True).is_success
    assert "no damage" not in log_of(blue)


def test_damage_done_earlier_in_a_step_is_not_counted_twice_by_a_correction():
    rule = """rule worm:
    for ship-of-the-line
    on round_start:
        for ship in all_ships where ship.name == "Hunter":
            damage_hull(ship, 2)
            let luck = roll 1d6 as luck for ship
            say "Luck is {luck}."
"""
    game = orlop.new_game(ABEAM, rules=[orlop.Source("worm.rules", rule)], real_dice=True)
    board = GameInternals(game).board
    damage = game.view()["units"]["Hunter"]["damage"]
    form = {each["name"]: each for each in correction_form(board, board.units["Hunter"])}
    assert damage > form["damage"]["value"] == 0
    assert "will do so again" in form["damage"]["about"]
    game.correct_all("Hunter", {"damage": form["damage"]["value"] + 1})
    assert game.view()["units"]["Hunter"]["damage"] == damage + 1


def test_a_die_is_never_taken_for_another_roll_than_it_was_given_for():
    rule = """rule omens:
    for ship-of-the-line
    title "Omens"
    on round_start:
        for ship in all_ships where ship.name == "Hunter":
            if ship.damage == 0:
                let luck = roll 1d6 as luck for ship
                say "Luck is {luck}."
            let doom = roll 2d6 as doom for ship
            say "Doom is {doom}."
"""
    game = orlop.new_game(ABEAM, rules=[orlop.Source("omens.rules", rule)], real_dice=True)
    assert game.pending[0].prompt == "Roll a d6 for Hunter (Omens: luck)."
    game.decide(game.pending[0], 5)
    (dropped,) = game.correct_all("Hunter", {"damage": 1})
    assert dropped.choice == 5
    assert game.pending[0].notes == ("This is die 1 of 2.",)


@pytest.mark.parametrize("scenario", GAMES)
def test_every_field_on_the_form_is_explained_and_takes_the_value_that_it_shows(scenario):
    game = orlop.new_game(scenario, seed=1, real_dice=True)
    while not game.round:
        game.decide(game.pending[0], game.pending[0].default)
    board = GameInternals(game).board
    unit = next(iter(board.units.values()))
    offered = set()
    for owner in (None, unit):
        fields = correction_form(board, owner)
        offered |= {field["name"] for field in fields}
        assert all(field["about"] and "_" not in field["label"] for field in fields)
        assert len(fields) < len(correctable(board, owner)) or not owner
        values = {
            each["name"]: {part["name"]: part["value"] for part in each["parts"]}
            if "parts" in each
            else each["value"]
            for each in fields
        }
        game.correct_all(owner and owner.id, values)
        after = GameInternals(game).board
        assert correction_form(after, owner and after.units[owner.id]) == fields
    assert offered >= installed().ruleset(scenario.partition("/")[0]).paperwork.captions.keys()


@pytest.mark.parametrize("scenario", GAMES)
def test_a_roll_is_asked_for_in_the_games_words_or_by_its_rules_title(scenario):
    game = orlop.new_game(scenario, seed=2, real_dice=True)
    rolls = installed().ruleset(scenario.partition("/")[0]).paperwork.rolls
    asked = []
    while not game.over and len(asked) < 25:
        decision = game.pending[0]
        if decision.kind == "die":
            asked.append(decision.question)
        game.decide(decision, game.suggest(decision))
    assert asked
    titles = [rule["title"] for rule in game.guide()["rules"]]
    for die in asked:
        assert die.is_draw or die.purpose in rolls or any(each in die.prompt for each in titles)
