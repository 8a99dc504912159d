"""Frame differencing on a coarse grid: where something has moved."""

import cv2
import numpy as np

from mot.core.geometry import grown
from mot.core.records import Array, Detections, Frame
from mot.core.timing import TIME_SLACK

_SAMPLE_SECONDS = 0.2
_MOVING_SHARE = 0.08  # of a box's cells
_CHANGE_LEVEL = 12  # grey levels; a sensor's noise stays below it


def scene_of(frame: Frame) -> Array | None:
    """The frame as grey cells, in which noise is averaged away."""
    if frame.picture is None:
        return None
    return cv2.resize(frame.picture.thumbnail, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def changed_cells(before: Array | None, after: Array | None) -> Array | None:
    """A mask, or None if the two scenes cannot be compared."""
    if before is None or after is None or before.shape != after.shape:
        return None
    return cv2.absdiff(before, after) > _CHANGE_LEVEL


def moving_ones(found: Detections, moving: Array, frame_size: tuple[int, int], heads: bool) -> Detections:
    """Without those that stand still, which may be posters or shelves. A head moves if its shoulders do."""
    return found.select(_moving_shares(moving, grown(found.boxes, 2 if heads else 1), frame_size) >= _MOVING_SHARE)


def _moving_shares(moving: Array, boxes: Array, frame_size: tuple[int, int]) -> Array:
    """The share of each box's cells that the mask holds."""
    grid = moving.shape[::-1]
    scaled, sums = boxes * np.tile(np.divide(grid, frame_size), 2), cv2.integral(moving.astype(np.uint8))
    (x1, y1), (x2, y2) = (
        f(part).clip(0, grid).astype(int).T for f, part in ((np.floor, scaled[:, :2]), (np.ceil, scaled[:, 2:]))
    )
    return (sums[y2, x2] - sums[y1, x2] - sums[y2, x1] + sums[y1, x1]) / np.maximum((x2 - x1) * (y2 - y1), 1)


class MotionSampler:
    """Compares frames that are far enough apart for a walk to show."""

    def __init__(self) -> None:
        self._scene: Array | None = None
        self._time = -np.inf

    def sample(self, frame: Frame) -> Array | None:
        """The cells that changed since the last sample, or None if it is too soon or they cannot be compared."""
        if frame.time - self._time < _SAMPLE_SECONDS - TIME_SLACK:
            return None
        before, self._scene, self._time = self._scene, scene_of(frame), frame.time
        return None if frame.spliced else changed_cells(before, self._scene)
