"""Frame differencing on a coarse grid: where something has moved."""

from collections.abc import Sequence

import cv2
import numpy as np

from mot.core.geometry import boxes_around, centres, grown, sizes
from mot.core.records import Array, Detections, Frame
from mot.core.timing import TIME_SLACK

_TEXT_HEIGHT, _TEXT_AREA, _TEXT_REACH, _FLICKER_SECONDS = 0.1, 0.01, (3, 21), 5.0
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


class Flicker:
    """Places that change by themselves, such as a burnt-in clock, and the masked ones. Changes there are ignored."""

    def __init__(self, masks: Sequence[Sequence[tuple[float, float]]] = ()) -> None:
        self._masks = masks
        self._until = np.zeros((0, 0))  # for each cell, the time until which it is ignored

    def without(self, changed: Array, time: float) -> Array:
        if self._until.shape != changed.shape:
            masked = np.zeros(changed.shape, np.uint8)
            for points in self._masks:
                cv2.fillPoly(masked, [(np.array(points) * changed.shape[::-1]).astype(np.int32)], (1,))
            self._until = np.where(masked, np.inf, -np.inf)
        ignored = self._until > time
        if (renewed := changed & ignored & np.isfinite(self._until)).any():
            self._ignore(renewed, time)
        return changed & ~ignored

    def learn(self, changed: Array, time: float) -> bool:
        """These cells changed, and the detector found nobody there. Only what is flat, like text, is learned."""
        flat = changed.any(axis=1).mean() <= _TEXT_HEIGHT and changed.mean() <= _TEXT_AREA
        if flat:
            self._ignore(changed, time)
        return bool(flat)

    def _ignore(self, cells: Array, time: float) -> None:
        """Along the row too: a clock's other digits change more rarely."""
        near = cv2.dilate(cells.astype(np.uint8), np.ones(_TEXT_REACH, np.uint8)) > 0
        self._until[near] = np.maximum(self._until[near], time + _FLICKER_SECONDS)


def moving_ones(found: Detections, moving: Array, frame_size: tuple[int, int], heads: bool) -> Detections:
    """Without those that stand still, which may be posters or shelves. A head moves if its shoulders do."""
    return found.select(_moving_shares(moving, grown(found.boxes, 2 if heads else 1), frame_size) >= _MOVING_SHARE)


def _moving_shares(moving: Array, boxes: Array, frame_size: tuple[int, int]) -> Array:
    """The share of each box's cells that the mask holds."""
    sums, (x1, y1, x2, y2) = cv2.integral(moving.astype(np.uint8)), _cell_bounds(moving, boxes, frame_size).T
    return (sums[y2, x2] - sums[y1, x2] - sums[y2, x1] + sums[y1, x1]) / np.maximum((x2 - x1) * (y2 - y1), 1)


def outside(moving: Array, boxes: Array, frame_size: tuple[int, int]) -> Array:
    """The moving cells that no box explains. Someone's shadow, and where they were a moment ago, count as theirs."""
    around = boxes_around(centres(boxes), sizes(boxes).max(axis=1, keepdims=True) * 1.6)
    return moving & ~covered(moving, around, frame_size)


def covered(cells: Array, boxes: Array, frame_size: tuple[int, int]) -> Array:
    """A mask, of the shape of `cells`, of those that a box touches."""
    touched = np.zeros(cells.shape, bool)
    for x1, y1, x2, y2 in _cell_bounds(cells, boxes, frame_size):
        touched[y1:y2, x1:x2] = True
    return touched


def _cell_bounds(cells: Array, boxes: Array, frame_size: tuple[int, int]) -> Array:
    scaled = boxes * np.tile(np.divide(cells.shape[::-1], frame_size), 2)
    return np.hstack([np.floor(scaled[:, :2]), np.ceil(scaled[:, 2:])]).clip(0, cells.shape[::-1] * 2).astype(int)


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
