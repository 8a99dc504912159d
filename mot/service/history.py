"""A site's history, from its store's totals. No single event is read."""

import itertools
import sqlite3
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date
from functools import cached_property

import numpy as np

from mot.core.quality import MAX_GAP, Grade, Reason, Stretch
from mot.core.records import Array
from mot.counting.counter import PRESENT_SECONDS
from mot.reporting.footprints import Footprints
from mot.reporting.history import DEFAULT_NAME, EVERY_CLASS, ClassChoice, Outage, Series, outages_in
from mot.reporting.periods import MAX_DAYS, Calendar, time_zone
from mot.reporting.recorded_history import check_classes
from mot.reporting.totals import seconds_within
from mot.reporting.watch import Watch, combined, watch_of
from mot.service import layouts, store
from mot.service.calendars import stored_calendar
from mot.service.clock import PLAUSIBLE
from mot.service.layouts import Place, Tenure
from mot.service.totals import ALL_CLASSES, DAY, SITE, read_totals


def place_name(camera: str, place: str) -> str:
    return f"{camera} / {place}"


class StoredHistory:
    footprints: Sequence[Sequence[Footprints]] = ()
    only_doors = False  # if set, the places are the lines, each with its crossings while it was an entrance

    def __init__(
        self,
        connection: sqlite3.Connection,
        timezone: str | None = None,
        day_starts: int | None = None,
        classes: ClassChoice = EVERY_CLASS,
        now: float | None = None,
    ) -> None:
        self._connection, self._classes = connection, classes
        self.flows: Mapping[tuple[str, str], int] = {}  # totals do not tell who went where
        self.name: str = store.fact(connection, "name", DEFAULT_NAME)
        zone = time_zone(timezone or store.fact(connection, "timezone") or None)
        self.calendar = stored_calendar(connection, zone) if day_starts is None else Calendar(zone, day_starts)
        self.until = (time.time() if now is None else now) - MAX_GAP  # the last moments are not yet committed
        self._tenures, self._labels = layouts.tenures(connection), layouts.labels(connection)
        query = f"SELECT DISTINCT class FROM totals WHERE class != '{ALL_CLASSES}' ORDER BY class"
        kinds = [kind for (kind,) in connection.execute(query)] if classes != EVERY_CLASS else []
        check_classes(classes, kinds)
        self._kinds = list(filter(classes.takes, kinds))

    def nothing_to_report(self) -> str:
        if not self._connection.execute("SELECT 1 FROM periods").fetchone():
            return "no camera has given it a picture yet"
        drawn = any(any(tenure.places()) for tenure in self._tenures)
        return "" if drawn else "its cameras have no line or zone; draw one on the page of mot serve"

    def days(self) -> tuple[date, date]:
        """Without the stretches of a clock that was never set, or that ran ahead."""
        for begins, ends in ((PLAUSIBLE, self.until + DAY), (PLAUSIBLE, 1e11), (-1e11, 1e11)):
            query = "SELECT min(start), max(end) FROM periods WHERE start BETWEEN ? AND ?"
            earliest, latest = self._connection.execute(query, (begins, ends)).fetchone()
            if earliest is not None:
                break
        return self.calendar.day_at(max(earliest, latest - (MAX_DAYS - 2) * DAY)), self.calendar.day_at(latest)

    def series(self, edges: Array) -> Iterator[Series]:
        tenures = [tenure for tenure in self._tenures if tenure.since < edges[-1] and tenure.until > edges[0]]
        tenures = tenures or [tenure for tenure in self._tenures if tenure.until == np.inf]
        classes = self._kinds if self._classes.only else [ALL_CLASSES]
        stretches = self._stretches(tenures, edges[0], edges[-1])

        def watch(own: Sequence[Tenure]) -> Watch:
            return watch_of((each for tenure in own for each in stretches[tenure.camera, tenure.since]), edges)

        if doors := [tenure for tenure in tenures if tenure.entrances]:
            # Each camera with an entrance weighs the same, for as long as it has one.
            cameras = [[each for each in doors if each.camera == key] for key in {each.camera for each in doors}]
            expected = sum(_seconds_of(own, edges) for own in cameras)
            site = combined(list(map(watch, cameras)), _seconds_of(doors, edges) / np.maximum(expected, 1e-9))
            yield Series("site", "site", read_totals(self._connection, SITE, classes, edges)[0], site)
        places: dict[Place, list[Tenure]] = {}
        for tenure in tenures:
            for place in tenure.places():
                if not self.only_doors or (place[1] == "crossing" and place[2] in tenure.entrances):
                    places.setdefault(place, []).append(tenure)
        for kind, (place, own) in itertools.product([None, *self._kinds * self._classes.split], places.items()):
            wanted = [kind] if kind else classes
            totals, carried = read_totals(self._connection, place, wanted, edges, self.only_doors)
            name = self.name_of(place) + (f" ({kind})" if kind else "")
            if place[1] == "visit":
                yield Series("zone", name, totals, watch(own), carried, present=self._present(place, wanted))
            else:
                spans = [tenure[3:] for tenure in own if place[2] in tenure.entrances]
                shared = [
                    (max(a, c), min(b, d)) for a, b in spans for c, d in self._several_entrances if c < b and a < d
                ]
                clipped = np.array(shared).reshape(-1, 2).clip(edges[0], edges[-1])
                yield Series("line", name, totals, watch(own), 0, bool(spans) and not kind, clipped)

    def outages(self, begins: float, ends: float) -> list[Outage]:
        """Of cameras with an entrance."""
        cameras: dict[str, list[Stretch]] = {}
        doors = [tenure for tenure in self._tenures if tenure.entrances]
        for (camera, _), own in self._stretches(doors, begins, ends).items():
            cameras.setdefault(self._labels[camera, "camera", ""], []).extend(own)
        return [gap for name, own in cameras.items() for gap in outages_in(name, own, begins, ends)]

    def name_of(self, place: Place) -> str:
        """A place that is gone gives way to a present one of its name."""
        name = self._plain_name(place)
        present = self._present_names.get((place[1], name), place)
        return name if present == place else f"{name} (until {self._last_day(place)})"

    def _plain_name(self, place: Place) -> str:
        return place_name(self._labels[place[0], "camera", ""], self._labels[place])

    def _last_day(self, place: Place) -> date:
        return self.calendar.day_at(min(max(t.until for t in self._tenures if place in t.places()), self.until))

    @cached_property
    def _present_names(self) -> dict[tuple[str, str], Place]:
        in_order = sorted(self._tenures, key=lambda tenure: tenure.until)
        return {(place[1], self._plain_name(place)): place for tenure in in_order for place in tenure.places()}

    @cached_property
    def _several_entrances(self) -> list[tuple[float, float]]:
        changes = sorted(
            (at, sign * len(t.entrances)) for t in self._tenures for at, sign in ((t.since, 1), (t.until, -1))
        )
        counts = itertools.accumulate(change for _, change in changes)
        spans = zip(itertools.pairwise(at for at, _ in changes), counts, strict=False)
        return [(start, end) for (start, end), count in spans if count > 1 and end > start]

    def _stretches(
        self, tenures: Sequence[Tenure], begins: float, ends: float
    ) -> dict[tuple[str, float], list[Stretch]]:
        """Returns those of each tenure, by its camera and beginning. The time without frames is offline."""
        periods: dict[str, list[Stretch]] = {}
        query = "SELECT camera, start, end, grade, reason FROM periods WHERE end > ? AND start < ? ORDER BY start"
        for camera, start, end, grade, reason in self._connection.execute(query, (float(begins), float(ends))):
            periods.setdefault(camera, []).append(Stretch(start, end, Grade(grade), reason and Reason(reason)))
        found: dict[tuple[str, float], list[Stretch]] = {}
        for tenure in tenures:
            own, moment = found.setdefault((tenure.camera, tenure.since), []), max(tenure.since, begins)
            last = min(tenure.until, ends, self.until)
            for each in [*periods.get(tenure.camera, ()), Stretch(last, last)]:
                if min(each.start, last) > moment:
                    own.append(Stretch(moment, min(each.start, last), Grade.UNWATCHED, Reason.OFFLINE))
                if (start := max(each.start, tenure.since)) < (end := min(each.end, tenure.until)):
                    own.append(Stretch(start, end, each.grade, each.reason))
                moment = max(moment, each.end)
        return found

    def _present(self, zone: Place, classes: Collection[str]) -> Array:
        """Returns the open visits of those who were in view in the camera's last moments, if those are recent."""
        query = "SELECT max(end) FROM periods WHERE end > ? AND camera = ?"
        (latest,) = self._connection.execute(query, (self.until - MAX_GAP, zone[0])).fetchone()
        query = "SELECT time, dwell, class FROM pending WHERE camera = ? AND kind = ? AND place = ? AND time >= ?"
        visits = self._connection.execute(query, (*zone, latest - PRESENT_SECONDS)) if latest else ()
        return np.array([visit[:2] for visit in visits if ALL_CLASSES in classes or visit[2] in classes]).reshape(-1, 2)


def _seconds_of(tenures: Sequence[Tenure], edges: Array) -> Array:
    return seconds_within(np.array([tenure[3:] for tenure in tenures]).clip(edges[0], edges[-1]), edges)
