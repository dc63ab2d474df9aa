"""Units that share a name."""

import orlop
from support import ABEAM, finish_round, reach, said

SPAWNING = """
on round_start when round == 1:
    spawn("Gunboat", "blue", "sixth-rate", square_at(2, 2), "east")
    spawn("Gunboat", "blue", "sixth-rate", square_at(2, 4), "east")
"""


def test_ships_that_share_a_name_can_be_told_apart(rule):
    game = orlop.new_game(ABEAM, rules=[rule("boats", SPAWNING)], seed=1)
    prompts = []
    while game.pending[0].kind == "maneuver" and game.pending[0].side == "blue":
        prompts.append(game.pending[0].prompt)
        game.decide(game.pending[0], game.pending[0].default)
    finish_round(game)
    assert prompts[1:] == ["Choose a maneuver for Gunboat.", "Choose a maneuver for Gunboat #4."]
    assert "Gunboat #4 joins the battle at 2,4." in said(game)
    view = game.view()
    assert [card["title"] for card in view["scene"]["cards"]][2:] == ["Gunboat", "Gunboat #4"]
    assert view["units"]["Gunboat #4"]["name"] == "Gunboat"


def test_a_target_is_told_from_its_namesake():
    ships = [("Hunter", "Hunter", "blue", 5), ("old", "Hope", "red", 3), ("new", "Hope", "red", 7)]
    text = "ruleset: ship-of-the-line\nmap: {tiles: [1, 1]}\nwind: north\nships:\n" + "".join(
        f"  - {{id: {id}, name: {name}, side: {side}, hull: third-rate, at: [5, {row}], "
        "facing: east}\n"
        for id, name, side, row in ships
    )
    game = orlop.new_game(orlop.Source("hopes.yaml", text), seed=1)
    reach(game, "fire", "blue")
    labels = " ".join(each["label"] for each in game.view("blue")["decisions"][0]["previews"])
    assert "Hope (old)" in labels
    assert "Hope (new)" in labels
