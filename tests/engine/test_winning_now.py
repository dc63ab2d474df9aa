"""The effect `win_now`, in every game."""

import pytest

import orlop
from orlop._registry import installed

FIRST_SCENARIOS = {id.partition("/")[0]: id for id in sorted(installed().scenarios(), reverse=True)}


def play(write, ruleset, *lines):
    text = "\n    ".join(["rule sudden:", f"for {ruleset}", *lines])
    rules = [write("sudden.rules", text + "\n")]
    return orlop.new_game(FIRST_SCENARIOS[ruleset], rules=rules, players="random", seed=1)


@pytest.mark.parametrize("ruleset", FIRST_SCENARIOS)
@pytest.mark.parametrize("event", ["game_start", "round_start"])
def test_the_round_is_not_played_out(write, ruleset, event):
    game = play(
        write, ruleset, f"on {event}:", "    win_now(sides[2])", "on round_end:", '    say "Dusk."'
    )
    assert game.result.winner == game.sides[1]
    assert "Dusk." not in [entry["text"] for entry in game.view()["log"]]
    game.save("won.json")
    assert orlop.load("won.json").digest() == orlop.replay("won.json").digest() == game.digest()


def test_no_other_claim_or_score_changes_the_winner(write):
    game = play(
        write,
        "ship-of-the-line",
        "on round_start:",
        "    win(sides[1])",
        "    win_now(sides[2])",
        "    win_now(sides[1])",
        "on game_end:",
        "    award(sides[1], 100)",
        "    win(sides[1])",
    )
    assert game.result.winner == game.sides[1]
