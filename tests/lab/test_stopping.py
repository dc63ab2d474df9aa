"""The intervals of `orlop balance` hold although the games decide when to stop."""

from collections import defaultdict

import pytest

from orlop_apps.lab.balancing import stopping
from orlop_apps.lab.balancing.stopping import Rate


def coverage(chance, least):
    """Exactly, for games that give 1 with this chance and otherwise 0."""
    going, covered, games = {0: 1.0}, 0, 0
    while going:
        games += 1
        after = defaultdict(float)
        for wins, weight in going.items():
            after[wins] += weight * (1 - chance)
            after[wins + 1] += weight * chance
        going = {wins: weight for wins, weight in after.items() if weight > 1e-7}
        for wins in list(going) if stopping.is_look(games) else ():
            if stopping.is_settled([rate := Rate(least, games, wins, wins)]):
                interval = rate.estimate()
                covered += going.pop(wins) * (interval["low"] <= chance <= interval["high"])
    return covered


@pytest.mark.parametrize("least", [0, -1])
def test_the_true_rate_is_covered_95_times_in_100(least):
    chances = (0.001, 0.03, 0.06, 0.1156, 0.1704, 0.1818, 0.2199, 0.2735, 0.5)
    assert 0.95 <= min(coverage(chance, least) for chance in chances) < 0.97


def test_the_usual_interval_would_not_do(monkeypatch):
    monkeypatch.setattr(stopping, "_Z", 1.96)
    monkeypatch.setattr(stopping, "_PADDING", 0)
    assert coverage(0.08, 0) < 0.93
