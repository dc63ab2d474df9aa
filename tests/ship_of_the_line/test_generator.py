from collections import Counter

import pytest
import yaml

import orlop
from orlop import Source
from orlop._formats.generation import scenario_text
from orlop._registry import installed
from orlop.kit import Brief


def generated(seed, **wishes):
    registry = installed()
    return registry.generate(registry.ruleset("ship-of-the-line"), Brief(registry, seed, wishes))


def prepared(scenario):
    return orlop.prepare(Source("generated.yaml", scenario_text(scenario)))


@pytest.mark.parametrize("batch", range(8))
def test_two_hundred_generated_scenarios_play_to_a_result(batch):
    for seed in range(batch * 25, (batch + 1) * 25):
        assert orlop.new_game(
            prepared(generated(seed)), seed=seed, players="novice", record=False
        ).over


def test_the_steps_come_up_as_often_as_the_tables_say():
    games = 1200
    counts = Counter()
    for scenario in map(generated, range(games)):
        counts.update(scenario["title"].split()[1:2])
        counts.update(
            [
                min(scenario["budget"].values()),
                f"{len(scenario['map'].get('coastline', ()))} coasts",
            ]
        )
        counts.update([f"{len(scenario['map'].get('islands', ()))} islands", *scenario["rules"]])
    odds = {
        "meeting": 3 / 6, "raid": 2 / 6, "intercept": 1 / 6, "strong-winds": 1 / 6,
        20: 3 / 6, 50: 2 / 6, 100: 1 / 6,
        "0 coasts": 1 / 2, "1 coasts": 1 / 4, "2 coasts": 1 / 6, "3 coasts": 1 / 12,
        "2 islands": 1 / 4, "4 islands": 5 / 36, "8 islands": 1 / 36,
    }  # fmt: skip
    for outcome, chance in odds.items():
        assert (
            abs(counts[outcome] - games * chance) < 3.5 * (games * chance * (1 - chance)) ** 0.5
        ), outcome
    assert counts["harbours"] > 0 < counts["estuaries"]


def test_a_raid_finds_twice_the_points_unready():
    scenario = generated(1, objective="raid", points="50")
    (defender,) = scenario["unready_sides"]
    assert (scenario["budget"][defender], sorted(scenario["budget"].values())) == (100, [50, 100])
    assert scenario["zones"][defender]["depth"] == 4


def test_an_intercept_is_won_by_getting_half_the_points_off_the_far_edge():
    scenario = generated(1, objective="intercept", location="deep-sea", points="20")
    runner, chaser = scenario["zones"]
    victors = []
    for maneuver in (1, 2):
        ahead = orlop.Player(
            "runner",
            "",
            {
                "maneuver": lambda seat, choice, first=maneuver: (
                    first if seat.board.round == 1 else 1
                )
            },
        )
        tactics = {"maneuver": lambda seat, choice: 2}
        game = orlop.new_game(
            prepared(scenario),
            seed=1,
            players={runner: ahead, chaser: orlop.Player("circler", "", tactics)},
        )
        victors.append(game.result.honours["tactical"])
    assert victors == [runner, chaser]


def test_the_command_writes_the_same_file_for_the_same_seed(cli, write):
    one, two = (cli("generate", "ship-of-the-line", "--seed", 7).stdout for _ in range(2))
    assert one == two
    assert yaml.safe_load(one) == generated(7)
    assert cli("check", write("made.yaml", one)).exit_code == 0


@pytest.mark.parametrize(
    ("wish", "message"),
    [("objective=rade", "'raid'"), ("points=1", "from 2 to"), ("pionts=9", "'points'")],
)
def test_a_bad_wish_is_refused(cli, wish, message):
    result = cli("generate", "ship-of-the-line", "--set", wish)
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_a_force_is_not_over_budget_for_losing_its_green_crews():
    green = next(each for each in map(generated, range(50)) if "green-crew" in each["rules"])
    green["budget"] = dict.fromkeys(green["budget"], 1)
    setup = orlop.prepare(Source("generated.yaml", scenario_text(green)), without=["green-crew"])
    assert orlop.new_game(setup).pending
