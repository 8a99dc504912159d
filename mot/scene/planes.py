"""The people detector's input: a frame, and how it differs from a moment earlier and from the empty scene."""

from collections.abc import Sequence

import cv2
import numpy as np

from mot.core.records import Array

_FOREGROUND_LEVEL = 24  # grey levels


def planes_of(image: Array, earlier: Array, empty: Array) -> list[Array]:
    """Takes three BGR images of one size, and returns the seven planes of `mot.networks.people_format`."""
    blue, green, red = cv2.split(cv2.addWeighted(image, 0.5, earlier, -0.5, 128))
    change = cv2.addWeighted(cv2.addWeighted(blue, 0.5, green, 0.5, 0), 2 / 3, red, 1 / 3, 0)
    return [*cv2.split(image), change, *cv2.split(cv2.addWeighted(image, 0.5, empty, -0.5, 128))]


def differs_from_empty(planes: Sequence[Array]) -> Array:
    """Returns a coarse mask of where the frame differs from the empty scene."""
    samples = np.array([plane[::4, ::4] for plane in planes[-3:]])
    return (samples.max(axis=0) > 128 + _FOREGROUND_LEVEL // 2) | (samples.min(axis=0) < 128 - _FOREGROUND_LEVEL // 2)
