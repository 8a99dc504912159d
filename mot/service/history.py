"""A site's history, from its store's totals. No single event is read."""

import itertools
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import cached_property

import numpy as np

from mot.core.records import Array
from mot.counting.coverage import MAX_GAP
from mot.reporting.footprints import Footprints
from mot.reporting.history import DEFAULT_NAME, EVERY_CLASS, ClassChoice, Outage, Series
from mot.reporting.periods import MAX_DAYS, QUARTER, Calendar, time_zone
from mot.reporting.recorded_history import check_classes
from mot.reporting.totals import seconds_within
from mot.service import layouts, store
from mot.service.clock import PLAUSIBLE
from mot.service.layouts import Place, Tenure
from mot.service.totals import ALL_CLASSES, DAY, SITE, read_totals


def place_name(camera: str, place: str) -> str:
    return f"{camera} / {place}"


class StoredHistory:
    footprints: Sequence[Sequence[Footprints]] = ()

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
        hour = store.fact(connection, "day_starts", 0) if day_starts is None else day_starts
        self.calendar = Calendar(time_zone(timezone or store.fact(connection, "timezone") or None), hour)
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
        periods, kinds = self._periods(edges[0], edges[-1]), self._kinds if self._classes.only else [ALL_CLASSES]

        def watched(own: Sequence[Tenure]) -> Array:
            keys = {(tenure.camera, tenure.layout) for tenure in own}
            return seconds_within(
                np.array([span for key in keys for span in periods.get(key, ())]).reshape(-1, 2), edges
            )

        if doors := [tenure for tenure in tenures if tenure.entrances]:
            # Each camera with an entrance weighs the same, for as long as it has one.
            seen, expected = np.zeros(len(edges) - 1), np.zeros(len(edges) - 1)
            for camera in {tenure.camera for tenure in doors}:
                own = [tenure for tenure in doors if tenure.camera == camera]
                seen += watched(own)
                expected += seconds_within(np.array([tenure[3:] for tenure in own]).clip(edges[0], edges[-1]), edges)
            share = np.minimum(seen / np.maximum(expected, QUARTER), 1)
            yield Series("site", "site", read_totals(self._connection, SITE, kinds, edges)[0], share * QUARTER)
        places: dict[Place, list[Tenure]] = {}
        for tenure in tenures:
            for place in tenure.places():
                places.setdefault(place, []).append(tenure)
        for kind, (place, own) in itertools.product([None, *self._kinds * self._classes.split], places.items()):
            totals, carried = read_totals(self._connection, place, [kind] if kind else kinds, edges)
            name = self.name_of(place) + (f" ({kind})" if kind else "")
            if place[1] == "visit":
                yield Series("zone", name, totals, watched(own), carried)
            else:
                spans = [tenure[3:] for tenure in own if place[2] in tenure.entrances]
                shared = [
                    (max(a, c), min(b, d)) for a, b in spans for c, d in self._several_entrances if c < b and a < d
                ]
                clipped = np.array(shared).reshape(-1, 2).clip(edges[0], edges[-1])
                yield Series("line", name, totals, watched(own), 0, bool(spans) and not kind, clipped)

    def outages(self, begins: float, ends: float) -> list[Outage]:
        """Of cameras with an entrance."""
        periods, found = self._periods(begins, ends), list[Outage]()
        for tenure in sorted((tenure for tenure in self._tenures if tenure.entrances), key=lambda t: t.camera):
            name, moment, last = (
                self._labels[tenure.camera, "camera", ""],
                max(tenure.since, begins),
                min(tenure.until, ends, self.until),
            )
            spans = sorted(span for (camera, _), own in periods.items() if camera == tenure.camera for span in own)
            for start, end in [*spans, (last, last)]:
                if min(start, last) > moment:
                    joins = found and found[-1].camera == name and found[-1].end == moment
                    found.append(Outage(name, found.pop().start if joins else moment, min(start, last)))
                moment = max(moment, end)
        return found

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

    def _periods(self, begins: float, ends: float) -> dict[tuple[str, str], list[tuple[float, float]]]:
        """By camera and layout."""
        found: dict[tuple[str, str], list[tuple[float, float]]] = {}
        query = "SELECT camera, layout, start, end FROM periods WHERE end > ? AND start < ?"
        for camera, layout, start, end in self._connection.execute(query, (float(begins), float(ends))):
            found.setdefault((camera, layout), []).append((start, end))
        return found
