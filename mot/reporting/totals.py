"""Totals by quarter hour. They keep enough of the order of ins and outs to give occupancy over any longer period."""

import numpy as np

from mot.core.records import Array
from mot.core.rows import run_starts
from mot.reporting.periods import QUARTER

# The balance is ins less outs since the quarter began: `low` and `high` are its extremes, and `rise` its greatest
# climb. The times are sums of seconds since then. Stores of version 2 hold these bytes.
TOTAL = np.dtype(
    [(name, "<i4") for name in ("quarter", "entered", "left", "low", "high", "rise")]
    + [(name, "<f8") for name in ("in_time", "out_time", "dwell")]
)
_APART = 2**40  # more than any balance


def totals_of(times: Array, inward: Array, dwells: Array | float = 0.0) -> Array:
    """From Unix times, in any order. Only quarters with an event have a record."""
    if not len(times):
        return np.zeros(0, TOTAL)
    order = np.lexsort((~inward, times))
    times, inward, dwells = times[order], inward[order], np.broadcast_to(dwells, len(times))[order]
    quarters, seconds = np.divmod(times, QUARTER)
    firsts = run_starts(quarters)
    starts, balance = np.flatnonzero(firsts), running_sum(np.where(inward, 1, -1), firsts)
    floor = np.minimum(running_minimum(balance, firsts), 0)
    totals = np.zeros(len(starts), TOTAL)
    totals["quarter"], totals["low"] = quarters[starts], np.minimum.reduceat(floor, starts)
    totals["high"] = np.maximum.reduceat(np.maximum(balance, 0), starts)
    totals["rise"] = np.maximum.reduceat(balance - floor, starts)
    sums = {"entered": inward, "left": ~inward, "in_time": seconds * inward, "out_time": seconds * ~inward}
    for name, values in (sums | {"dwell": dwells}).items():
        totals[name] = np.add.reduceat(values.astype(float), starts)
    return totals


def visit_totals(starts: Array, ends: Array) -> Array:
    """A visit enters at its start and leaves at its end."""
    inward = np.arange(2 * len(starts)) < len(starts)
    return totals_of(np.r_[starts, ends], inward, np.r_[np.zeros(len(starts)), ends - starts])


def occupancies(totals: Array, resets: Array) -> tuple[Array, Array, Array]:
    """For each record: the occupancy at its end, its peak, and its exits from an empty place.

    `resets` marks the records before which the place is empty; the first must be one.
    """
    net = totals["entered"].astype(np.int64) - totals["left"]
    after = running_sum(net, resets)
    floor = running_minimum(np.minimum(after - net + totals["low"], 0), resets)
    floor_before = np.where(resets, 0, np.roll(floor, 1))
    return after - floor, np.maximum(after - net - floor_before + totals["high"], totals["rise"]), floor_before - floor


def running_sum(values: Array, restarts: Array) -> Array:
    sums = np.cumsum(values)
    return sums - (sums - values)[restarts][np.cumsum(restarts) - 1]


def running_minimum(values: Array, restarts: Array) -> Array:
    offsets = np.cumsum(restarts) * _APART
    return np.minimum.accumulate(values - offsets) + offsets


def seconds_within(spans: Array, edges: Array) -> Array:
    """How much of each interval between the edges the (start, end) spans cover. They may overlap."""
    corners = np.maximum.accumulate(np.r_[edges[0], spans[np.argsort(spans[:, 0])].ravel()])
    so_far = np.cumsum(np.diff(corners, prepend=corners[0]) * (np.arange(len(corners)) % 2 == 0))
    return np.diff(np.interp(edges, corners, so_far))
