"""The table's SQLite database. Each change is one transaction, so a crash loses nothing.

The SQL keeps to what SQLite 3.34 has, as Python uses whichever the system provides.
"""

import json
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

from orlop import InputError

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
    "CREATE TABLE uploads (name TEXT PRIMARY KEY, data BLOB NOT NULL)",
)
"""Each takes the database one version on. SQLite's `user_version` counts those that have run."""


def new_token() -> str:
    return secrets.token_urlsafe(18)


class Store:
    def __init__(self, path: Path) -> None:
        self._path, self.name = path, path.name
        self._lock = threading.Lock()
        self._scratch: TemporaryDirectory[str] | None = None
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)  # It holds every secret.
            self._db = sqlite3.connect(path, timeout=1, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"Cannot open '{path}': {error}.") from None
        self._db.text_factory = lambda data: data.decode(errors="replace")
        try:
            self._prepare()
            query = "SELECT CAST(value AS TEXT) FROM settings WHERE name = 'key'"
            self.host_key: str = self._rows(query)[0][0]
        except InputError:
            self.close()
            raise

    def close(self) -> None:
        with self._lock:
            self._db.close()
            if self._scratch:
                self._scratch.cleanup()

    def games(self) -> list[dict[str, Any]]:
        """The id of each, the latest first, with its summary if that can be read."""
        try:
            ids = self._rows("SELECT id FROM games ORDER BY updated DESC")
        except InputError:
            ids = self._rows("SELECT id FROM games ORDER BY id")  # This reads only the index.
        return [self.summary(id) | {"id": id} for (id,) in ids if isinstance(id, str)]

    def has_game(self, id: str) -> bool:
        return bool(self._rows("SELECT id FROM games WHERE id = ?", id))

    def summary(self, id: str) -> dict[str, Any]:
        """Empty if it cannot be read."""
        with suppress(InputError, ValueError, RecursionError):
            if isinstance(summary := self.column("games.summary", id), dict):
                return summary
        return {}

    def column(self, name: str, id: str) -> Any:
        """The JSON in one of a game's columns, such as `saves.save`, or None if it is NULL."""
        table, column = name.split(".")
        key = "id" if table == "games" else "game"
        # As bytes, so that text which is no longer UTF-8 is refused and not patched up.
        rows = self._rows(f"SELECT CAST({column} AS BLOB) FROM {table} WHERE {key} = ?", id)
        if not rows:
            raise InputError(f"Its row in '{table}' is missing.")
        return None if rows[0][0] is None else json.loads(rows[0][0])

    def game_of_seat(self, token: str) -> str | None:
        return next(
            (id for (id,) in self._rows("SELECT game FROM seats WHERE token = ?", token)), None
        )

    def save_game(
        self,
        id: str,
        summary: Mapping[str, Any],
        state: Mapping[str, Any],
        tokens: Iterable[str],
        play: tuple[Any, Any] | None,
    ) -> None:
        """`state` goes in the `company` column. `play` is the save and the campaign, if changed."""
        texts = play and [each and json.dumps(each) for each in play]
        with self._transaction() as db:
            db.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET updated = "
                "excluded.updated, summary = excluded.summary, company = excluded.company",
                (id, time.time(), json.dumps(summary), json.dumps(state)),
            )
            db.execute("DELETE FROM seats WHERE game = ?", (id,))
            db.executemany("INSERT INTO seats VALUES (?, ?)", [(token, id) for token in tokens])
            if texts:
                db.execute("REPLACE INTO saves VALUES (?, ?, ?)", (id, *texts))

    def delete_game(self, id: str) -> None:
        self._rows("DELETE FROM games WHERE id = ?", id)

    def rule_files(self) -> dict[str, str]:
        query = "SELECT CAST(name AS TEXT), CAST(text AS TEXT) FROM rule_files WHERE name NOT NULL"
        return dict(self._rows(f"{query} ORDER BY name"))

    def save_rule_file(self, name: str, text: str) -> None:
        self._rows("REPLACE INTO rule_files VALUES (?, ?)", name, text)

    def delete_rule_file(self, name: str) -> None:
        self._rows("DELETE FROM rule_files WHERE name = ?", name)

    def uploads(self) -> dict[str, bytes]:
        """The packs and the files of figures that the host has uploaded."""
        query = "SELECT CAST(name AS TEXT), CAST(data AS BLOB) FROM uploads WHERE name NOT NULL"
        return dict(self._rows(f"{query} ORDER BY name"))

    def save_upload(self, name: str, data: bytes) -> None:
        self._rows("REPLACE INTO uploads VALUES (?, ?)", name, data)

    def delete_upload(self, name: str) -> None:
        self._rows("DELETE FROM uploads WHERE name = ?", name)

    def scratch_folder(self) -> Path:
        """A new, empty folder, which is deleted when the store is closed."""
        with self._lock:
            self._scratch = self._scratch or TemporaryDirectory(prefix="orlop-")
            return Path(mkdtemp(dir=self._scratch.name))

    def _prepare(self) -> None:
        with self._transaction() as db:
            # Games are cached in memory, so a second server would undo the first one's work.
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > len(MIGRATIONS):
                raise InputError(f"'{self._path}' was made by a newer Orlop. Upgrade to open it.")
            # Unlike a write-ahead log, this leaves every change in the database's own file.
            db.execute("PRAGMA journal_mode = DELETE")
            db.execute("PRAGMA foreign_keys = ON")
            for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
                db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
            db.execute("BEGIN EXCLUSIVE")
            db.execute("INSERT OR IGNORE INTO settings VALUES ('key', ?)", (new_token(),))

    def _rows(self, query: str, *values: str | bytes) -> list[Any]:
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
