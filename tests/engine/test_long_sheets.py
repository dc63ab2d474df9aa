"""Long sheets, which gather decisions that a game asks one at a time."""

import pytest

import orlop
from orlop._engine import USUAL_ORDERS
from orlop._game import Aide, GameInternals
from support import DOGGER_BANK, said

TRAFALGAR = "ship-of-the-line/trafalgar"


def long_sheet(game, side, draft=(), aide=None):
    return GameInternals(game).sheet(side, dict(draft), aide=aide, long=True)


def answers(game):
    internals = GameInternals(game)
    return {
        side: [(each.round, each.unit, each.kind, each.choice) for each in internals.answers(side)]
        for side in game.sides
    }


def test_the_set_up_is_one_sheet_and_gives_the_game_that_one_decision_at_a_time_does():
    game, slow = (orlop.new_game(TRAFALGAR, seed=3) for _ in range(2))
    for side in game.sides:
        sheet = long_sheet(game, side)
        assert len({line.unit for line in sheet.lines} - {None}) >= 33
        assert len(GameInternals(game).sheet(side, {}).lines) == 1
        GameInternals(game).submit(side, sheet.answers)
        for line in sheet.lines:
            slow.decide(slow.pending[0], line.choice)
    assert (game.round, game.digest(), answers(game)) == (1, slow.digest(), answers(slow))


class Gathering(Aide):
    def gathers(self, decision):
        return True


@pytest.mark.parametrize(
    "scenario",
    [
        "flying-colors/lissa",
        "form-line-of-battle/gunboats",
        "sails-of-glory/squadrons",
        "smoke-on-the-water/river-squadrons",
    ],
)
def test_a_long_sheet_never_runs_past_anything_that_the_side_could_learn_from(scenario):
    """If it had, going back from its last line to its first would need the other's agreement."""
    game = orlop.new_game(scenario, seed=1)
    for _ in range(12):
        side = game.pending[0].side
        sheet, trial = long_sheet(game, side, aide=Gathering()), game.clone()
        first = game.pending[0]
        if len(sheet.lines) > 1 and not first.sealed:
            GameInternals(trial).submit(side, sheet.answers[:-1])
            trial.undo(side, to=first.number)
        GameInternals(game).submit(side, sheet.answers)
        assert GameInternals(game).answers(side)[: len(sheet.answers)] == sheet.answers


def test_a_sheet_does_not_run_on_while_a_ship_is_hidden():
    def lines(*rules):
        game = orlop.new_game("flying-colors/lissa", rules=rules, seed=1)
        while (decision := game.pending[0]).kind != "helm":
            game.decide(decision, decision.default)
        draft = {f"{decision.unit} helm": "ahead"}
        return len(long_sheet(game, decision.side, draft, Gathering()).lines)

    assert lines("fog") == 1 < lines()


@pytest.fixture(scope="module")
def under_fire():
    """Two people at Dogger Bank, in a step in which both have guns to give up."""
    game = orlop.new_game(DOGGER_BANK, seed=1)
    for side in game.sides:
        game.set_standing_orders(side, USUAL_ORDERS)
    while True:
        side = game.pending[0].side
        if game.pending[0].kind == "lose_from":
            trial, asked = game.clone(), []
            while trial.pending and trial.pending[0].kind == "lose_from":
                asked.append(trial.pending[0].side)
                trial.decide(trial.pending[0], trial.suggest(trial.pending[0]))
            if len(set(asked)) == 2 and len(asked) > 3:
                return game
        GameInternals(game).submit(side, GameInternals(game).sheet(side, {}).answers)


def test_damage_is_one_sheet_a_side_and_the_same_decisions_are_made(under_fire):
    game, slow, orders = under_fire.clone(), under_fire.clone(), {}
    while game.pending and game.pending[0].kind == "lose_from":
        side = game.pending[0].side
        assert side not in orders
        sheet = long_sheet(game, side)
        orders[side] = sheet.advance_orders
        GameInternals(game).submit(side, sheet.answers)
        if game.pending[0].kind == "lose_from":
            GameInternals(game).answer_in_advance(orders)
    while slow.pending and slow.pending[0].kind == "lose_from":
        slow.decide(slow.pending[0], slow.suggest(slow.pending[0]))
    assert len(orders) == 2
    assert (answers(game), said(game), game.digest()) == (answers(slow), said(slow), slow.digest())


def test_lines_in_advance_name_only_ships_that_the_log_has_shown_to_be_fired_at(under_fire):
    side = under_fire.pending[0].side
    log = under_fire.view(side)["log"]
    targets = {each["cast"].get("target") for each in log if each["round"] == under_fire.round}
    now, *later = long_sheet(under_fire, side).lines
    assert (now.in_advance, {line.in_advance for line in later}) == (False, {True})
    assert {line.unit for line in later} <= targets


def test_a_ship_can_be_left_to_be_asked_each_time(under_fire):
    side = under_fire.pending[0].side
    _, first, *rest = long_sheet(under_fire, side).lines
    orders = long_sheet(under_fire, side, {first.key: "ask"}).advance_orders
    assert [order.unit for order in orders] == [line.unit for line in rest]
