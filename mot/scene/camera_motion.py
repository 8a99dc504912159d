"""Camera motion compensation, as in BoT-SORT: sparse optical flow on the background, and a RANSAC fit."""

import cv2
import numpy as np

from mot.core.assignment import assign, gated
from mot.core.geometry import centres, iou
from mot.core.pictures import THUMBNAIL_SIDE, Picture
from mot.core.records import Array
from mot.core.state import CameraMotionState
from mot.core.timing import TIME_SLACK

_GRID = (12, 8)
_MIN_POINTS = 12
_MIN_BOXES, _MIN_BOX_IOU = 5, 0.3
_STILL_PIXELS = 0.15  # in the small picture; less is noise
_STILL_SHARE = 0.3  # of the points; if so many stand still, the camera does
_CHECK_SECONDS = 0.3  # how often a fixed camera is checked
_ALERT_SECONDS = 1.0  # after a movement, every frame is measured for this long


class CameraMotion:
    def __init__(self) -> None:
        self._previous: Array | None = None
        self._measured_at = self._moved_at = -np.inf

    def snapshot(self) -> CameraMotionState | None:
        if self._previous is None:
            return None
        moved_at = self._moved_at if np.isfinite(self._moved_at) else None
        return CameraMotionState(thumbnail=self._previous, measured_at=self._measured_at, moved_at=moved_at)

    def restore(self, state: CameraMotionState) -> None:
        self._previous, self._measured_at = state.thumbnail, state.measured_at
        self._moved_at = -np.inf if state.moved_at is None else state.moved_at

    def measure(self, picture: Picture, time: float, boxes: Array) -> Array | None:
        """The 2x3 similarity from the last picture measured to this one, or None if the camera stood still."""
        if (
            time - self._moved_at > _ALERT_SECONDS + TIME_SLACK
            and time - self._measured_at < _CHECK_SECONDS - TIME_SLACK
        ):
            return None
        current, scale = picture.thumbnail, THUMBNAIL_SIDE / max(picture.size)
        previous, self._previous, self._measured_at = self._previous, current, time
        if previous is None or previous.shape != current.shape:
            return None
        warp = _background_warp(previous, current, boxes * scale)
        if warp is None:
            return None
        self._moved_at = time
        warp[:, 2] /= scale
        return warp


def _background_warp(previous: Array, current: Array, boxes: Array) -> Array | None:
    axes = ((np.arange(count) + 0.5) * side / count for count, side in zip(_GRID, current.shape[::-1], strict=True))
    points = np.stack(np.meshgrid(*axes), axis=-1).reshape(-1, 1, 2).astype(np.float32)
    margins = np.minimum(points - boxes[:, :2], boxes[:, 2:] - points).min(axis=2)
    points = points[margins.max(axis=1, initial=-np.inf) < -4]  # clear of every target
    if len(points) < _MIN_POINTS:
        return None
    moved, found, _ = cv2.calcOpticalFlowPyrLK(
        previous,
        current,
        points,
        points.copy(),
        winSize=(13, 13),
        maxLevel=3,
        criteria=(3, 10, 0.03),
        minEigThreshold=1e-3,
    )
    points, moved = points[found[:, 0] > 0], moved[found[:, 0] > 0]
    if len(points) < _MIN_POINTS or (np.abs(moved - points).max(axis=2) < _STILL_PIXELS).mean() > _STILL_SHARE:
        return None
    warp, agreeing = cv2.estimateAffinePartial2D(points, moved, ransacReprojThreshold=1.0, maxIters=100)
    return warp if warp is not None and agreeing.sum() >= max(_MIN_POINTS, 0.4 * len(points)) else None


def shift_of_boxes(predicted: Array, found: Array) -> Array | None:
    """The camera's motion on boxes alone: the median shift from predictions to detections, or None if few match."""
    overlap = iou(predicted, found)
    rows, columns = assign(gated(overlap, overlap >= _MIN_BOX_IOU))
    if len(rows) < _MIN_BOXES:
        return None
    return np.column_stack([np.eye(2), np.median(centres(found[columns]) - centres(predicted[rows]), axis=0)])
