"""The player that looks ahead."""

from collections import Counter
from pathlib import Path

import pytest

import orlop
from auction import auction
from orlop._registry import installed
from support import ABEAM, EXAMPLES, answer, finish_round, said


def test_it_learns_to_use_an_order_that_a_rule_adds_but_not_one_that_hurts(rule):
    def orders_given(victim, player):
        file = rule(
            "thunderbolt",
            f"""
            add order thunderbolt
            on order_carried_out when order == "thunderbolt":
                say "{{ship}} calls down the lightning."
                for victim in {victim}:
                    inflict(victim, 12)
            """,
        )
        games = [
            orlop.new_game(ABEAM, rules=[file], seed=n, players={"blue": player}) for n in range(3)
        ]
        for game in games:
            finish_round(game)
        return sum("Hunter calls down the lightning." in said(game) for game in games)

    assert orders_given("ship.enemies", "search:48") == 3
    assert orders_given("ship.enemies", "novice") == orders_given("[ship]", "search:48") == 0


def test_it_plays_a_game_that_it_has_never_heard_of():
    game = auction(players={"ann": "search", "bob": "random", "cy": "random"})
    assert game.score["ann"] == 6


def test_it_chooses_the_same_whatever_the_other_side_has_sealed():
    def reply_to(maneuver):
        game = orlop.new_game(ABEAM, seed=1)
        answer(game, "maneuver", maneuver, "blue")
        game.seat({"red": "search"})
        return next(line for line in said(game) if line.startswith("Quarry sails"))

    assert len(set(map(reply_to, (1, 2, 3, 6)))) == 1


def test_an_imagined_game_has_fresh_dice_and_none_of_the_others_secrets(rule):
    file = rule(
        "codes",
        """
        secret state side.code = 0
        on game_start:
            for side in sides:
                set side.code = 7
        """,
    )
    seen = []

    def peek(seat, decision):
        for seed in range(6):
            end = seat.imagine(
                decision,
                6,
                installed().player(seat.board.rules.ruleset, "novice"),
                rounds=2,
                seed=seed,
            )
            seen.append((end.secrets("blue"), end.secrets("red"), end.units["Quarry"].lost))
        return 6

    orlop.new_game(
        ABEAM,
        rules=[file],
        seed=1,
        players={"blue": orlop.Player("seer", "", {"maneuver": peek}, looks_ahead=True)},
    )
    assert [each[:2] for each in seen] == [({"codes.code": 7}, {})] * 6
    assert len({each[2] for each in seen}) > 1


@pytest.fixture
def imagined(monkeypatch):
    """How many games have been imagined for each decision."""
    counts, decisions, imagine = Counter(), [], orlop.Seat.imagine

    def counted(seat, decision, *arguments, **choices):
        if not decisions or decision is not decisions[-1]:
            decisions.append(decision)
        counts[len(decisions)] += 1
        return imagine(seat, decision, *arguments, **choices)

    monkeypatch.setattr(orlop.Seat, "imagine", counted)
    return counts


def searching(scenario, budget, rounds, rules=()):
    """A game in which the first side has searched for some rounds, and the other took defaults."""
    setup = orlop.prepare(scenario, rules=rules)
    game = orlop.new_game(setup, seed=1, players={setup.opening.sides[0]: f"search:{budget}"})
    while game.round <= rounds:
        game.decide(game.pending[0], game.pending[0].default)
    return game


@pytest.mark.parametrize("ruleset", installed().rulesets)
def test_it_plays_any_ruleset_within_its_budget_and_is_saved_with_it(ruleset, imagined):
    scenario = ABEAM if ruleset == "ship-of-the-line" else f"{ruleset}/duel"
    rounds = 6 if ruleset == "form-line-of-battle" else 2  # Its round is the turn of one card.
    game = searching(scenario, 12, rounds, [EXAMPLES / "moonlight.rules"] * (scenario == ABEAM))
    assert 0 < max(imagined.values()) <= 12
    game.save("game.json")
    assert orlop.load("game.json").players[game.sides[0]] == "search:12"
    assert orlop.replay("game.json").digest() == game.digest()


@pytest.mark.parametrize("budget", [8, 13, 20, 36, 70, 100])
def test_no_decision_goes_over_the_budget(budget, imagined):
    searching(ABEAM, budget, 1)
    assert 0 < max(imagined.values()) <= budget


def test_a_fleet_is_searched_too_but_with_fewer_games(imagined):
    lines = [
        f"  - {{name: Consort {row}, side: red, hull: cutter, at: [10, {row}], facing: north}}\n"
        for row in range(1, 9)
    ]
    searching(orlop.Source("fleet.yaml", Path(ABEAM).read_text("utf-8") + "".join(lines)), 20, 1)
    assert 0 < max(imagined.values()) <= 20 * 8 / 10
