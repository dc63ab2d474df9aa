"""What a site keeps in the browser: games, rules, and itself."""

import os
import shutil
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

import orlop
from browsing import PHONE, press
from hosting import arrive, call
from orlop_apps.site.building import build
from orlop_apps.table.store import Store
from serving import ABEAM_FILE

RULE = {"name": "ours.rules", "text": "rule ours:\n    for ship-of-the-line\n"}
IDLE = "#/game/none"
"""A page that asks little of the engine."""

NO_STORAGE_AND_NO_HTTPS = """
    const refuse = () => { throw new DOMException("Refused.", "SecurityError"); };
    Object.defineProperty(window, "localStorage", { get: refuse });
    IDBFactory.prototype.open = refuse;
    for (const name of ["serviceWorker", "locks", "storage"]) delete Navigator.prototype[name];
    Object.defineProperty(window, "isSecureContext", { value: false });
"""


def started(page):
    game = call(page, "POST", "games", {"scenario": ABEAM_FILE, "players": {"red": "novice"}})
    return f"seats/{game['seats'][0]['token']}"


def sent(page, seat):
    return call(page, "POST", f"{seat}/orders", {"turn": call(page, "GET", seat)["turn"]})["turn"]


def test_a_game_outlasts_tabs_that_close_or_freeze_and_a_host_that_is_down(visitor, host, url):
    with visitor() as context:
        first = arrive(context.new_page(), f"{url}{IDLE}")
        second = arrive(context.new_page(), f"{url}{IDLE}")
        assert (len(first.workers), len(second.workers)) == (1, 0)
        seat = started(second)
        assert sent(first, seat) == call(second, "GET", seat)["turn"]
        turn = sent(second, seat)

        expect(first.locator("body")).to_have_attribute("data-offline", "kept")
        host.is_up = False
        try:
            context.new_cdp_session(second).send("Network.clearBrowserCache")
            first.close()
            assert call(second, "GET", seat)["turn"] == turn

            # As a phone does to a tab that is out of sight.
            debugger = context.new_cdp_session(second)
            debugger.send("Debugger.enable")
            debugger.send("Debugger.pause")
            third = arrive(context.new_page(), f"{url}{IDLE}")
            turn = sent(third, seat)
            debugger.send("Debugger.disable")
            assert call(second, "GET", seat)["turn"] == turn
            assert sent(second, seat) == call(third, "GET", seat)["turn"] != turn
            assert (len(second.workers), len(third.workers)) == (0, 1)
        finally:
            host.is_up = True


def test_a_new_version_comes_whole_with_the_games_and_leaves_another_site_alone(
    visitor, host, root, built
):
    for name in ("north", "south"):
        shutil.copytree(built, root / name)
    with visitor() as context:
        page = arrive(context.new_page(), f"{host.url}/north/{IDLE}")
        seat = started(page)
        turn = sent(page, seat)
        call(page, "PUT", "rule-files/ours.rules", RULE)
        page.evaluate("import('./js/memory.js').then((it) => it.remember('club', 'north'))")
        expect(page.locator("body")).to_have_attribute("data-offline", "kept")

        def has_the_pack():
            scenarios = call(page, "GET", "rulesets/ship-of-the-line")["scenarios"]
            return "ship-of-the-line/club-night" in [each["id"] for each in scenarios]

        def look_for_an_update():
            later = (worker := root / "north/service_worker.js").stat().st_mtime + 5
            os.utime(worker, (later, later))  # The host's dates are in whole seconds.
            return page.evaluate("""async () => {
                const registration = await navigator.serviceWorker.getRegistration();
                const { installing } = await registration.update();
                await new Promise((resolve) => (installing.onstatechange = resolve));
                return installing.state;
            }""")

        build(root / "north", [], print)
        (not_uploaded := root / "north/site/release.js").rename("release.js")
        assert look_for_an_update() == "redundant"
        assert has_the_pack()
        shutil.move("release.js", not_uploaded)
        assert look_for_an_update() == "installed"
        expect(page.get_by_text("There is a new version")).to_be_visible()
        with page.expect_navigation():
            press(page, "Reload")
        assert not has_the_pack()
        assert call(page, "GET", seat)["turn"] == turn
        assert [each["text"] for each in call(page, "GET", "rule-files")] == [RULE["text"]]

        other = arrive(context.new_page(), f"{host.url}/south/{IDLE}")
        assert call(other, "GET", "games") == call(other, "GET", "rule-files") == []
        assert other.evaluate("import('./js/memory.js').then((it) => it.recall('club'))") is None


def test_full_storage_is_told_until_a_deletion_makes_room_and_nothing_is_lost(visitor, host, url):
    with visitor(service_workers="block") as context:
        page = context.new_page()
        quota = {"origin": host.url, "quotaSize": 400_000}
        context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
        arrive(page, f"{url}{IDLE}")
        warning = page.get_by_role("alert").filter(has_text="Storage is full")
        expect(warning).to_have_count(0)
        long = RULE | {"text": "".join(f"# {os.urandom(40).hex()}\n" for _ in range(8000))}
        call(page, "PUT", "rule-files/long.rules", long)
        call(page, "PUT", "rule-files/ours.rules", RULE)
        expect(warning).to_be_visible()
        call(page, "DELETE", "rule-files/long.rules")
        expect(warning).to_have_count(0)

        stored = page.evaluate("""async () => {
            const { StoredFile } = await import("./site/storage.js");
            const [{ name }] = await indexedDB.databases();
            return [...(await StoredFile.open({ name })).bytes].join(" ");
        }""")
    Path("table.sqlite").write_bytes(bytes(map(int, stored.split())))
    with closing(Store(Path("table.sqlite"))) as store:
        assert store.rule_files() == {RULE["name"]: RULE["text"]}


def test_with_no_storage_and_no_https_it_plays_and_says_so_and_offers_the_download(visitor, url):
    with visitor(**PHONE) as context:
        context.add_init_script(NO_STORAGE_AND_NO_HTTPS)
        page = arrive(context.new_page(), f"{url}{IDLE}")
        sent(page, started(page))
        expect(page.get_by_text("its address is not https")).to_be_visible()
        press(page, "OK")
        expect(page.get_by_text("its address is not https")).to_have_count(0)
        expect(page.get_by_role("alert").filter(has_text="not letting Orlop store")).to_be_visible()
        press(page, "Download…")
        with page.expect_download() as saving:
            page.get_by_role("dialog").get_by_role("button", name="Download").click()
        saving.value.save_as("game.json")
        assert orlop.load("game.json").players == {"blue": "human", "red": "novice"}


def test_a_site_that_cannot_load_says_so(visitor, host, root, built):
    shutil.copytree(built, root / "partial", ignore=shutil.ignore_patterns("*.bin", "*.wasm"))
    with visitor() as context:
        (page := context.new_page()).goto(f"{host.url}/partial/")
        expect(page.get_by_text("Orlop could not start")).to_be_visible()
        expect(page.get_by_text("The web host did not give engine/")).to_be_visible()
