"""Output arrives whole, wherever it is sent and in whatever encoding, or the command fails."""

import json
import os
import subprocess
import sys
import tempfile
from codecs import BOM_UTF8
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner

import orlop
from orlop_apps.cli import main
from orlop_apps.terminal.ascii_fallbacks import ARROWS, stand_in
from support import ABEAM

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It uses Linux's devices.")
each_output = pytest.mark.parametrize(
    "command",
    [
        ("sim", ABEAM, "--games", 2, "--jobs", 1, "--seed", 1, "--csv"),
        ("turn", "export", "game.json", "blue", "--svg"),
        ("play", ABEAM, "--players", "novice", "--seed", 1, "--json", "--save"),
    ],
    ids=lambda command: command[-1],
)


def run(*arguments, unbuffered="", **options):
    return subprocess.run(
        [sys.executable, "-m", "orlop_apps", *map(str, arguments)],
        env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
        stderr=subprocess.PIPE,
        text=True,
        **options,
    )


@pytest.fixture
def game(cli):
    cli("turn", "new", "game.json", ABEAM)


@pytest.fixture
def expected(cli, game, command):
    cli(*command, "ordinary")
    return Path("ordinary").read_bytes()


@linux_only
@each_output
def test_a_fifo_is_written_straight(cli, command, expected):
    os.mkfifo(fifo := Path("fifo"))
    with ThreadPoolExecutor() as threads:
        reading = threads.submit(fifo.read_bytes)
        assert cli(*command, fifo).exit_code == 0
    assert (reading.result(), fifo.is_fifo()) == (expected, True)


@linux_only
@each_output
def test_a_pipe_from_the_shell_is_written_straight(cli, command, expected):
    with subprocess.Popen("cat > copy", shell=True, stdin=subprocess.PIPE) as cat:
        assert cli(*command, f"/dev/fd/{cat.stdin.fileno()}").exit_code == 0
    assert Path("copy").read_bytes() == expected


@linux_only
@each_output
def test_dev_stdout_adds_to_the_file_that_the_shell_opened(command, expected, write):
    with Path(write("log", "Earlier.")).open("ab") as log:
        assert run(*command, "/dev/stdout", stdout=log).returncode == 0
    assert Path("log").read_bytes().startswith(b"Earlier." + expected.removeprefix(BOM_UTF8))


@linux_only
@each_output
def test_a_symlink_to_another_filesystem_is_written_through(cli, command, expected):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as elsewhere:
        Path("link").symlink_to(target := Path(elsewhere, "target"))
        assert cli(*command, "link").exit_code == 0
        assert (target.read_bytes(), Path("link").is_symlink()) == (expected, True)
        assert list(Path(elsewhere).iterdir()) == [target]


@linux_only
def test_a_game_that_must_be_saved_again_cannot_come_from_a_pipe(cli):
    os.mkfifo("fifo")
    assert "must be an ordinary file" in cli("resume", "fifo").stderr


@linux_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    "command", [("turn", "export", "game.json", "blue"), ("rulesets",), ("--help",)], ids=" ".join
)
def test_a_disk_that_fills_part_way_is_an_error(game, command, unbuffered, monkeypatch):
    import resource

    def leave_little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    with Path("out").open("wb") as out:
        result = run(*command, unbuffered=unbuffered, stdout=out, preexec_fn=leave_little_room)
    assert (result.returncode, result.stderr) == (2, "Cannot write the output: File too large.\n")


@linux_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_is_a_quiet_failure_and_the_game_is_saved(unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    result = run("play", ABEAM, "--save", "game.json", unbuffered=unbuffered, stdout=writer)
    os.close(writer)
    assert (result.returncode, "Error" in result.stderr) == (1, False)
    assert orlop.load("game.json").pending


@pytest.fixture(params=["cp1252", "cp437"])
def narrow(request, write):
    text = Path(ABEAM).read_text("utf-8").replace("Abeam", "Oliwą").replace("Hunter", "Łódź")
    write("baltic.yaml", text.replace("red", "Osmanlı").replace("Quarry", "Орёл"))  # noqa: RUF001

    def narrow(*arguments, typed=None):
        runner = CliRunner(charset=request.param)
        result = runner.invoke(main, list(map(str, arguments)), typed, catch_exceptions=False)
        assert result.exit_code == 0, result.stderr
        return result

    return narrow


def test_names_outside_the_code_page_stay_readable(narrow):
    few = ("baltic.yaml", "--games", 2, "--jobs", 1)
    assert "Oliwa" in narrow("sim", *few).stdout
    assert "osmanli" in narrow("compare", *few, "--rule", "strong-winds").stdout.lower()
    assert "osmanli" in narrow("turn", "new", "game.json", "baltic.yaml").stdout.lower()
    assert "Lódz" in narrow("play", "baltic.yaml", typed="quit\n").stdout


def test_json_and_letters_lose_nothing_to_the_code_page(narrow):
    narrow("turn", "new", "game.json", "baltic.yaml")
    data = json.loads(narrow("turn", "export", "game.json", "blue", "--json").stdout)
    assert data["view"]["title"] == "Oliwą"
    Path("reply.yaml").write_bytes(narrow("turn", "export", "game.json", "blue").stdout_bytes)
    assert "Łódź maneuver" in Path("reply.yaml").read_text("utf-8")
    assert narrow("turn", "submit", "game.json", "blue", "reply.yaml").stderr == ""


def test_the_map_shows_headings_in_ascii_with_a_key(narrow):
    shown = narrow("play", ABEAM, typed="quit\n").stdout
    assert "A^" in shown
    assert "Headings, clockwise from up: ^ / > \\ v , < `" in shown


def test_stand_ins_keep_headings_and_names_apart():
    assert len(set(map(stand_in, ARROWS))) == len(ARROWS)
    assert stand_in("\u0416") != stand_in("\u042f")
