"""Finding and removing interlacing, whose combed edges hide people from the networks."""

import cv2
import numpy as np

from mot.core.records import Array

_CHECK_SECONDS = 0.4
_COLUMNS = 96
_TOOTH = 10  # grey levels
_LEAST_COMBED, _OVER_TEXTURE = 0.002, 3.0  # a share of the pixels; and times as many as at twice the spacing
_CHECKS = 2


class CombDetector:
    """Many recorders store two fields as one frame, and do not flag it."""

    def __init__(self) -> None:
        self._combed, self._due = 0, 0.0

    @property
    def interlaced(self) -> bool:
        return self._combed >= _CHECKS

    def observe(self, grey: Array, time: float) -> None:
        if time >= self._due and not self.interlaced:
            self._due, columns = time + _CHECK_SECONDS, grey[:, :: max(1, grey.shape[1] // _COLUMNS)].astype(np.int16)
            combed = _teeth(columns) > max(_LEAST_COMBED, _OVER_TEXTURE * _teeth(columns[::2]))
            self._combed = max(0, self._combed + (1 if combed else -1))


def _teeth(grey: Array) -> float:
    """The share of pixels from which the brightness zigzags down four rows."""
    steps = np.diff(grey, axis=0)
    up, down = steps > _TOOTH, steps < -_TOOTH
    zigzags = (up[:-2] & down[1:-1] & up[2:]) | (down[:-2] & up[1:-1] & down[2:])
    return float(zigzags.mean()) if zigzags.size else 0.0


def one_field(image: Array) -> Array:
    """The even rows, stretched to the whole height."""
    return cv2.resize(image[::2], image.shape[1::-1])
