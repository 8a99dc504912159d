"""GOTURN (Held and others, 2016): one pass from the previous and current crops to the box."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.special import expit

from mot.core.crops import cut_crops
from mot.core.geometry import grown, sizes
from mot.core.records import Array
from mot.following import SoloTuning
from mot.following.framing import moved, unit_mean
from mot.networks.files import sha256_of, weights_file
from mot.networks.runtime import load_network
from mot.networks.sizes import GOTURN_PIXELS

CONTEXT = 2.0  # box sizes across a crop


class GoturnFollower:
    solo = SoloTuning(memory=0.0, anchor=0.7, size_rate=0.3, shape_rate=0.1, looks=16)
    blend = staticmethod(unit_mean)

    def __init__(self, device: str = "cpu", weights: str | None = None) -> None:
        path = weights_file(weights, "goturn")
        self.name, self.sha256 = weights or "goturn", sha256_of(path)
        self._describe = load_network("goturn-previous", path, device)
        self._regress = load_network("goturn-current", path, device)

    def templates(self, image: Array, boxes: Array) -> Array:
        return self._describe(_crops(image, boxes))

    def follow(self, image: Array, templates: Sequence[Any], boxes: Array) -> tuple[Array, Array]:
        answer = self._regress(np.stack(templates), _crops(image, boxes))
        return moved(boxes, answer[:, :2] * sizes(boxes), np.exp(answer[:, 2:4])), expit(answer[:, 4])


def _crops(image: Array, boxes: Array) -> Array:
    return cut_crops(image, grown(boxes, CONTEXT), (GOTURN_PIXELS, GOTURN_PIXELS))
