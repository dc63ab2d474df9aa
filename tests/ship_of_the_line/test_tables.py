"""The data files, against the figures written out a second way."""

import pytest

import orlop
from orlop import Source
from support import ABEAM, answer, finish_round

# The maneuvers restricted, the dice at each end, the dice on each side, and the points.
HULLS = {
    "cutter": (0, 0, 1, 2), "gunbrig": (0, 0, 2, 4), "brig": (0, 1, 3, 8),
    "sixth-rate": (2, 1, 4, 10), "small-fifth-rate": (2, 1, 5, 12),
    "large-fifth-rate": (2, 1, 6, 14), "fourth-rate": (2, 1, 7, 16), "third-rate": (4, 2, 8, 20),
    "second-rate": (4, 2, 9, 22), "first-rate": (4, 2, 10, 24), "large-first-rate": (6, 3, 11, 28),
    "huge-first-rate": (6, 4, 12, 32), "small-merchant": (4, 0, 1, 1),
    "large-merchant": (6, 1, 2, 5),
}  # fmt: skip

# From [5, 5] facing south.
ENDS = {
    1: (5, 6, "south"), 2: (6, 5, "east"), 3: (4, 5, "west"), 4: (6, 6, "east"), 5: (4, 6, "west"),
    6: (5, 5, "south"), 7: (6, 6, "south"), 8: (4, 6, "south"), 9: (6, 7, "south"),
    10: (4, 7, "south"), 11: (6, 7, "east"), 12: (4, 7, "west"), 13: (5, 7, "south"),
    14: (5, 8, "south"), 15: (6, 8, "south"), 16: (4, 8, "south"), 17: (6, 8, "east"),
    18: (4, 8, "west"), 19: (6, 5, "north"), 20: (4, 5, "north"),
}  # fmt: skip


def running(hull, rules=()):
    text = f"""
    ruleset: ship-of-the-line
    ships:
      - {{name: A, side: blue, hull: {hull}, at: [5, 5], facing: south}}
      - {{name: B, side: red, hull: cutter, at: [1, 1], facing: south}}
    """
    return orlop.new_game(orlop.prepare(Source("s.yaml", text), rules=rules))


@pytest.mark.parametrize("hull", HULLS)
def test_the_hull_has_its_figures(hull):
    restricted, ends, sides, points = HULLS[hull]
    game = running(hull)
    assert game.pending[0].options == list(range(1, 21 - restricted))
    assert game.view()["units"]["A"]["guns"] == {
        "fore": ends,
        "aft": ends,
        "port": sides,
        "starboard": sides,
    }
    answer(game, "surrender", True, "blue")
    assert game.score["red"] == 2 * points


@pytest.mark.parametrize("square_by_square", [False, True])
@pytest.mark.parametrize("number", ENDS)
def test_the_maneuver_ends_where_its_preview_says(rule, number, square_by_square):
    game = running("sloop", [rule("watch", "on ship_sailed:\n    do nothing")] * square_by_square)
    preview = game.view("blue")["decisions"][0]["previews"][number - 1]
    answer(game, "maneuver", number)
    finish_round(game)
    ship = game.view()["units"]["A"]
    assert (*ship["at"], ship["facing"]) == ENDS[number]
    assert preview["label"].endswith("{},{} {}".format(*ENDS[number]))


def test_a_shot_is_previewed_with_its_odds():
    game = orlop.new_game(ABEAM)
    for _ in range(2):
        game.decide(game.pending[0], 6)
    previews = game.view("blue")["decisions"][0]["previews"]
    assert previews[1]["label"] == "starboard at Quarry, range 2: 4 long guns hitting on 2+"
