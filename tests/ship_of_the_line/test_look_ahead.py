"""What a look-ahead gets from the ruleset: `standing` and `guess`."""

import pytest

import orlop
from ship_of_the_line.waters import ADRIFT, IDLER, waters
from support import answer


def standing(*ships, **keys):
    board = orlop.new_game(waters(*ships, "b sloop 9,9 north", **keys))._umpire.board
    return board.rules.ruleset.standing(board, "blue")


def test_a_whole_fleet_stands_at_its_points():
    ships = "A third-rate 2,2 north crew: veteran", "D sloop 3,3 north", "C fire-ship 4,4 north"
    assert standing(*ships, rules=["veteran-crew", "fire-ships"]) == pytest.approx(25 + 8 + 10)


def test_every_kind_of_harm_lowers_a_ships_standing():
    harms = ["lost: [1]", ADRIFT, f"{ADRIFT}, guns: {{port: 0}}"]
    scratched, dismasted, battered = (standing(f"A third-rate 2,2 north {harm}") for harm in harms)
    assert 20 > scratched > dismasted > battered > 0


def test_a_prize_counts_for_neither_side():
    game = orlop.new_game(waters("A sloop 2,2 north", "D sloop 3,3 north", "b sloop 9,9 north"))
    answer(game, "surrender", True, "blue")
    board = game._umpire.board
    assert [board.rules.ruleset.standing(board, side) for side in game.sides] == [8, 8]


def dreams(setup, red_orders=None):
    """Where blue imagines the enemy after a round, as she gives her first order."""
    seen = []

    def dream(seat, decision):
        for seed in range(0 if seen else 12):
            enemy = seat.imagine(decision, 6, IDLER, rounds=1, seed=seed).units["b"]
            seen.append((enemy.at, enemy.facing, enemy.gun_dice))
        return decision.default

    dreamer = orlop.Player("dreamer", "", {"maneuver": dream}, looks_ahead=True)
    game = orlop.new_game(setup, seed=1, players={"blue": dreamer})
    if red_orders:
        answer(game, "maneuver", red_orders)
    return seen


def test_a_chased_ship_is_imagined_making_any_turn_that_fits_what_the_chaser_learnt():
    chase = waters("A sloop 4,5 east", "b sloop 5,5 east")
    seen = dreams(chase, 2)
    assert seen == dreams(chase, 11)
    assert {(at, facing) for at, facing, _ in seen} == {
        ((column, 4), "north") for column in (5, 6, 7)
    }


def test_an_unseen_ship_is_imagined_whole_and_anywhere_out_of_sight(rule):
    body = """
        forbid see when all(distance(ship, other) > 4 for other in ship.enemies):
            because "fog"
    """

    def imagined(enemy):
        return dreams(waters("A sloop 2,2 east", enemy, rules=[rule("fog", body)]))

    seen = imagined("b sloop 9,9 east")
    assert seen == imagined("b sloop 3,10 west guns: {port: 0}")
    assert len(set(seen)) > 6
    assert all(abs(column - 2) + abs(row - 2) > 4 for (column, row), _, _ in seen)
