"""Arithmetic on arrays of (x1, y1, x2, y2) boxes."""

import numpy as np

from mot.core.records import Array


def sizes(boxes: Array) -> Array:
    return boxes[..., 2:] - boxes[..., :2]


def centres(boxes: Array) -> Array:
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def areas(boxes: Array) -> Array:
    return (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])


def boxes_around(centre: Array, size: Array) -> Array:
    return np.concatenate([centre - size / 2, centre + size / 2], axis=-1)


def centres_and_sizes(boxes: Array) -> Array:
    return np.concatenate([centres(boxes), sizes(boxes)], axis=-1)


def from_xywh(rows: Array) -> Array:
    """Boxes from rows of left, top, width and height."""
    return np.concatenate([rows[..., :2], rows[..., :2] + rows[..., 2:4]], axis=-1)


def to_xywh(boxes: Array) -> Array:
    return np.concatenate([boxes[..., :2], sizes(boxes)], axis=-1)


def grown(boxes: Array, factor: float | Array) -> Array:
    return boxes_around(centres(boxes), sizes(boxes) * factor)


def clip(boxes: Array, frame_size: tuple[int, int]) -> Array:
    return np.minimum(np.maximum(boxes, 0), frame_size * 2)


def intersections(first: Array, second: Array) -> Array:
    """The area that each box of `first` shares with each box of `second`."""
    width = np.minimum(first[:, None, 2], second[:, 2]) - np.maximum(first[:, None, 0], second[:, 0])
    height = np.minimum(first[:, None, 3], second[:, 3]) - np.maximum(first[:, None, 1], second[:, 1])
    return np.maximum(width, 0) * np.maximum(height, 0)


def iou(first: Array, second: Array) -> Array:
    shared = intersections(first, second)
    return shared / np.maximum(areas(first)[:, None] + areas(second) - shared, 1e-9)


def occlusion(boxes: Array) -> Array:
    """The largest share of each box that one nearer box covers. Lower feet mean nearer to the camera."""
    nearer = boxes[:, 3] > boxes[:, None, 3]
    return (intersections(boxes, boxes) * nearer).max(axis=1, initial=0) / np.maximum(areas(boxes), 1e-9)


def feet_hidden(boxes: Array) -> Array:
    """The share of each box's bottom edge that lies behind nearer boxes."""
    edges = np.column_stack([boxes[:, 0], boxes[:, 3], boxes[:, 2], boxes[:, 3] + 1])
    nearer = boxes[:, 3] > boxes[:, None, 3] + 0.1 * sizes(boxes)[:, 1:]
    return np.minimum((intersections(edges, boxes) * nearer).sum(axis=1) / np.maximum(areas(edges), 1e-9), 1)
