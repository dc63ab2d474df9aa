"""Orlop as its users get it: in a clean environment, far from this checkout."""

import json
import subprocess
import sys
import tomllib
from http.client import parse_headers
from pathlib import Path
from subprocess import PIPE

import pytest
from packaging.requirements import Requirement
from playwright.sync_api import expect

from serving import chromium, served, started
from support import EXAMPLES, ROOT

pytestmark = pytest.mark.installs

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
MOONLIT = ("ship-of-the-line/introductory", "--rule", EXAMPLES / "moonlight.rules", "--seed", 1)
GYM = """
from orlop_apps.gym import env

duel = env("sails-of-glory/duel", opponents={"french": "novice"})
duel.reset(seed=1)
for agent in duel.agent_iter():
    observation, _, over, _, _ = duel.last()
    duel.step(None if over else duel.action_space(agent).sample(observation["action_mask"]))
print(duel.game.over)
"""
DASK = """
import subprocess, sys
from distributed import LocalCluster

local = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None, "protocol": "tcp"}
with LocalCluster(n_workers=1, processes=False, **local) as cluster:
    subprocess.run([*sys.argv[1:], "--dask", cluster.scheduler_address], check=True)
"""


@pytest.fixture(autouse=True)
def _without_this_checkout(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def install(*sources, constraints=ROOT / "constraints.txt"):
    if not Path("clean").exists():
        run(sys.executable, "-m", "venv", "--without-pip", "clean")
    pip = (sys.executable, "-m", "pip", "--python", "clean/bin/python")
    run(*pip, "install", "--no-compile", "--constraint", constraints, *sources)


def install_oldest(source, requirements):
    """These at exactly their declared minimums, and all else as pip would choose today."""
    pins = []
    for each in map(Requirement, requirements):
        if each.name != PROJECT["name"]:
            (least,) = (bound.version for bound in each.specifier if bound.operator == ">=")
            pins.append(f"{each.name}=={least}\n")
    Path("oldest.txt").write_text("".join(pins), "utf-8")
    install(source, constraints="oldest.txt")


def orlop(*arguments):
    return run("clean/bin/orlop", *arguments)


def test_a_plain_install_from_git_plays_and_names_the_extras_that_it_lacks():
    install(f"git+{ROOT.as_uri()}")
    battle = ("ship-of-the-line/dogger-bank", "--rule", EXAMPLES / "moonlight.rules")
    assert "on points" in orlop("play", *battle, "--players", "novice", "--seed", 1)
    assert "came into play" in orlop("compare", *battle, "--games", 4)
    refusal = subprocess.run(["clean/bin/orlop", "serve"], capture_output=True, text=True)
    assert (refusal.returncode, "'table' extra" in refusal.stderr) == (2, True)


def test_the_oldest_dependencies_play_save_and_replay_a_game_with_a_house_rule():
    install_oldest(ROOT, PROJECT["dependencies"])
    text = orlop("play", *MOONLIT, "--players", "novice", "--save", "game.json", "--explain")
    assert "moonlight" in text
    assert json.loads(orlop("replay", "game.json", "--json"))["over"]
    assert "passed" in orlop("test", EXAMPLES)
    assert "modify" in orlop("rules", "ship-of-the-line", "--show", "raking")
    on_a_table = ("smoke-on-the-water/osage-and-the-fort", "--players", "novice", "--seed", 1)
    assert json.loads(orlop("play", *on_a_table, "--save", "fort.json", "--json"))["over"]


def test_the_oldest_extras_each_do_their_job():
    """Apart from the test above, since some extras need more than the oldest dependencies."""
    extras = PROJECT["optional-dependencies"]
    wanted = [each for name in extras.keys() - {"dev"} for each in extras[name]]
    install_oldest(f"{ROOT}[all]", wanted)
    orlop("compare", *MOONLIT, "--games", 4, "--jobs", 1, "--report", "report.html")
    assert "<svg" in Path("report.html").read_text("utf-8")
    assert run("clean/bin/python", "-c", GYM).strip() == "True"
    sim = ("clean/bin/orlop", "sim", *MOONLIT, "--games", 4, "--json")
    assert json.loads(run("clean/bin/python", "-c", DASK, *sim))["games"] == 4
    assert "Did you mean 'gun_roll'" in first_diagnostic("modify gun_rol:\n        add 1")

    with served("table.sqlite", python="clean/bin/python") as table, table.client() as api:
        api.headers["Authorization"] = f"Bearer {table.key}"
        game, blue, *_ = started(api, players={"red": "novice"})
        assert blue.send().status_code == 200
        assert "<svg" in api.get(f"games/{game['id']}/seats/{blue.token}/qr.svg").text
        assert "/api/games" in api.get("openapi.json").json()["paths"]


def first_diagnostic(body):
    """What the language server says of a rule with this body."""
    text = f"rule night:\n    for ship-of-the-line\n    {body}\n"
    uri = Path("night.rules").resolve().as_uri()
    document = {"uri": uri, "languageId": "orlop", "version": 1, "text": text}
    messages = [
        {"id": 1, "method": "initialize", "params": {"processId": None, "capabilities": {}}},
        {"method": "textDocument/didOpen", "params": {"textDocument": document}},
    ]
    with subprocess.Popen(["clean/bin/orlop", "lsp"], stdin=PIPE, stdout=PIPE) as server:
        try:
            for message in messages:
                data = json.dumps({"jsonrpc": "2.0"} | message).encode()
                server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(data), data))
            server.stdin.flush()
            while True:
                length = int(parse_headers(server.stdout)["Content-Length"])
                reply = json.loads(server.stdout.read(length))
                if reply.get("method") == "textDocument/publishDiagnostics":
                    return reply["params"]["diagnostics"][0]["message"]
        finally:
            server.kill()


def rulesets_of_the_site():
    program = """
        const table = await (await import("./site/orlop.mjs")).openTable();
        const { rulesets } = await (await table.fetch("/api/rulesets")).json();
        console.log(...rulesets.map(({ id }) => id));
    """
    return run("node", "--input-type=module", "--eval", program).split()


def test_a_new_plugin_and_a_new_ruleset_are_found_by_a_wheels_command_line_and_browser():
    run(sys.executable, "-m", "build", "--outdir", "dist", ROOT)
    install(f"{next(Path('dist').glob('*.whl'))}[table]", "pytest", "pip")
    orlop("new", "plugin", "club-night")
    orlop("new", "ruleset", "hill-fight")
    orlop("new", "ruleset", "small-sea", "--family", "age-of-sail")
    install("./club-night", "./hill-fight", "./small-sea")
    assert "failed" not in run("clean/bin/pytest", "small-sea")
    assert "club-night" in orlop("rules", "ship-of-the-line")
    played = orlop(
        "play", "hill-fight/skirmish", "--rule", "high-ground", "--players", "search:20", "--json"
    )
    assert json.loads(played)["over"]
    for package, tests in (("club-night", 1), ("hill-fight", 17)):
        assert f"{tests} passed" in run("clean/bin/pytest", package)

    orlop("site", "site")
    assert {"hill-fight", "small-sea", "ship-of-the-line"} < set(rulesets_of_the_site())

    with served("table.sqlite", python="clean/bin/python") as table, chromium() as browser:
        page = browser.new_page()
        page.goto(f"{table.url}/#/new")
        expect(page.get_by_label("Club night")).to_be_visible(timeout=30_000)
        page.get_by_label("Game", exact=True).select_option("hill-fight")
        page.get_by_label("High ground").check()
        page.get_by_role("button", name="Start the game").click()
        page.get_by_role("button", name="Send 2 orders").click()
        expect(page.get_by_text("Round 2, march")).to_be_visible(timeout=30_000)
