"""The store's tables, and the migration from version 1, which only adds to them."""

import sqlite3

from mot.service import layouts
from mot.service.totals import count_all

APPLICATION = 0x6D6F7431
_EVENT = """camera TEXT NOT NULL, kind TEXT NOT NULL, place TEXT NOT NULL, direction TEXT, time REAL NOT NULL,
    dwell REAL, track INTEGER NOT NULL, class TEXT NOT NULL"""
_VERSION_1 = f"""
CREATE TABLE facts (key TEXT PRIMARY KEY, value NOT NULL);
CREATE TABLE layouts (id TEXT PRIMARY KEY, shapes TEXT NOT NULL);
CREATE TABLE cameras (name TEXT PRIMARY KEY, layout TEXT NOT NULL, file_layout TEXT NOT NULL, active INTEGER NOT NULL);
CREATE TABLE periods (
    id TEXT PRIMARY KEY, camera TEXT NOT NULL, layout TEXT NOT NULL, start REAL NOT NULL, end REAL NOT NULL);
CREATE INDEX periods_by_end ON periods (end);
CREATE TABLE events (number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, {_EVENT});
CREATE INDEX events_by_time ON events (time)"""
_VERSION_2 = f"""
CREATE TABLE IN.labels (camera TEXT, kind TEXT, place TEXT, name TEXT NOT NULL, PRIMARY KEY (camera, kind, place));
CREATE TABLE IN.tenures (camera TEXT NOT NULL, layout TEXT, since REAL NOT NULL);
CREATE TABLE IN.pending ({_EVENT});
CREATE TABLE IN.totals (
    camera TEXT, kind TEXT, place TEXT, class TEXT, day INTEGER, run INTEGER, net INTEGER NOT NULL,
    quarters BLOB NOT NULL, PRIMARY KEY (camera, kind, place, class, day, run));
CREATE INDEX IN.totals_unbalanced ON totals (camera, kind, place, class, day, net) WHERE net != 0"""


def create_version_1(connection: sqlite3.Connection) -> None:
    for statement in _VERSION_1.split(";"):
        connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION}")


def from_version_1(connection: sqlite3.Connection, schema: str) -> sqlite3.Connection:
    """Names become ids, and the watched periods tell when each layout was in force.

    With the `schema` 'temp', the new tables last only as long as the connection, which may be read-only.
    """
    for statement in _VERSION_2.replace("IN.", f"{schema}.").split(";"):
        connection.execute(statement)
    for camera, present, active in connection.execute("SELECT name, layout, active FROM cameras").fetchall():
        query = "SELECT layout, start, end FROM periods WHERE camera = ? ORDER BY start"
        periods = connection.execute(query, (camera,)).fetchall()
        latest = max((end for *_, end in periods), default=None)
        latest = latest or connection.execute("SELECT coalesce(max(end), 0) FROM periods").fetchone()[0]
        before = None
        for layout, since, *_ in [*periods, (present if active else None, latest)]:
            if layout != before:
                connection.execute("INSERT INTO tenures VALUES (?, ?, ?)", (camera, before := layout, since))
        connection.execute("INSERT INTO labels VALUES (?, 'camera', '', ?)", (camera, camera))
    places = {place for tenure in layouts.tenures(connection) for place in tenure.places()}
    connection.executemany("INSERT INTO labels VALUES (?, ?, ?, ?)", [(*place, place[2]) for place in sorted(places)])
    count_all(connection, 0)
    return connection
