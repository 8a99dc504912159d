"""In, out and occupancy for each period, for the site and for each line and zone."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import NamedTuple

import numpy as np

from mot.core.quality import Grade, Reason
from mot.core.records import Array
from mot.core.rows import run_starts
from mot.reporting.history import History, Series
from mot.reporting.periods import QUARTER, Length, whole
from mot.reporting.totals import occupancies, seconds_within
from mot.reporting.watch import Watch, grade_of, reasons_in


class ReportRow(NamedTuple):
    """None means not observed, which is not the same as 0, or that the figure does not apply."""

    period: datetime
    scope: str  # 'site', 'line' or 'zone'
    name: str
    coverage: float | None  # the share that was watched of the period so far; None if unknown or still to come
    entered: int | None = None
    left: int | None = None
    occupancy: int | None = None  # at the period's end
    peak: int | None = None
    corrections: int | None = None
    closing_balance: int | None = None  # ins less outs: of the day, on its last observed row, or of a longer period
    mean_dwell: float | None = None
    doubtful: float | None = None  # the share that was watched, but in which people were probably missed
    reasons: tuple[Reason, ...] = ()  # why any of it was doubtful or unwatched

    @property
    def quality(self) -> Grade | None:
        return grade_of(self.coverage, self.doubtful)


class Report:
    """Rows are made one place at a time, so a long report needs little memory."""

    def __init__(self, history: History, length: Length, first: date, last: date) -> None:
        self._history, self.length = history, length
        self.periods = history.calendar.periods(length, first, last)
        self.first, self.last = whole(length, first)[0], whole(length, last)[1]
        days = self.periods if length == Length.DAY else history.calendar.periods(Length.DAY, self.first, self.last)
        self._edges, self.day_edges = (np.array([p.begins for p in ps] + [ps[-1].ends]) for ps in (self.periods, days))
        self.quarter_edges = np.arange(self._edges[0], self._edges[-1] + 1, QUARTER)

    def __iter__(self) -> Iterator[ReportRow]:
        return (row for series in self.series() for row in self.rows_of(series))

    def series(self) -> Iterator[Series]:
        return self._history.series(self.quarter_edges)

    def rows_of(self, series: Series) -> Iterator[ReportRow]:
        totals, edges = series.totals, self._edges
        cuts = np.searchsorted(totals["quarter"], edges // QUARTER)
        entered, left = _sums(totals["entered"], cuts), _sums(totals["left"], cuts)
        coverage, doubtful, reasons = self._quality(series.watch)
        observed = (entered + left > 0) | (coverage > 0)
        occupancy, peak, corrections = self._occupancy(series, cuts)
        if series.scope == "zone":  # its visits always end, so it cannot drift
            seen, stays = series.present.T
            staying = np.histogram(seen, edges)[0]
            left, dwells = left - staying, np.add.reduceat(np.append(totals["dwell"], 0), cuts[:-1])
            dwells = (dwells - np.histogram(seen, edges, weights=stays)[0]) / np.maximum(left, 1)
            occupancy = np.minimum(occupancy + staying, peak)  # one who has just gone may still be awaited
            rest = [_cells(occupancy), _cells(peak), *[[None] * len(left)] * 2, _cells(dwells, left > 0)]
        else:
            alone = self._is_alone(series)
            balance, closes = self._closing_balance(entered - left, observed)
            rest = [*(_cells(each, alone) for each in (occupancy, peak, corrections)), _cells(balance, closes & alone)]
        known = np.isfinite(coverage)
        heads = zip(self.periods, _cells(coverage, known), _cells(doubtful, known), reasons.tolist(), strict=True)
        rows = zip(heads, observed.tolist(), entered.tolist(), left.tolist(), *rest, strict=True)
        for (period, share, doubt, bits), seen_then, *figures in rows:
            heading = period.start, series.scope, series.name, share
            yield ReportRow(*heading, *(figures if seen_then else ()), doubtful=doubt, reasons=reasons_in(bits))  # type: ignore[misc]

    def _quality(self, watch: Watch | None) -> tuple[Array, Array, Array]:
        """Returns the watched and the doubtful share of each period so far, or NaN, and its reasons."""
        elapsed = np.diff(np.minimum(self._edges, self._history.until))
        shares, starts = np.full((2, len(elapsed)), np.nan), (self._edges[:-1] - self._edges[0]) // QUARTER
        if watch is None:
            return shares[0], shares[1], np.zeros(len(elapsed), int)
        seconds = np.add.reduceat([watch.watched, watch.doubtful], starts, axis=1)
        coverage, doubtful = np.divide(np.minimum(seconds, elapsed), elapsed, shares, where=elapsed > 0).round(9)
        return coverage, doubtful, np.bitwise_or.reduceat(watch.reasons, starts)

    def _day_of(self, moments: Array) -> Array:
        return np.searchsorted(self.day_edges, moments, side="right")

    def _occupancy(self, series: Series, cuts: Array) -> tuple[Array, Array, Array]:
        """At each period's end, at its highest, and the corrections. A record of the beginning is put first."""
        totals = np.concatenate([np.zeros(1, series.totals.dtype), series.totals])
        totals["entered"][0], daily = series.carried, series.scope != "zone"
        days = self._day_of(totals["quarter"].astype(np.int64) * QUARTER) * daily
        after, peaks, corrected = occupancies(totals, run_starts(days))
        ends = np.maximum(np.minimum(self._edges[1:], self._history.until) - 1, self._edges[:-1])
        at_start = after[cuts[:-1]] * (days[cuts[:-1]] == self._day_of(self._edges[:-1]) * daily)
        at_end = after[cuts[1:]] * (days[cuts[1:]] == self._day_of(ends) * daily)
        peak = np.maximum.reduceat(np.append(peaks[1:], 0), cuts[:-1]) * (np.diff(cuts) > 0)
        return at_end, np.maximum(peak, at_start), _sums(corrected[1:], cuts)

    def _closing_balance(self, net: Array, observed: Array) -> tuple[Array, Array]:
        if self.length not in (Length.QUARTER, Length.HOUR):
            return net, observed
        days, closes = self._day_of(self._edges[:-1]), np.zeros(len(net), bool)
        closes[observed] = np.roll(run_starts(days[observed]), -1)
        return np.bincount(days, net)[days].astype(int), closes & (self.day_edges[days] <= self._history.until)

    def _is_alone(self, series: Series) -> Array:
        """People leave by another door than they came in by, so one of several has no occupancy for that day."""
        if not len(series.shared):
            return np.ones(len(self.periods), bool)
        so_far = np.r_[0, np.cumsum(seconds_within(series.shared, self._edges))]
        day_begins = np.searchsorted(self._edges, self.day_edges[self._day_of(self._edges[:-1]) - 1])
        return so_far[1:] == so_far[day_begins]


def _sums(values: Array, cuts: Array) -> Array:
    return np.diff(np.concatenate([[0], np.cumsum(values, dtype=np.int64)])[cuts])


def _cells(values: Array, given: Array | None = None) -> list:
    return (values if given is None else np.where(given, values.astype(object), np.array(None))).tolist()
