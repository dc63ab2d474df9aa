"""`orlop balance`, as an author runs it. Most games here are lotteries, whose odds are known."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import orlop
from orlop_apps.lab import balance
from orlop_apps.lab.balancing.fair_setting import SettingSearch
from orlop_apps.lab.balancing.sentences import sentences
from orlop_apps.lab.balancing.until_sure import Balance
from support import ABEAM

LOTTERY = """\
ruleset: ship-of-the-line
title: Lottery
round_limit: 1
map: {size: [30, 30]}
ships:
  - {name: Hunter, side: blue, hull: sloop, at: [8, 8], facing: north}
  - {name: Quarry, side: red, hull: sloop, at: [22, 22], facing: north}
params: {lottery.blue: %d, lottery.drawn: %d}
special_rules: |
  rule lottery:
      for ship-of-the-line
      param blue = 50 in -500..500
      param drawn = 0 in 0..100
      param prize = 1 in 1..9
      param weight = 1.0 in 0.0..9.0
      param idle = 1 in 1..3
      on game_end when (roll d100 as calm) > drawn:
          award("blue" if (roll d100 as luck) <= blue * weight else "red", prize)
"""


@pytest.fixture
def lottery(write):
    """Blue wins so many of each 100 games that are not drawn."""
    return lambda blue=50, drawn=0, name="lottery.yaml": write(name, LOTTERY % (blue, drawn))


@pytest.fixture
def ask(cli):
    def ask(scenario, *arguments):
        options = ("--players", "novice", "--seed", 1, "--jobs", 1, "--json")
        result = cli("balance", scenario, *options, *arguments)
        assert result.exit_code == 0, result.stderr
        found = json.loads(result.stdout)
        assert found.pop("seconds") > 0
        return found

    return ask


@pytest.fixture
def watch(cli):
    def watch(found, why):
        (game,) = (each for each in found["watch"] if each["why"] == why)
        return json.loads(cli(*shlex.split(game["command"])[1:], "--json").stdout)

    return watch


def is_precise(figure):
    return max(figure["high"] - figure["estimate"], figure["estimate"] - figure["low"]) <= 0.05


@pytest.mark.parametrize(
    ("blue", "drawn", "verdict"),
    [
        (50, 0, "This scenario is fair"),
        (32, 0, "This scenario favours the Red side."),
        (82, 0, "This scenario heavily favours the Blue side."),
        (98, 0, "This scenario is one-sided: the Blue side nearly always wins."),
        (90, 70, "Most games of this scenario are drawn. The rest favour the Blue side."),
        (50, 100, "Every game is drawn"),
    ],
)
def test_alone_it_says_how_fair_a_scenario_is_within_5_games_in_100(
    ask, lottery, blue, drawn, verdict
):
    found = ask(lottery(blue, drawn))
    assert found["verdict"][0].startswith(verdict)
    assert found["fair"] == ("is fair" in verdict)
    assert all(map(is_precise, found["win_rate"].values()))
    assert found["win_rate"]["blue"]["estimate"] == pytest.approx(
        blue * (100 - drawn) / 10_000, abs=0.05
    )


def test_a_clear_answer_takes_fewer_games_than_a_close_one(ask, lottery):
    assert (ask(lottery(100))["games"], ask(lottery(50))["games"]) == (100, 440)


def test_a_run_that_is_cut_short_gives_no_verdict_that_it_cannot_support(ask, lottery):
    found = ask(lottery(), "--games", 10)
    assert (found["games"], found["settled"], found["fair"]) == (10, False, False)
    assert found["verdict"][0].startswith("Too few games")
    assert "Play stopped before the answer was within 5 games in 100." in found["warnings"]


def test_a_few_wins_running_do_not_make_a_scenario_one_sided(ask, lottery):
    sides = [ask(lottery(100), "--games", games)["one_sided"] for games in (5, 20)]
    assert sides == [None, "blue"]


def test_the_wins_and_draws_in_100_add_up_to_100(ask, lottery):
    thirds = ask(lottery(), "--games", 1) | {"games": 3, "wins": {"blue": 1, "red": 1}, "draws": 1}
    said = re.findall(r"wins (\d+)|(\d+) are drawn", sentences(thirds)[1])
    assert sorted(int(wins or draws) for wins, draws in said) == [33, 33, 34]


def test_a_rule_file_that_the_scenario_has_on_is_compared_with_none(ask, write, rule):
    gift = rule("gift", 'on game_end:\n    award("red", 9)')
    scenario = write("club/gift.yaml", f"{LOTTERY % (100, 0)}rules: [../{Path(gift).name}]\n")
    found = ask(scenario, "--rule", gift, "--games", 3)
    assert found["label"] == "with gift"
    assert (found["before"]["wins"]["red"], found["after"]["wins"]["red"]) == (0, 3)


def test_a_scenarios_own_tables_are_not_called_a_change(ask, write):
    write("own.yaml", "ruleset: ship-of-the-line\nhull: {sloop: {points: 9}}")
    scenario = write("tabled.yaml", f"{LOTTERY % (50, 0)}tables: [own.yaml]\n")
    assert ask(scenario, "--rule", "fog", "--games", 1)["label"] == "with fog"


def test_a_rule_that_fails_in_play_comes_with_the_command_that_shows_it(cli, lottery, rule):
    faulty = rule("faulty", 'param n = 1 in 0..1\non game_end:\n    award("red", 1 / n)')
    result = cli("balance", lottery(), "--rule", faulty, "--even", "faulty.n=1,0", "--jobs", 1)
    (command,) = re.findall("To watch that game: orlop (.*)", result.stderr)
    assert "--set faulty.n=0" in command
    assert "divides by zero" in cli(*shlex.split(command)).stderr


def test_a_change_is_said_to_favour_the_side_that_gains(ask, lottery):
    found = ask(lottery(50), "--set", "lottery.blue=30")
    change = found["win_rate_change"]["red"]
    assert is_precise(change)
    assert change["low"] < 0.2 < change["high"]
    assert found["verdict"][0].startswith(
        "Playing with lottery.blue=30 favours the Red side, "
        f"which wins {round(change['estimate'] * 100)} more games in 100"
    )


def test_a_side_that_gains_only_draws_is_not_said_to_win_more(ask, lottery):
    verdict = ask(lottery(100), "--set", "lottery.drawn=30")["verdict"]
    assert re.search(r"favours the Red side: the Blue side wins \d+ fewer games", verdict[0])


def test_a_change_that_only_draws_games_favours_nobody(ask, lottery):
    verdict = ask(lottery(), "--set", "lottery.drawn=30")["verdict"]
    assert verdict[0].endswith("favours neither side clearly, but more games are drawn.")


def test_when_one_side_always_wins_the_margin_is_the_verdict(ask, lottery):
    verdict = ask(lottery(100), "--set", "lottery.prize=4")["verdict"]
    assert verdict[0].endswith("hardly changes who wins, but widens the Blue side's margin.")
    assert verdict[2] == (
        "The Blue side nearly always wins either way. "
        "Its average margin goes from 1.0 points to 4.0, a change of +3.0."
    )


def test_a_change_in_length_and_ending_is_described(ask, rule):
    truce = rule("truce", 'on round_start when round == 2:\n    win("red")')
    found = ask(ABEAM, "--rule", truce, "--games", 20)
    assert re.search(
        r"Games are shorter: 2\.0 rounds .* end by a special rule instead of 0",
        " ".join(found["verdict"]),
    )


def test_a_rule_that_never_comes_into_play_is_named(ask, lottery, rule):
    found = ask(lottery(), "--rule", rule("late", "modify gun_roll when round > 99:\n    add 1"))
    assert found["verdict"][0].startswith("Playing with late changes nothing")
    assert (found["games"], found["win_rate_change"]["blue"]["estimate"]) == (100, 0)
    assert found["warnings"][0].startswith("'late' never came into play")


def test_another_scenario_can_be_the_baseline(ask, lottery):
    found = ask(
        lottery(100, name="new.yaml"), "--against", lottery(0, name="old.yaml"), "--games", 20
    )
    assert found["verdict"][0].startswith("Playing new.yaml instead of old.yaml favours the Blue")


def test_each_choice_of_a_rule_is_counted_and_an_unused_one_is_named(ask, lottery, rule):
    choices = rule(
        "signals",
        """
        add order dress-ship
        on round_start:
            for ship in ships:
                let flag = ask ship "Which flag?" from ["red", "white"] as flag default "red"
                if round > 99:
                    let cheer = ask ship "Cheer?" as cheer default false
        """,
    )
    found = ask(lottery(), "--rule", choices, "--games", 5)
    counts = {(e["kind"], e["name"]): (e["offered"], e["taken"]) for e in found["after"]["choices"]}
    assert counts == {
        ("cheer", ""): (0, 0),
        ("flag", "red"): (10, 10),
        ("flag", "white"): (10, 0),
        ("order", "dress-ship"): (10, 0),
    }
    assert {
        "The choice 'cheer', from 'signals', was never offered.",
        "The choice 'order: dress-ship', from 'signals', was offered 10 times and never taken.",
    } < set(found["warnings"])
    (hinted,) = (warning for warning in found["warnings"] if "An 'advise' line" in warning)
    assert hinted.startswith("The choice 'flag: white', from 'signals', was offered 10 times")


def test_a_few_refusals_are_a_warning_only_for_the_rule_being_judged(ask, lottery, rule):
    old, new = (rule(id, f"add order {id}") for id in ("anchor", "salute"))
    found = ask(lottery(), "--under", old, "--rule", new, "--games", 2)
    (warning,) = (each for each in found["warnings"] if "never taken" in each)
    assert "'order: salute'" in warning


def test_what_a_player_only_imagines_is_not_counted(ask, lottery, rule):
    """Captains try both answers in their minds. Only the bad one sets off the second rule."""
    bet = rule(
        "bet",
        """
        on round_start:
            for ship in ships:
                if ask ship "Scuttle her?" as scuttle default false:
                    give_up(ship)
        """,
    )
    mourning = rule("mourning", 'on ship_lost:\n    award("red", 1)')
    found = ask(lottery(), "--rule", bet, "--rule", mourning, "--players", "captain", "--games", 2)
    assert [(each["offered"], each["taken"]) for each in found["after"]["choices"]] == [(4, 0)]
    assert found["fired"]["mourning"]["games"] == 0


def test_stalled_and_timed_out_games_are_counted_and_can_be_watched(ask, write, rule, watch):
    calm = rule("calm", 'forbid fire:\n    because "peace"\nforbid maneuver:\n    because "calm"')
    for limit, stalled in ((19, 0), (20, 2)):
        scenario = write("long.yaml", Path(ABEAM).read_text("utf-8").replace("12", str(limit)))
        found = ask(scenario, "--under", calm, "--games", 2)
        assert (found["stalled"], found["timed_out"]) == (stalled, 2)
    assert "2 of 2 games stalled, with 20 rounds or more without a shot." in found["warnings"]
    assert "2 of 2 games timed out, at the round limit." in found["warnings"]
    assert watch(found, "stalled")["rounds"] == 20


def test_the_commands_show_a_typical_game_and_one_that_the_change_turned(ask, lottery, watch):
    found = ask(lottery(40, name="a lottery.yaml"), "--set", "lottery.blue=80", "--games", 20)
    winners = [watch(found, why)["winner"] for why in ("typical", "turned", "unturned")]
    assert winners == ["blue", "blue", "red"]


@pytest.mark.parametrize(
    "scenario",
    [
        "flying-colors/duel",
        "form-line-of-battle/duel",
        "sails-of-glory/duel",
        "ship-of-the-line/constitution-java",
        "smoke-on-the-water/duel",
    ],
)
def test_in_every_game_captains_play_the_very_game_that_the_command_shows(cli, watch, scenario):
    question = ("--under", "fog", "--games", 1, "--seed", 1, "--jobs", 1, "--json")
    found = json.loads(cli("balance", scenario, *question).stdout)
    game = watch(found, "typical")
    assert set(found["players"].values()) == {"captain"}
    assert (game["rounds"], game["score"]) == (found["mean_rounds"], found["mean_score"])
    assert all(ending != each["about"] for ending, each in found["endings"].items())


@pytest.mark.parametrize(
    ("setting", "low", "high"),
    [
        ("lottery.blue=-500..500", 43, 57),
        ("lottery.weight=0..9", 2.15, 2.85),
    ],
)
def test_the_fairest_setting_is_found(ask, lottery, setting, low, high):
    found = ask(lottery(20), "--even", setting)
    assert found["fair"]
    assert low <= float(found["even"]["value"]) <= high
    assert found["verdict"][0].endswith("fresh games confirm that it is fair.")


def test_a_plainly_unfair_setting_gets_few_games_and_the_best_gets_fresh_ones(lottery, monkeypatch):

    seeds, add = [], SettingSearch.add
    monkeypatch.setattr(
        SettingSearch, "add", lambda self, row: (seeds.append(row.seed), add(self, row))
    )
    found = balance(
        lottery(), even="lottery.blue=0,50,100", players="novice", seed=1, jobs=1
    ).figures
    assert (found["even"]["value"], found["fair"]) == ("50", True)
    assert [each["games"] for each in found["even"]["tried"]] == [20, 20 + found["games"], 20]
    assert len(set(seeds)) == len(seeds) == 20 + found["games"]


@pytest.mark.parametrize(
    ("setting", "verdict"),
    [
        ("lottery.blue=80..100", "None of these settings is fair. The nearest is lottery.blue=8"),
        ("lottery.drawn=0,100", "None of these settings is fair. The nearest is lottery.drawn=0,"),
        ("lottery.idle=1..3", "Every value of lottery.idle gave the same results."),
    ],
)
def test_with_no_fair_setting_it_says_so_and_writes_nothing(ask, lottery, setting, verdict):
    found = ask(lottery(95), "--even", setting, "--write", "fair.yaml")
    assert found["verdict"][0].startswith(verdict)
    assert not Path("fair.yaml").exists()


def test_a_ships_key_can_be_evened_and_the_written_scenario_gives_the_same_figures(
    ask, lottery, rule
):
    luck = rule(
        "luck",
        """
        on game_end:
            for ship in ships:
                if ship.crew == "green" and (roll d2 as green) == 1:
                    award("red", 5)
        """,
    )
    choices = ("--rule", luck, "--even", "Hunter.crew=green,regular,veteran")
    found = ask(lottery(100), *choices, "--write", "fair.yaml")
    Path(luck).unlink()
    again = ask("fair.yaml")
    assert found["even"]["value"] == "green"
    assert (again["games"], again["wins"]) == (found["games"], found["wins"])


def test_a_file_that_is_written_over_is_kept(cli, lottery):
    before = Path(lottery(100)).read_text()
    result = cli("balance", "lottery.yaml", "--games", 1, "--jobs", 1, "--write", "lottery.yaml")
    assert "is kept as 'lottery.backup-1.yaml'" in result.stderr
    assert Path("lottery.backup-1.yaml").read_text() == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--even", "lottery.blue"], "a name and its values"),
        (["--even", "lottery.blue=9..1"], "starts at its lower end"),
        (["--even", "lottery.prize=1..30"], "from 1 to 9, not 30"),
        (["--even", "lottery.blue=7"], "from 2 to 40 values"),
        (["--even", "Huntr.crew=green,veteran"], "Did you mean 'Hunter.crew'?"),
        (["--even", "Hunter.crew=gren,veteran"], "With Hunter.crew=gren: There is no crew"),
        (["--even", "lottery.blue=1,2", "--against", ABEAM], "Give one of them"),
        (["--even", "lottery.blue=1,2", "--even", "lottery.prize=1,2"], "only once"),
        (["--without", "fog"], "nothing to compare"),
        (["--against", "ship-of-the-line/nile"], "need the same sides"),
        (["--write", "lottery.rules"], "ends in .yaml"),
        (["--write", "no/such/folder.yaml"], "Cannot write"),
        (["--players", "human"], "cannot take part"),
        (["--seat", "green=novice"], "no side called 'green'"),
    ],
)
def test_a_wrong_call_is_explained(cli, lottery, arguments, message):
    result = cli("balance", lottery(), *arguments)
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


def test_ctrl_c_reports_the_games_so_far_and_writes_no_scenario(cli, lottery, monkeypatch):
    add = Balance.add

    def add_and_interrupt(study, row):
        add(study, row)
        if study.games == 7:
            raise KeyboardInterrupt

    monkeypatch.setattr(Balance, "add", add_and_interrupt)
    result = cli("balance", lottery(), "--jobs", 1, "--write", "new.yaml")
    assert (result.exit_code, "Lottery: 7 games" in result.stdout) == (130, True)
    assert not Path("new.yaml").exists()


def test_ctrl_c_in_a_search_reports_the_values_so_far_and_calls_none_fair(
    cli, lottery, monkeypatch
):
    add = SettingSearch.add

    def add_and_interrupt(study, row):
        add(study, row)
        if study.games == 3 * 12:
            raise KeyboardInterrupt

    monkeypatch.setattr(SettingSearch, "add", add_and_interrupt)
    question = ("--even", "lottery.blue=0,50,100", "--write", "new.yaml", "--seed", 1)
    result = cli("balance", lottery(), *question, "--jobs", 1)
    assert "stopped early. The fairest setting so far is lottery.blue=50." in result.stdout
    assert re.search(r"(?m)^100 +12 +100 +0", result.stdout)
    assert (result.exit_code, Path("new.yaml").exists()) == (130, False)


def test_the_report_has_the_verdict_and_keeps_users_text_as_text(ask, write):
    scenario = write("<i>.yaml", (LOTTERY % (100, 0)).replace("Lottery", "<img src=x>"))
    found = ask(scenario, "--report", "report.html")
    page = Path("report.html").read_text("utf-8")
    assert all(each in page for each in (found["verdict"][0], *found["warnings"], "orlop play"))
    assert not re.search("<img|<i>", page)


def test_the_function_gives_what_the_command_does(ask, lottery):
    seen = []
    question = {"params": {"lottery.blue": 98}, "players": "novice", "seed": 1, "jobs": 1}
    verdict = balance(lottery(100), **question, progress=lambda *counts: seen.append(counts))
    assert json.loads(json.dumps(verdict.figures)) == ask(
        "lottery.yaml", "--set", "lottery.blue=98"
    )
    assert seen[-1] == (len(seen), verdict.figures["games"])
    verdict.write("changed.yaml")
    assert orlop.prepare("changed.yaml").rulebook.settings["lottery"]["blue"] == 98
    with pytest.raises(orlop.InputError, match="is there already"):
        verdict.write("lottery.yaml")


def test_a_script_with_no_main_guard_gets_the_same_answer_from_two_workers(write, lottery):
    question = {
        "scenario": lottery(),
        "even": "lottery.blue=90,100",
        "players": "novice",
        "seed": 1,
    }
    call = f"balance(**{question!r}, jobs=2).figures"
    script = write("script.py", f"from orlop_apps.lab import balance\nprint({call})")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert done.stdout == f"{balance(**question, jobs=1).figures}\n"


def test_sim_and_compare_say_who_played_and_point_to_it(cli):
    few = ("--games", 1, "--jobs", 1)
    sim = cli("sim", ABEAM, *few).stdout
    compare = cli("compare", ABEAM, "--without", "raking", "--seat", "red=random", *few).stdout
    assert "The novice played both sides." in sim
    assert "The novice played blue and the random played red." in compare
    assert shlex.split(compare.splitlines()[-1])[:2] == ["orlop", "balance"]
    assert compare.endswith("--without raking\n")
