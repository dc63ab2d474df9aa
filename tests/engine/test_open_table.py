import math
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from orlop.geometry.open_table import plane, shapes
from orlop.geometry.open_table.courses import Leg, Mover, move_together, track, travel
from orlop.geometry.open_table.plane import Arc, Pose
from orlop.geometry.open_table.shapes import Base

BASE = Base(8, 4)
lengths = st.integers(0, 600).map(lambda millimetres: millimetres / 10)
points = st.tuples(lengths, lengths)
poses = st.builds(Pose, points, st.integers(0, 359))
courses = st.lists(st.builds(Leg, st.integers(-5, 25), st.integers(-120, 120)), max_size=3)


def test_a_distance_is_exact_at_the_limit_of_a_range():
    assert plane.distance((0.1, 0.2), (3.1, 4.2)) == 5
    assert plane.distance((0, 0), (5, 0.1)) == 5.1


def test_an_arc_holds_both_its_edges_and_may_span_the_front():
    pose = Pose((10, 10), 90)
    assert [Arc(-45, 45).holds(pose, at) for at in [(20, 0), (20, 20), (20, 20.5)]] == [
        True,
        True,
        False,
    ]
    assert Arc(45, 135).mirrored().holds(pose, (10, 0))
    assert Arc(-180, 180).holds(pose, (0, 10))


def test_no_sine_is_near_enough_to_a_half_for_noise_to_round_it():
    scaled = (math.sin(math.radians(degrees)) * 2**20 for degrees in range(360))
    assert min(abs(sine % 1 - 0.5) for sine in scaled) > 1e-4


def test_a_quarter_of_a_turning_circle_ends_a_radius_ahead_and_a_radius_across():
    start = Pose((50, 50), 0)
    assert travel(start, [Leg.through(90, 10)]) == ((60, 40), 90)
    assert travel(start, [Leg.on_circle(15.7, -10)]) == ((40, 40), 270)
    assert travel(start, [Leg(0, 180), Leg(-5)]) == ((50, 45), 180)


@given(poses, courses)
def test_a_mirrored_course_ends_in_the_mirrored_place(start, legs):
    def mirror(pose):
        return Pose((round(100 - pose.at[0], 1), pose.at[1]), -pose.heading % 360)

    opposite = [Leg(leg.length, -leg.turn) for leg in legs]
    assert list(map(mirror, track(start, legs))) == track(mirror(start), opposite)


def test_bases_that_touch_do_not_overlap_and_a_grazing_line_is_clear():
    one, beside = BASE.at(Pose((10, 10), 0)), BASE.at(Pose((14, 10), 0))
    assert (shapes.overlap(one, beside), shapes.gap(one, beside)) == (False, 0)
    assert shapes.overlap(one, BASE.at(Pose((13.9, 10), 0)))
    assert shapes.clear_line((12, 0), (12, 20), [one])
    assert not shapes.clear_line((11.9, 0), (11.9, 20), [one])
    assert shapes.nearest_point(one, (30, 11)) == (12, 11)


@pytest.mark.parametrize(
    ("origin", "face"),
    [((10, 0), "front"), ((11, 30), "back"), ((0, 9), "left"), ((14, 2), "right"), ((10, 9), None)],
)
def test_a_line_to_the_centre_enters_by_one_face(origin, face):
    assert shapes.face_crossed(BASE.at(Pose((10, 10), 0)), origin, (10, 10)) == face


def test_two_that_meet_head_on_both_stop_short():
    ends = move_together(
        {
            "a": Mover(BASE, Pose((0, 0), 90), [Leg(20)]),
            "b": Mover(BASE, Pose((20, 0), 270), [Leg(20)]),
        }
    )
    assert [(end.pose.at, end.share, end.struck) for end in ends.values()] == [
        ((6, 0), 0.3, ("b",)),
        ((14, 0), 0.3, ("a",)),
    ]


def test_a_piece_halts_where_it_is_told_to():
    mover = Mover(BASE, Pose((0, 0), 90), [Leg(20)])
    (end,) = move_together({"a": mover}, halts=lambda id, pose: pose.at[0] >= 5).values()
    assert (end.pose.at, end.halted) == ((5, 0), True)


@given(st.lists(st.builds(Mover, st.just(BASE), poses, courses), min_size=2, max_size=5))
def test_moving_together_makes_no_overlap_whatever_the_order(movers):
    movers = dict(zip("abcde", movers, strict=False))
    ends = move_together(movers)
    backwards = move_together(dict(reversed(movers.items())))
    assert {id: end.track for id, end in ends.items()} == {
        id: end.track for id, end in backwards.items()
    }
    for one, other in combinations(movers, 2):
        began = shapes.overlap(BASE.at(movers[one].start), BASE.at(movers[other].start))
        assert began or not shapes.overlap(BASE.at(ends[one].pose), BASE.at(ends[other].pose))
