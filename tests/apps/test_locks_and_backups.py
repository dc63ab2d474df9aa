"""No command loses a game, a campaign or anything else of a user's."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

import orlop
from orlop._game.campaigns import Campaign
from orlop_apps.cli.shared import locks
from support import ABEAM

ORLOP = [sys.executable, "-m", "orlop_apps"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def names():
    return sorted(path.name for path in Path().iterdir())


def at_once(file, *commands):
    """Run commands that have all come to wait for a file before any of them gets it."""
    with locks.locked(Path(file), print):
        running = [subprocess.Popen([*ORLOP, *each], **PIPES) for each in commands]
        notices = [process.stderr.readline() for process in running]
    for process in running:
        process.communicate()
    assert all(b"Waiting" in notice for notice in notices), notices
    return [process.returncode for process in running]


@contextmanager
def at_the_prompt(*arguments):
    with subprocess.Popen([*ORLOP, *arguments], **PIPES) as process:
        assert any(b"Type ? for help" in line for line in process.stdout)
        shown = b""
        while not shown.endswith(b"] > "):
            shown += process.stdout.read(1) or pytest.fail("It ended without a prompt.")
        yield process


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(locks, "LONGEST_WAIT_SECONDS", 0)


def test_two_replies_at_once_both_count_though_one_comes_by_a_symlink(cli, write):
    cli("turn", "new", "game.json", ABEAM, "--seed", 1)
    Path("link.json").symlink_to("game.json")
    for side in ("blue", "red"):
        write(f"{side}.yaml", cli("turn", "export", "game.json", side).stdout)
    assert at_once(
        "game.json",
        ["turn", "submit", "game.json", "blue", "blue.yaml"],
        ["turn", "submit", "link.json", "red", "red.yaml"],
    ) == [0, 0]
    assert orlop.load("game.json").pending[0].kind == "fire"
    assert names() == ["blue.yaml", "game.json", "link.json", "red.yaml"]


def test_two_battles_of_a_campaign_at_once_are_fought_in_turn(cli):
    cli("campaign", "new", "war.json", ABEAM, "--players", "novice", "--seed", 1)
    assert at_once("war.json", *[["campaign", "play", "war.json", "--json"]] * 2) == [0, 0]
    assert len(Campaign.read(Path("war.json")).history) == 2


def test_of_two_new_games_in_one_file_the_second_is_refused():
    commands = [[kind, "new", "game.json", ABEAM] for kind in ("turn", "campaign")]
    assert sorted(at_once("game.json", *commands)) == [0, 2]


def test_the_lock_admits_one_at_a_time_while_its_marker_comes_and_goes(monkeypatch):
    monkeypatch.setattr(locks, "_POLL_SECONDS", 0)
    (count := Path("count")).write_text("0")

    def add_one(_):
        with locks.locked(count, print):
            count.write_text(str(int(count.read_text()) + 1))

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(add_one, range(400)))
    assert (count.read_text(), names()) == ("400", ["count"])


@pytest.mark.parametrize(
    "command", [("resume", "f"), ("play", ABEAM, "--save", "f"), ("fmt", "f.rules")]
)
def test_a_file_that_stays_in_use_is_left_alone(cli, write, impatient, command):
    orlop.new_game(ABEAM).save("f")
    write("f.rules", "rule   f:\n  for ship-of-the-line\n")
    before = (file := Path(command[-1])).read_bytes()
    with locks.locked(file, print):
        result = cli(*command, typed="\n")
    assert (result.exit_code, "still using" in result.stderr) == (2, True)
    assert file.read_bytes() == before


def test_a_game_at_the_keyboard_is_held_until_its_process_dies(cli, write, impatient):
    cli("turn", "new", "game.json", ABEAM, "--seat", "red=novice")
    write("reply.yaml", cli("turn", "export", "game.json", "blue").stdout)
    submit = ("turn", "submit", "game.json", "blue", "reply.yaml")
    with at_the_prompt("resume", "game.json") as process:
        assert "still using" in cli(*submit).stderr
        process.kill()
    assert cli(*submit).exit_code == 0
    assert names() == ["game.json", "reply.yaml"]


def test_what_a_program_saves_over_a_game_in_play_is_backed_up():
    with at_the_prompt("play", ABEAM, "--seed", "1", "--save", "game.json") as process:
        orlop.new_game(ABEAM, seed=2).save("game.json")
        _, notices = process.communicate(b"\nquit\n")
    assert b"kept as 'game.backup-1.json'" in notices
    assert [orlop.load(name).seed for name in names()] == [2, 1]


def test_play_backs_up_each_different_game_that_it_replaces(cli):
    for seed in (1, 2, 2, 2, 3):
        result = cli("play", ABEAM, "--seed", seed, "--save", "club.json", typed="\nquit\n")
        assert (result.exit_code, "kept as" in result.stderr) == (0, seed > 1)
    assert {name: orlop.load(name).seed for name in names()} == {
        "club.backup-1.json": 1,
        "club.backup-2.json": 2,
        "club.json": 3,
    }
    cli("resume", "club.json", typed="\nquit\n")
    assert len(names()) == 3


@pytest.mark.parametrize(
    "command",
    [
        ("sim", ABEAM, "--games", 1, "--csv"),
        ("sim", ABEAM, "--games", 1, "--report"),
        ("turn", "export", "game", "blue", "--svg"),
    ],
    ids=lambda command: command[-1],
)
def test_an_export_replaces_only_its_own_kind_without_a_backup(cli, write, command):
    cli("turn", "new", "game", ABEAM)
    assert cli(*command, "game").exit_code == 2
    assert orlop.load("game").pending
    write("out", "My notes")
    for _ in range(2):
        assert cli(*command, "out").exit_code == 0
    assert names() == ["game", "out", "out.backup-1"]
    assert Path("out.backup-1").read_text() == "My notes"
