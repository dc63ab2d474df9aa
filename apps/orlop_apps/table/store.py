"""The table's database. Each change is one transaction, so a kill loses nothing."""

import json
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from orlop.errors import InputError

MIGRATIONS = (
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE rule_files (name TEXT PRIMARY KEY, text TEXT NOT NULL);
    CREATE TABLE games (
        id TEXT PRIMARY KEY, updated REAL NOT NULL, summary TEXT NOT NULL, company TEXT NOT NULL
    );
    CREATE TABLE saves (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, save TEXT NOT NULL, campaign TEXT
    );
    CREATE TABLE seats (
        token TEXT PRIMARY KEY, game TEXT NOT NULL REFERENCES games ON DELETE CASCADE
    );
    """,
)
"""Each takes the database one version on. SQLite's `user_version` counts those that have run."""


def new_token() -> str:
    return secrets.token_urlsafe(18)


class Store:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)  # It holds every secret.
            self._db = sqlite3.connect(path, timeout=1, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"Cannot open '{path}': {error}.") from None
        try:
            self._prepare()
        except InputError:
            self.close()
            raise
        self.host_key: str = self._rows("SELECT value FROM settings WHERE name = 'key'")[0][0]

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def games(self) -> list[dict[str, Any]]:
        rows = self._rows("SELECT id, updated, summary FROM games ORDER BY updated DESC")
        return [
            {"id": id, "updated": updated, **json.loads(summary)} for id, updated, summary in rows
        ]

    def game(self, id: str) -> list[Any] | None:
        """Its company, its save, and its campaign or None."""
        query = "SELECT company, save, campaign FROM games JOIN saves ON game = id WHERE id = ?"
        return next(
            ([each and json.loads(each) for each in row] for row in self._rows(query, id)), None
        )

    def game_of_seat(self, token: str) -> str | None:
        return next(
            (id for (id,) in self._rows("SELECT game FROM seats WHERE token = ?", token)), None
        )

    def keep_game(
        self,
        id: str,
        summary: Mapping[str, Any],
        company: Mapping[str, Any],
        tokens: Iterable[str],
        play: tuple[Any, Any] | None,
    ) -> None:
        """`play` is the save and the campaign, if either has changed."""
        texts = play and [each and json.dumps(each) for each in play]
        with self._transaction() as db:
            db.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET updated = "
                "excluded.updated, summary = excluded.summary, company = excluded.company",
                (id, time.time(), json.dumps(summary), json.dumps(company)),
            )
            db.execute("DELETE FROM seats WHERE game = ?", (id,))
            db.executemany("INSERT INTO seats VALUES (?, ?)", [(token, id) for token in tokens])
            if texts:
                db.execute("REPLACE INTO saves VALUES (?, ?, ?)", (id, *texts))

    def drop_game(self, id: str) -> None:
        self._rows("DELETE FROM games WHERE id = ?", id)

    def rule_files(self) -> dict[str, str]:
        return dict(self._rows("SELECT name, text FROM rule_files ORDER BY name"))

    def keep_rule_file(self, name: str, text: str) -> None:
        self._rows("REPLACE INTO rule_files VALUES (?, ?)", name, text)

    def drop_rule_file(self, name: str) -> None:
        self._rows("DELETE FROM rule_files WHERE name = ?", name)

    def _prepare(self) -> None:
        with self._transaction() as db:
            # Games are cached in memory, so a second server would undo the first one's work.
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > len(MIGRATIONS):
                raise InputError(f"'{self._path}' was made by a newer Orlop. Upgrade to open it.")
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA foreign_keys = ON")
            for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
                db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
            db.execute("INSERT OR IGNORE INTO settings VALUES ('key', ?)", (new_token(),))

    def _rows(self, query: str, *values: str) -> list[Any]:
        with self._transaction() as db:
            return db.execute(query, values).fetchall()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                yield self._db
        except sqlite3.Error as error:
            hint = " Is another 'orlop serve' using it?" if "locked" in str(error) else ""
            raise InputError(f"Cannot use '{self._path}': {error}.{hint}") from None
