"""The quick arithmetic of the open table, against slower ways to the same answers."""

import math
from fractions import Fraction

import shapely
from hypothesis import example, given, settings
from hypothesis import strategies as st

from orlop.geometry.open_table import plane, shapes
from orlop.geometry.open_table.courses import Leg, track, travel
from orlop.geometry.open_table.plane import Pose

INSIDES_MEET = "T********"
# Twentieths of a centimetre, so that half of them must be rounded.
lengths = st.integers(-2_000_000, 2_000_000).map(lambda twentieths: twentieths / 20)
points = st.tuples(lengths, lengths)
poses = st.builds(Pose, points, st.integers(-360, 720))
legs = st.builds(Leg, st.integers(-50, 250).map(lambda mm: mm / 10), st.integers(-120, 120))
# On so small a grid, corners and edges often coincide.
corners = st.tuples(st.integers(0, 5), st.integers(0, 5))


@st.composite
def outlines(draw):
    ring = draw(st.lists(corners, min_size=3, max_size=7))
    x, y = draw(corners)
    ring.sort(key=lambda at: math.atan2(at[1] - y - 0.3, at[0] - x - 0.4), reverse=x < y)
    return tuple(ring) if shapes.is_simple(tuple(ring)) else shapes.box((x, y), (x + 2, y + 1))


@given(points, points)
def test_a_distance_is_the_least_whole_millimetre_that_reaches(one, other):
    square = sum(round((b - a) * 10) ** 2 for a, b in zip(one, other, strict=True))
    found = round(plane.distance(one, other) * 10)
    assert found**2 >= square
    assert not found or (found - 1) ** 2 < square


def test_a_distance_is_exact_far_beyond_any_table():
    assert plane.distance((0, 0), (10**9, 0.1)) == 10**9 + 0.1


@given(poses, lengths, lengths)
def test_an_offset_is_what_exact_fractions_give(pose, ahead, right):
    def sine(degrees):
        return Fraction(round(math.sin(math.radians(degrees % 360)) * 2**20), 2**20)

    def moved(start, by):
        whole = math.floor(abs(by) + Fraction(1, 2))
        return (round(start * 10) + (whole if by > 0 else -whole)) / 10

    forward, sideways = round(ahead * 10), round(right * 10)
    sin, cos = sine(pose.heading), sine(pose.heading + 90)
    assert plane.offset(pose, ahead, right) == (
        moved(pose.at[0], forward * sin + sideways * cos),
        moved(pose.at[1], sideways * sin - forward * cos),
    )


@given(poses, st.lists(legs, max_size=3), st.integers(1, 9))
def test_a_track_is_even_shares_of_its_course(start, course, strides):
    shares = [travel(start, course, stride / strides) for stride in range(strides + 1)]
    assert track(start, course, strides) == shares


@given(outlines(), outlines(), corners, corners)
def test_shapes_meet_where_shapely_says_that_they_do(one, other, start, end):
    polygon = shapely.Polygon(one)
    assert shapes.holds(one, start) == shapely.intersects_xy(polygon, *start)
    assert shapes.overlap(one, other) == polygon.relate_pattern(
        shapely.Polygon(other), INSIDES_MEET
    )
    assert shapes.overlap(one, one[::-1])
    assert shapes.crosses(start, end, one) == (
        start != end and polygon.relate_pattern(shapely.LineString([start, end]), INSIDES_MEET)
    )


def in_millimetres(outline):
    return shapely.Polygon([(round(x * 10), round(y * 10)) for x, y in outline])


def to_a_millimetre(length):
    return round(round(length, 6)) / 10


table_points = st.tuples(*[st.integers(0, 300).map(lambda mm: mm / 10)] * 2)
bases = st.builds(
    lambda at, heading: shapes.Base(7.5, 3.5).at(Pose(at, heading)),
    table_points,
    st.integers(0, 359),
)


@settings(max_examples=500)
@given(st.lists(corners, min_size=3, max_size=7))
@example([(0, 0), (2, 0), (2, 2), (1, 0), (0, 2)])  # A corner rests on another edge.
@example([(0, 0), (2, 0), (2, 0), (2, 2), (0, 0)])  # Corners are given twice.
@example([(0, 0), (1, 1), (2, 2)])
def test_an_outline_is_simple_if_shapely_calls_it_valid(ring):
    assert shapes.is_simple(tuple(ring)) == shapely.Polygon([*ring, ring[0]]).is_valid


@settings(max_examples=300)
@given(bases | outlines(), bases | outlines())
def test_a_gap_is_the_one_that_shapely_measures(one, other):
    measured = in_millimetres(one).distance(in_millimetres(other))
    assert shapes.gap(one, other) == to_a_millimetre(measured)


@settings(max_examples=300)
@given(bases | outlines(), table_points | corners)
def test_a_nearest_point_is_the_one_that_shapely_finds(outline, origin):
    start = shapely.Point(*(round(each * 10) for each in origin))
    found = shapely.shortest_line(in_millimetres(outline), start).coords[0]
    assert shapes.nearest_point(outline, origin) == tuple(map(to_a_millimetre, found))
