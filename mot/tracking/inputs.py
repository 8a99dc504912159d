"""Checking what callers hand to a tracker."""

import numpy as np

from mot.errors import MotError
from mot.geometry import areas, clip, sizes
from mot.records import Detections

MAX_DETECTIONS = 5000
_MAX_COORDINATE = 1e7


def usable_detections(found: Detections, frame_size: tuple[int, int] | None) -> Detections:
    """Without the boxes that are not finite, have no area, or lie outside the frame."""
    if not isinstance(found, Detections):
        raise TypeError(f"detections must be a mot.Detections or None; got {type(found).__name__}")
    if len(found) > MAX_DETECTIONS:
        raise MotError(f"{len(found)} detections in one frame are more than the limit of {MAX_DETECTIONS}")
    finite = (np.abs(found.boxes) < _MAX_COORDINATE).all(axis=1) & np.isfinite(found.scores)
    boxes = np.where(finite[:, None], found.boxes, 0)
    usable = sizes(boxes).min(axis=1) > 0
    if frame_size:
        usable &= areas(clip(boxes, frame_size)) > 0
    return found if usable.all() else found.select(usable)
