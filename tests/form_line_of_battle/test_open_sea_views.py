"""What the game offers the front ends and the look-ahead."""

import pytest

import orlop
from orlop import Player, Source
from orlop_rulesets.form_line_of_battle.fates import strike
from support import reach

SCENARIO = """\
ruleset: form-line-of-battle
cards: [blue]
round_limit: 1
ships:
  - {{name: Hunter, side: blue, type: fifth-rate, at: [50, 50], heading: 90}}
  - {{name: Quarry, side: red, type: fifth-rate, at: [56, 62], heading: 90, {quarry}}}
"""
FOG = """
    rule fog:
        for form-line-of-battle
        param across = 0
        forbid see:
            because "fog"
        on game_start:
            for ship in ships where ship.side == "red":
                set ship.at = point(across, 50)
                lose_hull(ship, across / 50)
"""


def action(quarry="hull: 8"):
    return Source("action.yaml", SCENARIO.format(quarry=quarry))


def previews(game):
    return game.view("blue")["decisions"][0]["previews"]


def test_each_kind_of_vessel_has_its_figure_and_its_arcs():
    game = orlop.new_game("form-line-of-battle/gunboats", seed=1)
    drawn = {
        counter["unit"]: (counter["figure"], [sector["label"] for sector in counter["sectors"]])
        for counter in game.view()["scene"]["counters"]
    }
    assert drawn["Antelope"] == ("square-rigger", ["port", "starboard"])
    assert drawn["Pickle"] == ("fore-and-aft", ["port", "starboard"])
    assert drawn["Odin"] == ("galley", ["bow"])
    assert drawn["Strand Battery"] == ("fort", ["all-round"])


def test_a_course_ends_where_its_preview_showed():
    game = orlop.new_game(action(), seed=1)
    decision = reach(game, "move")
    for course, preview in zip(decision.options, previews(game), strict=True):
        if isinstance(course, dict) and not preview["warning"]:
            trial = game.clone()
            trial.decide(trial.pending[0], course)
            hunter = trial.view()["units"]["Hunter"]
            assert (hunter["at"], hunter["heading"]) == (preview["path"][-1], preview["heading"])


def test_a_shot_s_preview_names_its_target():
    game = orlop.new_game(action(), seed=1)
    reach(game, "fire")
    assert [preview["target"] for preview in previews(game)] == ["Quarry", None]


def imagined(scenario, **options):
    """The board that blue imagines after her first move."""
    boards = []

    def dream(seat, decision):
        dreamer = Player("dreamer", "")
        boards.append(seat.imagine(decision, decision.default, dreamer, rounds=1, seed=1))
        return decision.default

    players = {"blue": Player("dreamer", "", {"move": dream}, looks_ahead=True), "red": "novice"}
    orlop.new_game(scenario, players=players, seed=1, **options)
    return boards[0]


def test_an_imagined_game_gives_away_nothing_of_a_hidden_ship(write):
    scenario, fog = action(), write("fog.rules", FOG)
    boards = [imagined(scenario, rules=[fog], params={"fog.across": x}) for x in (100, 150)]
    assert {(board.units["Quarry"].at, board.units["Quarry"].hull) for board in boards} == {
        ((56, 62), 8)
    }


@pytest.mark.parametrize(
    ("quarry", "points"), [("hull: 8", 8), ("hull: 4, masts_lost: 1", 80 / 19)]
)
def test_a_side_s_standing_falls_with_its_damage(write, quarry, points):
    truce = 'rule truce:\n    for form-line-of-battle\n    forbid fire:\n        because "no"\n'
    board = imagined(action(quarry), rules=[write("truce.rules", truce)])
    assert board.rules.ruleset.standing(board, "red") == pytest.approx(points)


def test_a_ship_that_strikes_counts_as_lost():
    board = imagined(action())
    lost_by, quarry = board.rules.ruleset.lost_by, board.units["Quarry"]
    assert lost_by(board, quarry) is None
    strike(board, quarry)
    assert lost_by(board, quarry) == "red"
