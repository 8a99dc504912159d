"""From the picture to metres on the floor."""

from functools import lru_cache

import numpy as np

from mot.config.counting import CountingSettings, floor_homography
from mot.core.records import Array

_homography = lru_cache(64)(floor_homography)


def on_floor(points: Array, settings: CountingSettings) -> Array:
    """For points in fractions of the frame. NaN above the horizon, or if the floor is not calibrated."""
    if not settings.floor:
        return np.full((len(points), 2), np.nan)
    matrix = _homography(settings.floor)
    mapped = points @ matrix[:, :2].T + matrix[:, 2]
    return mapped[:, :2] / np.where(mapped[:, 2:] > 0, mapped[:, 2:], np.nan)
