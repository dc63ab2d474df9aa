import pytest

from orlop_apps.terminal.screen import _how_it_ended


@pytest.mark.parametrize(
    ("winner", "red", "blue", "words"),
    [
        ("red", 3, 1, ", 3 to 1 on points, after round 4."),
        (None, 2, 2, ", 2 to 2 on points, after round 4."),
        ("red", 1, 1, ", after round 4. Points did not decide it: Red 1, Blue 1."),
        ("red", 1, 3, ", after round 4. Points did not decide it: Red 1, Blue 3."),
        (None, 12, 9.5, ", after round 4. Points did not decide it: Red 12, Blue 9.5."),
    ],
)
def test_a_result_is_on_points_only_if_the_points_agree_with_it(winner, red, blue, words):
    assert (
        _how_it_ended({"winner": winner, "score": {"red": red, "blue": blue}, "rounds": 4}) == words
    )
