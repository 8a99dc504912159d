"""The affinity: how well each detection fits each track."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from mot.config.settings import Settings, TrackerSettings
from mot.core.assignment import gated
from mot.core.geometry import sizes
from mot.core.records import Array, Detections
from mot.core.timing import TIME_SLACK
from mot.tracking.track_set import TrackSet

_STRONG_IOU = 0.55  # from here on, overlap outweighs a different appearance
_TENTATIVE_PENALTY = 0.6
_SLIVER_ASPECT, _EMERGING_GROWTH = 0.2, 2.0
_DISTANCE_COST = 0.08
_WEAK_SECONDS = 1.0  # how long after its last detection a lost track may still take a weak one


@dataclass(frozen=True, eq=False)
class Pairs:
    """What is known of the tracks and detections in one frame. Matrices have a row for each track."""

    iou: Array
    similarity: Array  # of the embeddings: about 0 for strangers, 1 at most, and NaN where one is unknown
    distance: Array  # Mahalanobis, from the Kalman filter's prediction
    detections: Detections
    boxes: Array  # the tracks' predictions
    tentative: Array
    lost: Array
    coasting: Array  # only predicted since its last detection, though the detector has not missed it
    hits: Array  # its detections so far
    unseen: Array  # seconds since the last of them
    settings: Settings


# It returns a matrix, in which only positive pairs can match, or one for each pass of a matching cascade.
Affinity = Callable[[Pairs], Array | Sequence[Array]]


def default_affinity(pairs: Pairs) -> list[Array]:
    """A cascade of three passes.

    1. Confident detections, on IoU fused with appearance similarity, inside DeepSORT's Mahalanobis gate.
    2. ByteTrack's second pass: weak detections, on IoU alone.
    3. Coasting tracks, which may have run clear of their own boxes, inside the gate alone.
    """
    limits, appearance = pairs.settings.tracker, pairs.settings.embedder
    confident, in_gate = pairs.detections.scores >= limits.confident_score, pairs.distance <= limits.gate
    fused = (
        1
        + pairs.iou
        + appearance.weight * np.nan_to_num(pairs.similarity - appearance.same)
        - _DISTANCE_COST * np.minimum(pairs.distance, 2 * limits.gate)
        - _TENTATIVE_PENALTY * pairs.tentative[:, None]
    )
    dissimilar = (pairs.similarity < appearance.different) & ~_emerging(pairs)
    overlapping = (pairs.iou >= limits.min_iou) & ~(dissimilar & (pairs.iou < _STRONG_IOU))
    reidentified = (pairs.similarity >= appearance.same) & in_gate & ~pairs.tentative[:, None]
    recent = ~pairs.tentative & (~pairs.lost | (pairs.unseen < _WEAK_SECONDS - TIME_SLACK))
    return [
        gated(fused, confident & (overlapping | reidentified)),
        gated(pairs.iou, ~confident & (pairs.iou >= limits.weak_min_iou) & recent[:, None]),
        gated(fused, confident & pairs.coasting[:, None] & in_gate & ~dissimilar),
    ]


def plain_matches(overlap: Array, tracks: TrackSet, confident: Array, limits: TrackerSettings) -> Array:
    """Returns a mask of the detections that need no embedding, as each fits one track well and has no rival."""
    possible = (overlap >= limits.min_iou) & confident
    settled = ~tracks.lost & ~tracks.tentative & (possible.sum(axis=1) == 1)
    return (possible.sum(axis=0) == 1) & (overlap[settled] >= _STRONG_IOU).any(axis=0)


def _emerging(pairs: Pairs) -> Array:
    """Pairs of a new track that began as a sliver at an edge, whose embedding says nothing, and a much wider box."""
    width, height = sizes(pairs.boxes).T
    sliver = (pairs.hits <= 2) & ~pairs.lost & (width < _SLIVER_ASPECT * height)
    return sliver[:, None] & (sizes(pairs.detections.boxes)[:, 0] > _EMERGING_GROWTH * width[:, None])
