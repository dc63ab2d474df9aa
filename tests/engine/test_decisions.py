import copy
import json
import os
import random
import subprocess
import sys
from itertools import product

import pytest

import orlop
from auction import auction, sold
from orlop import IllegalDecision, InputError, Player, Rule
from orlop._engine import running
from support import ABEAM, DOGGER_BANK, EXAMPLES, answer, finish_round, reach, said


def test_sides_answer_a_sealed_block_in_any_order():
    games = auction(), auction()
    for game, order in zip(games, (["ann", "bob", "cy"], ["cy", "ann", "bob"]), strict=True):
        for side in order:
            answer(game, "bid", len(side), side)
    assert games[0].digest() == games[1].digest()
    assert said(games[0]) == said(games[1])


def test_a_side_sees_the_same_whatever_the_other_has_sealed():
    game = orlop.new_game(DOGGER_BANK, seed=1)
    reach(game, "maneuver")
    before = game.view("dutch")
    for _ in range(7):
        british = reach(game, "maneuver", "british")
        game.decide(british, british.options[-1])
        assert game.view("dutch") == before
    assert [decision.side for decision in game.pending] == ["dutch"]


def test_a_view_is_json_and_holds_no_seed():
    game = orlop.new_game(ABEAM, seed=918273645)
    finish_round(game)
    text = json.dumps(game.view("blue"))
    assert json.loads(text) == game.view("blue")
    assert "918273645" not in text


@pytest.mark.parametrize(
    "option", [19, "sideways", None, True, 1.5, [1], {"arc": "port"}, object()]
)
def test_an_illegal_answer_leaves_the_game_as_it_was(option):
    game = orlop.new_game(ABEAM, seed=1)
    digest = game.digest()
    with pytest.raises(IllegalDecision):
        game.decide(game.pending[0], option)
    assert game.digest() == digest


def test_a_refusal_gives_its_reason():
    game = orlop.new_game(ABEAM)
    with pytest.raises(IllegalDecision, match="she is close-hauled"):
        game.decide(game.pending[0], 13)


def test_a_refusal_cites_the_rule_and_the_line(rule):
    game = orlop.new_game(
        ABEAM, rules=[rule("shy", 'forbid maneuver when maneuver == 2:\n    because "no"')]
    )
    with pytest.raises(IllegalDecision, match=r"no \(shy, shy.rules:3\)"):
        game.decide(game.pending[0], 2)


def test_a_decision_cannot_be_answered_twice():
    game = auction()
    stale = game.pending[0]
    finish_round(game)
    with pytest.raises(IllegalDecision, match="not waiting"):
        game.decide(stale, 1)


def test_a_crash_in_a_rule_rolls_the_game_back():
    rule = Rule("buggy", "auction")
    rule.on(sold)(lambda market, trader: {}["missing"])
    game = auction(rule, players={"bob": "random", "cy": "random"})
    digest = game.digest()
    with pytest.raises(KeyError):
        game.decide(game.pending[0], 2)
    assert (game.digest(), said(game), len(game.pending)) == (digest, [], 1)


def test_a_decision_in_mid_phase_shows_the_dice_so_far_and_logs_them_once():
    game = orlop.new_game(ABEAM, rules=[EXAMPLES / "howitzer.rules"], seed=1)
    answer(game, "fire", {"arc": "starboard", "target": "Quarry", "dice": 4}, "blue")
    question = reach(game, "howitzer")
    assert question.prompt == "Fire the howitzer at Quarry?"
    before = said(game)
    assert any("Hunter fires" in line for line in before)
    game.decide(question, True)
    assert said(game)[: len(before)] == before
    assert sum("Hunter fires" in line for line in said(game)) == 1


def test_a_clone_goes_its_own_way():
    game = orlop.new_game(ABEAM, seed=1, players={"red": "novice"})
    twin, digest = game.clone(), game.digest()
    twin.seat("novice")
    assert twin.over
    assert game.digest() == digest
    game.seat("novice")
    assert game.digest() == twin.digest()


@pytest.mark.parametrize("copied", [orlop.Game.clone, copy.copy])
@pytest.mark.parametrize("first", [0, 1])
def test_a_game_and_its_copy_each_outlast_the_others_moves(copied, first):
    game = orlop.new_game(ABEAM, seed=1)
    pair, before = [game, copied(game)], game.view("blue")
    mover = pair.pop(first)
    finish_round(mover)
    assert pair[0].view("blue") == before
    finish_round(pair[0])
    assert pair[0].digest() == mover.digest()


def test_a_decision_outlasts_the_position_that_it_was_read_in():
    game = orlop.new_game(ABEAM, seed=1)
    reach(game, "fire")
    first, second = game.pending
    game.decide(first, first.default)
    assert list(second.offer) == second.options
    game.decide(second, second.options[-1])


@pytest.mark.parametrize("players", [{}, {"red": "novice"}])
def test_a_game_is_the_same_whichever_steps_were_expected_to_wait(players, tmp_path):
    """A watched game keeps a snapshot of every step. Another finds the few that it needs."""

    def saves(**watching):
        game = orlop.new_game(ABEAM, seed=3, players=players, **watching)
        pick = random.Random(1).choice
        for _ in range(40):
            game.save(path := tmp_path / "game.json")
            yield path.read_text()
            for decision in game.pending[:1]:
                routine = decision.question.routine
                game.decide(decision, decision.default if routine else pick(decision.options))

    unwatched = list(saves())
    assert len(set(unwatched)) > 10
    assert unwatched == list(saves(watch=lambda game: None))


@pytest.mark.parametrize(
    ("scenario", "against"),
    [
        (ABEAM, "a person"),
        (DOGGER_BANK, "standing orders"),
        (DOGGER_BANK, "a novice"),
        ("sails-of-glory/duel", "a person"),
        ("smoke-on-the-water/duel", "a person"),
        ("smoke-on-the-water/duel", "standing orders"),
    ],
)
def test_an_answer_taken_in_place_gives_what_running_the_whole_step_does(scenario, against):
    """A game that has a clone may not change its umpire, and so runs the step again."""
    setup, pick = orlop.prepare(scenario), random.Random(2).choice
    players = {setup.opening.sides[0]: "novice"} if against == "a novice" else {}
    alone, cloned = (orlop.new_game(setup, seed=2, players=players) for _ in range(2))
    if against == "standing orders":
        for game, side in product((alone, cloned), alone.sides):
            game.set_standing_orders(side, map(orlop.StandingOrder, ["routine", "pointless"]))
    in_place = 0
    for _ in range(30):
        if alone.over:
            break
        decision, umpire = pick(alone.pending), alone._umpire
        option = decision.default if decision.question.routine else pick(decision.options)
        cloned = cloned.clone()
        for game in alone, cloned:
            game.decide(decision, option)
        in_place += alone._umpire is umpire
        assert (alone.digest(), alone.pending) == (cloned.digest(), cloned.pending)
        assert alone.view(decision.side) == cloned.view(decision.side)
    assert in_place


def test_a_crash_on_the_way_to_a_sides_next_sealed_question_rolls_the_answer_back():
    game = orlop.new_game(DOGGER_BANK, seed=1)
    decision = reach(game, "maneuver", "british")
    before, choose = (game.digest(), game.pending), game._umpire.choose_again

    def crashing(side):
        try:
            choose(side)
        finally:
            raise KeyError(side)

    game._umpire.choose_again = crashing
    with pytest.raises(KeyError):
        game.decide(decision, decision.default)
    assert (game.digest(), game.pending) == before
    game._umpire.choose_again = choose
    game.decide(decision, decision.default)
    assert game.pending[0].number == decision.number + 1


def test_a_crash_after_the_last_sealed_answer_rolls_it_back_though_it_was_tried_in_place(
    monkeypatch,
):
    game = orlop.new_game(ABEAM, seed=1)
    first = reach(game, "maneuver", game.sides[0])
    game.decide(first, first.default)
    [last], before = game.pending, game.digest()
    monkeypatch.setattr(running, "_is_likely_to_be_asked_again", lambda *_: True)
    monkeypatch.setattr(running, "take_step", lambda umpire: {}["a fault"])
    with pytest.raises(KeyError):
        game.decide(last, last.default)
    assert (game.digest(), game.pending) == (before, [last])


def test_a_game_without_a_record_is_the_same_game():
    for players in ("novice", "random"):
        recorded, fast = (
            orlop.new_game(
                DOGGER_BANK, rules=["strong-winds"], seed=4, players=players, record=record
            )
            for record in (True, False)
        )
        assert fast.digest() == recorded.digest()
    with pytest.raises(InputError, match="cannot be saved"):
        fast.save("game.json")


def test_a_house_rule_leaves_no_trace_on_the_next_game(rule):
    heavy = rule("heavy", "change hull sixth-rate:\n    broadside = 12")
    plain, ruled, again = (
        orlop.new_game(ABEAM, rules=rules, seed=2, players="novice") for rules in ([], [heavy], [])
    )
    assert plain.digest() == again.digest() != ruled.digest()


def test_a_game_finishes_when_a_rule_forbids_everything(rule):
    bans = [
        f'forbid {what}:\n    because "no"' for what in ("maneuver", "fire", "grapple", "surrender")
    ]
    game = orlop.new_game(ABEAM, rules=[rule("nothing", "\n".join(bans))])
    assert (game.result.rounds, game.result.winner) == (12, None)


def test_a_computer_player_cannot_cheat():
    with pytest.raises(IllegalDecision, match="'greedy' chose 5"):
        auction(players=Player("greedy", "", {"bid": lambda seat, decision: 5}))


def test_a_computer_player_is_shown_only_its_own_secrets(rule):
    seen = []

    def peek(seat, decision):
        seen.append(dict(seat.secrets))
        return decision.default

    file = rule(
        "tally",
        """
        secret state side.code = ""
        on game_start:
            for side in sides:
                set side.code = "{side}!"
        """,
    )
    orlop.new_game(ABEAM, rules=[file], players={"red": Player("spy", "", otherwise=peek)})
    assert seen == [{"tally.code": "red!"}]


def test_the_digest_is_the_same_under_any_hash_seed():
    code = (
        f"import orlop; print(orlop.new_game({DOGGER_BANK!r}, seed=3, players='novice').digest())"
    )
    digests = {
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert len(digests) == 1


def test_a_player_that_another_is_built_on_finds_itself_in_the_seat():
    seated = set()

    def bid(seat, decision):
        seated.add(seat.player.id)
        return decision.default

    auction(players=Player("outer", "", otherwise=Player("inner", "", {"bid": bid}).choose))
    assert seated == {"inner"}
