"""A site's size, how long it takes to build and to open, and its engine's speed against CPython.

It needs npm, and Chromium on the PATH.
"""

import gzip
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

import httpx
from playwright.sync_api import Page, sync_playwright

from orlop_apps.site import fetching
from orlop_apps.site.building import build

MEGABITS = 50
"""A second, for the slower first visit. The host does not compress."""
GAMES = 3
SCENARIOS = [
    "ship-of-the-line/dogger-bank",
    "flying-colors/duel",
    "form-line-of-battle/duel",
    "sails-of-glory/duel",
    "smoke-on-the-water/duel",
]


class Host(SimpleHTTPRequestHandler):
    """All of its connections share one line, whose speed can be limited."""

    seconds_a_byte = 0.0
    line = threading.Lock()

    def copyfile(self, source, outputfile) -> None:
        while chunk := source.read(256 * 1024):
            with self.line:
                time.sleep(len(chunk) * self.seconds_a_byte)
            outputfile.write(chunk)

    def log_message(self, *_: object) -> None:
        pass


def seconds(work) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def report_building(folder: Path) -> None:
    fetching.cache_folder = lambda: folder.with_name("cache")
    for which in ("First build, with its downloads", "Second build"):
        print(f"{which}: {seconds(lambda: build(folder, [], lambda news: None)):.1f} s")
    files = [each.read_bytes() for each in folder.rglob("*") if each.is_file()]
    size, zipped = sum(map(len, files)), sum(len(gzip.compress(each, 6)) for each in files)
    print(f"{len(files)} files, {size / 1e6:.1f} MB, or {zipped / 1e6:.1f} MB if the host gzips")


def to_the_lobby(page: Page, url: str) -> None:
    page.goto("about:blank")
    page.goto(url)
    page.get_by_role("link", name="New game").click(trial=True)


def report_speed(page: Page, api: httpx.Client) -> None:
    def in_the_browser(choices: dict) -> None:
        play = "([path, options]) => table.fetch(path, options).then((reply) => reply.json())"
        request = api.build_request("POST", "games", json=choices)
        headers = {"Content-Type": "application/json"}
        options = {"method": "POST", "headers": headers, "body": request.content.decode()}
        assert page.evaluate(play, ["/api/games", options])["over"]

    def in_cpython(choices: dict) -> None:
        assert api.post("games", json=choices).json()["over"]

    page.evaluate("async () => { window.table = await (await import('./orlop.js')).openTable() }")
    print("A whole game between captains, as one request. Seconds in CPython, and the ratio:")
    for scenario in SCENARIOS:
        sides = api.post("previews", json={"scenario": scenario}).json()["sides"]
        choices = {"scenario": scenario, "players": dict.fromkeys(sides, "captain")}
        _warming, *times = [
            [seconds(partial(play, choices | {"seed": n})) for play in (in_cpython, in_the_browser)]
            for n in range(1 + GAMES)
        ]
        ratio = median(there / here for here, there in times)
        print(f"  {scenario:30} {median(here for here, _ in times):5.2f} {ratio:4.1f}x")


def main(scratch: Path) -> None:
    report_building(scratch / "site")
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=scratch))
    threading.Thread(target=host.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{host.server_port}/site/"
    serve = ["-m", "orlop_apps", "serve", "--port", "0", "--database", scratch / "table.sqlite"]
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=chromium, args=quiet)
        for which, pace in ((f"at {MEGABITS} Mbit/s", 8e-6 / MEGABITS), ("from this machine", 0)):
            Host.seconds_a_byte, page = pace, browser.new_page()
            page.set_default_timeout(120_000)
            print(f"First visit {which}: {seconds(partial(to_the_lobby, page, url)):.1f} s")
            page.wait_for_selector("body[data-offline=kept]")
            if pace:
                page.close()
        print(f"Later visit: {seconds(partial(to_the_lobby, page, url)):.1f} s")

        page.goto(f"{url}licences.txt")  # So that the lobby's engine takes no time from the games.
        with subprocess.Popen([sys.executable, *serve], stdout=subprocess.PIPE, text=True) as table:
            try:
                address = table.stdout.readline().split()[-1].partition("/#")[0]
                with httpx.Client(base_url=f"{address}/api", trust_env=False, timeout=120) as api:
                    report_speed(page, api)
            finally:
                table.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
