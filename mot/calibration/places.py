"""What lies near a camera's lines and zones. Only that decides how they are counted."""

import cv2
import numpy as np

from mot.config.counting import CountingSettings
from mot.core.geometry import centres, sizes
from mot.core.records import Array
from mot.counting.shifts import outlines_of
from mot.scene.cells import inside

_REACH = 0.7  # body lengths from a line or zone, within which someone is near it


class Places:
    """With no lines or zones, everything is near."""

    def __init__(self, settings: CountingSettings, cells: tuple[int, ...]) -> None:
        outlines, self.shape = outlines_of(settings), cells
        away = ~inside(cells, outlines) & bool(outlines)
        self._distances = cv2.distanceTransform(away.view(np.uint8), cv2.DIST_L2, 3) / max(cells)

    def nearness(self, boxes: Array, frame_size: tuple[int, int]) -> Array:
        """Returns 1 for each box that is near, and ever less for those further off."""
        cells = np.array(self._distances.shape[::-1])
        x, y = (centres(boxes) / frame_size * cells).clip(0, cells - 1).astype(int).T
        reach = _REACH * sizes(boxes).max(axis=1) / max(frame_size)
        return (reach / np.maximum(self._distances[y, x], reach)) ** 4

    def within(self, body: float) -> Array:
        """Returns a mask of the cells that are near for people of that length, a share of the frame's long side."""
        return self._distances <= _REACH * body
