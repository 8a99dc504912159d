"""Deciding which detection belongs to which track."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from mot.config import Settings
from mot.geometry import iou, sizes
from mot.records import TIME_SLACK, Array, Detections, Origin
from mot.tracking.motion import boxes_of
from mot.tracking.table import TrackTable

_STRONG_IOU = 0.55  # from here on, overlap outweighs a different look
_UNCONFIRMED_HANDICAP = 0.6
_SLIVER_ASPECT, _EMERGING_GROWTH = 0.2, 2.0
_DISTANCE_COST = 0.08
_WEAK_SECONDS = 1.0  # how long after its last detection a track may still take a weak one


def assign(affinity: Array, allowed: Array) -> tuple[Array, Array]:
    """The rows and columns of the allowed pairs with the highest total affinity."""
    rows, columns = linear_sum_assignment(np.where(allowed, np.maximum(affinity, 1e-6), 0), maximize=True)
    kept = allowed[rows, columns]
    return rows[kept], columns[kept]


def associate(
    tracks: TrackTable, found: Detections, likeness: Array, distances: Array, time: float, settings: Settings
) -> tuple[Array, Array]:
    """Matched track rows and detection rows. `likeness` is NaN where an appearance is unknown."""
    limits, appearance = settings.tracker, settings.embedder
    overlap = iou(boxes_of(tracks.state), found.boxes)
    same_class = tracks.classes[:, None] == found.classes
    confident = found.scores >= limits.confident_score
    unconfirmed = tracks.ids == 0

    # Someone first seen as a sliver, entering at an edge, looked nothing like they do now.
    width, height = sizes(boxes_of(tracks.state)).T
    glimpsed = (tracks.hits <= 2) & ~tracks.missed & (width < _SLIVER_ASPECT * height)
    emerged = glimpsed[:, None] & (sizes(found.boxes)[:, 0] > _EMERGING_GROWTH * width[:, None])
    unlike = (likeness < appearance.different) & ~emerged
    overlapping = (overlap >= limits.min_iou) & ~(unlike & (overlap < _STRONG_IOU))
    recognised = (likeness >= appearance.same) & (distances <= limits.gate) & ~unconfirmed[:, None]
    affinity = (
        1
        + overlap
        + appearance.weight * np.nan_to_num(likeness - appearance.same)
        - _DISTANCE_COST * np.minimum(distances, 2 * limits.gate)
        - _UNCONFIRMED_HANDICAP * unconfirmed[:, None]
    )
    recent = ~tracks.missed | (time - tracks.detected_at < _WEAK_SECONDS - TIME_SLACK)
    weak = ~confident & (overlap >= limits.weak_min_iou) & (recent & ~unconfirmed)[:, None]
    # A track that nothing followed through skipped frames may have run clear of its own box.
    unmeasured = ~tracks.missed & (tracks.origins != Origin.DETECTED) & (tracks.measured_at == tracks.detected_at)
    outrun = confident & unmeasured[:, None] & (distances <= limits.gate) & ~unlike

    passes = ((affinity, confident & (overlapping | recognised)), (overlap, weak), (affinity, outrun))
    partner = np.full(len(tracks), -1)
    free = np.ones(len(found), bool)
    for score, allowed in passes:
        open_rows, open_columns = np.flatnonzero(partner < 0), np.flatnonzero(free)
        block = np.ix_(open_rows, open_columns)
        rows, columns = assign(score[block], allowed[block] & same_class[block])
        partner[open_rows[rows]], free[open_columns[columns]] = open_columns[columns], False
    matched = np.flatnonzero(partner >= 0)
    return matched, partner[matched]
