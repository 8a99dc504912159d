"""Where a target stands, and where that is relative to a line or polygon."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import cv2
import numpy as np

from mot.config.counting import CountingSettings, Line
from mot.core.geometry import centres, sizes
from mot.core.records import Anchor, Array
from mot.errors import SettingsError

Size = tuple[int, int]
_SIDE_OF_FEET = {Anchor.LEFT: 0, Anchor.TOP: 1, Anchor.RIGHT: 2, Anchor.BOTTOM: 3}
_HEADS_PER_STATURE = 4.5


def known_size(size: Size | None) -> Size:
    if size is None:
        raise SettingsError("lines, zones and masks need the frame's size; give --frame-size, or set source.size")
    return size


def counting_points(boxes: Array, anchor: Anchor, settings: CountingSettings) -> Array:
    """The point of each box that counts, in pixels: the feet, or the centre of a head or where the settings say so."""
    points = centres(boxes)
    if settings.anchor == "feet" and anchor in _SIDE_OF_FEET:
        side = _SIDE_OF_FEET[anchor]
        points[:, side % 2] = boxes[:, side]
    return points


def anchors(boxes: Array, size: Size, anchor: Anchor, settings: CountingSettings) -> Array:
    """The same in fractions, kept just inside the frame."""
    return np.minimum(np.maximum(counting_points(boxes, anchor, settings), 1), np.subtract(size, 1)) / size


def statures(boxes: Array, anchor: Anchor) -> Array:
    """How tall each target is in the picture, in pixels. Distances in counting are measured in it."""
    if anchor == Anchor.HEAD:
        return sizes(boxes).mean(axis=1) * _HEADS_PER_STATURE
    if anchor == Anchor.CENTRE:
        return sizes(boxes).max(axis=1)
    return sizes(boxes)[:, _SIDE_OF_FEET[anchor] % 2]


def masked(boxes: Array, size: Size | None, anchor: Anchor, settings: CountingSettings) -> Array:
    if not settings.masks:
        return np.zeros(len(boxes), bool)
    size = known_size(size)
    points, hidden = anchors(boxes, size, anchor, settings), np.zeros(len(boxes), bool)
    for mask in settings.masks:
        hidden |= PlacedPolygon(mask.points, size).contains(points)
    return hidden


class PlacedLine:
    """A line in a frame of some size. It takes points in fractions, singly or as arrays, and answers in pixels."""

    def __init__(self, line: Line, size: Size) -> None:
        self.name, self._start, self._size = line.name, line.start, size
        across, down = (line.end[0] - line.start[0]) * size[0], (line.end[1] - line.start[1]) * size[1]
        self._length = math.hypot(across, down) or 1.0
        self._along = across / self._length, down / self._length
        turn = math.copysign(1, line.handedness)
        self.inward = -self._along[1] * turn, self._along[0] * turn

    def depth(self, x: Any, y: Any) -> Any:
        """The distance from the endless line, positive on the inside."""
        return self._project(x, y, self.inward)

    def spans(self, x: Any, y: Any) -> Any:
        """Whether the point lies between the two ends."""
        along = self._project(x, y, self._along)
        return (along >= 0) & (along <= self._length)

    def _project(self, x: float, y: float, direction: tuple[float, float]) -> float:
        return (x - self._start[0]) * self._size[0] * direction[0] + (y - self._start[1]) * self._size[1] * direction[1]


class PlacedPolygon:
    def __init__(self, points: Sequence[tuple[float, float]], size: Size) -> None:
        self._corners, self._size = (np.array(points) * size).astype(np.float32), size

    def depth(self, x: float, y: float) -> float:
        """The distance in pixels from the outline, positive on the inside."""
        return cv2.pointPolygonTest(self._corners, (x * self._size[0], y * self._size[1]), True)

    def contains(self, points: Array) -> Array:
        """For many points at once, by the even-odd rule."""
        (x, y), inside = (points * self._size).T, np.zeros(len(points), bool)
        for (x1, y1), (x2, y2) in zip(self._corners.tolist(), np.roll(self._corners, 1, 0).tolist(), strict=True):
            inside ^= ((y1 > y) != (y2 > y)) & (((x - x1) * (y2 - y1) < (x2 - x1) * (y - y1)) == (y2 > y1))
        return inside

    @cached_property
    def sides(self) -> list[PlacedLine]:
        corners = (self._corners / self._size).tolist()
        ends = zip(corners, [*corners[1:], corners[0]], strict=True)
        return [PlacedLine(Line.model_construct(name="", start=a, end=b, inside=(0, 0)), self._size) for a, b in ends]
