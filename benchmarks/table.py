"""How long the table takes to answer a decision, with 50 games open and being played at once."""

import asyncio
import random
import re
import subprocess
import sys
import tempfile
import time
from statistics import median, quantiles

import httpx

SCENARIOS = [
    "ship-of-the-line/introductory",
    "ship-of-the-line/dogger-bank",
    "ship-of-the-line/constitution-java",
    "flying-colors/duel",
    "flying-colors/lake-erie",
    "form-line-of-battle/duel",
    "form-line-of-battle/line-of-battle",
    "sails-of-glory/duel",
    "sails-of-glory/audierne-bay",
    "smoke-on-the-water/duel",
]
GAMES = 50
SECONDS = 90
THINKING = 10
"""The mean seconds between two decisions in one game."""


async def open_game(api: httpx.AsyncClient, scenario: str, seed: int) -> str:
    """A person against the captain."""
    second = (await api.post("previews", json={"scenario": scenario})).json()["sides"][1]
    body = {"scenario": scenario, "players": {second: "captain"}, "seed": seed}
    return "seats/" + (await api.post("games", json=body)).json()["seats"][0]["token"]


async def listen(api: httpx.AsyncClient, seat: str) -> None:
    """As the page does."""
    state = (await api.get(seat)).json()
    while True:
        state = (
            await api.get(seat, params={"after": state["version"], "log": state["log_mark"]})
        ).json()


async def timed(request, times: list[float]) -> httpx.Response:
    started = time.perf_counter()
    response = (await request).raise_for_status()
    times.append(1000 * (time.perf_counter() - started))
    return response


async def play(api: httpx.AsyncClient, seat: str, luck: random.Random, times: list[float]) -> None:
    state = (await api.get(seat)).json()
    while state["due"]:
        await api.get(f"{seat}/options", params={"key": state["lines"][0]["key"]})
        await asyncio.sleep(luck.expovariate(1 / THINKING))
        order = api.post(f"{seat}/orders?log={state['log_mark']}", json={"turn": state["turn"]})
        state = (await timed(order, times)).json()


async def measure(url: str) -> None:
    limits = httpx.Limits(max_connections=None)
    async with httpx.AsyncClient(
        base_url=f"{url}/api", trust_env=False, timeout=60, limits=limits
    ) as api:
        seats = [await open_game(api, SCENARIOS[n % len(SCENARIOS)], n) for n in range(GAMES)]
        decisions, idle, fleet = [], [], []
        tasks = [asyncio.create_task(listen(api, seat)) for seat in seats]
        await asyncio.sleep(3)
        tasks += [
            asyncio.create_task(play(api, seat, random.Random(n), decisions))
            for n, seat in enumerate(seats)
        ]
        for _ in range(SECONDS):
            await asyncio.sleep(1)
            await timed(api.get("rule-files"), idle)
        for task in tasks:
            task.cancel()
        seat = await open_game(api, "ship-of-the-line/trafalgar", 1)
        while (state := (await api.get(seat)).json())["view"]["round"] < 8:
            order = api.post(f"{seat}/orders?log={state['log_mark']}", json={"turn": state["turn"]})
            await timed(order, fleet if len(state["lines"]) > 1 else [])
    print("| Request | Count | Median | 95th percentile | Median against an empty request |")
    print("|---|---|---|---|---|")
    for name, times in (("A decision", decisions), ("A whole fleet's sheet at Trafalgar", fleet)):
        worst = quantiles(times, n=20, method="inclusive")[-1]
        usual, ratio = median(times), median(times) / median(idle)
        print(f"| {name} | {len(times)} | {usual:.0f} ms | {worst:.0f} ms | {ratio:.0f}x |")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        options = ["--port", "0", "--database", f"{folder}/table.sqlite"]
        command = [sys.executable, "-m", "orlop_apps", "serve", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                asyncio.run(measure(re.search(r"http[^#]+(?=/#)", server.stdout.readline())[0]))
            finally:
                server.kill()


if __name__ == "__main__":
    main()
