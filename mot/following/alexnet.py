"""SiamFC as Bertinetto and others published it in 2016: an AlexNet, three scales and a cosine window."""

import math
from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np

from mot.core.crops import cut_crops
from mot.core.geometry import boxes_around, centres, sizes
from mot.core.records import Array
from mot.following import SoloTuning
from mot.following.framing import moved
from mot.networks.files import sha256_of, weights_file
from mot.networks.runtime import load_network
from mot.networks.sizes import ALEXNET, ALEXNET_LOGITS_PER_CORRELATION

EXEMPLAR_PIXELS, SEARCH_PIXELS, STRIDE = ALEXNET
_UPSAMPLING = 16
_MAP_PIXELS = 17 * _UPSAMPLING
_SCALES, _SCALE_PENALTIES, _SCALE_RATE = (1 / 1.0375, 1.0, 1.0375), (0.9745, 1.0, 0.9745), 0.59
_WINDOW_SHARE = 0.176


def pixel_lengths(boxes: Array) -> Array:
    """The length in the frame of one crop pixel. The exemplar is the box with (w + h) / 4 on each side, squared."""
    size = sizes(boxes)
    return np.sqrt((size + size.sum(axis=1, keepdims=True) / 2).prod(axis=1, keepdims=True)) / EXEMPLAR_PIXELS


def square_crops(image: Array, boxes: Array, pixels: int, zoom: float = 1.0) -> Array:
    squares = boxes_around(centres(boxes), pixel_lengths(boxes) * pixels * zoom)
    return cut_crops(image, squares, (pixels, pixels), fill=cv2.mean(image[::8, ::8]))


class AlexNetFollower:
    # The paper never updates the template.
    solo = SoloTuning(relative=True, lost_below=0.55, found_above=0.85, learn_above=math.inf, looks=1)

    def __init__(self, device: str = "cpu", weights: str | None = None) -> None:
        path = weights_file(weights, "siamfc-alexnet")
        self.name, self.sha256 = weights or "siamfc-alexnet", sha256_of(path)
        self._describe = load_network("alexnet-exemplar", path, device, large=True)
        self._search = load_network("alexnet-search", path, device, large=True)
        window = np.outer(np.hanning(_MAP_PIXELS), np.hanning(_MAP_PIXELS))
        self._window = window / window.sum()

    def templates(self, image: Array, boxes: Array) -> Array:
        return np.concatenate([self._describe(crop[None]) for crop in square_crops(image, boxes, EXEMPLAR_PIXELS)])

    def follow(self, image: Array, templates: Sequence[Any], boxes: Array) -> tuple[Array, Array]:
        pyramids = np.stack([square_crops(image, boxes, SEARCH_PIXELS, scale) for scale in _SCALES], axis=1)
        peaks = np.array([self._peak(*pair) for pair in zip(templates, pyramids, strict=True)])
        moves, scales = peaks[:, :2], peaks[:, 2:3]
        return moved(boxes, moves * scales * pixel_lengths(boxes), 1 + _SCALE_RATE * (scales - 1)), peaks[:, 3].clip(
            0, 1
        )

    def _peak(self, template: Array, pyramid: Array) -> tuple[float, ...]:
        """The move across and down in crop pixels, the scale, and the peak as a share of a perfect match."""
        responses = self._search(np.stack([template] * len(pyramid)), pyramid)
        maps = [cv2.resize(response, (_MAP_PIXELS,) * 2, interpolation=cv2.INTER_CUBIC) for response in responses]
        tops = np.array([logits.max() for logits in maps])
        best = int((tops - np.abs(tops) * (1 - np.array(_SCALE_PENALTIES))).argmax())
        lifted = maps[best] - maps[best].min()
        windowed = (1 - _WINDOW_SHARE) * lifted / (lifted.sum() + 1e-12) + _WINDOW_SHARE * self._window
        x, y = cv2.minMaxLoc(windowed)[3]
        move = (np.array([x, y]) - (_MAP_PIXELS - 1) / 2) * STRIDE / _UPSAMPLING
        return *move, _SCALES[best], maps[best][y, x] / max((template**2).sum() * ALEXNET_LOGITS_PER_CORRELATION, 1e-9)
