"""Labelling a clip with a detector: only the stretches of track that leave no doubt are kept."""

import hashlib
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

import numpy as np

from mot.config import DetectorSettings
from mot.detection import Detector
from mot.detection.loading import load_detector
from mot.detection.scout import Scout
from mot.geometry import iou
from mot.networks.files import cache_folder, sha256_of
from mot.records import Array, Frame

_INTERVAL, _EMPTY_INTERVAL = 0.35, 1.5  # seconds between sparse labels, while someone is in view and while not
_MAX_MISS = 0.3  # seconds for which a box with nothing near it waits for its next detection
_MIN_SCORE, _MIN_DETR_SCORE = 0.4, 0.9  # DETR's scores crowd toward 1
_MIN_LINK_IOU = 0.3
_MAX_RIVAL_IOU = 0.15
_MIN_SECONDS = 1.0


class Labeller:
    def __init__(self, settings: DetectorSettings, device: str, every_frame: bool) -> None:
        self._settings, self._device, self._every_frame = settings.model_copy(update={"every": 1}), device, every_frame

    @cached_property
    def detector(self) -> Detector:
        return load_detector(self._settings, self._device)

    @property
    def name(self) -> str:
        return Path(name).name if Path(name := getattr(self.detector, "name", "")).is_absolute() else name

    def label(self, video: Path, frames: Iterable[Frame]) -> Array:
        """Rows of frame index, identity, x1, y1, x2, y2. They are cached, as several networks train on them."""
        parts = sha256_of(video), getattr(self.detector, "sha256", None), self._settings, self._every_frame
        cached = cache_folder("labels") / f"v1-{hashlib.sha256(repr(parts).encode()).hexdigest()[:24]}.npy"
        if not cached.exists():
            unfinished = cached.with_suffix(".part.npy")
            np.save(unfinished, self._link(frames))
            unfinished.replace(cached)
        return np.load(cached)

    def _link(self, frames: Iterable[Frame]) -> Array:
        scout = Scout(self.detector, self._settings)
        min_score = _MIN_DETR_SCORE if "detr-resnet" in self.name else _MIN_SCORE
        rows = [np.empty((0, 7))]  # frame index, identity, box and time
        waiting, next_identity, due = rows[0], 0, 0.0
        for frame in frames:
            if frame.time < due or (found := scout.look(frame, lambda: False, occupied=True, behind=False)) is None:
                continue
            boxes = found.boxes[found.scores >= min_score]
            identities = np.arange(next_identity, next_identity + len(boxes))
            next_identity += len(boxes)
            before, after = unambiguous_links(waiting[:, 2:6], boxes)
            identities[after] = waiting[before, 1]
            ones = np.ones(len(boxes))
            rows.append(np.column_stack([ones * frame.index, identities, boxes, ones * frame.time]))
            untouched = iou(waiting[:, 2:6], boxes).max(axis=1, initial=0) == 0
            waiting = np.concatenate([rows[-1], waiting[untouched & (frame.time - waiting[:, 6] < _MAX_MISS)]])
            if not self._every_frame:
                due = frame.time + (_INTERVAL if len(boxes) else _EMPTY_INTERVAL)
        table = np.concatenate(rows)
        _, first, track = np.unique(table[:, 1], return_index=True, return_inverse=True)
        lasting = track[table[:, 6] - table[first[track], 6] >= _MIN_SECONDS]
        return table[np.isin(track, lasting), :6]


def unambiguous_links(before: Array, after: Array) -> tuple[Array, ...]:
    """Index pairs of boxes that overlap each other well and have no rival."""
    overlap = iou(before, after)
    touching = overlap > _MAX_RIVAL_IOU
    alone = (touching.sum(axis=1, keepdims=True) == 1) & (touching.sum(axis=0, keepdims=True) == 1)
    return np.nonzero(alone & (overlap >= _MIN_LINK_IOU))
