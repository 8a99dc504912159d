"""Reading a store as the recordings that a report is built from."""

import sqlite3
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, tzinfo
from functools import cache, partial
from pathlib import Path

from mot.config.counting import CountingSettings, Line, Zone
from mot.core.records import Crossing, Visit
from mot.errors import SourceError
from mot.formats.table import class_number
from mot.reporting.periods import day_at, span_of_days, time_zone
from mot.reporting.recordings import Recording
from mot.service import store
from mot.service.site import SiteFile


@dataclass
class _Place:
    shape: Line | Zone  # as it was last drawn
    watched: list[list[float]] = field(default_factory=list)
    crossings: list[Crossing] = field(default_factory=list)
    visits: list[Visit] = field(default_factory=list)
    class_names: dict[int, str] = field(default_factory=dict)


def place_name(camera: str, place: str) -> str:
    return f"{camera} / {place}"


def read_history(
    path: Path, timezone: str | None, day_starts: int | None, first: date | None, last: date | None
) -> tuple[list[Recording], tzinfo, int, tuple[float, float]]:
    """From a store or its site file: the recordings, and the time zone, day's start and span to report them in."""
    path = SiteFile(path).store if path.suffix.lower() in (".yaml", ".yml") else path
    with store.reading(path) as connection:
        zone = time_zone(timezone or store.fact(connection, "timezone") or None)
        hour = store.fact(connection, "day_starts", 0) if day_starts is None else day_starts
        earliest, latest = connection.execute("SELECT min(start), max(end) FROM periods").fetchone()
        if earliest is None:
            raise SourceError(f"no camera has given {path} a picture yet")
        last = last or max(day_at(latest, zone, hour), first or date.min)
        span = span_of_days(first or min(day_at(earliest, zone, hour), last), last, zone, hour)
        recordings = stored_recordings(connection, *span)
    if not recordings:
        raise SourceError(f"the cameras of {path} have no line or zone; draw one on the page of mot serve")
    return recordings, zone, hour, span


def stored_recordings(connection: sqlite3.Connection, begins: float, ends: float) -> list[Recording]:
    """One for each line and zone that is in force now or was watched between the two Unix times."""
    places: dict[tuple[str, str, str], _Place] = {}
    shapes_of = cache(partial(store.shapes_of, connection))

    def places_of(camera: str, layout: str) -> list[_Place]:
        found = []
        shapes: list[Line | Zone] = [*shapes_of(layout).lines, *shapes_of(layout).zones]
        for shape in shapes:
            key = camera, "crossing" if isinstance(shape, Line) else "visit", shape.name
            found.append(places.setdefault(key, _Place(shape)))
            found[-1].shape = shape
        return found

    for row in connection.execute("SELECT * FROM periods WHERE end >= ? AND start < ? ORDER BY start", (begins, ends)):
        start, end = max(row["start"], begins) - begins, min(row["end"], ends) - begins
        for place in places_of(row["camera"], row["layout"]):
            if place.watched and start <= place.watched[-1][1]:  # the machine's clock was set back
                place.watched[-1][1] = max(place.watched[-1][1], end)
            else:
                place.watched.append([start, end])
    for row in connection.execute("SELECT * FROM cameras WHERE active"):
        places_of(row["name"], row["layout"])
    query = "SELECT * FROM events WHERE time >= ? AND time - coalesce(dwell, 0) < ?"
    for row in connection.execute(query, (begins, ends)):
        if owner := places.get((row["camera"], row["kind"], row["place"])):
            name, time = place_name(row["camera"], row["place"]), row["time"] - begins
            who = row["track"], class_number(row["class"], owner.class_names)
            if row["kind"] == "crossing":
                owner.crossings.append(Crossing(time, name, row["direction"], *who))
            else:
                owner.visits.append(Visit(name, time - row["dwell"], time, *who))
    return [_recording(camera, place, begins) for (camera, _, _), place in places.items()]


def _recording(camera: str, place: _Place, begins: float) -> Recording:
    shape = place.shape.model_copy(update={"name": place_name(camera, place.shape.name)})
    counting = CountingSettings().model_copy(update={"lines" if isinstance(shape, Line) else "zones": (shape,)})
    start = datetime.fromtimestamp(begins, UTC)
    return Recording(
        shape.name,
        start,
        counting,
        place.watched,
        place.crossings,
        place.visits,
        camera=camera,
        class_names=place.class_names,
    )
