"""The store's tables, and the views that other programs query."""

import sqlite3

APPLICATION = 0x6D6F7431
_EVENT = """camera TEXT NOT NULL, kind TEXT NOT NULL, place TEXT NOT NULL, direction TEXT, time REAL NOT NULL,
    dwell REAL, track INTEGER NOT NULL, class TEXT NOT NULL"""
_WHOLE = ", ".join(
    f"{name} INTEGER NOT NULL CHECK (typeof({name}) = 'integer' AND abs({name}) < 1e9)"
    for name in ("ins", "outs", "low", "high", "rise")
)
_SUMS = ", ".join(f"{name} REAL NOT NULL CHECK (typeof({name}) = 'real')" for name in ("in_time", "out_time", "dwell"))
PERIOD_QUALITY = ("grade TEXT NOT NULL DEFAULT 'good'", "reason TEXT")
TABLES = {
    "facts": "(key TEXT PRIMARY KEY, value NOT NULL)",
    "layouts": "(id TEXT PRIMARY KEY, shapes TEXT NOT NULL)",
    "cameras": "(name TEXT PRIMARY KEY, layout TEXT NOT NULL, file_layout TEXT NOT NULL, active INTEGER NOT NULL)",
    "periods": f"""(id TEXT PRIMARY KEY, camera TEXT NOT NULL, layout TEXT NOT NULL, start REAL NOT NULL,
        end REAL NOT NULL, {", ".join(PERIOD_QUALITY)})""",
    "events": f"(number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, {_EVENT})",
    "labels": "(camera TEXT, kind TEXT, place TEXT, name TEXT NOT NULL, PRIMARY KEY (camera, kind, place))",
    "tenures": "(camera TEXT NOT NULL, layout TEXT, since REAL NOT NULL)",
    "pending": f"({_EVENT})",
    "totals": f"""(camera TEXT, kind TEXT, place TEXT, class TEXT, start INTEGER CHECK (typeof(start) = 'integer'),
        run INTEGER, entrance INTEGER, {_WHOLE}, {_SUMS},
        PRIMARY KEY (camera, kind, place, start, class, run, entrance)) WITHOUT ROWID""",
}
_INDEXES = ("periods_by_end ON periods (end)", "events_by_time ON events (time)")
# The periods of one row of totals. The bound on their ends lets the index find them.
_ITS_PERIODS = """FROM periods WHERE camera = totals.camera AND start < totals.start + 900 AND end > totals.start
    AND end <= (SELECT coalesce(min(end), 1e12) FROM periods
        WHERE camera = totals.camera AND end >= totals.start + 900)"""
_SHARE = "(min(end, totals.start + 900) - max(start, totals.start)) / 900"
_VIEWS = (
    """coverage AS
    WITH RECURSIVE pieces (camera, grade, reason, start, begins, ends) AS (
        SELECT camera, grade, reason, CAST(start / 900 AS INTEGER) * 900, start, end FROM periods
        UNION ALL
        SELECT camera, grade, reason, start + 900, start + 900, ends FROM pieces WHERE start + 900 < ends)
    SELECT start, strftime('%Y-%m-%dT%H:%M:%SZ', start, 'unixepoch') AS utc, labels.name AS camera,
        pieces.camera AS camera_id,
        total((min(ends, start + 900) - begins) * (grade != 'unwatched')) / 900 AS coverage,
        total((min(ends, start + 900) - begins) * (grade = 'doubtful')) / 900 AS doubtful,
        group_concat(DISTINCT reason) AS reasons
    FROM pieces JOIN labels ON labels.camera = pieces.camera AND labels.kind = 'camera'
    GROUP BY pieces.camera, start""",
    f"""counts AS
    SELECT totals.start, strftime('%Y-%m-%dT%H:%M:%SZ', totals.start, 'unixepoch') AS utc, cameras.name AS camera,
        CASE totals.kind WHEN 'visit' THEN 'zone' ELSE 'line' END AS scope, places.name AS place, class, entrance,
        sum(ins) AS ins, sum(outs) AS outs, sum(dwell) AS dwell,
        (SELECT total({_SHARE} * (grade != 'unwatched')) {_ITS_PERIODS}) AS coverage,
        (SELECT total({_SHARE} * (grade = 'doubtful')) {_ITS_PERIODS}) AS doubtful,
        (SELECT group_concat(DISTINCT reason) {_ITS_PERIODS}) AS reasons,
        totals.camera AS camera_id, totals.place AS place_id
    FROM totals JOIN labels AS places USING (camera, kind, place)
    JOIN labels AS cameras ON cameras.camera = totals.camera AND cameras.kind = 'camera'
    WHERE class != ''
    GROUP BY totals.camera, totals.kind, totals.place, totals.start, class, entrance""",
)


def create(connection: sqlite3.Connection) -> None:
    for name in TABLES:
        create_table(connection, "main", name)
    for index in _INDEXES:
        connection.execute(f"CREATE INDEX {index}")
    create_derived(connection)
    connection.execute(f"PRAGMA application_id = {APPLICATION}")


def create_table(connection: sqlite3.Connection, schema: str, name: str) -> None:
    connection.execute(f"CREATE TABLE {schema}.{name} {TABLES[name]}")


def create_derived(connection: sqlite3.Connection) -> None:
    """Adds what holds no data of its own: the views, and the index that they need."""
    connection.execute("CREATE INDEX periods_by_camera ON periods (camera, end)")
    for view in _VIEWS:
        connection.execute(f"CREATE VIEW {view}")
