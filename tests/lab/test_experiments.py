"""`sim` and `compare`, as an author runs them."""

import csv
import json
import multiprocessing
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from orlop_apps.lab import workers
from orlop_apps.lab.experiments import Experiment, variants_to_compare
from orlop_apps.lab.totals import Totals
from support import ABEAM, EXAMPLES

MOONLIGHT = EXAMPLES / "moonlight.rules"
NO_CHANGE = {"estimate": 0, "low": 0, "high": 0}


@pytest.fixture
def lab(cli):
    def lab(command, *arguments, scenario=ABEAM, games=30, jobs=1):
        options = ("--games", games, "--seed", 5, "--jobs", jobs, "--json")
        result = cli(command, scenario, *options, *arguments)
        assert result.exit_code == 0, result.stderr
        summary = json.loads(result.stdout)
        assert summary.pop("seconds") > 0
        return summary

    return lab


def read_rows(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_figures_are_the_same_on_any_number_of_jobs(lab):
    one, two = (
        lab("compare", "--rule", MOONLIGHT, "--csv", f"{jobs}.csv", jobs=jobs) for jobs in (1, 2)
    )
    assert one == two
    assert read_rows("1.csv") == read_rows("2.csv")


def test_the_summary_adds_up_the_rows(lab):
    summary, rows = lab("sim", "--csv", "games.csv"), read_rows("games.csv")
    assert summary["wins"]["blue"] == sum(row["winner"] == "blue" for row in rows) > 0
    assert summary["mean_rounds"] == pytest.approx(sum(int(row["rounds"]) for row in rows) / 30)
    lost = sum(int(row["red losses"]) for row in rows)
    assert summary["losses"]["red"]["estimate"] == pytest.approx(lost / 30) != 0
    assert sum(summary["wins"].values()) + summary["draws"] == 30


def test_any_game_can_be_played_again_from_its_seed(lab, cli):
    lab("compare", "--rule", MOONLIGHT, "--csv", "games.csv", games=4)
    for row in read_rows("games.csv"):
        rules = ("--rule", MOONLIGHT) * ("moonlight" in row["rules"])
        again = cli("play", ABEAM, *rules, "--players", "novice", "--seed", row["seed"], "--json")
        game = json.loads(again.stdout)
        assert (game["rounds"], game["score"]["red"]) == (
            int(row["rounds"]),
            float(row["red score"]),
        )


def test_a_rule_that_changes_nothing_reports_exactly_zero(lab, rule):
    idle = rule(
        "idle", "modify gun_roll:\n    add 0\non round_start:\n    let wasted = roll 3d6 as waste"
    )
    summary = lab("compare", "--rule", idle)
    assert summary["games_changed"] == 0
    for key in ("win_rate_change", "score_change", "losses_change"):
        assert summary[key] == {"blue": NO_CHANGE, "red": NO_CHANGE}


def test_a_rule_that_never_comes_into_play_is_noticed(cli, rule):
    late = rule("late", "modify gun_roll when round > 99:\n    add 1")
    result = cli("compare", ABEAM, "--rule", late, "--games", 5, "--jobs", 1)
    assert "every game ends exactly as it did" in result.stdout
    assert "'late' never came into play" in result.stdout


def test_a_rules_ban_on_its_own_order_is_not_coming_into_play(cli, rule):
    rest = rule("rest", 'add order rest\nforbid give_order:\n    because "not now"')
    result = cli("compare", ABEAM, "--rule", rest, "--games", 2, "--jobs", 1)
    assert "'rest' never came into play" in result.stdout


def test_firings_are_counted_by_round(lab, rule):
    gift = rule("gift", 'on round_start when round == 1:\n    award("blue", 100)')
    summary = lab("compare", "--rule", gift)
    assert summary["fired"] == {"gift": {"games": 30, "rounds_a_game": 1}}
    assert summary["score_change"]["blue"] == dict.fromkeys(NO_CHANGE, 100)
    assert summary["win_rate_change"]["blue"]["low"] > 0


def test_the_verdict_names_who_is_favoured(cli, rule):
    gift = rule("gift", 'on game_end:\n    award("red", 100)')
    result = cli("compare", ABEAM, "--rule", gift, "--games", 40, "--jobs", 1, "--seed", 1)
    assert re.search(r"With gift, red win [\d.]+ more games in 100: 100% instead of", result.stdout)


def test_a_rule_that_is_on_already_is_compared_with_its_absence(lab):
    on, off = lab("compare", "--rule", "raking"), lab("compare", "--without", "raking")
    assert (on["label"], off["label"]) == ("with raking", "without raking")
    assert on["after"] == off["before"] != off["after"]
    assert on["fired"] == off["fired"]


def test_a_sweep_gives_a_point_for_each_value(lab):
    curve = lab("compare", "--rule", MOONLIGHT, "--sweep", "moonlight.penalty=1..3")["sweep"]
    third = lab("compare", "--rule", MOONLIGHT, "--set", "moonlight.penalty=3")
    assert [point["label"] for point in curve["points"]] == ["1", "2", "3"]
    assert curve["points"][2]["after"] == third["after"] != curve["points"][0]["after"]


def test_the_engines_intervals_cover_a_known_effect(rule, write):
    """With no fighting, blue wins on the rules' dice alone: 3 in 10 before, and 5 in 10 after."""
    odds = rule(
        "odds",
        """
        param chance = 3 in 1..9
        forbid fire:
            because "it is peace"
        on game_end:
            for try in 1..chance:
                let face = roll d10 as luck
                if try == chance and face <= chance:
                    award("blue", 1)
        """,
    )
    scenario = write("calm.yaml", Path(ABEAM).read_text("utf-8").replace("12", "1"))
    variants = variants_to_compare(scenario, under=[odds], params={"odds.chance": 5})
    covered = 0
    for seed in range(100):
        findings = Totals(Experiment(variants, {"blue": "novice", "red": "novice"}, seed, 40))
        with workers.this_process() as pool:
            for row in workers.rows(findings.experiment, pool):
                findings.add(row)
        change = findings.summary()["win_rate_change"]["blue"]
        covered += change["low"] <= 0.2 <= change["high"]
    assert 89 <= covered <= 99


def test_users_text_stays_text_in_the_spreadsheet_and_the_report(lab, write):
    text = Path(ABEAM).read_text("utf-8").replace("Abeam", "'=1+1 <img src=x> $\\frac$'")
    scenario = write("odd.yaml", text.replace("blue", "'@<b>$x^$'"))
    arguments = ("--rule", MOONLIGHT, "--sweep", "moonlight.penalty=1,2", "--csv", "games.csv")
    lab("compare", *arguments, "--report", "report.html", scenario=scenario, games=6)
    rows = read_rows("games.csv")
    assert rows[0]["scenario"].startswith("'=1+1")
    assert not [cell for row in rows for cell in (*row, *row.values()) if cell.startswith("@")]
    page = Path("report.html").read_text("utf-8")
    assert page.count("<svg") == 6
    assert not re.search(r"<img|<b>|<script|<link|href=\"[^#]", page)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Say what to compare"),
        (["--sweep", "raking.nothing=1..3"], "no parameter"),
        (["--rule", MOONLIGHT, "--sweep", "moonlight.penalty=1..9"], "from 1 to 3"),
        (["--rule", MOONLIGHT, "--sweep", "moonlight.penalty=1..99999"], "2 to 40 values"),
        (["--rule", MOONLIGHT, "--csv", "no/such/folder.csv"], "Cannot write"),
        (["--rule", MOONLIGHT, "--players", "search:0"], "budget"),
    ],
)
def test_a_wrong_call_is_explained(cli, arguments, message):
    result = cli("compare", ABEAM, *arguments)
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


def test_a_rule_that_fails_names_the_seed_and_leaves_the_old_spreadsheet(cli, rule, write):
    faulty = rule("faulty", 'on round_start:\n    award("blue", 1 / (round - 1))')
    result = cli("sim", ABEAM, "--rule", faulty, "--seed", 1, "--csv", write("old.csv", "kept"))
    assert "With seed 1000000000: The rule 'faulty' divides by zero" in result.stderr
    assert Path("old.csv").read_text() == "kept"


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_reports_what_has_finished(jobs):
    command = [sys.executable, "-m", "orlop_apps", "sim", ABEAM, "--games", "100000000"]
    with subprocess.Popen(
        [*command, "--jobs", jobs, "--csv", "games.csv", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            while not any(path.stat().st_size for path in Path().glob(".games.csv.*")):
                assert process.poll() is None
                time.sleep(0.05)
            process.send_signal(signal.SIGINT)
            out, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, errors) == (130, b"")
    assert json.loads(out)["games"] == len(read_rows("games.csv")) > 0


def test_games_that_finished_before_a_worker_was_killed_are_reported(cli, monkeypatch):
    add = Totals.add

    def add_and_kill(findings, row):
        add(findings, row)
        if findings.games == 5:
            multiprocessing.active_children()[0].kill()

    monkeypatch.setattr(Totals, "add", add_and_kill)
    result = cli("sim", ABEAM, "--games", 10**8, "--jobs", 2, "--csv", "games.csv", "--json")
    assert (result.exit_code, "A worker was killed" in result.stderr) == (2, True)
    assert json.loads(result.stdout)["games"] == len(read_rows("games.csv")) >= 5


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    with workers.processes(64) as pool:
        assert pool.size == pool.executor._max_workers == 61


def test_an_interval_for_a_count_stops_at_zero(cli):
    found = json.loads(cli("sim", ABEAM, "--games", 2, "--seed", 5, "--jobs", 1, "--json").stdout)
    assert found["rounds"]["low"] == 0 < found["rounds"]["estimate"]
    assert min(each["low"] for each in found["losses"].values()) >= 0
