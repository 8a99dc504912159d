"""The shipped head detector, for cameras that look down."""

import math

import cv2
import numpy as np
from scipy.special import expit

from mot.core.geometry import boxes_around
from mot.core.records import Array, Detections
from mot.detection.suppression import suppress_duplicates
from mot.networks.files import sha256_of, weights_file
from mot.networks.runtime import load_network
from mot.networks.sizes import HEAD_INPUT_MULTIPLE, HEAD_PIXELS, HEAD_STRIDE

NAME = "heads"
_USUAL_SIZE = 320
_MIN_SCORE, _HEAD_NMS_IOU, _BODY_NMS_IOU = 0.1, 0.15, 0.5
_TURNED = np.array([1, -1, -1, 1, 1], np.float32)
_MAX_CANDIDATES = 1000
_NEIGHBOURS = np.stack(np.meshgrid((-1, 0, 1), (-1, 0, 1)), axis=-1).reshape(-1, 2)


class HeadDetector:
    """Its boxes hold heads, and have the class 'person', under the number that you give."""

    from_above = True

    def __init__(self, device: str = "cpu", weights: str | None = None, class_id: int = 0, large: bool = False) -> None:
        path = weights_file(weights, NAME)
        self.name, self.sha256, self.names = weights or NAME, sha256_of(path), {class_id: "person"}
        self._network, self._class_id = load_network(NAME, path, device, large), class_id

    def detect(self, image: Array) -> Detections:
        return self.detect_at(image, _USUAL_SIZE)

    def detect_at(self, image: Array, size: int) -> Detections:
        """It finds heads that are half to twice `HEAD_PIXELS` wide once the long side is `size`.

        From above no way is up, so the picture is also shown upside down. False heads seldom survive both.
        """
        return self._detect(image, size, self.from_above)

    def glance_at(self, image: Array, size: int) -> Detections:
        """At half the cost."""
        return self._detect(image, size, both_ways=False)

    def _detect(self, image: Array, size: int, both_ways: bool) -> Detections:
        frame_size = np.array(image.shape[1::-1])
        width, height = (max(1, round(side * size / frame_size.max())) for side in frame_size)
        cells = self._cells_of(padded := _padded(shrunk(image, (width, height))))
        if both_ways:
            cells = (cells + self._cells_of(cv2.flip(padded, -1))[::-1, ::-1] * _TURNED) / 2
        boxes, scores = _decode(cells[: math.ceil(height / HEAD_STRIDE), : math.ceil(width / HEAD_STRIDE)])
        found = Detections(boxes * np.tile(frame_size / (width, height), 2), scores, self._class_id)
        return suppress_duplicates(found, _HEAD_NMS_IOU if self.from_above else _BODY_NMS_IOU)

    def _cells_of(self, image: Array) -> Array:
        """Each one's score, offset and log size."""
        cells = self._network(image[None])[0]
        return np.dstack([expit(cells[..., 0]), cells[..., 1:5]])


def shrunk(image: Array, size: tuple[int, int]) -> Array:
    """Resized with little aliasing, at a cost that depends on `size` alone: four samples are averaged."""
    if image.shape[1] > 1.4 * size[0]:
        image = cv2.resize(image, (2 * size[0], 2 * size[1]))
    return cv2.resize(image, size)


def _padded(image: Array) -> Array:
    below, right = (-side % HEAD_INPUT_MULTIPLE for side in image.shape[:2])
    return cv2.copyMakeBorder(image, 0, below, 0, right, cv2.BORDER_REPLICATE)


def _decode(cells: Array) -> tuple[Array, Array]:
    """A box for each peak of the score, voted on by the cells around it."""
    scores = np.ascontiguousarray(cells[..., 0])
    peaks = np.argwhere((scores >= _MIN_SCORE) & (scores == cv2.dilate(scores, np.ones((3, 3), np.uint8))))
    peaks = peaks[np.argsort(-scores[tuple(peaks.T)], kind="stable")[:_MAX_CANDIDATES]]
    rows, columns = np.moveaxis((peaks[:, None] + _NEIGHBOURS).clip(0, np.array(scores.shape) - 1), 2, 0)
    offsets, log_sizes = cells[rows, columns, 1:3], cells[rows, columns, 3:5]
    weights = scores[rows, columns, None] ** 3
    weights /= weights.sum(axis=1, keepdims=True)
    centres = ((np.dstack([columns, rows]) + 0.5 + offsets) * weights).sum(axis=1) * HEAD_STRIDE
    return boxes_around(centres, HEAD_PIXELS * np.exp((log_sizes * weights).sum(axis=1))), scores[tuple(peaks.T)]
