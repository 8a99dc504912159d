"""Ultralytics detectors, run through OpenVINO on a CPU and in torch on a GPU."""

import json
import math
import threading
from pathlib import Path

import cv2
import numpy as np

from mot.config import DetectorSettings
from mot.detection.classes import class_numbers
from mot.detection.suppression import suppress_duplicates
from mot.detection.ultralytics_models import DESCRIPTION_FILE, load_checkpoint
from mot.geometry import boxes_around, clip
from mot.networks.conversion import MODEL_FILE, converted
from mot.networks.files import sha256_of
from mot.networks.openvino import compile_at_shape, warm_up
from mot.networks.runtime import Network, TorchNetwork
from mot.records import Array, Detections

_PADDING = 114  # the grey that these models are trained with
_SHAPES_PER_CAMERA = 3  # each holds some 50 MB
_MAX_CANDIDATES = 10_000


class YoloDetector:
    def __init__(self, weights: Path, settings: DetectorSettings, device: str, cameras: int = 1) -> None:
        self.name, self.sha256, self._settings = weights.name, sha256_of(weights), settings
        self.weights = weights
        self._on_gpu: Network | None = None
        if device == "cpu":
            self._folder = converted("mot.detection.ultralytics_models", weights)
            warm_up()
            description = json.loads((self._folder / DESCRIPTION_FILE).read_text())
        else:
            module, description = load_checkpoint(weights)
            self._on_gpu = TorchNetwork(module, device)
        self.names: dict[int, str] = dict(enumerate(description["names"]))
        self._layout, self._strides = description["layout"], description["strides"]
        self._trained_size = description["trained_size"]
        self._classes = np.array(class_numbers(settings.classes, self.names))
        self._compiled: dict[tuple[int, ...], Network] = {}  # the longest unused first
        self._cameras, self._lock = cameras, threading.Lock()

    @property
    def resizable(self) -> bool:
        """RT-DETR takes one size only."""
        return self._layout != "queries"

    def detect(self, image: Array, size: int | None = None) -> Detections:
        """`size` is the long side of the network's input."""
        batch, scale = self._prepare(image, size or self._settings.size or self._trained_size)
        output = self._network_for(batch.shape)(batch)[0]
        rows = self._read_queries(output) if self._layout == "queries" else self._read_anchors(output, batch.shape)
        rows = rows[np.isin(rows[:, 5], self._classes)]
        boxes, scores, classes = rows[:, :4], rows[:, 4], rows[:, 5]
        found = Detections(clip(boxes / np.tile(scale, 2), (image.shape[1], image.shape[0])), scores, classes)
        return suppress_duplicates(found, self._settings.nms_iou)

    def load_size(self, image: Array, size: int) -> None:
        """Load the network for frames like this one at that size, which `detect` would otherwise do."""
        self._network_for(self._prepare(image, size)[0].shape)

    def _network_for(self, shape: tuple[int, ...]) -> Network:
        if self._on_gpu:
            return self._on_gpu
        with self._lock:
            if shape in self._compiled:
                self._compiled[shape] = self._compiled.pop(shape)
                return self._compiled[shape]
            # Drop first, so that the new one reuses the memory.
            while len(self._compiled) >= _SHAPES_PER_CAMERA * self._cameras:
                del self._compiled[next(iter(self._compiled))]
        network = compile_at_shape(
            self._folder / MODEL_FILE, shape, self._settings.threads, self._cameras, self._layout == "queries"
        )
        with self._lock:
            return self._compiled.setdefault(shape, network)

    def _prepare(self, image: Array, long_side: int) -> tuple[Array, Array]:
        """The network's input at the frame's own aspect ratio, and its scale across and down."""
        frame_size = np.array(image.shape[1::-1])
        if self._layout == "queries":  # RT-DETR takes one size only, stretched to a square
            width = height = self._trained_size
        else:
            width, height = (max(1, round(side * long_side / frame_size.max())) for side in frame_size)
        stride = max(32, *self._strides)
        padded = (math.ceil(side / stride) * stride for side in (height, width))
        batch = np.full((1, *padded, 3), _PADDING, np.uint8)
        batch[0, :height, :width] = cv2.resize(image, (width, height))
        return batch, (width, height) / frame_size

    def _read_queries(self, output: Array) -> Array:
        """Rows of box, score and class, from RT-DETR's centres and sizes in fractions."""
        rows = output[output[:, 4] >= self._settings.min_score]
        return np.column_stack([boxes_around(rows[:, :2], rows[:, 2:4]) * self._trained_size, rows[:, 4:6]])

    def _read_anchors(self, output: Array, shape: tuple[int, ...]) -> Array:
        """Rows of box, score and class, from each grid cell's distances to the box's four sides."""
        class_scores = output[4 : 4 + len(self.names)]
        best = class_scores[self._classes].max(axis=0)
        cells = np.flatnonzero(best >= self._settings.min_score)
        cells = cells[np.argsort(-best[cells], kind="stable")[:_MAX_CANDIDATES]]
        strides = np.array(self._strides)
        across, down = shape[2] // strides, shape[1] // strides
        ends = np.cumsum(across * down)
        level = np.searchsorted(ends, cells, side="right")
        row, column = np.divmod(cells - (ends - across * down)[level], across[level])
        points = (np.column_stack([column, row]) + 0.5) * strides[level, None]
        boxes = np.tile(points, 2) + output[:4, cells].T * (-1, -1, 1, 1)
        return np.column_stack([boxes, best[cells], class_scores[:, cells].argmax(axis=0)])
