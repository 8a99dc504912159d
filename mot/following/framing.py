"""The crop geometry and template arithmetic that followers share."""

import numpy as np

from mot.core.geometry import boxes_around, centres, sizes
from mot.core.records import Array


def units(boxes: Array) -> Array:
    """The lengths, across and down, that a crop makes equal. They bring a tall box halfway to a square."""
    size = sizes(boxes)
    return size**0.75 * size[..., ::-1] ** 0.25


def regions(boxes: Array, span: float) -> Array:
    """The `span` units around each box."""
    return boxes_around(centres(boxes), units(boxes) * span)


def size_in_units(size: Array) -> Array:
    return (size / size[..., ::-1]) ** 0.25


def moved(boxes: Array, moves: Array, factors: Array | float = 1.0) -> Array:
    return boxes_around(centres(boxes) + moves, sizes(boxes) * factors)


def weighted_mean(old: Array, new: Array, share: float) -> Array:
    return (1 - share) * old + share * new


def unit_mean(old: Array, new: Array, share: float) -> Array:
    """The weighted mean of two sets of unit feature vectors, of the shape (channels, cells)."""
    total = weighted_mean(old, new, share)
    return total / np.maximum(np.linalg.norm(total, axis=0), 1e-6)
