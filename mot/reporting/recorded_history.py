"""A site's history, from its counted recordings."""

import itertools
import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

import numpy as np

from mot.core.quality import Stretch
from mot.core.records import Array
from mot.core.timing import NAME_SLACK
from mot.counting.flows import count_flows
from mot.errors import SettingsError, SourceError
from mot.reporting.footprints import Footprints
from mot.reporting.history import DEFAULT_NAME, EVERY_CLASS, ClassChoice, Outage, Scope, Series, outages_in
from mot.reporting.periods import QUARTER, Calendar
from mot.reporting.recording import Recording
from mot.reporting.totals import totals_of, visit_totals
from mot.reporting.watch import Watch, combined, watch_of

_ALWAYS = np.array([[0, 1e12]])


@dataclass
class _Place:
    scope: Scope
    name: str
    camera: str
    entrance: bool
    events: list[tuple[float, float, str]] = field(default_factory=list)  # time, 1 for in or a visit's end, class
    stretches: list[Stretch] = field(default_factory=list)
    spans: list[tuple[float, float, str]] = field(default_factory=list)  # each recording's start, end and name
    coverage_known: bool = True


class RecordedHistory:
    until = math.inf

    def __init__(
        self,
        recordings: Sequence[Recording],
        calendar: Calendar,
        name: str = DEFAULT_NAME,
        classes: ClassChoice = EVERY_CLASS,
    ) -> None:
        self.name, self.calendar, self._classes, self.recordings = name, calendar, classes, recordings
        self._places = _gather(recordings, calendar)
        if not self._places:
            raise SourceError("the files name no line and hold no crossing; report on the run's summary or tracks")
        for place in self._places:
            _check_overlaps(place)
        self._kinds = sorted({event[2] for place in self._places for event in place.events})
        check_classes(classes, self._kinds)
        views: dict[object, list[Footprints]] = {}
        for each in recordings:
            if each.footprints:
                views.setdefault((each.camera, each.counting.lines, each.counting.zones), []).append(each.footprints)
        self.footprints: Sequence[Sequence[Footprints]] = list(views.values())
        flows: Counter[tuple[str, str]] = Counter()
        for each in recordings:
            taken = {number for number, kind in each.class_names.items() if classes.takes(kind)}
            crossings = [crossing for crossing in each.crossings if crossing.id and crossing.class_id in taken]
            found = count_flows(crossings, [visit for visit in each.visits if visit.class_id in taken])
            prefix = f"{each.camera} / " * any(place.camera == f"{each.camera} / " for place in self._places)
            flows.update({(prefix + a, prefix + b): count for (a, b), count in found.items()})
        self.flows: Mapping[tuple[str, str], int] = dict(flows.most_common())

    def days(self) -> tuple[date, date]:
        moments = [recording.started_at(self.calendar.zone) for recording in self.recordings]
        moments += [event[0] for place in self._places for event in place.events]
        moments += [max(start, end - 0.5) for place in self._places for start, end, _ in place.spans]
        return self.calendar.day_at(min(moments)), self.calendar.day_at(max(moments))

    def series(self, edges: Array) -> Iterator[Series]:
        entrances = [place for place in self._places if place.entrance]
        if entrances:
            cameras: dict[str, list[_Place]] = {}
            for place in entrances:
                cameras.setdefault(place.camera, []).append(place)
            known = all(place.coverage_known for place in entrances)
            watch = combined([_watch(own, edges) for own in cameras.values()], 1 / len(cameras)) if known else None
            yield Series("site", "site", self._totals(entrances, self._classes, edges)[0], watch)
        kinds = [kind for kind in self._kinds if self._classes.split and self._classes.takes(kind)]
        for kind, place in itertools.product([None, *kinds], self._places):
            totals, carried = self._totals([place], ClassChoice([kind]) if kind else self._classes, edges)
            yield Series(
                place.scope,
                f"{place.name} ({kind})" if kind else place.name,
                totals,
                _watch([place], edges) if place.coverage_known else None,
                carried,
                place.entrance and not kind,
                _ALWAYS[: place.entrance and len(entrances) > 1],
            )

    def outages(self, begins: float, ends: float) -> list[Outage]:
        """A gap between recordings may only mean that they were not given, and is none."""
        cameras: dict[str, list[Stretch]] = {}
        for each in (each for each in self.recordings if any(each.lines.values())):
            start = each.started_at(self.calendar.zone)
            cameras.setdefault(each.camera or "The camera", []).extend(s.later(start) for s in each.stretches or ())
        return [
            gap
            for name, own in cameras.items()
            for gap in outages_in(name, sorted(own, key=lambda s: s.start), begins, ends)
        ]

    def _totals(self, places: Sequence[_Place], classes: ClassChoice, edges: Array) -> tuple[Array, int]:
        wanted = set(filter(classes.takes, self._kinds))
        events = [event[:2] for place in places for event in place.events if event[2] in wanted]
        times, seconds = np.array(events).reshape(-1, 2).T
        totals = visit_totals(times, seconds) if places[0].scope == "zone" else totals_of(times, seconds > 0)
        before, within, _ = np.split(totals, np.searchsorted(totals["quarter"], edges[[0, -1]] // QUARTER))
        return within, int((before["entered"] - before["left"]).sum()) * (places[0].scope == "zone")


def check_classes(choice: ClassChoice, known: Sequence[str]) -> None:
    if known and not any(map(choice.takes, known)):
        raise SettingsError(f"nothing of the class {' or '.join(choice.only)} was counted, only {', '.join(known)}")


def _watch(places: Sequence[_Place], edges: Array) -> Watch:
    return watch_of((each for place in places for each in place.stretches), edges)


def _gather(recordings: Sequence[Recording], calendar: Calendar) -> list[_Place]:
    places: dict[tuple[Scope, str], _Place] = {}
    several = len({recording.camera for recording in recordings} - {None}) > 1
    for recording in recordings:
        start, names = recording.started_at(calendar.zone), recording.class_names
        prefix = f"{recording.camera} / " if several and recording.camera else ""
        shapes: list[tuple[Scope, str, bool]] = [("line", *line) for line in recording.lines.items()]
        shapes += [("zone", zone.name, False) for zone in recording.counting.zones]
        times = [crossing.time for crossing in recording.crossings] or [0.0]
        stretches = [each.later(start) for each in recording.stretches or ()]
        # Without a record of the camera's hours, the span of its crossings still exposes a file given twice.
        span = (stretches[0].start, stretches[-1].end) if stretches else (start + min(times), start + max(times))
        for scope, name, entrance in shapes:
            place = places.setdefault((scope, prefix + name), _Place(scope, prefix + name, prefix or name, entrance))
            place.stretches += stretches
            place.spans.append((*span, recording.name))
            place.coverage_known &= recording.stretches is not None
        for crossing in recording.crossings:
            event = start + crossing.time, crossing.direction == "in", names.get(crossing.class_id, "0")
            places["line", prefix + crossing.line].events.append(event)
        for visit in recording.visits:
            stay = start + visit.start, start + visit.end, names.get(visit.class_id, "0")
            places["zone", prefix + visit.zone].events.append(stay)
    return list(places.values())


def _check_overlaps(place: _Place) -> None:
    for (_, end, first), (start, later_end, second) in itertools.pairwise(sorted(place.spans)):
        if min(end, later_end) - start > 2 * NAME_SLACK:
            raise SourceError(
                f"{first} and {second} both cover the {place.scope} '{place.name}' at the same time, so people would "
                f"count twice; check their start times, or give each camera's {place.scope} its own name"
            )
