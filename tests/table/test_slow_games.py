"""A game whose computer players take longer than a request should."""

import asyncio
import itertools
import math
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path

import httpx
import pytest

import orlop
from orlop._formats.saves import dump_game
from orlop._game.pacing import Pace, at_pace, is_paused, paced_players, pause_if_late
from orlop._registry import installed
from orlop_apps.table import computer, threads
from orlop_apps.table.app import create_app
from orlop_apps.table.service import TableService
from orlop_apps.table.store import Store
from serving import ABEAM_FILE, Seat, served, started
from support import ABEAM, DOGGER_BANK

AT_ONCE = {"Prefer": "respond-async"}
LATE_FAULT = """rule late:
  for ship-of-the-line
  on round_start:
    let share = 6 / (round - 2)
    say "{share}"
"""


def until(read, holds):
    deadline = time.monotonic() + 60
    while not holds(value := read()):
        assert time.monotonic() < deadline, value
        time.sleep(0.05)
    return value


def handed_over(api, player="search:5000"):
    """The path of a game of Dogger Bank that this player has on both sides, and its seats."""
    game, *seats = started(api, scenario=DOGGER_BANK)
    path = f"games/{game['id']}"
    for side in game["players"]:
        api.delete(f"{path}/computer")
        body = {"revision": api.get(path).json()["revision"], "side": side, "player": player}
        api.post(f"{path}/players", json=body, headers=AT_ONCE).raise_for_status()
    api.put(f"{path}/computer", headers=AT_ONCE)
    return path, *seats


@pytest.fixture
def always_slow(monkeypatch):
    """Every computer's decision is left for the background, and stored by itself."""
    monkeypatch.setattr(computer, "SECONDS_IN_A_REQUEST", -1)
    monkeypatch.setattr(computer, "SECONDS_BETWEEN_STORES", -1)


@pytest.fixture
def background(monkeypatch):
    """The work that would have had threads, for the test to call."""
    monkeypatch.setattr(threads.background, "repeat", (work := []).append)
    return work


@pytest.fixture
def service():
    with closing(Store(Path("table.sqlite"))) as store:
        yield TableService(store, installed())


@asynccontextmanager
async def client_of(service):
    transport = httpx.ASGITransport(create_app(service))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost/api") as api:
        yield api


def test_a_slow_game_is_read_shows_progress_and_stops_while_others_go_on(api):
    path, british, _, watcher = handed_over(api)
    with ThreadPoolExecutor(42) as readers:
        states = set(readers.map(lambda _: api.get(path).json()["computer"]["state"], range(42)))
    assert states == {"thinking"}
    assert (watcher.read()["computer"], british.read()["lines"]) == ("thinking", [])
    _, blue, _ = started(api, players={"red": "novice"})
    assert blue.send().json()["due"]
    first = api.get(path).json()["computer"]
    until(lambda: api.get(path).json()["computer"], lambda now: now["imagined"] > first["imagined"])

    stopped = api.delete(f"{path}/computer").json()
    assert stopped["computer"]["state"] == watcher.read()["computer"] == "stopped"
    body = {"revision": stopped["revision"], "side": "british", "player": "human"}
    assert api.post(f"{path}/players", json=body).status_code == 200
    assert british.read()["due"]
    api.delete(path)


def test_one_ctrl_c_ends_a_request_that_waits_for_the_computer_and_loses_nothing():
    with served("table.sqlite") as table, table.client() as api:
        path, *_ = handed_over(api)
        before = api.get(path).json()
        threading.Timer(1, table.process.send_signal, [signal.SIGINT]).start()
        assert api.put(f"{path}/computer").json()["computer"]["state"] == "thinking"
        assert table.process.wait(20) in (0, 130)
    with served("table.sqlite") as table, table.client() as api:
        after = api.get(path).json()
    assert (after["players"], after["computer"]["state"]) == (before["players"], "thinking")
    assert after["computer"]["decisions"] >= before["computer"]["decisions"]


def test_a_person_gives_sealed_orders_while_the_computer_thinks_about_its_own(api):
    body = {"scenario": ABEAM_FILE, "seed": 1, "players": {"red": "search:100000"}}
    game = api.post("games", json=body, headers=AT_ONCE).json()
    blue = Seat(api, game["seats"][0])
    assert (blue.read()["due"], blue.read()["computer"]) == (True, "thinking")
    sent = api.post(f"{blue.path}/orders", json={"turn": blue.read()["turn"]}, headers=AT_ONCE)
    assert (sent.json()["due"], sent.json()["computer"]) == (False, "thinking")
    api.delete(f"games/{game['id']}")


def test_a_decision_that_is_abandoned_is_made_the_same_when_begun_again():
    setup = orlop.prepare(ABEAM)
    players = dict.fromkeys(setup.opening.sides, "search:12")
    seats = paced_players(setup.registry, setup.rulebook.ruleset, players)
    looks, pauses = itertools.count(1), 0
    with at_pace(Pace(math.inf, lambda: next(looks) % 37 == 0)):
        game = orlop.new_game(setup, seed=1, players=seats, watch=pause_if_late)
        while is_paused(game):
            game.seat({})
            pauses += 1
    unpaused = orlop.new_game(setup, seed=1, players=players)
    assert pauses > 3
    assert dump_game(setup, game._umpire) == dump_game(setup, unpaused._umpire)


def test_a_search_that_is_paused_after_every_imagined_game_repeats_none_and_chooses_the_same():
    setup = orlop.prepare(ABEAM)
    players = dict.fromkeys(setup.opening.sides, "search:12")
    seats = paced_players(setup.registry, setup.rulebook.ruleset, players)

    def played(until):
        imagined, slices = [], 0
        pace = partial(Pace, until, lambda: False, lambda: imagined.append(slices), {})
        with at_pace(pace()):
            game = orlop.new_game(setup, seed=1, players=seats, watch=pause_if_late)
        while is_paused(game):
            slices += 1
            with at_pace(pace()):
                game.seat({})
        return dump_game(setup, game._umpire), imagined

    (sliced, in_slices), (whole, at_once) = played(0), played(math.inf)
    assert sliced == whole
    assert len(in_slices) == len(at_once) > 20
    assert max(Counter(in_slices).values()) <= len(players)


@pytest.mark.parametrize("ruleset", installed().rulesets)
def test_a_game_that_is_reopened_at_its_pauses_ends_as_it_would_have(
    ruleset, service, always_slow, background, monkeypatch
):
    setup = orlop.prepare(ABEAM if ruleset == "ship-of-the-line" else f"{ruleset}/duel")
    players = dict.fromkeys(setup.opening.sides, "novice")
    session, openings = service.start(setup, players, 1, False), 0
    while not session.game.over:
        all(background[-1]() for _ in range(3))
        if openings == 6:
            monkeypatch.setattr(computer, "SECONDS_BETWEEN_STORES", math.inf)
        session = TableService(service.store, installed()).session(session.id)
        openings += 1
    unpaused = orlop.new_game(setup, seed=1, players=players)
    assert openings > 1
    assert (session.game.digest(), session.game.view()) == (unpaused.digest(), unpaused.view())
    assert service.games()[0].over


def test_a_stopped_game_stays_stopped_when_reopened(service, always_slow, background):
    session = service.start(orlop.prepare(ABEAM), {"blue": "novice", "red": "novice"}, 1, False)
    session.stop_computer()
    assert background.pop()() is False
    again = TableService(service.store, installed()).session(session.id)
    assert (again.computer.status, background) == ("stopped", [])


async def test_a_request_waits_for_the_computer_unless_it_says_otherwise(service, always_slow):
    body = {"scenario": "ship-of-the-line/introductory", "seed": 1, "campaign": True}
    body["players"] = {"blue": "novice", "red": "novice"}
    async with client_of(service) as api:
        game = (await api.post("games", json=body)).json()
    assert (game["over"], game["computer"], len(game["campaign"]["battles"])) == (True, None, 1)


async def test_a_rule_that_fails_in_the_background_is_reported(service, always_slow):
    body = {"scenario": ABEAM_FILE, "rule_files": [{"name": "late.rules", "text": LATE_FAULT}]}
    body |= {"seed": 1, "players": {"blue": "novice", "red": "novice"}}
    async with client_of(service) as api:
        refusal = await api.post("games", json=body)
        assert (refusal.status_code, refusal.json()["line"], service.games()) == (422, 4, [])
        assert "divides by zero" in refusal.text
        path = f"games/{(await api.post('games', json=body, headers=AT_ONCE)).json()['id']}"
        assert (await api.put(f"{path}/computer")).json() == refusal.json()
        game = (await api.get(path)).json()
    assert (game["computer"]["state"], game["problem"][:12]) == ("stopped", "late.rules:4")


async def test_requests_for_a_game_that_is_stuck_leave_threads_for_the_others(service):
    stuck, other = (service.start(orlop.prepare(ABEAM), {}, 1, False) for _ in range(2))
    async with client_of(service) as api:
        with stuck.lock:
            paths = [f"games/{stuck.id}", f"seats/{stuck.state.seats[0].token}"] * 42
            reads = asyncio.gather(*map(api.get, paths))
            await asyncio.sleep(0.5)
            answer = await asyncio.wait_for(api.get(f"games/{other.id}"), 30)
            assert (answer.status_code, reads.done()) == (200, False)
        assert {each.status_code for each in await reads} == {200}
