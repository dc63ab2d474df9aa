"""Players and spectators are told of the bans that units meet."""

import pytest

import orlop
from orlop import Source
from orlop._formats import find_scenario
from orlop._registry import installed
from orlop_apps.mail.letters import letter
from support import ABEAM, finish_round, said

SLOW = 'forbid maneuver when maneuver != 6:\n    because "she is foul"'


def bans(game, side):
    return [text for text in said(game, side) if text.startswith("A ban")]


def ban_notes(game):
    """Blue's first decision's notes, after the question's own explanation."""
    about, *notes = game.view("blue")["decisions"][0]["notes"]
    assert about == game.pending[0].question.about
    return notes


def test_a_ban_is_on_the_decision_and_then_in_the_log(rule):
    game = orlop.new_game(ABEAM, rules=[rule("weed", SLOW)], seed=1)
    note = "A ban applies: she is foul (Weed)."
    assert ban_notes(game) == [note]
    assert note in letter(game, "blue")
    finish_round(game)
    assert "A ban applies to Hunter: she is foul." in bans(game, "blue")
    assert bans(game, None) == bans(game, "blue")


@pytest.mark.parametrize(
    "body",
    [
        "secret state ship.clean = false\n"
        'forbid maneuver when maneuver != 6 and not ship.clean:\n    because "she is foul"',
        f'{SLOW}\nforbid see:\n    because "fog"',
    ],
    ids=["her own secret", "a hidden ship"],
)
def test_a_ban_that_would_give_something_away_is_kept_to_her_side(rule, body):
    game = orlop.new_game(ABEAM, rules=[rule("weed", body)], seed=1)
    finish_round(game)
    assert bans(game, "blue") == ["A ban applies to Hunter: she is foul."]
    assert bans(game, None) == []


def test_a_ban_does_not_give_away_the_shot_in_her_guns():
    text = (
        "rule damp:\n    for sails-of-glory\n    on game_start:\n        set round_limit = 8\n"
        '    forbid fire when shot == "ball":\n        because "her ball is rusty"\n'
    )
    setup = orlop.prepare("sails-of-glory/duel", rules=[Source("damp.rules", text)])
    game = orlop.new_game(setup, seed=1, players="novice")
    assert any(bans(game, side) for side in game.sides)
    assert bans(game, None) == []


def test_a_lasting_ban_is_logged_every_fifth_round(rule):
    game = orlop.new_game(ABEAM, rules=[rule("weed", SLOW)], seed=1)
    for _ in range(7):
        finish_round(game)
    told = [each for each in game.view("blue")["log"] if "to Hunter: she is foul" in each["text"]]
    assert [each["round"] for each in told] == [1, 6]


@pytest.mark.parametrize(
    "body",
    [
        'add order rest\nforbid give_order:\n    because "not now"',
        'forbid see:\n    because "fog"\nforbid fire:\n    because "no"',
        "secret state game.jinx = false\non game_start:\n    set game.jinx = true\n"
        'forbid maneuver when game.jinx and maneuver == 1:\n    because "jinx"',
        f"{SLOW}\nallow maneuver despite house",
    ],
    ids=["its own entry", "a hidden target", "a secret", "lifted"],
)
def test_some_bans_are_not_told_of(rule, body):
    game = orlop.new_game(ABEAM, rules=[rule("house", body)], seed=1)
    assert ban_notes(game) == []
    finish_round(game)
    assert bans(game, "blue") == []


def test_a_game_of_the_first_edition_is_told_of_none(rule):
    text = find_scenario(installed(), ABEAM).text + "\norlop_edition: 1\n"
    game = orlop.new_game(Source("old.yaml", text), rules=[rule("weed", SLOW)], seed=1)
    assert ban_notes(game) == []
    finish_round(game)
    assert bans(game, "blue") == []


@pytest.mark.parametrize("ruleset", installed().rulesets)
def test_every_game_logs_a_ban_and_replays_to_the_same_log(ruleset, tmp_path):
    text = (
        f"rule truce:\n    for {ruleset}\n    on game_start:\n        set round_limit = 8\n"
        '    forbid attack when round % 4 != 0:\n        because "there is a truce"\n'
    )
    paths = {id: path for id, path in installed().scenarios().items() if id.startswith(ruleset)}
    duel = min(paths, key=lambda id: paths[id].stat().st_size)
    setup = orlop.prepare(duel, rules=[Source("truce.rules", text)])
    game = orlop.new_game(setup, seed=1, players="novice")
    assert bans(game, None)
    game.save(tmp_path / "game.json")
    again = orlop.replay(tmp_path / "game.json")
    assert [said(again, side) for side in game.sides] == [said(game, side) for side in game.sides]
    assert orlop.new_game(setup, seed=1, players="novice", record=False).result == game.result
