"""A real `orlop serve`, and a real browser to point at it."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx
import pytest
from playwright.sync_api import sync_playwright

from support import ABEAM

ABEAM_FILE = {"name": "abeam.yaml", "text": Path(ABEAM).read_text("utf-8")}
# The headless shell comes first, since it opens a window in a fraction of the time.
_BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Imitating a graphics card, and optimizing WebAssembly, would take longer than the tests do.
_THRIFTY = ["--disable-gpu", "--disable-software-rasterizer", "--js-flags=--liftoff-only"]


class Served(NamedTuple):
    process: subprocess.Popen
    url: str
    key: str

    def client(self):
        return httpx.Client(base_url=f"{self.url}/api", trust_env=False, timeout=60)


class Seat:
    def __init__(self, api, link):
        self.api, self.token, self.path = api, link["token"], f"seats/{link['token']}"

    def read(self, **params):
        return self.api.get(self.path, params=params).json()

    def draft(self, orders):
        return self._act("PATCH", "orders", None, orders=orders)

    def send(self, orders=(), turn=None):
        return self._act("POST", "orders", turn, orders=dict(orders))

    def undo(self, turn=None, ask=False):
        return self._act("POST", "undo", turn, ask=ask)

    def _act(self, method, route, turn, **body):
        body["turn"] = turn or self.read()["turn"]
        return self.api.request(method, f"{self.path}/{route}", json=body)


def started(api, **choices):
    """A game, and its seats. The last is for spectators."""
    game = api.post("games", json={"scenario": ABEAM_FILE, "seed": 1} | choices).json()
    return game, *(Seat(api, link) for link in game["seats"])


def _heed_signals():
    """The tests may have been started in the background, or under nohup."""
    for each in (signal.SIGINT, signal.SIGHUP):
        signal.signal(each, signal.SIG_DFL)


@contextmanager
def served(database, *options, python=sys.executable):
    command = [python, "-m", "orlop_apps", "serve", "--port", "0", "--database", database, *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, preexec_fn=_heed_signals
    ) as process:
        try:
            yield Served(
                process, *re.search(r"(http\S+)/#key=(\S+)", process.stdout.readline()).groups()
            )
        finally:
            process.kill()


@contextmanager
def chromium():
    """The one on PATH, or else Playwright's own. Only outside CI may there be neither."""
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, _BROWSERS)), playwright.chromium.executable_path)
        if not (Path(path).exists() or os.environ.get("CI")):
            pytest.skip("There is no Chromium. Install it, or run: playwright install chromium")
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET + _THRIFTY)
        try:
            yield browser
        finally:
            browser.close()
