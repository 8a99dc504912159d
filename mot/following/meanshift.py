"""Mean shift (Comaniciu and others, 2000) on the back-projection of target and background colour histograms."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np

from mot.core.crops import cut_crops
from mot.core.geometry import grown, sizes
from mot.core.records import Array
from mot.following import SoloTuning
from mot.following.framing import moved, weighted_mean

_BOX_PIXELS, _CONTEXT = 32, 3
_INSIDE = (slice(_BOX_PIXELS, 2 * _BOX_PIXELS),) * 2
_LEVELS = 16  # of each colour channel
_STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 20, 0.5)


class MeanShiftFollower:
    """A template is the colour histograms of the box and of its surroundings. The box keeps its size."""

    name = "meanshift"
    solo = SoloTuning(found_above=0.75, anchor=0.5)
    blend = staticmethod(weighted_mean)

    def templates(self, image: Array, boxes: Array) -> list[Array]:
        return [_histograms(colours) for colours in _colours(image, boxes)]

    def follow(self, image: Array, templates: Sequence[Any], boxes: Array) -> tuple[Array, Array]:
        rows = np.array([_climb(*pair) for pair in zip(templates, _colours(image, boxes), strict=True)])
        return moved(boxes, rows[:, :2] * sizes(boxes) / _BOX_PIXELS), rows[:, 2]


def _colours(image: Array, boxes: Array) -> Array:
    """Each pixel's histogram bin."""
    crops = cut_crops(image, grown(boxes, _CONTEXT), (_BOX_PIXELS * _CONTEXT,) * 2, smooth=False) // (256 // _LEVELS)
    return (crops[..., 0].astype(int) * _LEVELS + crops[..., 1]) * _LEVELS + crops[..., 2]


def _histogram(colours: Array) -> Array:
    return np.bincount(colours.ravel(), minlength=_LEVELS**3).astype(np.float32)


def _histograms(colours: Array) -> Array:
    inside = _histogram(colours[_INSIDE])
    both = np.stack([inside, _histogram(colours) - inside])
    return both / both.sum(axis=1, keepdims=True)


def _climb(template: Array, colours: Array) -> tuple[float, ...]:
    """The move in crop pixels, and the Bhattacharyya coefficient there, in which telling colours count more."""
    target, surroundings = template
    belonging = (target / (target + surroundings + 1e-5)) ** 2
    _, (x, y, width, height) = cv2.meanShift(belonging[colours], (_BOX_PIXELS,) * 4, _STOP)
    found = _histogram(colours[y : y + height, x : x + width]) / (width * height)
    score = np.sqrt(found * target) @ belonging / max(target @ belonging, 1e-9)
    return x - _BOX_PIXELS, y - _BOX_PIXELS, min(score, 1.0)
