"""Keeping the store's totals by quarter hour in step with its events.

A row of `totals` holds one place's quarter hour, of all classes or of one, from one run of the service. A run only
ever recounts its own events, so older totals outlast their events. Crossings at a time when the line was an entrance
have a row of their own. An open visit counts as if it ended at its last sighting, so a peak can only rise.
"""

import itertools
import sqlite3
from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from mot.core.records import Array
from mot.reporting.periods import QUARTER
from mot.reporting.totals import TOTAL, totals_of, visit_totals
from mot.service.layouts import Place, Tenure, entrance_at, tenures

SITE: Place = ("", "site", "")
ALL_CLASSES = ""
DAY = 86400
_EVENT = "camera, kind, place, class, time, coalesce(dwell, 0), direction IS 'in'"
_FIGURES = "ins, outs, low, high, rise, in_time, out_time, dwell"
_PLACE = "camera = ? AND kind = ? AND place = ?"
_ANY_NUMBER = 2**62


class Counted(NamedTuple):
    place: Place
    class_name: str
    entrance: bool
    totals: Array


def quarters_of(time: float, dwell: float | None) -> set[int]:
    """Returns those that an event counts in."""
    return {int(time // QUARTER), int((time - (dwell or 0)) // QUARTER)}


def recount(connection: sqlite3.Connection, run: int, changed: Collection[tuple[Place, int]]) -> None:
    """Counts these places' quarter hours again, and the site's. The run's events are numbered above `run`."""
    known = tenures(connection) if changed else []
    for quarter in {quarter for _, quarter in changed}:
        places, begins = {place for place, when in changed if when == quarter}, quarter * QUARTER
        kinds = {kind for _, kind, _ in places}
        places |= {SITE} if "crossing" in kinds else set()
        query = f"""
            SELECT {_EVENT} FROM events INDEXED BY events_by_time
            WHERE time >= :begins AND time < :late AND time - coalesce(dwell, 0) < :ends AND number > :run
            UNION ALL SELECT {_EVENT} FROM pending WHERE kind = 'visit'"""
        late = float("inf") if "visit" in kinds else begins + QUARTER
        events = connection.execute(query, {"begins": begins, "ends": begins + QUARTER, "late": late, "run": run})
        counted = list(_counted(events.fetchall(), known, places))
        stale = [(*place, begins, run) for place in places]
        connection.executemany(f"DELETE FROM totals WHERE {_PLACE} AND start = ? AND run = ?", stale)
        for each in counted:
            save(connection, run, each._replace(totals=each.totals[each.totals["quarter"] == quarter]))


def count_all(connection: sqlite3.Connection, run: int) -> None:
    """Counts all of the run's totals, a day at a time. Open visits are left to `recount`."""
    connection.execute("DELETE FROM totals WHERE run = ?", (run,))
    query = f"""SELECT CAST(time / {DAY} AS INT) FROM events WHERE number > ?1
        UNION SELECT CAST((time - dwell) / {DAY} AS INT) FROM events WHERE number > ?1 AND dwell > 0"""
    count_days(connection, run, [day for (day,) in connection.execute(query, (run,))])


def count_days(connection: sqlite3.Connection, run: int, days: Collection[int], last: int = _ANY_NUMBER) -> None:
    """Counts some UTC days of a run that has no totals for them. `last` is the number of its last event."""
    known, own = tenures(connection), f"number > {run} AND number <= {last}"
    overnight = f"CAST(time / {DAY} AS INT) != CAST((time - dwell) / {DAY} AS INT)"
    long_visits = connection.execute(f"SELECT {_EVENT} FROM events WHERE {own} AND {overnight}").fetchall()
    for day in days:
        query = f"SELECT {_EVENT} FROM events INDEXED BY events_by_time WHERE time >= ? AND time < ? AND {own}"
        events = connection.execute(query, (day * DAY, (day + 1) * DAY)).fetchall()
        events += [visit for visit in long_visits if (visit[4] - visit[5]) // DAY == day]
        for each in _counted(events, known, None):
            save(connection, run, each._replace(totals=each.totals[each.totals["quarter"] // (DAY // QUARTER) == day]))


def save(connection: sqlite3.Connection, run: int, counted: Counted) -> None:
    place, class_name, entrance, totals = counted
    rows = [(*place, class_name, quarter * QUARTER, run, entrance, *figures) for quarter, *figures in totals.tolist()]
    connection.executemany(f"REPLACE INTO totals VALUES ({', '.join('?' * 15)})", rows)


def read_totals(
    connection: sqlite3.Connection, place: Place, classes: Collection[str], edges: Array, only_entrance: bool = False
) -> tuple[Array, int]:
    """Returns a place's records between the first and the last edge, and the visits under way before them."""
    own = f"FROM totals WHERE {_PLACE} AND class IN ({', '.join('?' * len(classes))}) AND entrance >= ?"
    key, begins, ends = (*place, *classes, only_entrance), int(edges[0]), int(edges[-1])
    query = f"SELECT start / {QUARTER}, {_FIGURES} {own} AND start >= ? AND start < ? ORDER BY start, run, entrance"
    totals, carried = np.fromiter(connection.execute(query, (*key, begins, ends)), TOTAL), 0
    if place[1] == "visit":
        carried = connection.execute(f"SELECT total(ins - outs) {own} AND start < ?", (*key, begins)).fetchone()[0]
    return totals, int(carried)


def _counted(events: list, known: list[Tenure], wanted: Collection[Place] | None) -> Iterator[Counted]:
    by_place: dict[Place, list] = {}
    for event in events:
        by_place.setdefault(event[:3], []).append(event[3:])
    groups: dict[tuple[Place, bool], list] = {(SITE, False): []}
    for place, own in by_place.items():
        at_entrance = np.zeros(len(own), bool)
        if place[1] == "crossing":
            at_entrance = entrance_at(known, place, np.array([event[1] for event in own]))
        groups[place, False] = list(itertools.compress(own, ~at_entrance))
        groups[place, True] = list(itertools.compress(own, at_entrance))
        groups[SITE, False] += groups[place, True]
    for (place, entrance), own in groups.items():
        if own and (wanted is None or place in wanted):
            classes, times, dwells, inward = map(np.array, zip(*own, strict=True))
            for name in (ALL_CLASSES, *set(classes.tolist())):
                of = (classes == name) | (name == ALL_CLASSES)
                if place[1] == "visit":
                    yield Counted(place, name, entrance, visit_totals((times - dwells)[of], times[of]))
                else:
                    yield Counted(place, name, entrance, totals_of(times[of], inward[of] > 0))
