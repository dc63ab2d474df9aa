from hypothesis import given
from hypothesis import strategies as st

from orlop.geometry import hexes

places = st.builds(hexes.hex_at, st.integers(20, 60), st.integers(20, 60))
headings = st.sampled_from(hexes.HEADINGS)


@given(places, headings, st.integers(1, 15))
def test_a_straight_run_is_as_long_as_its_steps_and_dead_ahead(start, heading, steps):
    end = hexes.stepped(start, heading, steps)
    assert hexes.distance(start, end) == steps
    assert hexes.ahead_and_abeam(start, heading, end) == (2 * steps, 0)
    assert hexes.stepped(end, hexes.turned(heading, 3), steps) == start
    assert hexes.between(start, end) == [
        (hexes.stepped(start, heading, each),) for each in range(1, steps)
    ]


def test_a_line_along_an_edge_touches_both_hexes():
    assert [set(each) for each in hexes.between("1010", "1210")] == [{"1109", "1110"}]
