"""Following a game: its lulls and its ending, in a ruleset that has nothing to do with ships."""

from attrs import evolve

import orlop
from auction import AUCTION, registry, sold
from orlop._game import account_of_game
from orlop.kit import Commentary
from support import ABEAM

SALES = Commentary(
    action="sold",
    action_in_words="a sale",
    loss="sold",
    fate=lambda market, trader: f"{trader.id} paid",
    ending=lambda market, fates: fates[-1],
    endings={"bob paid": "when Bob has paid"},
)


def account(**changes):
    def selling(market):
        if market.round in (3, 4, 9):
            sold(market, market.units["bob"])

    ruleset = evolve(AUCTION, phases={"selling": selling}, round_limit=10, **changes)
    scenario = orlop.Source("market.yaml", "ruleset: auction\ntraders: [ann, bob]")
    return account_of_game(orlop.prepare(scenario, registry=registry(ruleset=ruleset)), 1, "random")


def test_a_ruleset_says_what_counts_as_action():
    game = account(commentary=SALES)
    assert (game.approach, game.lull, game.ending) == (2, 4, "round limit")


def test_a_game_that_finishes_in_its_last_round_has_not_timed_out():
    game = account(commentary=SALES, finished=lambda market: market.round == 10)
    assert game.ending == "bob paid"


def test_with_no_commentary_no_game_has_a_lull():
    game = account(finished=lambda market: market.round == 8)
    assert (game.approach, game.lull, game.ending) == (0, 0, "finished")


def test_following_a_game_does_not_change_it():
    setup = orlop.prepare(ABEAM, rules="all")
    for seed in range(3):
        played = orlop.new_game(setup, seed=seed, players="captain")
        assert account_of_game(setup, seed, "captain").result == played.result
