"""In, out and occupancy for each period, for the site and for each line and zone."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo

import numpy as np

from mot.core.records import Array
from mot.counting.tally import Tally
from mot.errors import SourceError
from mot.reporting.periods import Length, Period, periods_between
from mot.reporting.recordings import OVERLAP_SLACK, Recording


@dataclass(frozen=True)
class ReportRow:
    """None means not observed, which is not the same as 0."""

    period: datetime
    scope: str  # 'site', 'line' or 'zone'
    name: str
    coverage: float | None  # the share of the period that was watched; None if unknown
    entered: int | None = None
    left: int | None = None
    occupancy: int | None = None  # at the period's end
    peak: int | None = None
    corrections: int | None = None
    closing_balance: int | None = None  # the day's ins less its outs, on its last observed row
    mean_dwell: float | None = None


@dataclass
class _Series:
    """Unix times of what happened at one place."""

    scope: str
    name: str
    events: list[tuple[float, bool, float]] = field(default_factory=list)  # time, inward, dwell
    watched: list[tuple[float, float, str]] = field(default_factory=list)  # start, end, recording
    coverage_known: bool = True
    camera: str | None = None


def build_report(
    recordings: Sequence[Recording],
    length: Length,
    zone: tzinfo,
    day_starts: int = 0,
    span: tuple[float, float] | None = None,
) -> list[ReportRow]:
    """The site's rows, then each line's and zone's. They cover the whole days of `span`, or of the recordings."""
    places = _gather(recordings, zone)
    moments = [r.started_at(zone) for r in recordings]
    moments += [event[0] for place in places for event in place.events]
    moments += [max(start, end - 0.5) for place in places for start, end, _ in place.watched]
    first, last = (span[0], max(span[0], span[1] - 0.5)) if span else (min(moments), max(moments))
    periods = periods_between(first, last, length, zone, day_starts)
    coverage = [_coverage(place, periods) for place in places]
    names = {name for recording in recordings for name, entrance in recording.lines.items() if entrance}
    if entrances := [i for i, place in enumerate(places) if place.scope == "line" and place.name in names]:
        site = _Series("site", "site", [event for i in entrances for event in places[i].events])
        site.coverage_known = all(places[i].coverage_known for i in entrances)
        doors: dict[str, Array] = {}  # a camera's lines come and go, and the best watched one speaks for it
        for i in entrances:
            door = places[i].camera or places[i].name
            doors[door] = np.maximum(doors.get(door, 0), coverage[i])
        places, coverage = [site, *places], [np.mean(list(doors.values()), axis=0), *coverage]
    return [row for place, shares in zip(places, coverage, strict=True) for row in _rows(place, periods, shares)]


def _gather(recordings: Sequence[Recording], zone: tzinfo) -> list[_Series]:
    places: dict[tuple[str, str], _Series] = {}
    for recording in recordings:
        start = recording.started_at(zone)
        keys = [("line", name) for name in recording.lines] + [("zone", z.name) for z in recording.counting.zones]
        times = [crossing.time for crossing in recording.crossings] or [0.0]
        # Without a record of the camera's hours, the span of its crossings still exposes a file given twice.
        watched = [[min(times), max(times)]] if recording.observed is None else recording.observed
        for key in keys:
            place = places.setdefault(key, _Series(*key, camera=recording.camera))
            place.watched += [(start + begins, start + ends, recording.name) for begins, ends in watched]
            place.coverage_known &= recording.observed is not None
        for crossing in recording.crossings:
            places["line", crossing.line].events.append((start + crossing.time, crossing.direction == "in", 0.0))
        for visit in recording.visits:
            places["zone", visit.zone].events += [
                (start + visit.start, True, 0),
                (start + visit.end, False, visit.dwell),
            ]
    return list(places.values())


def _coverage(place: _Series, periods: list[Period]) -> Array:
    spans = sorted(place.watched)
    for (_, end, first), (start, later_end, second) in itertools.pairwise(spans):
        if min(end, later_end) - start > OVERLAP_SLACK:
            raise SourceError(
                f"{first} and {second} both cover the {place.scope} '{place.name}' at the same time, so people would "
                f"count twice; check their start times, or give each camera's {place.scope} its own name"
            )
    edges = np.array([periods[0].begins, *(period.ends for period in periods)], dtype=float)
    corners = np.maximum.accumulate([edges[0], *(moment for span in spans for moment in span[:2])])
    watched_so_far = np.cumsum(np.diff(corners, prepend=corners[0]) * (np.arange(len(corners)) % 2 == 0))
    return np.diff(np.interp(edges, corners, watched_so_far)) / np.diff(edges)


def _rows(place: _Series, periods: list[Period], coverage: Array) -> Iterator[ReportRow]:
    events = sorted(place.events, key=lambda event: (event[0], not event[1]))
    edges = [periods[0].begins, *(period.ends for period in periods)]
    cuts = np.searchsorted([event[0] for event in events], edges).tolist()
    batches = [events[start:end] for start, end in itertools.pairwise(cuts)]
    observed = [
        bool(batch) or (place.coverage_known and share > 0) for batch, share in zip(batches, coverage, strict=True)
    ]
    closing = {period.day: index for index, period in enumerate(periods) if observed[index]}
    tally, day = Tally(entered=cuts[0]), periods[0].day  # only a visit can have begun before the first period
    for index, (period, batch) in enumerate(zip(periods, batches, strict=True)):
        if period.day != day and place.scope != "zone":  # a zone's visits always end, so it cannot drift
            tally, day = Tally(), period.day
        heading = period.start, place.scope, place.name, float(coverage[index]) if place.coverage_known else None
        if not observed[index]:
            yield ReportRow(*heading)
            continue
        peak, corrected = tally.occupancy, tally.corrections
        for _, inward, _ in batch:
            tally.add(inward)
            peak = max(peak, tally.occupancy)
        dwells = [dwell for _, inward, dwell in batch if not inward]
        figures = len(batch) - len(dwells), len(dwells), tally.occupancy, peak
        if place.scope == "zone":
            yield ReportRow(*heading, *figures, mean_dwell=sum(dwells) / len(dwells) if dwells else None)
        else:
            balance = tally.entered - tally.left if closing[period.day] == index else None
            yield ReportRow(*heading, *figures, tally.corrections - corrected, balance)
