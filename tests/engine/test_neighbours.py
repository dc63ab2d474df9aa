"""The quick ways to find what is near agree with looking at everything."""

from itertools import combinations
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from orlop.geometry import hexes, squares
from orlop.geometry.open_table import neighbours, shapes
from orlop.geometry.open_table.pieces import Piece
from orlop.geometry.open_table.plane import distance

lengths = st.integers(-200, 1200).map(lambda millimetres: millimetres / 10)
points = st.tuples(lengths, lengths)
sizes = st.integers(5, 300).map(lambda millimetres: millimetres / 10)
named = dict.fromkeys(("id", "name", "side"), st.just("any"))
pieces = st.lists(
    st.builds(Piece, at=points, heading=st.integers(0, 359), length=sizes, width=sizes, **named),
    max_size=12,
)
any_square = st.tuples(st.integers(1, 9), st.integers(1, 9))
any_hex = st.builds(hexes.hex_at, *[st.integers(-1, 12) | st.integers(92, 99)] * 2)


@given(pieces, points, points)
def test_no_base_that_a_line_crosses_is_missed(pieces, start, end):
    crossed = {piece for piece in pieces if shapes.crosses(start, end, piece.outline)}
    assert crossed <= set(neighbours.along(pieces, start, end))
    assert crossed <= set(neighbours.near(pieces, 0, start, end))


@given(pieces, points)
def test_the_nearest_piece_is_the_first_of_the_nearest(pieces, point):
    wanted = pieces[::2]
    best = min(wanted, key=lambda piece: distance(point, piece.at), default=None)
    assert neighbours.nearest(pieces, point, wanted.__contains__) is best


@given(st.lists(points, max_size=12), st.integers(0, 40))
def test_every_close_pair_is_found_once_and_in_order(points, reach):
    def close(pair):
        return distance(points[pair[0]], points[pair[1]]) <= reach

    everything = combinations(range(len(points)), 2)
    found = neighbours.close_pairs(points, reach)
    assert list(filter(close, found)) == list(filter(close, everything))


def test_what_is_far_off_is_left_out():
    line = [
        Piece(id="any", name="any", side="any", at=(20.0 * n, 0.0), length=4, width=2)
        for n in range(50)
    ]
    assert neighbours.near(line, 20, (100, 0)) == line[4:7]
    assert list(neighbours.along(line, (90, -10), (110, 10))) == [line[5]]
    assert neighbours.close_pairs([piece.at for piece in line], 5) == []


@given(st.lists(any_hex), st.integers(0, 8), any_hex)
def test_the_things_within_reach_of_a_hex_are_exactly_those(places, reach, centre):
    things = [SimpleNamespace(at=at) for at in places]
    expected = [thing for thing in things if hexes.distance(centre, thing.at) <= reach]
    assert hexes.within(things, reach, centre) == expected


@given(
    st.lists(any_square),
    st.sets(st.sampled_from(squares.DIRECTIONS)),
    st.integers(1, 9),
    any_square,
)
def test_a_crowd_finds_what_lies_in_some_directions(places, directions, reach, centre):
    expected = [
        at
        for at in places
        if squares.bearing(centre, at) in directions and squares.distance(centre, at) <= reach
    ]
    assert squares.Crowd(places, places).towards(directions, reach, centre) == expected
