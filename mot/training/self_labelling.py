"""Labelling a clip with a detector: only unambiguous stretches of track are kept."""

import hashlib
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

import numpy as np

from mot.config.settings import DetectorSettings
from mot.core.geometry import iou
from mot.core.identity import fingerprint_of, name_of
from mot.core.records import LABEL, Array, Frame, labels_of
from mot.detection import Detector
from mot.detection.inputs import as_detections
from mot.detection.loading import load_detector
from mot.networks.cache import cached_bytes
from mot.networks.files import cache_folder, sha256_of

_INTERVAL, _EMPTY_INTERVAL = 0.35, 1.5  # seconds between sparse labels, while someone is in view and while not
_MAX_MISS = 0.3  # seconds for which a box with nothing near it waits for its next detection
_MIN_SCORE, _MIN_DETR_SCORE = 0.4, 0.9  # DETR's scores crowd toward 1
_MIN_LINK_IOU = 0.3
_MAX_RIVAL_IOU = 0.15
_MIN_SECONDS = 1.0


class Labeller:
    def __init__(self, settings: DetectorSettings, device: str) -> None:
        self._settings, self._device = settings, device

    @cached_property
    def detector(self) -> Detector:
        return load_detector(self._settings, self._device)

    @property
    def name(self) -> str:
        return Path(name).name if Path(name := name_of(self.detector)).is_absolute() else name

    def label(self, video: Path, frames: Iterable[Frame]) -> Array:
        """`LABEL` records. They are cached, as several networks train on them."""
        settings = self._settings.model_dump(exclude_defaults=True)
        parts = sha256_of(video), fingerprint_of(self.detector), settings
        path = cache_folder("labels") / f"v4-{hashlib.sha256(repr(parts).encode()).hexdigest()[:24]}"
        return np.frombuffer(cached_bytes(path, lambda: self._link(frames).tobytes()), LABEL).copy()

    def _link(self, frames: Iterable[Frame]) -> Array:
        min_score = _MIN_DETR_SCORE if "detr-resnet" in self.name else _MIN_SCORE
        labels, times = [labels_of((), (), np.empty((0, 4)))], {}
        waiting, next_identity, due = labels[0], 0, 0.0
        for frame in frames:
            if frame.time < due:
                continue
            assert frame.image is not None
            found, times[frame.index] = as_detections(self.detector.detect(frame.image)), frame.time
            boxes = found.boxes[found.scores >= min_score]
            identities = np.arange(next_identity, next_identity + len(boxes))
            next_identity += len(boxes)
            before, after = unambiguous_links(waiting["box"], boxes)
            identities[after] = waiting["id"][before]
            labels.append(labels_of(frame.index, identities, boxes))
            untouched = iou(waiting["box"], boxes).max(axis=1, initial=0) == 0
            recent = np.array([frame.time - times[index] < _MAX_MISS for index in waiting["frame"]], bool)
            waiting = np.concatenate([labels[-1], waiting[untouched & recent]])
            due = frame.time + (_INTERVAL if len(boxes) else _EMPTY_INTERVAL)
        table = np.concatenate(labels)
        seconds = np.array([times[index] for index in table["frame"]])
        _, first, track = np.unique(table["id"], return_index=True, return_inverse=True)
        return table[np.isin(track, track[seconds - seconds[first[track]] >= _MIN_SECONDS])]


def unambiguous_links(before: Array, after: Array) -> tuple[Array, ...]:
    """Index pairs of boxes that overlap each other well and have no rival."""
    overlap = iou(before, after)
    touching = overlap > _MAX_RIVAL_IOU
    alone = (touching.sum(axis=1, keepdims=True) == 1) & (touching.sum(axis=0, keepdims=True) == 1)
    return np.nonzero(alone & (overlap >= _MIN_LINK_IOU))
