"""What a side can learn of the other's hand, and what it makes up when it looks ahead."""

from collections import Counter

import pytest

import orlop
from orlop import Player
from support import answer, said

PLAIN = ["repeaters"] * 3
SPECIAL = (
    ["repeaters", "repel-boarders", "fire-as-she-bears"],
    ["repeaters"] + 2 * ["dont-give-up-the-ship"],
    ["repeaters", "master-gunner", "critical-hit"],
)
FOG = """
    rule fog:
        for flying-colors
        forbid see when all(distance(ship, own) > 2 for own in ships where own.side == side):
            because "of the fog"
"""


class Nines:
    def roll(self, owner, purpose, sides, count):
        return [min(9, sides)] * count


def ships(enemy="1109", **keys):
    return (
        {"name": "Castor", "side": "blue", "at": "1010"},
        {"name": "Pollux", "side": "red", "at": enemy, **keys},
    )


def seen_by_blue(game):
    """Blue's view at each decision of a game in which Red fires, but plays no card as an event."""
    views = []
    while not game.over:
        views.append(game.view("blue"))
        decision = game.pending[0]
        choices = {"defensive_fire": "hull", "fight_on": False}
        game.decide(decision, choices.get(decision.kind, decision.default))
    return views


@pytest.mark.parametrize("hand", SPECIAL)
@pytest.mark.parametrize("cards", ["initiative-cards", "card-events"])
def test_being_kept_waiting_does_not_show_what_the_enemy_holds(scenario, hand, cards):
    def game(hand):
        rules, deck = [cards, "defensive-fire"], ["master-gunner"] * 3 + hand
        path = scenario(*ships(hull_hits=11, activated=True), rules=rules, stacked_deck=deck)
        return orlop.new_game(path, seed=1, dice=Nines())

    plain = game(PLAIN)
    assert seen_by_blue(plain) == seen_by_blue(game(hand))
    assert "Pollux strikes her colours." in said(plain)


def test_a_discard_is_face_up():
    game = orlop.new_game("flying-colors/duel", players={"red": "novice"}, seed=1)
    while game.pending[0].kind != "discard":
        game.decide(game.pending[0], game.pending[0].default)
    answer(game, "discard", game.pending[0].options[1])
    assert any("The blue side discards" in line for line in said(game, "red"))


def imagined(path, kind, look, seeds=(1,), **options):
    """What `look` finds in the games that Blue imagines at her first decision of a kind."""
    found = []

    def dream(seat, decision):
        def peek(dreamt, later):
            if len(found) < seeds.index(seed) + 1:
                found.append(look(dreamt.board))
            return later.default

        for seed in () if found else seeds:
            peeker = Player("peeker", "", otherwise=peek)
            seat.imagine(decision, decision.default, peeker, rounds=1, seed=seed)
        return decision.default

    dreamer = Player("dreamer", "", {kind: dream}, looks_ahead=True)
    orlop.new_game(path, players={"blue": dreamer, "red": Player("idler", "")}, seed=1, **options)
    return found


def cards(board):
    piles = [("hand", "blue"), ("hand", "red"), ("deck", None), ("discards", None)]
    return [board.rules.slots[f"initiative-cards.{pile}"].get(board, side) for pile, side in piles]


def test_an_imagined_hand_is_dealt_from_the_cards_that_are_not_accounted_for(scenario):
    def guesses(hand):
        deck = ["master-gunner"] * 3 + hand
        path = scenario(*ships("3010"), rules=["initiative-cards"], stacked_deck=deck)
        return imagined(path, "helm", cards, seeds=(1, 2, 3))

    found = guesses(PLAIN)
    assert found == guesses(SPECIAL[0])
    assert len({tuple(theirs) for _, theirs, _, _ in found}) > 1
    for own, theirs, deck, discards in found:
        assert (own, len(theirs)) == (["master-gunner"] * 2, 2)
        cards_in_play = Counter(own + theirs + deck + discards)
        assert (cards_in_play.total(), set(cards_in_play.values())) == (55, {3, 4})


def test_an_unseen_enemy_is_imagined_elsewhere_and_unhurt(scenario, write):
    def guess(**keys):
        def look(board):
            ship = board.units["Pollux"]
            return ship.at, ship.hull_hits, ship.in_action, board.sees("blue", ship)

        return imagined(scenario(*ships(**keys)), "helm", look, rules=[write("fog.rules", FOG)])

    ((at, *rest),) = guess(enemy="2010", hull_hits=5)
    assert [(at, *rest)] == guess(enemy="3020")
    assert rest == [0, True, False]


def test_an_unseen_enemy_does_not_shape_where_a_ship_may_begin(scenario, write):
    def offered(at):
        enemy = {"name": "Pollux", "side": "red", "at": at}
        path = scenario(enemy, {"name": "Castor", "side": "blue", "area": "a"})
        game = orlop.new_game(path, rules=[write("fog.rules", FOG)], seed=1)
        places = game.pending[0].options
        answer(game, "place", "0404")
        return places, game.pending[0].default

    assert offered("0102") == offered("3030")
