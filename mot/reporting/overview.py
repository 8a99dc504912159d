"""A manager's questions about some days: how many, against when, at what hours, and for how long."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np

from mot.core.records import Array
from mot.reporting.history import History, Outage, Series
from mot.reporting.periods import QUARTER, Length, whole
from mot.reporting.report import Report, ReportRow

_LEAST_BALANCE = 0.75  # of a day's ins to its outs, or the reverse, for the mean stay to be trusted
_LEAST_OUTAGE = 60.0  # seconds
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@dataclass(frozen=True)
class Total:
    """Of one place over all the days. None means not observed."""

    scope: str
    name: str
    entered: int | None
    left: int | None
    coverage: float | None
    mean_dwell: float | None


@dataclass(frozen=True)
class Overview:
    name: str
    first: date
    last: date
    unfinished: bool
    site: Total
    previous: Total  # as many days before; while these are `unfinished`, only as far as they have got
    previous_days: tuple[date, date]
    peak: int | None
    corrections: int
    left_inside: int  # at the end of each day, summed
    busiest: ReportRow | None
    mean_stay: float | None  # seconds
    grid: dict[int, list[float | None]]  # by hour and weekday: the mean of those who came in
    outages: list[Outage]


def overview_of(history: History, first: date, last: date) -> Overview | None:
    """None if the site has no entrance."""
    hourly, daily = (Report(history, length, first, last) for length in (Length.HOUR, Length.DAY))
    site = next(hourly.series(), None)
    if site is None or site.scope != "site":
        return None
    hours, days = list(hourly.rows_of(site)), list(daily.rows_of(site))
    begins, ends = hourly.day_edges[[0, -1]].tolist()
    before = _days_before(first, last)
    busiest = max(hours, key=lambda row: row.entered or 0)
    return Overview(
        name=history.name,
        first=first,
        last=last,
        unfinished=history.until < ends,
        site=total_of(site, hourly.quarter_edges, history.until),
        previous=_previous(history, before, history.until - begins if history.until < ends else math.inf),
        previous_days=before,
        peak=max((row.peak for row in days if row.peak is not None), default=None),
        corrections=sum(row.corrections or 0 for row in days),
        left_inside=sum(row.occupancy or 0 for row in days),
        busiest=busiest if busiest.entered else None,
        mean_stay=_mean_stay(site.totals, hourly.day_edges, history.until),
        grid=_grid(hours, history),
        outages=[gap for gap in history.outages(begins, ends) if gap.end - gap.start >= _LEAST_OUTAGE],
    )


def total_of(series: Series, edges: Array, until: float) -> Total:
    entered, left, dwell = (series.totals[name].sum().item() for name in ("entered", "left", "dwell"))
    elapsed = min(edges[-1], until) - edges[0]
    coverage = None if series.watched is None or elapsed <= 0 else min(float(series.watched.sum() / elapsed), 1)
    counts = (entered, left) if entered or left or coverage else (None, None)
    return Total(series.scope, series.name, counts[0], counts[1], coverage, dwell / left if dwell and left else None)


def _days_before(first: date, last: date) -> tuple[date, date]:
    """A single day is set against the same weekday, as days of the week differ more than weeks do."""
    if (first, last) == whole(Length.MONTH, first):
        return whole(Length.MONTH, first - timedelta(days=1))
    shift = timedelta(weeks=math.ceil(((last - first).days + 1) / 7))
    return first - shift, last - shift


def _previous(history: History, days: tuple[date, date], seconds: float) -> Total:
    begins, ends = history.calendar.begins(days[0]), history.calendar.begins(days[1] + timedelta(days=1))
    edges = np.arange(begins, min(ends, begins + max(seconds, QUARTER) + QUARTER / 2) + 1, QUARTER).astype(int)
    site = next(history.series(edges), None)
    nothing = Total("site", "site", None, None, None, None)
    return total_of(site, edges, math.inf) if site and site.scope == "site" else nothing


def _mean_stay(totals: Array, day_edges: Array, until: float) -> float | None:
    """Nobody is recognised. Over a whole day it is the mean time of leaving less that of coming, which holds even if
    some crossings were missed. For a day under way it is Little's law: the time spent inside so far, for each visitor.
    """
    seconds = visitors = 0.0
    days = np.split(totals, np.searchsorted(totals["quarter"], day_edges[1:-1] // QUARTER))
    for day, begins, ends in zip(days, day_edges[:-1], day_edges[1:], strict=True):
        since, entered, left = day["quarter"] * float(QUARTER) - begins, day["entered"].sum(), day["left"].sum()
        came, went = since @ day["entered"] + day["in_time"].sum(), since @ day["left"] + day["out_time"].sum()
        if left and min(entered, left) >= (1 if until < ends else _LEAST_BALANCE * max(entered, left)):
            inside = max(entered - left, 0) * (until - begins) if until < ends else 0
            stay = (went + inside - came) / entered if inside else went / left - came / entered
            seconds, visitors = seconds + max(stay, 0) * entered, visitors + entered * (stay > 0)
    return float(seconds / visitors) if visitors else None


def _grid(hours: Sequence[ReportRow], history: History) -> dict[int, list[float | None]]:
    day_starts, cells = history.calendar.day_starts, dict[tuple[int, int], list[int]]()
    for row in hours:
        if row.entered is not None:
            weekday = (row.period.weekday() - (row.period.hour < day_starts)) % 7
            cells.setdefault(((row.period.hour - day_starts) % 24, weekday), []).append(row.entered)
    busy = [hour for (hour, _), counts in cells.items() if any(counts)]
    return {
        (hour + day_starts) % 24: [
            float(np.mean(cells[hour, day])) if (hour, day) in cells else None for day in range(7)
        ]
        for hour in range(min(busy, default=0), max(busy, default=-1) + 1)
    }
