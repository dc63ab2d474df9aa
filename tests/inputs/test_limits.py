"""Past a limit, the refusal is clear, in a process with a cap on its memory and its time."""

import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import orlop
from support import ABEAM

CLEAN = Path(ABEAM).read_text("utf-8")
SHIP = "  - {{name: S{}, side: blue, hull: sloop, at: [1, 1], facing: north}}\n"
RULE = "rule big:\n    for ship-of-the-line\n    on game_start:\n        "
ALIASES = "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30))
MERGES = "".join(f"m{n + 1}: &m{n + 1} {{<<: [*m{n}, *m{n}, *m{n}]}}\n" for n in range(30))
TOO_MUCH = {
    "size.yaml": (CLEAN + "#" * 1_000_000, "larger than the limit"),
    "nesting.yaml": (CLEAN + "about: " + "[" * 900, "nested more than 40"),
    "aliases.yaml": (CLEAN + "a0: &a0 [x]\n" + ALIASES, "expands past"),
    "merges.yaml": (CLEAN + "m0: &m0 {x: y}\n" + MERGES, "expands past"),
    "ships.yaml": (CLEAN + "".join(map(SHIP.format, range(2_001))), "at most 2,000"),
    "map.yaml": (CLEAN + "map: {size: [999999, 999999]}", "from 1 to 500"),
    "tiles.yaml": (CLEAN + "map: {tiles: [999999, 999999]}", "from 1 to 500"),
    "guns.yaml": (
        CLEAN.replace("facing: north", "facing: north, guns: {port: 999999999}"),
        "from 0 to",
    ),
    "rounds.yaml": (CLEAN.replace("12", "999999999"), "from 1 to 10,000"),
    "dice.rules": (RULE + 'award("blue", roll (round + 999999) d6 as many)', "1,000 dice"),
    "brackets.rules": (RULE + "let n = " + "1 + (" * 5_000 + "1" + ")" * 5_000, "deep"),
    "length.rules": (RULE + "do nothing\n" + "# padding\n" * 9_000, "60,000"),
}


def capped(*arguments, **more):
    def cap():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        limits = {"AS": 1_000_000_000, "CPU": 15} | more
        for name, most in limits.items():
            resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (most, most))

    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": "1"}
    command = [sys.executable, *arguments]
    return subprocess.run(command, preexec_fn=cap, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much_is_refused(name):
    text, message = TOO_MUCH[name]
    Path(name).write_text(text, "utf-8")
    arguments = [ABEAM, "--rule", name] if name.endswith(".rules") else [name]
    done = capped("-m", "orlop_apps", "play", *arguments, "--players", "novice")
    assert (done.returncode, message in done.stderr) == (2, True), done.stderr[-500:]


def test_an_endless_file_is_refused_as_a_save():
    done = capped("-m", "orlop_apps", "resume", "/dev/zero")
    assert (done.returncode, "larger than the limit" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("mishap", "limits", "sign"),
    [
        ("os.fsync = lambda _: os.kill(os.getpid(), 9)", {}, ""),
        ("pass", {"FSIZE": 4_000}, "Cannot write 'game.json'"),
    ],
    ids=["a kill", "a full disk"],
)
def test_a_save_that_is_cut_off_leaves_the_old_file_whole(mishap, limits, sign):
    (game := orlop.new_game(ABEAM, seed=1)).save("game.json")
    program = (
        f"import os, orlop; {mishap}; orlop.load('game.json', players='novice').save('game.json')"
    )
    done = capped("-c", program, **limits)
    assert (done.returncode != 0, sign in done.stderr) == (True, True)
    assert orlop.load("game.json").digest() == game.digest()
