"""Leaving out the sightings of a long recording that cannot change any count: most are far from every line."""

from collections.abc import Iterable

import numpy as np

from mot.core.records import Array
from mot.core.rows import TrackRows, run_starts
from mot.counting.places import PlacedLine
from mot.counting.targets import MARK_SECONDS

_LEAST_ROWS = 1000


def telling_sightings(
    rows: TrackRows, points: Array, bands: Array, edges: Iterable[PlacedLine], forget_seconds: float
) -> tuple[Array, Array, Array]:
    """The rows that the counter needs, how many each stands for, and whether its target is seen until the next.

    `edges` are the lines and the zones' sides, and `bands` the dead band of each row.
    """
    if len(rows) < _LEAST_ROWS or rows.frames[0] == rows.frames[-1]:
        return np.arange(len(rows)), np.ones(len(rows), int), np.zeros(len(rows), bool)
    order = np.argsort(rows.ids, kind="stable")
    ids, times, frame_ranks = rows.ids[order], rows.times[order], np.cumsum(run_starts(rows.frames))[order]
    (x, y), bands = points[order].T, bands[order]
    resumes = run_starts(ids, frame_ranks - np.arange(len(ids)))
    resumes[1:] |= np.diff(times) > forget_seconds / 2
    changes = resumes | run_starts(rows.classes[order])
    for edge in edges:
        depth = edge.depth(x, y)
        changes |= (np.abs(depth) <= bands + 1e-3) | run_starts(depth > 0)
    kept = np.convolve(changes, np.ones(4))[1:-2] > 0  # with the row before, and two after
    pauses = np.append(resumes[1:], True)
    kept |= pauses | run_starts(times // (forget_seconds / 3)) | _marks_before(pauses, ids, times)
    chosen = np.flatnonzero(kept)
    in_time_order = np.argsort(order[chosen])
    return order[chosen][in_time_order], np.diff(chosen, prepend=-1)[in_time_order], ~pauses[chosen][in_time_order]


def _marks_before(pauses: Array, ids: Array, times: Array) -> Array:
    """The rows from which a target's speed is measured when it vanishes."""
    marks = run_starts(ids, times // MARK_SECONDS)
    periods = np.cumsum(marks)
    return marks & np.isin(periods, np.concatenate([periods[pauses], periods[pauses] - 1]), kind="table")
