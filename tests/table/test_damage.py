"""A database in which one game has been damaged."""

import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

import httpx
import pytest

import orlop
from orlop._registry import installed
from orlop_apps.table.app import create_app
from orlop_apps.table.service import TableService
from orlop_apps.table.store import Store
from support import ABEAM

DATABASE = Path("table.sqlite")
NONSENSE = ["'{cut'", "''", "'[]'", "'{}'", "7", "x'ff00'", "CAST(x'22ff22' AS TEXT)"]
COLUMNS = ["games.company", "saves.save", "saves.campaign"]


@pytest.fixture
def games():
    """A campaign to damage, and a game to leave alone."""
    with closing(Store(DATABASE)) as store:
        service = TableService(store, installed())
        setup = orlop.prepare("ship-of-the-line/introductory", rules=["campaign"])
        return service.start_campaign(setup, {}, 1), service.start(
            orlop.prepare(ABEAM), {}, 1, False
        )


def execute(statement, *values):
    with closing(sqlite3.connect(DATABASE)) as db, db:
        return db.execute(statement, values).fetchall()


def damage(session, name, value):
    table, column = name.split(".")
    key = "id" if table == "games" else "game"
    execute(f"UPDATE {table} SET {column} = {value} WHERE {key} = ?", session.id)


@asynccontextmanager
async def reopened():
    with closing(Store(DATABASE)) as store:
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(create_app(TableService(store, installed()))),
            base_url="http://localhost/api",
            headers={"Authorization": f"Bearer {store.host_key}"},
        ) as api:
            yield api


async def refusal_of(api, damaged, sound):
    """What the damaged game's host and seats are told. All else must still work."""
    listed = (await api.get("games")).json()
    assert {each["id"] for each in listed} == {damaged.id, sound.id}
    orders = f"seats/{sound.state.seats[1].token}/orders"
    assert (await api.post(orders, json={"turn": "0-0"})).status_code == 200
    host = await api.get(f"games/{damaged.id}")
    seat = await api.get(f"seats/{damaged.state.seats[0].token}")
    assert (host.status_code, seat.status_code, host.text) == (422, 422, seat.text)
    assert (damaged.id[:6] in seat.text, damaged.id in seat.text) == (True, False)
    return host.json()["message"]


@pytest.mark.parametrize(
    ("column", "value"),
    [
        *((column, value) for column in COLUMNS for value in NONSENSE),
        ("games.company", "replace(company, '\"red\"', '\"green\"')"),
        ("games.company", "'{\"chairs\": []}'"),
        ("saves.campaign", "replace(campaign, '\"history\": []', '\"history\": 3')"),
    ],
)
async def test_a_damaged_column_is_named_with_its_game_which_can_be_deleted(games, column, value):
    damage(games[0], column, value)
    async with reopened() as api:
        message = await refusal_of(api, *games)
        assert all(each in message for each in (games[0].game.title, column, "table.sqlite"))
        assert (await api.delete(f"games/{games[0].id}")).status_code == 204
        assert len((await api.get("games")).json()) == 1


@pytest.mark.parametrize("value", NONSENSE)
async def test_a_damaged_summary_is_made_again_from_its_game(games, value):
    async with reopened() as api:
        before = (await api.get("games")).json()
    damage(games[0], "games.summary", value)
    async with reopened() as api:
        assert (await api.get("games")).json() == before


async def test_a_game_with_neither_summary_nor_save_is_listed_with_its_problem(games):
    damage(games[0], "games.summary", "''")
    execute("DELETE FROM saves WHERE game = ?", games[0].id)
    async with reopened() as api:
        message = await refusal_of(api, *games)
        assert "Its row in 'saves' is missing" in message
        assert [each["problem"] for each in (await api.get("games")).json()] == [None, message]


async def test_a_damaged_page_of_the_file_spoils_only_the_game_on_it(games):
    ((size,),), data = execute("PRAGMA page_size"), bytearray(DATABASE.read_bytes())
    page = data.index(b'"format": "orlop-campaign"') // size * size
    data[page : page + size] = b"\xff" * size
    DATABASE.write_bytes(data)
    async with reopened() as api:
        assert games[0].game.title in await refusal_of(api, *games)


async def test_a_rule_file_that_is_no_longer_text_is_still_listed(games):
    execute("INSERT INTO rule_files VALUES ('night.rules', x'23ff')")
    async with reopened() as api:
        assert (await api.get("rule-files")).json()[0]["text"] == "#\ufffd"
