import json
from pathlib import Path

import pytest

from orlop._game.campaigns import Campaign
from orlop._registry import installed
from support import CAMPAIGN_FILE as FILE
from support import ROOT, fight, reach

FIRST_BATTLE = """
ruleset: ship-of-the-line
title: First blood
rules: [advanced]
round_limit: 1
ships:
  - {name: Hunter, side: blue, hull: sixth-rate, at: [4, 5], facing: north,
     player: Ann, carronades: {port: 2}}
  - {name: Quarry, side: red, hull: first-rate, at: [6, 5], facing: north,
     crew: veteran, officers: [surgeon]}
  - {name: Martello, side: red, hull: fort, at: [9, 9]}
special_rules: |
  rule gift:
      for ship-of-the-line
      on round_start:
          lose_maneuver(ships[1], 1)
          inflict(ships[1], 1)
          capture(ships[2])
"""


@pytest.fixture
def begin(cli, write):
    def begin(*options):
        result = cli(
            "campaign", "new", FILE, write("first.yaml", FIRST_BATTLE), "--seed", 1, *options
        )
        assert result.exit_code == 0, result.stderr
        Path("first.yaml").unlink()

    return begin


def opening():
    return Campaign.read(FILE).take_up_battle(installed(), FILE, "human")


def test_prize_money_refits_and_replacements_carry_into_the_next_battle(cli, begin):
    begin()
    fight(train="veteran", hire="gunner", buy_back=True)
    shown = json.loads(cli("campaign", "show", FILE, "--json").stdout)
    assert shown["purses"] == {"Ann": 24 * 1.25 - 2.5 - 10, "red": -5}
    game = opening()
    hunter, quarry = game.view()["units"].values()
    assert (hunter["crew"], hunter["officers"], hunter["damage"]) == ("veteran", ["gunner"], 0)
    assert (hunter["state"]["carronades.carronades"], hunter["state"]["prize-money.player"]) == (
        {"port": 2},
        "Ann",
    )
    assert (quarry["hull"], quarry["status"], quarry["crew"], quarry["officers"]) == (
        "first-rate",
        "afloat",
        "regular",
        ["surgeon"],
    )
    assert game.view()["state"]["prize-money.purses"] == shown["purses"]
    assert "gift" not in game.rules


def test_house_rules_stay_on_with_their_settings_after_their_files_are_gone(begin, write):
    recipe = write(
        "lasting-damage.rules", (ROOT / "docs/cookbook/lasting-damage.rules").read_text()
    )
    begin("--rule", recipe, "--set", "lasting-damage.repairs=0", "--without", "raking")
    Path(recipe).unlink()
    fight()
    game = opening()
    reach(game, "maneuver")
    assert "raking" not in game.rules
    assert "lost maneuvers: ahead one (1)" in " ".join(game.view()["scene"]["cards"][0]["notes"])


def test_a_battle_can_be_left_and_taken_up_again(cli, begin):
    begin("--seat", "blue=human")
    left = cli("campaign", "play", FILE, typed="\nquit\n")
    assert "orlop campaign play war.json" in left.stderr
    assert "under way" in cli("campaign", "show", FILE).stdout
    finished = cli("campaign", "play", FILE, typed="veteran\n" + "\n" * 5)
    assert "Hunter takes on a veteran crew, for 2.5." in finished.stdout
    assert [battle["winner"] for battle in Campaign.read(FILE).history] == ["blue"]


def test_the_computer_fights_battle_after_battle(cli, begin):
    begin("--players", "novice")
    for _ in range(6):
        report = json.loads(cli("campaign", "play", FILE, "--json").stdout)
    assert (len(report["battles"]), report["under_way"]) == (6, False)
    assert len({battle["title"] for battle in report["battles"]}) > 2


def test_a_campaign_file_is_never_written_over(cli, begin):
    begin()
    text = FILE.read_text()
    for command in (
        ["campaign", "new", FILE, "ship-of-the-line/nile"],
        ["resume", FILE],
        ["play", "ship-of-the-line/nile", "--save", FILE],
    ):
        assert cli(*command).exit_code == 2
    assert FILE.read_text() == text


def test_a_side_with_only_a_fort_cannot_campaign(cli, write):
    text = FIRST_BATTLE.replace("Quarry, side: red", "Quarry, side: blue")
    result = cli("campaign", "new", FILE, write("first.yaml", text))
    assert (result.exit_code, "nothing that could go on" in result.stderr) == (2, True)


def test_each_battle_rolls_its_own_weather(begin):
    begin("--rule", "strong-winds")
    fight()
    assert {"strong-winds" in fight().rules for _ in range(4)} != {True}
