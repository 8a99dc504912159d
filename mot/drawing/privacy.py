"""Making the people in a picture unrecognisable, and blanking its masked areas."""

from collections import deque
from collections.abc import Sequence

import cv2
import numpy as np

from mot.config.counting import Mask
from mot.config.settings import PrivacySettings
from mot.core.geometry import grown
from mot.core.records import Anchor, Array, Step
from mot.scene.cells import covered
from mot.scene.motion import Motion

_BLOCKS = 40  # along the long side, which leaves even a near face a few
_LINGER_SECONDS = 2.0
_BODY_MARGIN, _HEAD_MARGIN = 1.3, 3.5
_GREY = 90


class Veil:
    """Detectors miss people, so whatever moves is hidden too, and stays so for a while. Give it the steps in order."""

    def __init__(self, settings: PrivacySettings) -> None:
        self._settings = settings
        self._motion = Motion()
        self._recent: deque[tuple[float, Array]] = deque()

    def picture_of(self, step: Step, masks: Sequence[Mask]) -> Array:
        image, size = step.frame.image, step.frame.size
        assert image is not None and size
        if not self._settings.pictures:
            return np.full_like(image, _GREY)
        if not self._settings.blur:
            return image
        blocks = np.maximum(np.array(size) * _BLOCKS // max(size), 1)
        coarse = cv2.resize(cv2.resize(image, blocks * 8), blocks, interpolation=cv2.INTER_AREA)
        hidden = cv2.resize(self._hidden_cells(step), size, interpolation=cv2.INTER_NEAREST)
        veiled = cv2.copyTo(cv2.resize(coarse, size), hidden, image.copy())
        for mask in masks:
            cv2.fillPoly(veiled, [(np.array(mask.points) * size).round().astype(np.int32)], (_GREY,) * 3)
        return veiled

    def _hidden_cells(self, step: Step) -> Array:
        now = step.frame.time
        assert step.frame.picture and step.frame.size
        self._motion.observe(step.frame.picture, now)
        moved = self._motion.changed
        if not self._motion.compared:
            self._recent.clear()
            return np.ones(moved.shape, np.uint8)
        boxes = np.concatenate([step.tracks.boxes, *([step.detections.boxes] if step.detections else [])])
        margin = _HEAD_MARGIN if step.tracks.anchor == Anchor.HEAD else _BODY_MARGIN
        self._recent.append((now, moved | covered(moved, grown(boxes, margin), step.frame.size)))
        while not 0 <= now - self._recent[0][0] <= _LINGER_SECONDS:
            self._recent.popleft()
        return cv2.dilate(np.any([cells for _, cells in self._recent], axis=0).astype(np.uint8), np.ones((5, 5)))
