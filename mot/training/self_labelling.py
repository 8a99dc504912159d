"""Labelling a clip with a detector: only the stretches of track that leave no doubt are kept."""

import hashlib
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import numpy as np

from mot.detection import Detector
from mot.geometry import iou
from mot.networks.files import cache_folder, sha256_of
from mot.records import Array
from mot.video.decoding import DecodedVideo

_INTERVAL = 0.35  # seconds between labelled frames while someone is in view
_EMPTY_INTERVAL = 1.5
_MIN_SCORE = 0.9
_MIN_LINK_IOU = 0.3
_MAX_RIVAL_IOU = 0.15
_MIN_LENGTH = 4


def label_clip(video: Path, detector: Callable[[], Detector], detector_name: str) -> Array:
    """Rows of frame index, identity, x1, y1, x2, y2. They are cached, as both networks train on them."""
    key = hashlib.sha256(f"{sha256_of(video)} {detector_name}".encode()).hexdigest()[:24]
    cached = cache_folder("labels") / f"v1-{key}.npy"
    if not cached.exists():
        unfinished = cached.with_suffix(".part.npy")
        np.save(unfinished, _label(video, detector()))
        unfinished.replace(cached)
    return np.load(cached)


def _label(video: Path, detector: Detector) -> Array:
    rows = [np.empty((0, 6))]
    boxes, identities, next_identity, due = np.empty((0, 4)), np.empty(0, int), 0, 0.0
    with closing(DecodedVideo(video, str(video))) as source:
        for frame in source.frames():
            if frame.time < due or frame.image is None:
                continue
            found = detector.detect(frame.image)
            current = found.boxes[found.scores >= _MIN_SCORE]
            fresh = np.arange(next_identity, next_identity + len(current))
            next_identity += len(current)
            before, after = unambiguous_links(boxes, current)
            fresh[after] = identities[before]
            boxes, identities = current, fresh
            rows.append(np.column_stack([np.full(len(boxes), frame.index), identities, boxes]))
            due = frame.time + (_INTERVAL if len(boxes) else _EMPTY_INTERVAL)
    table = np.concatenate(rows)
    labels = table[:, 1].astype(int)
    return table[np.bincount(labels)[labels] >= _MIN_LENGTH]


def unambiguous_links(before: Array, after: Array) -> tuple[Array, ...]:
    """Index pairs of boxes that overlap each other well and have no rival."""
    overlap = iou(before, after)
    touching = overlap > _MAX_RIVAL_IOU
    alone = (touching.sum(axis=1, keepdims=True) == 1) & (touching.sum(axis=0, keepdims=True) == 1)
    return np.nonzero(alone & (overlap >= _MIN_LINK_IOU))
