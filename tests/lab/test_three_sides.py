"""`orlop balance` on a game for three, in which a lottery with known odds picks the winner."""

import pytest

from auction import registry
from orlop import Source
from orlop_apps.lab import balance

MARKET = Source(
    "market.yaml",
    """\
ruleset: auction
traders: [ann, bob, cy]
round_limit: 1
special_rules: |
  rule lottery:
      for auction
      param bob = 33 in 0..100
      param cy = 33 in 0..100
      on game_end:
          let luck = roll d100 as luck
          award("bob" if luck <= bob else "cy" if luck > 100 - cy else "ann", 50)
""",
)


@pytest.fixture(autouse=True)
def _auction_installed(monkeypatch):
    plugins = registry()
    for module in ("orlop._formats.scenario", "orlop_apps.lab.batches"):
        monkeypatch.setattr(f"{module}.installed", lambda: plugins)


def market(bob, cy):
    return Source(MARKET.name, f"{MARKET.text}params: {{lottery.bob: {bob}, lottery.cy: {cy}}}\n")


@pytest.mark.parametrize(
    ("bob", "cy", "verdict"),
    [
        (33, 33, "This scenario is fair: no side wins clearly more often."),
        (50, 25, "This scenario favours the Bob side."),
        (40, 20, "This scenario handicaps the Cy side."),
    ],
)
def test_a_scenario_is_fair_only_if_no_side_is_ahead_or_behind(bob, cy, verdict):
    found = balance(market(bob, cy), seed=1, jobs=1)
    assert found.sentences[0] == verdict
    assert found.figures["fair"] == ("is fair" in verdict)


def test_a_change_that_two_sides_gain_by_is_said_to_handicap_the_third():
    found = balance(market(33, 33), params={"lottery.bob": 45, "lottery.cy": 10}, seed=1, jobs=1)
    assert found.sentences[0].endswith("handicaps the Cy side.")


def test_the_fairest_setting_gives_each_side_a_third():
    found = balance(market(33, 0), even="lottery.cy=5,33,60", seed=1, jobs=1).figures
    assert (found["even"]["value"], found["fair"]) == ("33", True)
