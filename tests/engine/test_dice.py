from collections import Counter

from auction import auction, sold
from orlop import Rule
from orlop.kit import Streams
from support import answer, said


def test_the_dice_are_pinned_for_every_python_version():
    assert Streams("dice 1", {}).roll("Hunter", "gun", 6, 8) == [3, 3, 2, 2, 5, 3, 3, 4]


def test_a_stream_is_the_same_however_it_is_split_or_resumed():
    whole = Streams("seed", {}).roll("a", "b", 20, 200)
    streams, pieces = Streams("seed", {}), []
    for count in (1, 40, 2, 0, 57, 100):
        pieces += streams.roll("a", "b", 20, count)
        streams = Streams("seed", streams.drawn) if count > 2 else streams
    assert pieces == whole


def test_a_die_is_fair():
    counts = Counter(Streams("seed", {}).roll("a", "b", 6, 60_000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 10_000) ** 2 / 10_000 for count in counts.values()) < 20.5  # p = 0.001


def test_a_new_rules_dice_do_not_disturb_the_others():
    noisy = Rule("noisy", "auction")
    noisy.on(sold)(lambda market, trader: market.roll(trader, "noise", 6, 3))
    assert said(auction(players="random")) == said(auction(noisy, players="random"))


def test_people_can_type_in_real_dice():
    game = auction(real_dice=True, players={"bob": "random", "cy": "random"})
    answer(game, "bid", 1)
    (die,) = game.pending
    assert (die.kind, die.options, die.prompt) == (
        "die",
        [1, 2, 3, 4, 5, 6],
        "Roll a d6 for ann (haggling).",
    )
    game.decide(die, 4)
    assert "ann haggles 4." in said(game)
    assert game.round == 2
