"""Bringing a store of version 1 or 2 to the present one.

With the `schema` 'temp', the new tables hide the stored ones for as long as the connection lasts. It may be read-only.
"""

import logging
import sqlite3
from collections.abc import Callable
from functools import partial

import numpy as np

from mot.core.records import Array
from mot.reporting.periods import QUARTER
from mot.reporting.totals import TOTAL
from mot.service import layouts, totals
from mot.service.schema import PERIOD_QUALITY, create_derived, create_table


def steps(schema: str) -> dict[int, Callable[[sqlite3.Connection], sqlite3.Connection]]:
    return {1: partial(_from_version_1, schema=schema), 2: partial(_from_version_2, schema=schema)}


def _from_version_1(connection: sqlite3.Connection, schema: str) -> sqlite3.Connection:
    """Names become ids, and the watched periods tell when each layout was in force."""
    for name in ("labels", "tenures", "pending"):
        create_table(connection, schema, name)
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
    return connection


def _from_version_2(connection: sqlite3.Connection, schema: str) -> sqlite3.Connection:
    """Periods get a quality, and the totals, which were packed by the day, become rows. Version 1 had none."""
    packed = connection.execute("SELECT 'main.totals' FROM main.sqlite_master WHERE name = 'totals'").fetchone()
    if schema == "temp":
        connection.execute("CREATE TEMP VIEW periods AS SELECT *, 'good' AS grade, NULL AS reason FROM main.periods")
    else:
        for column in PERIOD_QUALITY:
            connection.execute(f"ALTER TABLE periods ADD COLUMN {column}")
        if packed:
            connection.execute("ALTER TABLE totals RENAME TO packed_totals")
            packed = ("packed_totals",)
    create_table(connection, schema, "totals")
    if packed:
        _unpack(connection, packed[0])
    else:
        totals.count_all(connection, 0)
    if schema != "temp":
        connection.execute("DROP TABLE IF EXISTS packed_totals")
        create_derived(connection)
    return connection


def _unpack(connection: sqlite3.Connection, table: str) -> None:
    """A day that is damaged, or on which a line became or ceased to be an entrance, is counted from its events."""
    known, unclear = layouts.tenures(connection), dict[int, set[int]]()
    first_number, first_time = connection.execute("SELECT min(number), min(time) FROM events").fetchone()
    query = f"SELECT camera, kind, place, class, day, run, quarters FROM {table}"
    for camera, kind, shape, class_name, day, run, packed in connection.execute(query):
        place, records = (camera, kind, shape), _records_in(packed, day)
        if records is None:
            logging.getLogger("mot").warning(
                "The totals of %s were damaged, and are counted again", np.datetime64(day, "D")
            )
            unclear.setdefault(run, set()).add(day)
            continue
        at_entrance = layouts.entrance_at(known, place, (records["quarter"] + 0.5) * QUARTER)
        for entrance in (False, True):
            totals.save(connection, run, totals.Counted(place, class_name, entrance, records[at_entrance == entrance]))
        moments = [each.since for each in known if each.camera == camera and each.since // totals.DAY == day]
        changed = len(set(layouts.entrance_at(known, place, np.array([day * totals.DAY, *moments])).tolist())) > 1
        if changed and first_number and (first_number == 1 or first_time <= day * totals.DAY):
            unclear.setdefault(run, set()).add(day)
            own = *place, class_name, run, day
            where = f"camera = ? AND kind = ? AND place = ? AND class = ? AND run = ? AND start / {totals.DAY} = ?"
            connection.execute(f"DELETE FROM totals WHERE {where}", own)
    for run, days in unclear.items():
        following = connection.execute(f"SELECT min(run) FROM {table} WHERE run > ?", (run,)).fetchone()[0]
        totals.count_days(connection, run, days, *filter(None, [following]))
    open_visits = connection.execute("SELECT camera, kind, place, time, dwell FROM pending WHERE kind = 'visit'")
    quarters = {(row[:3], quarter) for row in open_visits for quarter in totals.quarters_of(*row[3:])}
    (run,) = connection.execute("SELECT coalesce(max(value), 0) FROM facts WHERE key = 'run'").fetchone()
    totals.recount(connection, run, quarters)


def _records_in(packed: object, day: int) -> Array | None:
    """Returns None if they are damaged."""
    if not isinstance(packed, bytes) or len(packed) % TOTAL.itemsize:
        return None
    records = np.frombuffer(packed, TOTAL)
    counts = (np.abs(records[name].astype(int)) < 1e9 for name in ("entered", "left", "low", "high", "rise"))
    sums = (np.isfinite(records[name]) for name in ("in_time", "out_time", "dwell"))
    return records if np.all([records["quarter"] // (totals.DAY // QUARTER) == day, *counts, *sums]) else None
