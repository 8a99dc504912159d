"""Checking what callers hand to a tracker."""

import numpy as np

from mot.errors import MotError
from mot.geometry import areas, clip, sizes
from mot.records import Array, Detections

MAX_DETECTIONS = 5000
_MAX_COORDINATE = 1e7


def checked_image(image: Array) -> Array:
    if not (isinstance(image, np.ndarray) and image.dtype == np.uint8 and image.shape[2:] == (3,) and image.size):
        given = f"{image.dtype} of the shape {image.shape}" if isinstance(image, np.ndarray) else type(image).__name__
        raise ValueError(f"a frame must be a uint8 BGR array of the shape (height, width, 3); got {given}")
    return np.ascontiguousarray(image)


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
