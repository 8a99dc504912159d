"""Detectors as ultralytics exports them, to ONNX or to OpenVINO. They run on the CPU, with no torch."""

from pathlib import Path
from typing import Any

import numpy as np
import yaml

from mot.config.settings import DetectorSettings
from mot.core.geometry import boxes_around
from mot.core.records import Array, Detections
from mot.detection.yolo import UltralyticsDetector
from mot.errors import ModelError
from mot.networks.files import searched_folders
from mot.networks.openvino import compile_on_bytes, read_model

FOLDER_ENDING = "_openvino_model"


def load(name: str, settings: DetectorSettings, device: str, cameras: int) -> "ExportedDetector":
    paths = (folder / Path(name).expanduser() for folder in searched_folders())
    path = next((path for path in paths if path.exists()), None)
    path = next(path.glob("*.xml"), None) if path and path.is_dir() else path
    if path is None:
        raise ModelError(
            f"the detector '{name}' was not found; give its path, or put it in the folder MOT_MODELS names"
        )
    model = _Export(path, settings.threads)
    return (ExportedDetector if model.shape else ResizableExport)(model, settings)


class _Export:
    def __init__(self, path: Path, threads: int | None) -> None:
        self.name, self.weights = path.name, path.with_suffix(".bin") if path.suffix.lower() == ".xml" else path
        try:
            model = read_model(path)
            notes = _notes(model, path)
            self.names = {int(number): str(name) for number, name in notes["names"].items()}
            self.strides, self.trained_size = [int(notes.get("stride", 32))], max(notes.get("imgsz", [640]))
            batch, _, height, width = model.input().partial_shape
            self.batch = batch.get_length() if batch.is_static else 1
            self.shape = (width.get_length(), height.get_length()) if width.is_static and height.is_static else None
            self._network = compile_on_bytes(model, threads)
        except KeyError:
            raise ModelError(f"{path} does not name its classes; keep the metadata of ultralytics' export") from None
        except (RuntimeError, ValueError, OSError, yaml.YAMLError) as error:
            raise ModelError(f"cannot load the detector {path}: {str(error).strip().splitlines()[-1]}") from error
        if notes.get("task", "detect") not in ("detect", "segment", "pose"):
            raise ModelError(f"{path} is a model for the task '{notes['task']}', and finds no upright boxes")
        self.has_queries = "RTDETR" in f"{notes.get('head')}{notes.get('description')}".upper().replace("-", "")
        self.is_final = self.has_queries or True in (notes.get("end2end"), notes.get("args", {}).get("nms"))

    def __call__(self, batch: Array) -> Array:
        return self._network(batch.repeat(self.batch, axis=0))[0]


def _notes(model: Any, path: Path) -> dict[str, Any]:
    if (beside := path.with_name("metadata.yaml")).is_file() and path.suffix.lower() == ".xml":
        return yaml.safe_load(beside.read_bytes())
    keys = ("names", "stride", "imgsz", "task", "end2end", "args", "head")
    return {
        key: yaml.safe_load(model.get_rt_info(["framework", key]).astype(str))
        for key in keys
        if model.has_rt_info(["framework", key])
    }


class ExportedDetector(UltralyticsDetector):
    """A picture is scaled to fit the model's input, and padded."""

    _model: _Export

    def _input_size(self, image: Array, size: int) -> tuple[int, int]:
        shape, sides = self._model.shape or (size, size), np.array(image.shape[1::-1])
        width, height = shape if self._model.has_queries else np.maximum((sides * (shape / sides).min()).round(), 1)
        return int(width), int(height)

    def _padded_size(self, width: int, height: int) -> tuple[int, int]:
        return self._model.shape or super()._padded_size(width, height)

    def _decode(self, output: Array, shape: tuple[int, ...], sought: Array) -> Detections:
        if self._model.is_final:  # rows of box, score and class
            boxes = (
                boxes_around(output[:, :2], output[:, 2:4]) * np.tile(shape[2:0:-1], 2)
                if self._model.has_queries
                else output[:, :4]
            )
            return Detections(boxes, output[:, 4], output[:, 5]).select(output[:, 4] >= self._settings.min_score)
        cells, scores, classes = self._best_cells(output[4 : 4 + len(self.names)].T, sought, self._settings.min_score)
        return Detections(boxes_around(output[:2, cells].T, output[2:4, cells].T), scores, classes)


class ResizableExport(ExportedDetector):
    def detect_at(self, image: Array, size: int) -> Detections:
        return self._detect(image, size, self._filter)
