"""Setting some days against the same weekdays before them, in the quarter hours that were watched well in both."""

import math
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np

from mot.core.records import Array
from mot.reporting.history import History, Series
from mot.reporting.periods import QUARTER, Calendar

TRUSTED_SHARE = 0.95  # of a quarter hour or an hour, for its figures to stand for the whole of it


class Comparison(NamedTuple):
    first: date  # of the earlier days
    last: date
    entered: int
    entered_before: int
    share: float  # of the finished quarter hours, that was compared


def compared(history: History, site: Series, edges: Array, first: date, last: date) -> Comparison:
    """`site` covers the quarter hours between the `edges`, which are those of the days from `first` to `last`."""
    calendar, shift = history.calendar, timedelta(weeks=math.ceil(((last - first).days + 1) / 7))
    begins, ends = calendar.begins(first - shift), calendar.begins(last - shift + timedelta(days=1))
    earlier_edges = np.arange(begins, ends + 1, QUARTER)
    earlier = next(history.series(earlier_edges), None)
    if earlier is None or earlier.scope != "site":
        return Comparison(first - shift, last - shift, 0, 0, 0.0)
    times, entered = _trusted_quarters(site, edges, calendar, history.until)
    earlier_times, entered_before = _trusted_quarters(earlier, earlier_edges, calendar, history.until)
    _, now, before = np.intersect1d(times, earlier_times + int(shift.total_seconds()), return_indices=True)
    share = len(now) / max(int((edges[1:] <= history.until).sum()), 1)
    return Comparison(first - shift, last - shift, int(entered[now].sum()), int(entered_before[before].sum()), share)


def _trusted_quarters(site: Series, edges: Array, calendar: Calendar, until: float) -> tuple[Array, Array]:
    """Returns their times on the wall's clock, which a change of clocks does not move, and how many came in."""
    trusted = np.zeros(len(edges) - 1, bool)
    if site.watch is not None:
        trusted = (site.watch.trusted >= TRUSTED_SHARE * QUARTER) & (edges[1:] <= until)
    entered = np.bincount(site.totals["quarter"] - edges[0] // QUARTER, site.totals["entered"], len(trusted))
    starts = edges[:-1][trusted]
    offsets = [(calendar.local(start).utcoffset() or timedelta()).total_seconds() for start in starts.tolist()]
    return starts + np.array(offsets, int), entered[trusted]
