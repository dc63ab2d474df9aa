"""A table that is open to the local network."""

from contextlib import closing
from pathlib import Path

import httpx

from orlop._registry import installed
from orlop_apps.table.app import create_app
from orlop_apps.table.service import TableService
from orlop_apps.table.store import Store
from serving import ABEAM_FILE, served, started


def test_links_lead_to_the_machines_own_address_only_when_it_is_open():
    with served("closed.sqlite") as closed, served("open.sqlite", "--host") as opened:
        with closed.client() as api:
            assert closed.url.startswith("http://127.0.0.1:")
            assert started(api)[0]["shared"] is False
        with opened.client() as api:
            game = started(api)[0]
    link = httpx.URL(game["seats"][0]["link"])
    assert (game["shared"], link.port) == (True, httpx.URL(opened.url).port)
    assert link.host not in ("", "localhost", "127.0.0.1", "0.0.0.0")


async def test_another_device_needs_the_key_to_host_but_only_its_link_to_play():
    with closing(Store(Path("table.sqlite"))) as store:
        tablet = httpx.ASGITransport(
            create_app(TableService(store, installed())), client=("192.0.2.7", 1)
        )
        async with httpx.AsyncClient(transport=tablet, base_url="http://192.0.2.1/api") as api:
            body, wrong = {"scenario": ABEAM_FILE}, {"Authorization": "Bearer guess"}
            for headers in ({}, wrong):
                assert (await api.post("games", json=body, headers=headers)).status_code == 403
                assert (await api.get("rule-files", headers=headers)).status_code == 403
            key = {"Authorization": f"Bearer {store.host_key}"}
            game = (await api.post("games", json=body, headers=key)).json()
            assert (await api.get(f"seats/{game['seats'][0]['token']}")).json()["due"]
