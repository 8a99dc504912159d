"""A manager's questions about some days: how many, against when, at what hours, and for how long."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np

from mot.core.quality import Reason
from mot.core.records import Array
from mot.reporting.comparison import TRUSTED_SHARE, Comparison, compared
from mot.reporting.history import History, Outage, Series
from mot.reporting.periods import QUARTER, Length
from mot.reporting.report import Report, ReportRow
from mot.reporting.watch import reasons_in

_LEAST_BALANCE = 0.75  # of a day's ins to its outs, or the reverse, for the mean stay to be trusted
_LEAST_OUTAGE = 60.0  # seconds without pictures; a restart takes less
_HOUR = 3600
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@dataclass(frozen=True)
class Total:
    """Of one place over all the days. None means not observed."""

    scope: str
    name: str
    entered: int | None
    left: int | None
    coverage: float | None
    doubtful: float | None
    reasons: tuple[Reason, ...]
    mean_dwell: float | None


@dataclass(frozen=True)
class Overview:
    name: str
    first: date
    last: date
    unfinished: bool
    site: Total
    comparison: Comparison
    peak: int | None
    corrections: int
    left_inside: int  # at the end of each finished day, summed
    busiest: ReportRow | None
    mean_stay: float | None  # seconds
    stay_days_left_out: int  # as they were not watched well throughout
    grid: dict[int, list[float | None]]  # by hour and weekday: the mean of those who came in
    grid_hours_left_out: int  # likewise
    outages: list[Outage]


def overview_of(history: History, first: date, last: date) -> Overview | None:
    """None if the site has no entrance."""
    hourly, daily = (Report(history, length, first, last) for length in (Length.HOUR, Length.DAY))
    site = next(hourly.series(), None)
    if site is None or site.scope != "site":
        return None
    hours, days = list(hourly.rows_of(site)), list(daily.rows_of(site))
    begins, ends = hourly.day_edges[[0, -1]].tolist()
    stay, stay_days_left_out = _mean_stay(site, hourly.day_edges, history.until)
    seen = [row for row in hours if row.entered is not None]
    finished = [row for row in seen if row.period.timestamp() + _HOUR <= history.until]
    trusted = [row for row in finished if row.coverage is None or row.coverage - (row.doubtful or 0) >= TRUSTED_SHARE]
    busiest = max(hours, key=lambda row: row.entered or 0)
    return Overview(
        name=history.name,
        first=first,
        last=last,
        unfinished=history.until < ends,
        site=total_of(site, hourly.quarter_edges, history.until),
        comparison=compared(history, site, hourly.quarter_edges, first, last),
        peak=max((row.peak for row in days if row.peak is not None), default=None),
        corrections=sum(row.corrections or 0 for row in days),
        left_inside=sum(
            row.occupancy or 0 for row, day in zip(days, daily.periods, strict=True) if day.ends <= history.until
        ),
        busiest=busiest if busiest.entered else None,
        mean_stay=stay,
        stay_days_left_out=stay_days_left_out,
        grid=_grid(trusted, {row.period.hour for row in seen if row.entered}, hourly, history.calendar.day_starts),
        grid_hours_left_out=len(finished) - len(trusted),
        outages=[gap for gap in history.outages(begins, ends) if _worth_naming(gap)],
    )


def total_of(series: Series, edges: Array, until: float) -> Total:
    entered, left, dwell = (series.totals[name].sum().item() for name in ("entered", "left", "dwell"))
    seen, stays = series.present[(series.present[:, 0] >= edges[0]) & (series.present[:, 0] < edges[-1])].T
    left, dwell, elapsed = left - len(seen), dwell - stays.sum(), min(edges[-1], until) - edges[0]
    coverage, doubtful, reasons = None, None, tuple[Reason, ...]()
    if series.watch is not None and elapsed > 0:
        coverage, doubtful = (min(float(each.sum() / elapsed), 1) for each in series.watch[:2])
        reasons = reasons_in(int(np.bitwise_or.reduce(series.watch.reasons)))
    counts = (entered, left) if entered or left or coverage else (None, None)
    mean_dwell = dwell / left if dwell and left else None
    return Total(series.scope, series.name, counts[0], counts[1], coverage, doubtful, reasons, mean_dwell)


def _worth_naming(gap: Outage) -> bool:
    return gap.reason != Reason.OFFLINE or gap.end - gap.start >= _LEAST_OUTAGE


def _mean_stay(site: Series, day_edges: Array, until: float) -> tuple[float | None, int]:
    """Returns the seconds, and the number of days that were left out.

    Nobody is recognised. Over a whole day it is the mean time of leaving less that of coming, which holds if misses
    are spread evenly, and not across an outage. For a day under way it is Little's law: the time spent inside so far,
    for each visitor.
    """
    seconds = visitors = left_out = 0
    days = np.split(site.totals, np.searchsorted(site.totals["quarter"], day_edges[1:-1] // QUARTER))
    for day, begins, ends in zip(days, day_edges[:-1], day_edges[1:], strict=True):
        since, entered, left = day["quarter"] * float(QUARTER) - begins, day["entered"].sum(), day["left"].sum()
        came, went = since @ day["entered"] + day["in_time"].sum(), since @ day["left"] + day["out_time"].sum()
        if left and not _watched_throughout(site, day, day_edges[0], until, balanced=entered == left):
            left_out += 1
        elif left and min(entered, left) >= (1 if until < ends else _LEAST_BALANCE * max(entered, left)):
            inside = max(entered - left, 0) * (until - begins) if until < ends else 0
            stay = (went + inside - came) / entered if inside else went / left - came / entered
            seconds, visitors = seconds + max(stay, 0) * entered, visitors + entered * (stay > 0)
    return float(seconds / visitors) if visitors else None, left_out


def _watched_throughout(site: Series, day: Array, begins: int, until: float, balanced: bool) -> bool:
    """From the day's first crossing to its last. Unless as many left as came, a quarter hour more on each side."""
    if site.watch is None:
        return True
    first, last = day["quarter"][[0, -1]] - begins // QUARTER + np.array([1, -1]) * (1 if balanced else -1)
    quarters = np.arange(max(first, 0), min(last + 1, len(site.watch.trusted)))
    elapsed = np.clip(until - begins - quarters * QUARTER, 0, QUARTER)
    return bool((elapsed - site.watch.trusted[quarters] <= (1 - TRUSTED_SHARE) * QUARTER).all())


def _grid(
    hours: Sequence[ReportRow], busy_hours: set[int], report: Report, day_starts: int
) -> dict[int, list[float | None]]:
    cells: dict[tuple[int, int], list[int]] = {}
    days = np.searchsorted(report.day_edges, [row.period.timestamp() for row in hours], side="right") - 1
    for row, weekday in zip(hours, ((days + report.first.weekday()) % 7).tolist(), strict=True):
        cells.setdefault(((row.period.hour - day_starts) % 24, weekday), []).append(row.entered or 0)
    busy = [(hour - day_starts) % 24 for hour in busy_hours]
    return {
        (hour + day_starts) % 24: [
            float(np.mean(cells[hour, day])) if (hour, day) in cells else None for day in range(7)
        ]
        for hour in range(min(busy, default=0), max(busy, default=-1) + 1)
    }
