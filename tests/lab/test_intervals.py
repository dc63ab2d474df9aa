"""The intervals cover a known figure about 95% of the time."""

import random

import pytest

from orlop_apps.lab.intervals import Mean, paired_change, proportion

TRIALS = 2000


def coverage(truth, interval):
    luck = random.Random(1)
    figures = [interval(luck) for _ in range(TRIALS)]
    return sum(each["low"] <= truth <= each["high"] for each in figures) / TRIALS


@pytest.mark.parametrize("share", [0.08, 0.5, 0.8])
def test_a_win_rate_is_covered(share):
    def interval(luck):
        return proportion(sum(luck.random() < share for _ in range(150)), 150)

    assert 0.93 < coverage(share, interval) < 0.97


@pytest.mark.parametrize(("gain", "loss"), [(0.25, 0.15), (0.1, 0), (0.05, 0.05)])
def test_a_paired_change_is_covered(gain, loss):
    def interval(luck):
        draws = [luck.random() for _ in range(200)]
        return paired_change(sum(n < gain for n in draws), sum(n > 1 - loss for n in draws), 200)

    assert 0.93 < coverage(gain - loss, interval) < 0.97


@pytest.mark.parametrize("games", [2, 5, 8, 60])
def test_a_mean_is_covered_however_few_the_games(games):
    def interval(luck):
        mean = Mean()
        for _ in range(games):
            mean.add(luck.gauss(30, 9))
        return mean.estimate()

    assert 0.93 < coverage(30, interval) < 0.97


def test_one_game_gives_no_interval():
    mean = Mean()
    mean.add(3)
    assert mean.estimate() == {"estimate": 3, "low": None, "high": None}
