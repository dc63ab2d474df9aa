import json
import random
from pathlib import Path

import pytest
from attrs import evolve

import orlop
from auction import AUCTION, auction, registry
from orlop import InputError, RuleError
from support import ABEAM, DOGGER_BANK, EXAMPLES, answer, eager_choice, finish_round, said

HOUSE_RULES = sorted(EXAMPLES.glob("*.rules"))


@pytest.mark.parametrize(
    ("scenario", "players", "seed"),
    [
        (ABEAM, "human", 1),
        (ABEAM, "human", 2),
        ("ship-of-the-line/introductory", {"red": "novice"}, 3),
    ],
)
def test_saving_and_loading_at_every_decision_changes_nothing(scenario, players, seed):
    straight, reloaded = (
        orlop.new_game(scenario, rules=["strong-winds", *HOUSE_RULES], seed=seed, players=players)
        for _ in range(2)
    )
    luck = random.Random(seed)
    while not straight.over:
        reloaded.save("game.json")
        reloaded = orlop.load("game.json")
        assert (reloaded.digest(), reloaded.pending) == (straight.digest(), straight.pending)
        decision = luck.choice(straight.pending)
        choice = eager_choice(decision, luck)
        straight.decide(decision, choice)
        reloaded.decide(decision, choice)
    assert reloaded.digest() == straight.digest()
    assert reloaded.view("blue") == straight.view("blue")
    reloaded.save("game.json")
    assert (
        orlop.replay("game.json").digest() == orlop.load("game.json").digest() == straight.digest()
    )


def test_a_save_keeps_its_rules_and_parameters_when_their_files_are_gone(rule, write):
    rule("base", "param toll = 1\ndefine charge = toll * 2")
    rule("other")
    file = rule("tolls", 'requires base\nafter other\non round_start:\n    award("blue", charge)')
    scenario = write("s.yaml", Path(ABEAM).read_text() + f"rules: [{file}]\n")
    orlop.new_game(scenario, params={"base.toll": 3}, without=["raking"]).save("game.json")
    for path in (*Path().glob("*.rules"), Path(scenario)):
        path.unlink()
    game = orlop.load("game.json")
    finish_round(game)
    assert (game.rules, game.score["blue"]) == (["base", "stern-chase", "tolls"], 12)


def test_what_was_left_out_stays_left_out():
    orlop.new_game(DOGGER_BANK, without=["veteran-crew"]).save("game.json")
    assert orlop.load("game.json").view()["units"]["Fortitude"]["crew"] == "regular"


def unsigned(text):
    return json.dumps(json.loads(text) | {"checksum": None})


def corrected(path, old, new):
    Path(path).write_text(unsigned(Path(path).read_text().replace(old, new)))


def test_after_a_correction_the_answers_that_no_longer_fit_are_asked_again(rule):
    file = rule(
        "shy", 'forbid maneuver when maneuver == 1 and ship.name == "Buffalo":\n    because "no"'
    )
    game = orlop.new_game(DOGGER_BANK, rules=[file], seed=1)
    for maneuver in (2, 3, 4, 5):
        answer(game, "maneuver", maneuver, "british")
    game.save("game.json")
    corrected("game.json", "maneuver == 1", "maneuver == 4")
    game = orlop.load("game.json")
    assert game.pending[0].unit == "Buffalo"
    assert game.notices == [
        "The choice of 4 for 'maneuver' by Buffalo in round 1 no longer fits the rules, "
        "so it is asked again."
    ]


def test_after_a_correction_a_save_opens_and_replay_names_the_first_difference(rule):
    file = rule("shy", 'forbid maneuver when maneuver == 1:\n    because "no"')
    game = orlop.new_game(ABEAM, rules=[file], seed=1)
    answer(game, "maneuver", 2, "blue")
    finish_round(game)
    game.save("game.json")
    corrected("game.json", "maneuver == 1", "maneuver == 2")
    assert said(orlop.load("game.json")) == said(game)
    with pytest.raises(RuleError, match="choice of 2 for 'maneuver' by Hunter in round 1"):
        orlop.replay("game.json")


def test_a_rulesets_old_state_is_migrated():
    auction().save("game.json")
    corrected("game.json", '"haggler"', '"speaker"')

    def rename(board):
        return {"haggler" if key == "speaker" else key: value for key, value in board.items()}

    newer = registry(ruleset=evolve(AUCTION, migrations=[rename]))
    assert orlop.load("game.json", registry=newer).digest() == auction().digest()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:500], "cut short"),
        (lambda text: "[1, 2]", "is not a saved game"),
        (lambda text: json.dumps(json.loads(text) | {"version": 99}), "newer Orlop"),
        (lambda text: json.dumps(json.loads(text) | {"snapshot": {}, "checksum": None}), "damaged"),
        (lambda text: text.replace('"round":1', '"round":2'), "has been edited"),
        (lambda text: json.dumps(json.loads(text), sort_keys=True), "has been edited"),
        (lambda text: unsigned(text.replace('"multiplier":2', '"multiplier":"x"')), "damaged"),
        (lambda text: unsigned(text.replace('"lost":[19,20]', '"lost":[[]]')), "damaged"),
    ],
)
def test_a_bad_save_gets_a_clear_error(damage, message):
    orlop.new_game(ABEAM).save("game.json")
    Path("game.json").write_text(damage(Path("game.json").read_text()))
    with pytest.raises(InputError, match=message):
        orlop.load("game.json")


def test_a_failed_save_leaves_the_old_file_whole(monkeypatch):
    game = orlop.new_game(ABEAM)
    game.save("game.json")
    old = Path("game.json").read_text()
    finish_round(game)

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(InputError, match="No space left"):
        game.save("game.json")
    assert [path.read_text() for path in Path().iterdir()] == [old]


def test_a_game_with_real_dice_against_the_computer_replays():
    game = orlop.new_game(ABEAM, real_dice=True, players={"red": "novice"}, seed=1)
    luck = random.Random(1)
    while not game.over:
        game.decide(game.pending[0], eager_choice(game.pending[0], luck))
    game.save("game.json")
    assert orlop.replay("game.json").digest() == game.digest()
