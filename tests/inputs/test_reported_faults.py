"""Faults that other engines' users have reported, where no other test holds the right result."""

from pathlib import Path

import pytest

import orlop
from orlop._formats.cases.runner import read_cases, run_case
from orlop._registry import installed
from serving import served
from support import ABEAM, answer, finish_round, said


def test_a_rules_message_and_an_event_do_not_name_a_hidden_unit(rule):
    file = rule(
        "fog",
        """
        forbid see when ship.name == "Quarry":
            because "of the fog"
        on ship_sailed:
            say "{ship} rings her bell."
        """,
    )
    game, heard = orlop.new_game(ABEAM, rules=[file], seed=1), []
    game.subscribe("ship_sailed", heard.append)
    for side in game.sides:
        answer(game, "maneuver", 1, side)
    assert "Quarry rings her bell." in said(game, "red")
    assert "Quarry" not in str(game.view("blue")) + str(game.view())
    assert {each.given["ship"]: each.seen_by for each in heard} == {
        "Hunter": game.sides,
        "Quarry": ("red",),
    }


def test_rules_and_parameters_survive_every_way_of_restoring_a_game(rule):
    file = rule("toll", 'param due = 1 in 1..9\non round_end:\n    award("blue", due)')
    game = orlop.new_game(ABEAM, rules=[file], without=["raking"], params={"toll.due": 7}, seed=1)
    answer(game, "maneuver", 6, "blue")
    game.save("game.json")
    (undone := game.clone()).undo("blue")
    for restored in (orlop.load("game.json"), orlop.replay("game.json"), game.clone(), undone):
        finish_round(restored)
        assert (restored.rules, restored.score["blue"]) == (["stern-chase", "toll"], 7)


@pytest.mark.parametrize("real_dice", [False, True])
def test_a_roll_as_the_game_ends_replays_and_looking_never_rolls(rule, real_dice):
    file = rule("luck", 'on game_end:\n    award("blue", roll 3d100 as luck)')
    game = orlop.new_game(ABEAM, rules=[file], seed=1, real_dice=real_dice)
    while game.pending:
        before = game.digest()
        game.view(game.pending[0].side)
        assert game.digest() == before
        game.decide(game.pending[0], game.pending[0].default)
    game.save("game.json")
    assert orlop.replay("game.json").score == game.score != {"blue": 0, "red": 0}


@pytest.mark.parametrize("order", [["calm", "strong-winds"], ["strong-winds", "calm"]])
def test_a_conflict_is_refused_in_both_orders_from_every_entry_point(rule, write, cli, order):
    text = Path(rule("calm", "conflicts strong-winds")).read_text()
    names = [name.replace("calm", "calm.rules") for name in order]
    abeam, listed = Path(ABEAM).read_text("utf-8"), f"rules: [{', '.join(order)}]\n"
    write("both.rules", f"preset both:\n    for ship-of-the-line\n    rules {', '.join(order)}\n")
    write(
        "both.cases.yaml",
        "cases:\n- " + f"name: x\nexpect: {{}}\n{abeam}{listed}".replace("\n", "\n  "),
    )
    flags = [word for name in names for word in ("--rule", name)]
    with pytest.raises(orlop.RuleError) as raised:
        orlop.new_game(ABEAM, rules=names)
    with served("table.sqlite") as table, table.client() as api:
        files = [{"name": "calm.rules", "text": text}]
        over_http = api.post(
            "games", json={"scenario": "ship-of-the-line/nile", "rules": order, "rule_files": files}
        )
    refusals = [
        str(raised.value),
        over_http.text,
        run_case(read_cases(Path("both.cases.yaml"), installed())[0], installed()).message,
        cli("play", write("both.yaml", abeam + listed)).stderr,
        cli("play", ABEAM, "--rule", "both.rules").stderr,
        cli("turn", "new", "game.json", ABEAM, *flags).stderr,
        cli("campaign", "new", "war.json", ABEAM, *flags).stderr,
        cli("odds", "ship-of-the-line", *flags).stderr,
        *(cli(command, ABEAM, *flags).stderr for command in ("play", "sim", "compare")),
    ]
    assert [each for each in refusals if "'calm' conflicts with 'strong-winds'" not in each] == []
