"""Orlop as its users get it: in a clean environment, far from this checkout."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from serving import chromium, served
from support import EXAMPLES, ROOT

pytestmark = pytest.mark.installs


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def install(*sources):
    if not Path("clean").exists():
        run(sys.executable, "-m", "venv", "clean")
    run("clean/bin/pip", "install", "--constraint", ROOT / "constraints.txt", *sources)


def orlop(*arguments):
    return run("clean/bin/orlop", *arguments)


def test_a_plain_install_from_git_plays_and_names_the_extras_that_it_lacks():
    install(f"git+{ROOT.as_uri()}")
    battle = ("ship-of-the-line/dogger-bank", "--rule", EXAMPLES / "moonlight.rules")
    assert "on points" in orlop("play", *battle, "--players", "novice", "--seed", 1)
    assert "came into play" in orlop("compare", *battle, "--games", 4)
    refusal = subprocess.run(["clean/bin/orlop", "serve"], capture_output=True, text=True)
    assert (refusal.returncode, "'table' extra" in refusal.stderr) == (2, True)


def test_a_new_plugin_and_a_new_ruleset_are_found_by_a_wheels_command_line_and_browser():
    run(sys.executable, "-m", "build", "--outdir", "dist", ROOT)
    install(f"{next(Path('dist').glob('*.whl'))}[table]", "pytest")
    orlop("new", "plugin", "club-night")
    orlop("new", "ruleset", "hill-fight")
    install("./club-night", "./hill-fight")
    assert "club-night" in orlop("rules", "ship-of-the-line")
    played = orlop(
        "play", "hill-fight/skirmish", "--rule", "high-ground", "--players", "search:20", "--json"
    )
    assert json.loads(played)["over"]
    for package, tests in (("club-night", 1), ("hill-fight", 17)):
        assert f"{tests} passed" in run("clean/bin/pytest", package)

    with served("table.sqlite", python="clean/bin/python") as table, chromium() as browser:
        page = browser.new_page()
        page.goto(f"{table.url}/#/new")
        expect(page.get_by_label("Club night")).to_be_visible(timeout=30_000)
        page.get_by_label("Game", exact=True).select_option("hill-fight")
        page.get_by_label("High ground").check()
        page.get_by_role("button", name="Start the game").click()
        page.get_by_role("button", name="Send 2 orders").click()
        expect(page.get_by_text("Round 2, march")).to_be_visible(timeout=30_000)
