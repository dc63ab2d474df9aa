"""The short cuts that make the game and its captain quick give the answers of the long way."""

import random

from orlop.geometry.open_table import shapes
from orlop_rulesets.form_line_of_battle.clearance import would_be_within, would_overlap
from orlop_rulesets.form_line_of_battle.model import Ship
from orlop_rulesets.form_line_of_battle.players import rows


def any_ship(chance):
    return Ship(
        id="a",
        name="a",
        side="blue",
        type="brig",
        crew="average",
        hull=1,
        crew_parties=1,
        at=(chance.randrange(80) / 10, chance.randrange(80) / 10),
        heading=chance.randrange(360),
        length=chance.uniform(1, 7),
        width=chance.uniform(0.5, 5),
    )


def test_two_bases_meet_just_when_their_outlines_do():
    chance = random.Random(1)
    for _ in range(1500):
        one, other, gap = any_ship(chance), any_ship(chance), chance.randrange(4)
        outlines = one.outline, other.outline
        assert would_overlap(one, one.pose, other) == shapes.overlap(*outlines)
        assert would_be_within(one, one.pose, other, gap) == (shapes.gap(*outlines) <= gap)


def test_the_greatest_of_rows_is_right_for_every_pair_of_numbers():
    one = bytes(number for number in range(128) for _ in range(128))
    other = bytes(range(128)) * 128
    best = rows.greatest(map(rows.as_integer, (one, other)), rows.top_bits(len(one)))
    assert best == rows.as_integer(bytes(map(max, one, other)))
