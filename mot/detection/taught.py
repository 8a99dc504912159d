"""The small detector as one camera has taught it, and telling whether the camera still shows what it learned."""

from pathlib import Path

import cv2
import numpy as np
from pydantic import ValidationError

from mot.core.records import Array, Detections, Frame
from mot.core.state import Saved, StoredArray
from mot.core.view import View
from mot.detection.heads import HeadDetector
from mot.errors import ModelError
from mot.networks.files import require_file
from mot.networks.weights_file import notes_in

NOTE = "lesson"
_SCENE_SIZE, _BLOCK = (128, 96), 16
_LEAST_TEXTURE, _AGREEING = 1.5, 0.5
_SAME_SHARE, _CROWDED_SHARE = 0.3, 0.1  # of the textured blocks; a crowd hides many of them, but not for long
_DARK = 0.45
_CHECK_SECONDS, _PATIENCE, _CROWD_PATIENCE = 1.0, 4.0, 60.0


class Lesson(Saved):
    """What a taught detector's weights file says of it."""

    class_name: str
    above: bool
    rotate: int = 0
    pixel_aspect: float | None = None
    size: int  # of its input's long side
    scene: StoredArray  # the background, small and grey

    @property
    def view(self) -> View:
        return View(self.above, self.rotate, self.pixel_aspect)


def lesson_in(name: str) -> tuple[Path, Lesson]:
    path = require_file(name, "taught detector")
    try:
        return path, Lesson.model_validate_json(notes_in(path).get(NOTE, ""))
    except ValidationError:
        raise ModelError(f"{path} is not a detector from mot train --adapt or mot teach") from None


class TaughtDetector(HeadDetector):
    def __init__(self, device: str, weights: str, class_id: int = 0) -> None:
        self.weights, self.lesson = lesson_in(weights)
        super().__init__(device, weights, class_id, large=not self.lesson.above)
        self.name, self.names = self.weights.name, {class_id: self.lesson.class_name}
        self.from_above = self.lesson.above

    def detect(self, image: Array) -> Detections:
        return self.detect_at(image, self.lesson.size)


def scene_in(frame: Frame) -> Array:
    assert frame.picture
    return cv2.resize(frame.picture.thumbnail, _SCENE_SIZE, interpolation=cv2.INTER_AREA)


class SceneWatch:
    """`change` says in words why the lesson no longer holds, or is empty."""

    def __init__(self, lesson: Lesson) -> None:
        self.change, self.in_doubt = "", False
        self._detail, self._brightness = _detail_of(lesson.scene), float(lesson.scene.mean())
        self._checked_at: float | None = None
        self._held_at = 0.0  # when `change` was last borne out

    def observe(self, frame: Frame) -> None:
        first = self._checked_at is None
        if frame.picture is None or (self._checked_at is not None and frame.time - self._checked_at < _CHECK_SECONDS):
            return
        self._checked_at, scene = frame.time, scene_in(frame)
        detail = _detail_of(scene)
        known, seen = (np.linalg.norm(each, axis=1) for each in (self._detail, detail))
        agreement = (self._detail * detail).sum(axis=1) / np.maximum(known * seen, 1e-6)
        textured = known > _LEAST_TEXTURE * _BLOCK
        share = float((agreement[textured] > _AGREEING).mean()) if textured.any() else 1.0
        dark = scene.mean() < _DARK * self._brightness
        change = "has gone dark" if dark else "has been moved, or is another one" if share < _SAME_SHARE else ""
        maybe_crowded = not (dark or self.change) and share >= _CROWDED_SHARE
        if first and not maybe_crowded:
            self.change = change
        if first or bool(change) == bool(self.change):
            self._held_at = frame.time
        elif frame.time - self._held_at >= (_CROWD_PATIENCE if maybe_crowded else _PATIENCE):
            self.change, self._held_at = change, frame.time
        self.in_doubt = bool(change) != bool(self.change)


def _detail_of(scene: Array) -> Array:
    """The fine pattern of each block, as a row."""
    grey = scene.astype(np.float32)
    fine = cv2.GaussianBlur(grey, (0, 0), 0.8) - cv2.GaussianBlur(grey, (0, 0), 3)
    return fine.reshape(-1, _BLOCK, fine.shape[1] // _BLOCK, _BLOCK).swapaxes(1, 2).reshape(-1, _BLOCK**2)
