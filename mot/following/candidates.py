"""Drawing boxes around a target, and pooling their features from the one map of its crop.

Boxes are in cells of that map, with the target in its middle.
"""

from typing import Any

import numpy as np
from numpy.random import Generator

from mot.core.crops import cut_crops
from mot.core.geometry import boxes_around, centres, iou, sizes
from mot.core.records import Array
from mot.following.framing import regions, size_in_units
from mot.networks.sizes import MDNET_CELLS, MDNET_PIXELS

CELLS = MDNET_CELLS
CELLS_PER_UNIT = 8.0
GRID = 5
_POOLED_CONTEXT = 1.2  # a rim of background shows whether a box is too small
_POSITIVE_IOU, _NEGATIVE_IOU = 0.72, 0.45


def crops(image: Array, boxes: Array) -> Array:
    return cut_crops(image, regions(boxes, CELLS / CELLS_PER_UNIT), (MDNET_PIXELS, MDNET_PIXELS))


def middle_box(size: Array) -> Array:
    return boxes_around(np.full(2, CELLS / 2), size_in_units(size) * CELLS_PER_UNIT)


def scattered(box: Array, count: int, shift: float, scale: float, random: Generator, shape: float = 0.0) -> Array:
    """The deviations are in units for the centre, and logarithmic for the size and the aspect ratio."""
    centre = (centres(box) + random.normal(0, shift * CELLS_PER_UNIT, (count, 2))).clip(3, CELLS - 3)
    change = random.normal(0, scale, (count, 1)) + random.normal(0, shape, (count, 1)) * (1, -1)
    return boxes_around(centre, sizes(box) * np.exp(change))


def examples(box: Array, positives: int, negatives: int, random: Generator) -> tuple[Array, Array]:
    """Boxes on the target, and boxes off it: half of those near, or of a wrong size, and half anywhere."""
    on = np.concatenate([box[None], scattered(box, 4 * positives, 0.05, 0.06, random, 0.02)])
    near, far = scattered(box, negatives, 0.3, 0.35, random, 0.1), scattered(box, negatives, 0.9, 0.15, random)
    off = random.permutation(np.concatenate([near, far]))
    on, off = on[iou(on, box[None])[:, 0] >= _POSITIVE_IOU], off[iou(off, box[None])[:, 0] <= _NEGATIVE_IOU]
    return np.resize(on, (positives, 4)), np.resize(off, (negatives, 4))


def interpolation(boxes: Array) -> Array:
    """The weight of each cell in each grid line of each box, across and down: (2, N, GRID, CELLS)."""
    fractions = ((np.arange(GRID) + 0.5) / GRID - 0.5) * _POOLED_CONTEXT
    lines = (centres(boxes).T[..., None] + sizes(boxes).T[..., None] * fractions - 0.5).clip(0, CELLS - 1)
    # Three cells wide, so that every box is blurred alike and none wins by lying on the cells.
    weights = np.maximum(1.5 - np.abs(lines.astype(np.float32)[..., None] - np.arange(CELLS, dtype=np.float32)), 0) ** 2
    return weights / weights.sum(axis=-1, keepdims=True)


def pooled(features: Any, weights: Any) -> Any:
    """A vector for each box from a map of (CELLS, CELLS, channels). It works on arrays and on tensors."""
    across, down = weights
    rows = (down.reshape(-1, CELLS) @ features.reshape(CELLS, -1)).reshape(len(down), GRID, CELLS, -1)
    vectors = (across[:, None] @ rows).reshape(len(down), -1)
    return vectors / ((vectors**2).sum(1)[:, None] ** 0.5 + 1e-6)


def pool(features: Array, boxes: Array) -> Array:
    return pooled(features, interpolation(boxes))
