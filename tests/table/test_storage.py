"""The table's database, across the end of a server."""

import re
import shutil
import signal
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from orlop import InputError
from orlop_apps.table import store
from orlop_apps.table.store import Store
from serving import Seat, served, started


def test_every_answered_request_survives_a_kill():
    with served("table.sqlite") as table, table.client() as api:
        game, blue, _, _ = started(api)
        drafted = blue.draft({"Hunter maneuver": 3}).json()
        busy_game, busy, _ = started(
            api, scenario="flying-colors/lake-erie", players={"british": "novice"}
        )
        sent = [busy.send() for _ in range(5)]
        threading.Timer(0.2, table.process.kill).start()
        with pytest.raises(httpx.TransportError):
            sent.extend(iter(busy.send, None))
    with served("table.sqlite") as again, again.client() as api:
        assert again.key == table.key
        assert Seat(api, game["seats"][0]).read() == drafted
        busy = Seat(api, busy_game["seats"][0])
        assert api.get(f"games/{busy_game['id']}").json()["revision"] - len(sent) in (0, 1)
        assert busy.send().status_code == 200


def test_ctrl_c_does_not_wait_for_a_seat_that_is_waiting():
    with served("table.sqlite") as table, table.client() as api:
        _, blue, _, _ = started(api)
        version = blue.read()["version"]
        threading.Timer(0.3, table.process.send_signal, [signal.SIGINT]).start()
        assert blue.read(after=version)["version"] == version
        assert table.process.wait(20) in (0, 130)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP", "SIGKILL"])
def test_however_the_table_ends_its_one_file_holds_every_game(name):
    with served("table.sqlite") as table, table.client() as api:
        game, blue, _, _ = started(api)
        sent = blue.send().json()
        table.process.send_signal(signal.Signals[name])
        table.process.wait(20)
    if name != "SIGKILL":
        assert list(Path().glob("table.sqlite*")) == [Path("table.sqlite")]
    with served(shutil.copy("table.sqlite", "copy.sqlite")) as copy, copy.client() as api:
        assert Seat(api, game["seats"][0]).read() == sent


def test_games_left_in_a_write_ahead_log_are_taken_into_the_file():
    Store(Path("table.sqlite")).close()
    with closing(sqlite3.connect("table.sqlite", isolation_level=None)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("INSERT INTO rule_files VALUES ('kept.rules', '# kept')")
        for ending in ("", "-wal"):
            shutil.copy(f"table.sqlite{ending}", f"left.sqlite{ending}")
    with closing(Store(Path("left.sqlite"))):
        shutil.copy("left.sqlite", "copy.sqlite")
    with closing(Store(Path("copy.sqlite"))) as copy:
        assert copy.rule_files() == {"kept.rules": "# kept"}


def test_the_sql_has_none_of_the_syntax_that_came_after_sqlite_3_34():
    newer = r"ON CONFLICT DO|RETURNING|DROP COLUMN|MATERIALIZED|STRICT|->>|(RIGHT|FULL) .*JOIN"
    assert not re.search(newer, Path(store.__file__).read_text("utf-8"))


@pytest.mark.parametrize("new", [True, False])
def test_a_second_server_cannot_share_the_database(new):
    if not new:
        Store(Path("table.sqlite")).close()
    with (
        closing(Store(Path("table.sqlite"))),
        pytest.raises(InputError, match="another 'orlop serve'"),
    ):
        Store(Path("table.sqlite"))


def test_an_older_database_is_migrated_and_a_newer_one_is_left_alone(monkeypatch):
    with closing(Store(path := Path("table.sqlite"))) as old:
        old.save_rule_file("kept.rules", "# kept")
    with monkeypatch.context() as later:
        later.setattr(
            store, "MIGRATIONS", (*store.MIGRATIONS, "UPDATE rule_files SET text = upper(text)")
        )
        with closing(Store(path)) as new:
            assert new.rule_files() == {"kept.rules": "# KEPT"}
    with pytest.raises(InputError, match="newer Orlop"):
        Store(path)
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("SELECT text FROM rule_files").fetchall() == [("# KEPT",)]


def test_a_file_that_is_no_database_is_left_alone(write):
    with pytest.raises(InputError, match="not a database"):
        Store(Path(write("notes.txt", "my notes " * 100)))
    assert Path("notes.txt").read_text() == "my notes " * 100
