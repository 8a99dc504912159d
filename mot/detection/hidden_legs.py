"""Giving people who stand behind others their legs back, from the perspective."""

import numpy as np

from mot.core.geometry import feet_hidden, sizes
from mot.core.records import Array

_HIDDEN_SHARE = 0.4  # of a box's bottom edge
_SHORT_SHARE = 0.88  # of the height that the perspective gives
_MOST_SLENDER = 3.6  # a person's height over their width


def perspective_of(boxes: Array) -> tuple[float, float] | None:
    """Takes whole people, and returns the slope and offset of their height over the row of their feet.

    It is None where heads tell little about feet: from a camera at head height, all heads lie in one row.
    """
    rows, heights = boxes[:, 3], sizes(boxes)[:, 1]
    down, growth = rows[:, None] - rows, heights[:, None] - heights
    if len(boxes) < 10 or not (apart := down > 0.2 * np.median(heights)).any():
        return None
    slope = float(np.median(growth[apart] / down[apart]))  # by Theil and Sen
    return (slope, float(np.median(heights - slope * rows))) if 0.05 < slope < 0.7 else None


def with_hidden_legs(boxes: Array, slope: float, offset: float) -> Array:
    """Someone behind another is boxed down to where they vanish. Returns the boxes down to where their feet must be."""
    (width, height), whole = sizes(boxes).T, (slope * boxes[:, 1] + offset) / (1 - slope)
    cut = (feet_hidden(boxes) >= _HIDDEN_SHARE) & (height < _SHORT_SHARE * whole)
    completed = boxes.copy()
    completed[cut, 3] = (boxes[:, 1] + np.maximum(np.minimum(0.97 * whole, _MOST_SLENDER * width), height))[cut]
    return completed
