"""Median Flow (Kalal and others, 2010): Lucas-Kanade flow on a grid, filtered by its forward-backward error."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from scipy.spatial.distance import pdist

from mot.core.crops import cut_crops
from mot.core.geometry import sizes
from mot.core.records import Array
from mot.following import SoloTuning
from mot.following.framing import moved, regions, size_in_units, units

_PIXELS, _UNIT_PIXELS = 128, 40
_GRID = 7
_WINDOW, _LEVELS = (11, 11), 3
_MAX_RETURN_ERROR, _MAX_GREY_ERROR = 1.5, 20.0  # of a point that counts toward the score


class FlowFollower:
    """A template is a grey crop. It needs no network."""

    name = "flow"
    solo = SoloTuning(lost_below=0.04, found_above=0.4, learn_above=0.04, memory=0.0, looks=2)

    def templates(self, image: Array, boxes: Array) -> list[Array]:
        crops = cut_crops(image, regions(boxes, _PIXELS / _UNIT_PIXELS), (_PIXELS, _PIXELS))
        return [cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY) for crop in crops]

    def follow(self, image: Array, templates: Sequence[Any], boxes: Array) -> tuple[Array, Array]:
        extents = size_in_units(sizes(boxes)) * _UNIT_PIXELS
        rows = np.array([_measure(*one) for one in zip(templates, self.templates(image, boxes), extents, strict=True)])
        return moved(boxes, rows[:, :2] * units(boxes) / _UNIT_PIXELS, rows[:, 2:3]), rows[:, 3]


def _measure(before: Array, after: Array, extent: Array) -> tuple[float, ...]:
    """The move across and down in crop pixels, the change of scale, and the score."""
    line, middle = np.linspace(-0.35, 0.35, _GRID), (_PIXELS - 1) / 2
    start = (np.stack(np.meshgrid(line, line), axis=-1).reshape(-1, 2) * extent + middle).astype(np.float32)
    end, found, grey_error = cv2.calcOpticalFlowPyrLK(before, after, start, start.copy(), None, None, _WINDOW, _LEVELS)
    back, returned, _ = cv2.calcOpticalFlowPyrLK(after, before, end, end.copy(), None, None, _WINDOW, _LEVELS)
    error = np.where(np.logical_and(found, returned).ravel(), np.linalg.norm(back - start, axis=1), np.inf)
    good = np.isfinite(error) & (error <= np.median(error))
    if good.sum() < 4:
        return 0.0, 0.0, 1.0, 0.0
    scale = float(np.median(pdist(end[good]) / pdist(start[good])))
    move = np.median((end[good] - middle) - scale * (start[good] - middle), axis=0)
    return *move, scale, ((error < _MAX_RETURN_ERROR) & (grey_error.ravel() < _MAX_GREY_ERROR)).mean()
