"""Keeping the store's totals by quarter hour in step with its events.

A row of `totals` holds one place's records for one UTC day, of all classes or of one, from one run of the service.
A run only ever recounts its own events, so older totals outlast their events.
"""

import itertools
import sqlite3
from collections.abc import Collection, Iterator

import numpy as np

from mot.core.records import Array
from mot.reporting.periods import QUARTER
from mot.reporting.totals import TOTAL, totals_of, visit_totals
from mot.service.layouts import Place, Tenure, entrance_at, tenures

SITE: Place = ("", "site", "")
ALL_CLASSES = ""
DAY = 86400
_COLUMNS = "camera, kind, place, class, time, coalesce(dwell, 0), direction IS 'in'"
_ROW = "camera = ? AND kind = ? AND place = ? AND class = ? AND day = ? AND run = ?"


def quarters_of(time: float, dwell: float | None) -> set[int]:
    """Those that an event counts in."""
    return {int(time // QUARTER), int((time - (dwell or 0)) // QUARTER)}


def recount(connection: sqlite3.Connection, run: int, changed: Collection[tuple[Place, int]]) -> None:
    """The run's totals at these places and quarter hours, and the site's. Its events are those numbered above `run`."""
    known = tenures(connection) if changed else []
    for quarter in {quarter for _, quarter in changed}:
        places, (begins, ends) = {place for place, when in changed if when == quarter} | {SITE}, np.r_[0, 1] + quarter
        late = float("inf") if any(kind == "visit" for _, kind, _ in places) else float(ends * QUARTER)
        query = f"""
            SELECT {_COLUMNS}, 1 FROM events INDEXED BY events_by_time
            WHERE time >= :begins AND time < :late AND time - coalesce(dwell, 0) < :ends AND number > :run
            UNION ALL SELECT {_COLUMNS}, 0 FROM pending WHERE kind = 'visit'"""
        limits = {"begins": int(begins * QUARTER), "ends": int(ends * QUARTER), "late": late, "run": run}
        for place in places:
            _clear(connection, place, run, quarter)
        for place, kind, totals in _totals(connection.execute(query, limits).fetchall(), known, places):
            _save(connection, place, kind, run, totals[totals["quarter"] == quarter])


def count_all(connection: sqlite3.Connection, run: int) -> None:
    """All of the run's totals, a day at a time. Open visits are left to `recount`."""
    connection.execute("DELETE FROM totals WHERE run = ?", (run,))
    known, begins = tenures(connection), -float("inf")
    following = "SELECT min(time) FROM events INDEXED BY events_by_time WHERE time >= ? AND number > ?"
    overnight = f"CAST(time / {DAY} AS INT) != CAST((time - dwell) / {DAY} AS INT)"
    query = f"SELECT {_COLUMNS}, 1 FROM events WHERE number > ? AND {overnight}"
    long_visits = connection.execute(query, (run,)).fetchall()
    days = {int((row[4] - row[5]) // DAY) for row in long_visits}
    while (first := connection.execute(following, (begins, run)).fetchone()[0]) is not None:
        days.add(int(first // DAY))
        begins = (first // DAY + 1) * DAY
    for day in days:
        query = (
            f"SELECT {_COLUMNS}, 1 FROM events INDEXED BY events_by_time WHERE time >= ? AND time < ? AND number > ?"
        )
        rows = connection.execute(query, (day * DAY, (day + 1) * DAY, run)).fetchall()
        rows += [row for row in long_visits if (row[4] - row[5]) // DAY == day]
        for place, kind, totals in _totals(rows, known, None):
            _save(connection, place, kind, run, totals[totals["quarter"] // (DAY // QUARTER) == day])


def read_totals(
    connection: sqlite3.Connection, place: Place, kinds: Collection[str], edges: Array
) -> tuple[Array, int]:
    """A place's records between the first and the last edge, and its ins less its outs before them."""
    first, last, parts, earlier = int(edges[0] // DAY), int(edges[-1] // DAY), [], 0
    own = "FROM totals WHERE camera = ? AND kind = ? AND place = ? AND class = ?"
    for kind in kinds:
        rows = connection.execute(
            f"SELECT quarters {own} AND day BETWEEN ? AND ? ORDER BY day, run", (*place, kind, first, last)
        )
        parts += [row[0] for row in rows]
        if place[1] == "visit":
            earlier += connection.execute(
                f"SELECT total(net) {own} AND net != 0 AND day < ?", (*place, kind, first)
            ).fetchone()[0]
    totals = np.frombuffer(b"".join(parts), TOTAL)
    totals = totals.take(np.argsort(totals["quarter"], kind="stable"))
    start, end = np.searchsorted(totals["quarter"], edges[[0, -1]] // QUARTER)
    return totals[start:end], int(earlier + (totals["entered"][:start] - totals["left"][:start]).sum())


def _totals(rows: list, known: list[Tenure], wanted: Collection[Place] | None) -> Iterator[tuple[Place, str, Array]]:
    by_place: dict[Place, list] = {}
    for row in rows:
        by_place.setdefault(row[:3], []).append(row[3:])
    at_entrances: list[tuple] = []
    for place, own in by_place.items():
        if place[1] == "crossing":
            at_entrances += itertools.compress(own, entrance_at(known, place, np.array([row[1] for row in own])))
    for place, own in (by_place | {SITE: at_entrances}).items():
        if own and (wanted is None or place in wanted):
            kinds, times, dwells, inward, ended = map(np.array, zip(*own, strict=True))
            for kind in (ALL_CLASSES, *set(kinds.tolist())):
                of = (kinds == kind) | (kind == ALL_CLASSES)
                if place[1] == "visit":
                    yield place, kind, visit_totals((times - dwells)[of], np.where(ended, times, np.nan)[of])
                else:
                    yield place, kind, totals_of(times[of], inward[of] > 0)


def _clear(connection: sqlite3.Connection, place: Place, run: int, quarter: int) -> None:
    """Only visits can leave a quarter again: an open one may change its class, or move to another run."""
    query = f"SELECT class, quarters FROM totals WHERE {_ROW.replace('AND class = ? ', '')}"
    day = quarter * QUARTER // DAY
    for kind, stored in connection.execute(query, (*place, day, run)).fetchall() if place[1] == "visit" else ():
        totals = np.frombuffer(stored, TOTAL)
        _write(connection, (*place, kind, day, run), totals[totals["quarter"] != quarter])


def _save(connection: sqlite3.Connection, place: Place, kind: str, run: int, totals: Array) -> None:
    """`totals` are of one day, and replace the records of their quarters."""
    if len(totals):
        key = *place, kind, int(totals["quarter"][0]) * QUARTER // DAY, run
        row = connection.execute(f"SELECT quarters FROM totals WHERE {_ROW}", key).fetchone()
        kept = np.frombuffer(row[0] if row else b"", TOTAL)
        _write(connection, key, np.concatenate([kept[~np.isin(kept["quarter"], totals["quarter"])], totals]))


def _write(connection: sqlite3.Connection, key: tuple, totals: Array) -> None:
    net = int(totals["entered"].sum() - totals["left"].sum())
    connection.execute("REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (*key, net, totals.tobytes()))
