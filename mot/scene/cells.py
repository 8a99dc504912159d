"""Relating boxes to the grid of cells on which motion is measured."""

from collections.abc import Iterable, Sequence

import cv2
import numpy as np

from mot.core.records import Array

_MOVING_SHARE = 0.08  # of a box's cells


def in_motion(moving: Array, boxes: Array, frame_size: tuple[int, int], share: float = _MOVING_SHARE) -> Array:
    """Returns a mask of the boxes in which something moves. The others may be posters or shelves."""
    sums, (x1, y1, x2, y2) = cv2.integral(moving.astype(np.uint8)), _bounds(moving, boxes, frame_size).T
    count = sums[y2, x2] - sums[y1, x2] - sums[y2, x1] + sums[y1, x1]
    return count >= share * np.maximum((x2 - x1) * (y2 - y1), 1)


def covered(cells: Array, boxes: Array, frame_size: tuple[int, int]) -> Array:
    """Returns a mask, of the shape of `cells`, of those that a box touches."""
    touched = np.zeros(cells.shape, bool)
    for x1, y1, x2, y2 in _bounds(cells, boxes, frame_size).tolist():
        touched[y1:y2, x1:x2] = True
    return touched


def inside(shape: tuple[int, ...], outlines: Iterable[Sequence[tuple[float, float]]]) -> Array:
    """Returns a mask of the cells on some lines or in some polygons, whose points are fractions of the frame."""
    cells = np.zeros(shape, np.uint8)
    for points in outlines:
        cv2.fillPoly(cells, [(np.array(points) * np.subtract(shape[::-1], 1)).astype(np.int32)], (1,))
    return cells.view(bool)


def box_around(cells: Array, frame_size: tuple[int, int]) -> Array:
    """Returns the box, in the frame's pixels, that holds all the cells of a mask."""
    left, top, width, height = cv2.boundingRect(cells.astype(np.uint8))
    return np.array([left, top, left + width, top + height]) * np.tile(np.divide(frame_size, cells.shape[::-1]), 2)


def _bounds(cells: Array, boxes: Array, frame_size: tuple[int, int]) -> Array:
    scaled = boxes * ((cells.shape[1] / frame_size[0], cells.shape[0] / frame_size[1]) * 2)
    scaled[:, 2:] = np.ceil(scaled[:, 2:])
    return np.minimum(np.maximum(scaled, 0), cells.shape[::-1] * 2).astype(int)
