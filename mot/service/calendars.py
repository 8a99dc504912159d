"""The site's calendar as the store keeps it. A new `day_starts` leaves the days that have begun as they were."""

import json
import sqlite3
from datetime import date, tzinfo

from mot.reporting.periods import Calendar
from mot.service import store


def stored_calendar(connection: sqlite3.Connection, zone: tzinfo) -> Calendar:
    earlier = json.loads(store.fact(connection, "earlier_day_starts", "[]"))
    kept = tuple((date.fromisoformat(day), hour) for day, hour in earlier)
    return Calendar(zone, store.fact(connection, "day_starts", 0), kept)


def calendar_from_now(connection: sqlite3.Connection, zone: tzinfo, day_starts: int, now: float) -> Calendar:
    stored = stored_calendar(connection, zone)
    if stored.day_starts == day_starts or not connection.execute("SELECT 1 FROM periods").fetchone():
        return Calendar(zone, day_starts, stored.earlier)
    return Calendar(zone, day_starts, (*stored.earlier, (stored.day_at(now), stored.day_starts)))


def facts_of(calendar: Calendar) -> dict[str, object]:
    earlier = [(day.isoformat(), hour) for day, hour in calendar.earlier]
    return {"day_starts": calendar.day_starts, "earlier_day_starts": json.dumps(earlier)}
