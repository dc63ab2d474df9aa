"""The import paths of the first release, which its games used and people have copied."""

import subprocess
import sys
from pathlib import Path

import pytest

IMPORTS = (Path(__file__).parent / "old_imports.txt").read_text("utf-8").splitlines()


def python(code, *flags):
    return subprocess.run([sys.executable, *flags, "-c", code], capture_output=True, text=True)


def test_each_old_import_works_and_warns_at_its_own_line():
    done = python("\n".join(IMPORTS))
    assert done.returncode == 0, done.stderr
    warned = {int(line.split(":")[1]) for line in done.stderr.splitlines() if "Deprecation" in line}
    assert warned == set(range(1, len(IMPORTS) + 1))


def test_an_old_name_is_the_new_thing_and_the_warning_says_which():
    done = python(
        "from orlop.limits import Foul; from orlop import hexes, kit; import orlop.geometry.hexes\n"
        "assert Foul is kit.RuleFault and hexes.distance is orlop.geometry.hexes.distance\n"
        "assert orlop.board.Board is kit.Board"
    )
    assert done.returncode == 0, done.stderr
    assert "Use orlop.kit.RuleFault" in done.stderr


@pytest.mark.parametrize("line", ["import orlop.bored", "from orlop.board import Bored"])
def test_what_never_existed_is_still_an_error(line):
    assert python(line).returncode == 1


def test_orlop_itself_uses_no_old_path():
    code = "import orlop.testing, orlop_apps.cli; orlop.Registry().working_rulesets()"
    assert python(code, "-W", "error").stderr == ""
