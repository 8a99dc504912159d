"""`mot.link`: which tracks of one camera or recording are which of another's."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from mot.core.assignment import assign, gated
from mot.core.records import Array, FinishedTrack
from mot.errors import SettingsError
from mot.tables.rows import Rows
from mot.tables.tracks import Table

MAX_PAIRS = 25_000_000
_SCHEMA = pa.schema(
    {
        "first_id": "int64",
        "second_id": "int64",
        "confidence": "float64",
        "similarity": "float64",
        "gap": "float64",
    }.items()
)
_EVEN_SIMILARITY, _SHARPNESS = 0.55, 12.0  # at the first, a lone pair is as likely one person as two
_STRANGERS, _PRIOR_PAIRS = 0.15, 10  # their similarity, until these tracks show their own
_LATENESS_COST, _LEAST_CONFIDENCE = 1.5, 0.05
_SAME_PLACE, _FASTEST = 0.8, 2.5  # metres; metres a second
_PLACE_GAIN, _RULED_OUT = 4.0, -20.0  # log odds


def link(
    first: Table | Sequence[FinishedTrack],
    second: Table | Sequence[FinishedTrack],
    offset: float = 0.0,
    max_gap: float = 60.0,
) -> Rows:
    """A row for each pair that may be one target, with a confidence from 0 to 1. No track is in two pairs.

    Both come from runs with `embedder.keep`. The second began `offset` seconds after the first, and nobody is unseen
    for more than `max_gap` seconds. If both floors are calibrated, in the same metres, positions count too.
    """
    ours, theirs = _finished(first), _finished(second)
    if not max_gap > 0 or len(ours) * len(theirs) > MAX_PAIRS:
        raise SettingsError(f"max_gap must be positive, and the pairs of tracks within the limit of {MAX_PAIRS:,}")
    if not (ours and theirs):
        return Rows(_SCHEMA.empty_table())
    if len({len(track.embedding) for track in (*ours, *theirs)}) > 1:
        raise SettingsError("these tracks are from different embedders")
    cosines = np.array([t.embedding for t in ours]) @ np.array([t.embedding for t in theirs]).T
    rest = np.sort(cosines, axis=None)[: cosines.size - min(cosines.shape)]  # at most that many pairs are no strangers
    level = (rest.sum() + _PRIOR_PAIRS * _STRANGERS) / (len(rest) + _PRIOR_PAIRS)
    similarity = (cosines - level) / (1 - level)
    (begins, ends, kinds), (later_begins, later_ends, later_kinds) = (
        np.array([(t.first_seen, t.last_seen, t.class_id) for t in group]).T for group in (ours, theirs)
    )
    gaps = np.maximum(np.maximum(later_begins + offset - ends[:, None], begins[:, None] - later_ends - offset), 0)
    possible = (gaps <= max_gap) & (kinds[:, None] == later_kinds)
    log_odds = _SHARPNESS * (similarity - _EVEN_SIMILARITY) - _LATENESS_COST * gaps / max_gap
    placed, later_placed = (np.array([np.isfinite(t.path).all() for t in group]) for group in (ours, theirs))
    for row, column in np.argwhere(possible & placed[:, None] & later_placed):
        log_odds[row, column] += _by_place(ours[row].path, theirs[column].path + (offset, 0, 0))
    odds = np.exp(log_odds) * possible
    confidence = odds / (1 + odds.sum(axis=0) + odds.sum(axis=1, keepdims=True) - odds)  # against every rival, and none
    rows, columns = assign(gated(confidence, confidence > _LEAST_CONFIDENCE))
    ids = [ours[row].id for row in rows], [theirs[column].id for column in columns]
    return Rows(pa.table([*ids, *(each[rows, columns] for each in (confidence, similarity, gaps))], schema=_SCHEMA))


def _finished(given: Table | Sequence[FinishedTrack]) -> Sequence[FinishedTrack]:
    if isinstance(given, Table) and len(given) and not given.finished:
        raise SettingsError("the table holds no appearances; it must come straight from a run with embedder.keep")
    return [track for track in (given.finished if isinstance(given, Table) else given) if track.embedding.any()]


def _by_place(path: Array, other: Array) -> float:
    """Seen at once, they must be at one place. Otherwise, within a walk of each other."""
    path, other = sorted((path, other), key=lambda each: -each[0, 0])
    shared = path[path[:, 0] <= other[-1, 0]]
    if len(shared):
        there = np.column_stack([np.interp(shared[:, 0], other[:, 0], other[:, k]) for k in (1, 2)])
        apart = float(np.median(np.linalg.norm(shared[:, 1:] - there, axis=1)))
        return max(_PLACE_GAIN - (apart / _SAME_PLACE) ** 2, _RULED_OUT)
    seconds, *move = path[0] - other[-1]
    return 0.0 if np.hypot(*move) <= 2 * _SAME_PLACE + _FASTEST * seconds else _RULED_OUT
