"""Ultralytics detectors, run through OpenVINO on a CPU and in torch on a GPU."""

import json
import math
from abc import ABC, abstractmethod
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from scipy.special import expit, logit, softmax

from mot.config.settings import DetectorSettings
from mot.core.geometry import boxes_around, clip
from mot.core.records import Array, Detections
from mot.detection.classes import ClassFilter
from mot.detection.suppression import suppress_duplicates
from mot.detection.ultralytics_models import DESCRIPTION_FILE, load_checkpoint, sample_photos
from mot.detection.weights import locate_yolo
from mot.networks.accelerators import compile_on, fastest, intel_accelerators
from mot.networks.conversion import MODEL_FILE, converted
from mot.networks.files import sha256_of
from mot.networks.openvino import compile_for_frames, has_fast_int8, warm_up
from mot.networks.runtime import Network, TorchNetwork, choose_device

_PADDING = 114  # the grey that these models are trained with
_COCO_CLASSES = 80
_MAX_CANDIDATES = 10_000
_FINE_STRIDE = 8


def load(name: str, settings: DetectorSettings, device: str, cameras: int = 1) -> "YoloDetector | RtDetrDetector":
    model = _Model(locate_yolo(name), settings, device, cameras)
    return (RtDetrDetector if model.has_queries else YoloDetector)(model, settings)


class _Model:
    """A checkpoint that runs on inputs of any shape."""

    def __init__(self, weights: Path, settings: DetectorSettings, device: str, cameras: int) -> None:
        self.name = weights.name
        self.weights, chosen = weights, choose_device(device) if device == "auto" else device
        if chosen == "cpu":
            folder = converted("mot.detection.ultralytics_models", weights)
            description = json.loads((folder / DESCRIPTION_FILE).read_text())
        else:
            module, description = load_checkpoint(weights)
        self.names: dict[int, str] = dict(enumerate(description["names"]))
        self.has_queries, self.strides = description["layout"] == "queries", description["strides"]
        self.trained_size: int = description["trained_size"]
        self.has_fine_level = not self.has_queries and self.strides[0] <= _FINE_STRIDE < self.strides[-1]
        self._coarse: Network | None = None  # the same without its finest pyramid level
        if chosen == "cpu":
            self._network = self._in_openvino(folder, settings, cameras, device == "auto")
        else:
            half = settings.precision == "auto" and chosen.startswith("cuda") and not self.has_queries
            self._network = TorchNetwork(module, chosen, half)

    def __call__(self, batch: Array) -> Array:
        return self._network(batch)[0]

    def coarse_levels(self, batch: Array) -> Array:
        if self._coarse:
            return self._coarse(batch)[0]
        return self(batch)[batch.shape[1] * batch.shape[2] // self.strides[0] ** 2 :]

    def _in_openvino(self, folder: Path, settings: DetectorSettings, cameras: int, any_device: bool) -> Network:
        # The calibration pictures show people and streets, so they suit only a model of COCO's classes.
        int8_pays = has_fast_int8() and not self.has_queries and len(self.names) == _COCO_CLASSES
        if settings.precision == "int8" or (settings.precision == "auto" and int8_pays):
            folder = converted("mot.detection.quantisation", self.weights)
        warm_up()
        model, full_precision = folder / MODEL_FILE, self.has_queries or settings.precision == "float32"
        on_cpu = compile_for_frames(model, settings.threads, cameras, full_precision)
        network: Network = on_cpu
        if any_device and (devices := intel_accelerators()):
            example = cv2.resize(np.asarray(cv2.imread(str(sample_photos()[0]))), (self.trained_size,) * 2)[None]
            network = fastest(on_cpu, {name: partial(compile_on, name, model) for name in devices}, example)
        if network is on_cpu and self.has_fine_level and not settings.size:
            self._coarse = compile_for_frames(model, settings.threads, cameras, full_precision, skipped_parts=1)
        return network


class UltralyticsDetector(ABC):
    def __init__(self, model: Any, settings: DetectorSettings) -> None:
        self.weights, self.name, self.sha256 = model.weights, model.name, sha256_of(model.weights)
        self.names, self._model, self._settings = model.names, model, settings
        self._filter = ClassFilter(settings, self.names)

    def detect(self, image: Array) -> Detections:
        return self._detect(image, self._settings.size or self._model.trained_size, self._filter)

    def detect_all(self, image: Array) -> Detections:
        everything = ClassFilter(DetectorSettings(classes=("all",)), self.names)
        return self._detect(image, self._settings.size or self._model.trained_size, everything)

    def _detect(self, image: Array, size: int, classes: ClassFilter, network: Network | None = None) -> Detections:
        """Runs the network on the image scaled for that size, and padded to a multiple of the largest stride."""
        width, height = self._input_size(image, size)
        frame_size = image.shape[1], image.shape[0]
        batch = np.full((1, *self._padded_size(width, height)[::-1], 3), _PADDING, np.uint8)
        cv2.resize(image, (width, height), batch[0, :height, :width])
        found = self._decode((network or self._model)(batch), batch.shape, classes.sought)
        boxes = clip(found.boxes / np.tile(np.divide((width, height), frame_size), 2), frame_size)
        wanted = classes.apply(Detections(boxes, found.scores, found.classes))
        return suppress_duplicates(wanted, self._settings.nms_iou)

    def _padded_size(self, width: int, height: int) -> tuple[int, int]:
        stride = max(32, *self._model.strides)
        return math.ceil(width / stride) * stride, math.ceil(height / stride) * stride

    def _best_cells(self, class_scores: Array, sought: Array, least: float) -> tuple[Array, Array, Array]:
        """Takes a row of scores for each cell, and returns the numbers, scores and classes of the best cells."""
        best = class_scores[:, sought].max(axis=1)
        cells = np.flatnonzero(best >= least)
        cells = cells[np.argsort(-best[cells], kind="stable")[:_MAX_CANDIDATES]]
        return cells, best[cells], class_scores[cells].argmax(axis=1)

    @abstractmethod
    def _input_size(self, image: Array, size: int) -> tuple[int, int]: ...

    @abstractmethod
    def _decode(self, output: Array, shape: tuple[int, ...], sought: Array) -> Detections:
        """The boxes of at least `min_score`, in the pixels of an input of that shape."""


class RtDetrDetector(UltralyticsDetector):
    """RT-DETR takes one size only, stretched to a square. Each query gives a centre and size in fractions."""

    def _input_size(self, image: Array, size: int) -> tuple[int, int]:
        return self._model.trained_size, self._model.trained_size

    def _decode(self, output: Array, shape: tuple[int, ...], sought: Array) -> Detections:
        centres, sizes, scores, classes = output[:, :2], output[:, 2:4], output[:, 4], output[:, 5]
        found = Detections(boxes_around(centres, sizes) * self._model.trained_size, scores, classes)
        return found.select(scores >= self._settings.min_score)


class YoloDetector(UltralyticsDetector):
    """It runs at the frame's own aspect ratio. Each grid cell gives its distances to a box's four sides."""

    def detect_at(self, image: Array, size: int) -> Detections:
        return self._detect(image, size, self._filter)

    def detect_large_at(self, image: Array, size: int) -> Detections:
        """As `detect_at`, without the finest pyramid level. That is a quarter of the work, and finds small things."""
        return self._detect(
            image, size, self._filter, self._model.coarse_levels if self._model.has_fine_level else None
        )

    def _input_size(self, image: Array, size: int) -> tuple[int, int]:
        height, width = (max(1, round(side * size / max(image.shape[:2]))) for side in image.shape[:2])
        return width, height

    def _decode(self, output: Array, shape: tuple[int, ...], sought: Array) -> Detections:
        sides = output.shape[1] - len(self.names)
        cells, logits, classes = self._best_cells(output[:, sides:], sought, logit(self._settings.min_score))
        distances = output[cells, :sides].reshape(len(cells), 4, sides // 4)
        if sides > 4:  # each is a distribution over whole cells
            distances = softmax(distances, axis=2) * np.arange(sides // 4)
        strides = np.array(self._model.strides)
        across, down = shape[2] // strides, shape[1] // strides
        ends = np.cumsum(across * down)
        cells += ends[-1] - len(output)  # the finest level may be missing
        level = np.searchsorted(ends, cells, side="right")
        row, column = np.divmod(cells - (ends - across * down)[level], across[level])
        boxes = np.column_stack([column, row, column, row]) + 0.5 + distances.sum(axis=2) * (-1, -1, 1, 1)
        return Detections(boxes * strides[level, None], expit(logits), classes)
