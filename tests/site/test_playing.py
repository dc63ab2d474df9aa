"""One visit to a site, in which all that the table does is done with no server."""

import json
import shutil
import subprocess
from collections import defaultdict
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

import orlop
from browsing import DESKTOP, press, send, upload
from hosting import awaited, call
from orlop._registry import installed
from serving import ABEAM_FILE
from support import ABEAM, EXAMPLES, ROOT

MOONLIGHT = {"name": "moonlight.rules", "text": (EXAMPLES / "moonlight.rules").read_text("utf-8")}


@pytest.fixture(scope="module")
def page(visitor, url):
    with visitor(**DESKTOP) as context:
        page = context.new_page()
        page.goto(url, wait_until="commit")
        expect(page.get_by_role("progressbar")).to_be_visible()
        expect(page.locator(".site-start")).to_have_count(0, timeout=120_000)
        yield page


def test_the_lobby_opens_with_the_clubs_pack(page):
    expect(page.get_by_role("link", name="New game")).to_be_visible()
    assert call(page, "GET", "rulesets")["problems"] == []
    ruleset = call(page, "GET", "rulesets/ship-of-the-line")
    assert "ship-of-the-line/club-night" in [each["id"] for each in ruleset["scenarios"]]
    assert "howitzer" in [each["id"] for each in ruleset["rules"]]


@pytest.mark.parametrize("ruleset", installed().rulesets)
def test_a_game_comes_out_as_it_does_in_cpython(page, ruleset):
    scenario = "introductory" if ruleset == "ship-of-the-line" else "duel"
    setup = orlop.prepare(scenario := f"{ruleset}/{scenario}", rules=["night"])
    players = dict.fromkeys(setup.opening.sides, "captain")
    choices = {"scenario": scenario, "rules": ["night"], "players": players, "seed": 7}
    path = f"games/{call(page, 'POST', 'games', choices)['id']}"
    awaited(page, path, lambda game: game["over"])
    with page.expect_download() as saving:
        page.evaluate(
            "path => import('./js/files.js').then((files) => files.downloadFrom(path))",
            f"{path}/save",
        )
    saving.value.save_as("game.json")

    there, here = orlop.load("game.json"), orlop.new_game(setup, seed=7, players=players)
    assert (there.result, there.digest()) == (here.result, here.digest())
    assert there.view()["log"] == here.view()["log"]


def test_a_save_from_the_installed_orlop_is_played_on_and_printed(page, url):
    game = orlop.new_game(orlop.prepare(ABEAM), seed=1, players={"red": "novice"})
    game.save("game.json")
    page.goto(f"{url}#/")
    upload(page, "Open a save", "game.json")
    send(page)
    id = page.url.split("/")[-2]
    seat = call(page, "GET", f"games/{id}")["seats"][0]["token"]
    assert call(page, "GET", f"seats/{seat}")["can_undo"]

    sheets = call(page, "GET", f"seats/{seat}/printout")
    page.evaluate("sheets => import('./js/files.js').then((files) => files.print(sheets))", sheets)
    assert "Hunter" in page.evaluate("document.querySelector('iframe').srcdoc")
    page.goto(f"{url}#/")


def test_a_long_thought_holds_nothing_up_and_can_be_stopped(page):
    choices = {"scenario": ABEAM_FILE, "players": {"red": "search:100000"}, "seed": 1}
    path = f"games/{call(page, 'POST', 'games', choices)['id']}"
    first = awaited(page, path, lambda game: game["computer"]["imagined"])["computer"]
    later = awaited(page, path, lambda game: game["computer"] != first)["computer"]
    assert later["imagined"] > first["imagined"]
    assert later["decisions"] == first["decisions"]
    assert call(page, "DELETE", f"{path}/computer")["computer"]["state"] == "stopped"


def test_a_balance_finds_what_it_does_in_cpython_and_a_long_one_can_be_stopped(page, cli):
    choices = {"scenario": ABEAM_FILE, "rule_files": [MOONLIGHT], "player": "novice", "seed": 1}
    path = f"comparisons/{call(page, 'POST', 'balances', choices)['id']}"
    awaited(page, path, lambda run: run["played"] or run["done"])
    assert call(page, "GET", "games")
    call(page, "DELETE", path)
    found = awaited(page, path, lambda run: run["done"])
    assert found["error"] is None
    assert found["charts"]
    assert not found["summary"]["settled"]

    same = ("--players", "novice", "--seed", 1, "--games", found["played"], "--jobs", 1, "--json")
    here = json.loads(cli("balance", ABEAM, "--rule", EXAMPLES / MOONLIGHT["name"], *same).stdout)
    for run in ("before", "after"):
        assert found["summary"][run]["wins"] == here[run]["wins"]
    assert found["summary"]["share_change"] == here["share_change"]


def test_cases_run_and_a_fault_has_its_line(page):
    starter = call(page, "GET", "rulesets/ship-of-the-line")["starter"]
    results = call(page, "POST", "case-runs", {"name": "starter.rules", "text": starter})
    assert results
    assert not any(each["faults"] for each in results)
    misspelt = MOONLIGHT | {"text": MOONLIGHT["text"].replace("gun_roll", "gun_rol")}
    with pytest.raises(Error, match=r"moonlight\.rules, line 7: .*Did you mean 'gun_roll'"):
        call(page, "POST", "games", {"scenario": ABEAM_FILE, "rule_files": [misspelt]})


def test_no_route_lacks_a_module_and_no_depth_of_nesting_stops_the_engine(page):
    def status(method, path, body=None):
        asking = """async (given) => (await import("./js/api.js")).request(...given).then(
            (reply) => reply.status, (refusal) => refusal.status)"""
        return page.evaluate(asking, [method, path, *filter(None, [body])])

    game = call(page, "POST", "games", {"scenario": ABEAM_FILE, "umpired": True})
    described = call(page, "GET", "openapi.json")["paths"]
    found = {}
    for route in (route for route, methods in described.items() if "get" in methods):
        id = "ship-of-the-line" if "rulesets" in route else game["id"]
        known = defaultdict(lambda: "1", id=id, token=game["seats"][0]["token"])
        found[route] = status("GET", route.removeprefix("/api/").format_map(known))
    assert list(found.values()).count(200) > 15
    assert {route: code for route, code in found.items() if not 200 <= code < 500} == {}

    for depth in (200, 5000):
        sum_ = MOONLIGHT["text"].replace("t penalty", "t " + "(1 + " * depth + "1" + ")" * depth)
        assert status("POST", "checks", MOONLIGHT | {"text": sum_}) == 200
        nested = '{"a": ' * depth + "1" + "}" * depth
        assert status("POST", "previews", {"scenario": ABEAM_FILE | {"text": nested}}) == 422
        assert status("POST", "saves", {"name": "game.json", "text": nested}) == 422


def test_an_engine_that_dies_is_replaced_and_has_lost_nothing(page):
    game = call(page, "POST", "games", {"scenario": ABEAM_FILE})
    with pytest.raises(Error, match="The game's engine stopped"):
        page.evaluate("""async () => {
            const tooDeep = Array(4000).fill().reduce((a) => ({ a }), {});
            const { get, post } = await import("./js/api.js");
            const fatal = post("games", tooDeep);
            await Promise.allSettled([fatal, ...Array.from({ length: 20 }, () => get("rulesets"))]);
            await fatal;
        }""")
    assert call(page, "GET", f"games/{game['id']}")["title"] == "Abeam"


def test_a_rule_in_a_link_is_played(page):
    page.goto(
        page.evaluate(
            "({name, text}) => import('./js/rule_links.js').then((it) => it.ruleLink(name, text))",
            MOONLIGHT,
        )
    )
    press(page, "Play with this rule")
    expect(page.get_by_role("checkbox", name="Action by moonlight")).to_be_checked()


def test_a_page_can_embed_a_table_of_its_own(page):
    call(page, "PUT", "rule-files/the-pages.rules", MOONLIGHT)
    found = page.evaluate("""async () => {
        const table = await (await import("./orlop.js")).openTable();
        const replies = await Promise.all(["rule-files", "games/none", "openapi.json"].map(
            (path) => table.fetch(`/api/${path}`)));
        const header = new TextDecoder().decode((await table.database()).subarray(0, 6));
        table.close();
        const read = async (each) => [each instanceof Response && each.status, await each.json()];
        return [...await Promise.all(replies.map(read)), header];
    }""")
    rule_files, missing, (_, described), header = found
    assert rule_files == [200, []]
    assert missing == [404, {"message": "There is no such game."}]
    assert described["components"]["schemas"]["NewGame"]["properties"]["players"]["description"]
    assert header == "SQLite"


def test_the_example_plays_a_game_in_node(built):
    example = ROOT / "docs/examples/javascript.mjs"
    shutil.copy(example, ".")
    Path("site").symlink_to(built)
    said = subprocess.check_output(["node", example.name], text=True, timeout=150)
    assert said.startswith("The winner is ")
    assert example.read_text("utf-8").partition("\n")[2] in (ROOT / "docs/site.md").read_text(
        "utf-8"
    )
