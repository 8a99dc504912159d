"""Showing the detector several parts of a frame in one call, each at the scale that suits the people in it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from mot.core.geometry import areas, clip, intersections, sizes
from mot.core.records import Array, Detections
from mot.detection import ResizableDetector
from mot.detection.inputs import as_detections
from mot.detection.suppression import suppress_duplicates

_GREY, _GAP = 114, 8
_EDGE = 3.0  # input pixels; a box this close to where a tile was cut out is taken to be cut
_OVERLAP = 1.3  # both tiles report the people within this factor of `split`
_PART_SHARE = 0.85


class Tile(NamedTuple):
    box: tuple[int, ...]  # in the frame
    scale: float

    @property
    def size(self) -> tuple[int, int]:
        x1, y1, x2, y2 = self.box
        return max(1, round((x2 - x1) * self.scale)), max(1, round((y2 - y1) * self.scale))


class Layout(NamedTuple):
    """`near` covers all that is looked at. `far` shows a part again, enlarged, for those smaller than `split`."""

    near: Tile
    far: Tile | None = None
    split: float = 0.0

    @property
    def pixels(self) -> int:
        return int(np.prod(_packed_size(self.tiles)))

    @property
    def tiles(self) -> list[Tile]:
        return [self.near, self.far] if self.far else [self.near]


def detect_in(detector: ResizableDetector, image: Array, layout: Layout, nms_iou: float) -> Detections:
    """Boxes in the frame's pixels."""
    if layout.far is None:
        x1, y1, x2, y2 = layout.near.box
        found = as_detections(detector.detect_at(image[y1:y2, x1:x2], max(layout.near.size)))
        return replace(found, boxes=found.boxes + (x1, y1, x1, y1))
    packed, tops = _packed(image, layout.tiles)
    found = as_detections(detector.detect_at(packed, max(packed.shape[:2])))
    near, far = (_from_tile(found, tile, top) for tile, top in zip(layout.tiles, tops, strict=True))
    uncut = np.where(np.array(layout.far.box) == layout.near.box, 0, _EDGE / layout.far.scale) * (1, 1, -1, -1)
    inner = (np.array(layout.far.box) + uncut)[None]

    def within_far(boxes: Array) -> Array:
        return intersections(boxes, inner)[:, 0] >= 0.999 * areas(boxes)

    near = near.select(~within_far(near.boxes) | (sizes(near.boxes).max(axis=1) > layout.split / _OVERLAP))
    far = far.select(within_far(far.boxes) & (sizes(far.boxes).max(axis=1) < layout.split * _OVERLAP))
    both = (np.concatenate([getattr(part, name) for part in (near, far)]) for name in ("boxes", "scores", "classes"))
    return suppress_duplicates(Detections(*both), nms_iou)


def _packed_size(tiles: Sequence[Tile]) -> tuple[int, int]:
    return max(tile.size[0] for tile in tiles), sum(tile.size[1] + _GAP for tile in tiles) - _GAP


def _packed(image: Array, tiles: Sequence[Tile]) -> tuple[Array, list[int]]:
    """The tiles one below the other, and the row at which each begins."""
    packed, tops = np.full((*_packed_size(tiles)[::-1], 3), _GREY, np.uint8), [0]
    for tile in tiles:
        (x1, y1, x2, y2), (width, height) = tile.box, tile.size
        packed[tops[-1] : tops[-1] + height, :width] = cv2.resize(image[y1:y2, x1:x2], tile.size)
        tops.append(tops[-1] + height + _GAP)
    return packed, tops[:-1]


def _from_tile(found: Detections, tile: Tile, top: int) -> Detections:
    boxes = found.boxes - (0, top, 0, top)
    inside = clip(boxes, tile.size)
    placed = inside / tile.scale + tile.box[:2] * 2
    return Detections(placed, found.scores, found.classes).select(areas(inside) > _PART_SHARE * areas(boxes))
