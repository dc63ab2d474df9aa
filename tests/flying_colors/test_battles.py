from functools import cache

import pytest

import orlop
from orlop._registry import installed
from support import EVERY_MIX

SCENARIOS = sorted(id for id in installed().scenarios() if id.startswith("flying-colors/"))


@cache
def prepared(id, *without):
    return orlop.prepare(id, without=without)


def shots(game):
    return sum(" fires to " in entry["text"] for entry in game.view()["log"])


def test_the_book_s_fleet_actions_and_duels_are_all_there():
    printed = [id for id in SCENARIOS if id != "flying-colors/duel"]
    duels = [id for id in printed if prepared(id).opening.duel]
    assert (len(printed) - len(duels), len(duels)) == (17, 37)


@pytest.mark.parametrize("id", SCENARIOS)
def test_novices_close_and_fight_to_a_result(id):
    game = orlop.new_game(prepared(id), players="novice", seed=1)
    assert game.over
    assert shots(game)


@pytest.mark.parametrize("id", SCENARIOS if EVERY_MIX else SCENARIOS[::3])
def test_random_players_reach_a_result_with_every_rule_on(id):
    assert orlop.new_game(id, players="random", rules=["all"], seed=2).over


def test_a_hex_with_a_leading_zero_is_read_as_typed(write):
    scenario = """
        ruleset: flying-colors
        year: 1812
        wind: 1
        ships:
          - {name: Wasp, side: american, at: 0712}
          - {name: Frolic, side: british, at: 0809}
    """
    units = orlop.new_game(write("zero.yaml", scenario), seed=1).view()["units"]
    assert [ship["at"] for ship in units.values()] == ["0712", "0809"]


def test_a_hand_of_cards_is_hidden_from_the_other_side():
    game = orlop.new_game("flying-colors/wasp-frolic", seed=1)
    while game.pending[0].kind != "card":
        game.decide(game.pending[0], game.pending[0].default)
    for side in game.sides:
        assert sum("Your hand" in entry["text"] for entry in game.view(side)["log"]) == 1
        assert str(game.view(side)).count("initiative-cards.hand") == 1


def test_a_saved_battle_replays_to_the_same_end(cli):
    game = orlop.new_game("flying-colors/lake-erie", players="novice", rules=["all"], seed=3)
    game.save("erie.json")
    assert orlop.load("erie.json").digest() == game.digest()
    assert cli("replay", "erie.json").exit_code == 0


def story(id, players, seed, without=()):
    game = orlop.new_game(prepared(f"flying-colors/{id}", *without), players=players, seed=seed)
    return [entry["text"] for entry in game.view()["log"]], game.result.winner


@pytest.mark.parametrize(
    ("id", "rule"),
    [
        ("flamborough-head", "alliance"),
        ("flamborough-head", "jones-and-pearson"),
        ("flamborough-head", "moonlight"),
        ("flamborough-head", "no-carronades"),
        ("guernsey", "british-initiative"),
        ("halifax", "boston-apart"),
        ("halifax", "jury-rig"),
        ("hebrus-etoile", "shore-fire"),
        ("kingston-harbor", "kingston"),
        ("lake-erie", "british-initiative"),
        ("lissa", "amphion-carronades"),
        ("lissa", "british-initiative"),
        ("phoebe-essex", "phoebe-carronades"),
        ("surveillante-quebec", "no-carronades"),
        ("valcour-island", "hospital-ship"),
    ],
)
def test_a_special_rule_changes_its_battle(id, rule):
    assert any(
        story(id, players, seed) != story(id, players, seed, [rule])
        for seed in range(6)
        for players in ("novice", "random")
    )


def test_the_amphion_s_howitzer_changes_her_battle():
    assert any(
        story("lissa", "captain", seed) != story("lissa", "captain", seed, ["howitzer"])
        for seed in range(6)
    )


def test_the_alliance_is_american_again_when_the_fleets_count_their_losses():
    sides = {"activation": set(), "victory": set()}

    def watch(game):
        if game.phase in sides:
            sides[game.phase].add(game.view(since=10_000)["units"]["Alliance"]["side"])

    orlop.new_game("flying-colors/flamborough-head", players="novice", seed=3, watch=watch)
    assert sides == {"activation": {"american", "british"}, "victory": {"american"}}
