"""The SQLite file that holds a site's events and observed periods. Times are Unix seconds."""

import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout

from mot.config.counting import Shapes
from mot.core.versions import STORE
from mot.errors import OutputError, SourceError

_APPLICATION = 0x6D6F7431
_SCHEMA = """
CREATE TABLE facts (key TEXT PRIMARY KEY, value NOT NULL);
CREATE TABLE layouts (id TEXT PRIMARY KEY, shapes TEXT NOT NULL);
CREATE TABLE cameras (
    name TEXT PRIMARY KEY, layout TEXT NOT NULL, file_layout TEXT NOT NULL, active INTEGER NOT NULL);
CREATE TABLE periods (
    id TEXT PRIMARY KEY, camera TEXT NOT NULL, layout TEXT NOT NULL, start REAL NOT NULL, end REAL NOT NULL);
CREATE INDEX periods_by_end ON periods (end);
CREATE TABLE events (
    number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, camera TEXT NOT NULL, kind TEXT NOT NULL,
    place TEXT NOT NULL, direction TEXT, time REAL NOT NULL, dwell REAL, track INTEGER NOT NULL, class TEXT NOT NULL);
CREATE INDEX events_by_time ON events (time);
"""


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One consistent view of the store, which may be in use. Nothing is changed."""
    if not path.is_file():
        raise SourceError(f"the store '{path}' does not exist; mot serve makes it")
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            connection.row_factory = sqlite3.Row
            connection.execute("BEGIN")
            _check_format(connection, path)
            yield connection
    except sqlite3.Error as error:
        raise SourceError(f"cannot read the store {path}: {error}") from error


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Makes the store if it is new. A commit is on the disk when it returns."""
    try:
        connection = sqlite3.connect(path, check_same_thread=False)
        try:
            if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                connection.executescript(
                    f"BEGIN; {_SCHEMA} INSERT INTO facts VALUES ('site_id', '{uuid.uuid4().hex[:12]}');"
                    f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {STORE.version}; COMMIT;"
                )
            _check_format(connection, path)
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")
        except BaseException:
            connection.close()
            raise
    except sqlite3.Error as error:
        raise OutputError(f"cannot open the store {path}: {error}") from error
    return connection


def claim(path: Path) -> BaseFileLock:
    """Two services on one store would count everyone twice. The lock ends with its process, however that ends."""
    lock = FileLock(f"{path.resolve()}.lock", timeout=1, thread_local=False)
    try:
        lock.acquire()
    except OSError as error:
        cause = "another mot serve uses it" if isinstance(error, Timeout) else error.strerror
        raise OutputError(f"cannot open the store {path}: {cause}") from error
    return lock


def fact(connection: sqlite3.Connection, key: str, default: Any = None) -> Any:
    row = connection.execute("SELECT value FROM facts WHERE key = ?", (key,)).fetchone()
    return default if row is None else row[0]


def shapes_of(connection: sqlite3.Connection, layout: str) -> Shapes:
    return Shapes.model_validate_json(
        connection.execute("SELECT shapes FROM layouts WHERE id = ?", (layout,)).fetchone()[0]
    )


def events_after(connection: sqlite3.Connection, number: int, limit: int) -> list[dict[str, Any]]:
    """In the order in which they were committed."""
    rows = connection.execute("SELECT * FROM events WHERE number > ? ORDER BY number LIMIT ?", (number, limit))
    return [dict(row) for row in rows]


def _check_format(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
        raise SourceError(f"{path} is another program's database, not a store of mot serve")
    STORE.check(connection.execute("PRAGMA user_version").fetchone()[0], path)
