"""Hugging Face detection models, run by transformers."""

import hashlib
import os
from pathlib import Path
from typing import Any

import numpy as np

from mot.config.settings import DetectorSettings
from mot.core.records import Array, Detections
from mot.detection.classes import ClassFilter
from mot.detection.suppression import suppress_duplicates
from mot.errors import ModelError, first_line
from mot.networks.files import searched_folders
from mot.networks.runtime import choose_device, torch_lock

PREFIX = "hf:"
_LONG_SIDE = 640


def load(name: str, settings: DetectorSettings, device: str, cameras: int) -> "HuggingFaceDetector":
    return HuggingFaceDetector(name, settings, choose_device(device))


class HuggingFaceDetector:
    """Any model that `AutoModelForObjectDetection` loads, by its hub name or from a folder."""

    def __init__(self, name: str, settings: DetectorSettings, device: str) -> None:
        self.name = name
        self._settings, self._device = settings, device
        self._processor, model = _load_pretrained(name.removeprefix(PREFIX))
        self.sha256 = _weights_hash(model)
        self._model = model.to(device).eval()
        self.names = {int(number): name for number, name in model.config.id2label.items() if name != "N/A"}
        self._filter = ClassFilter(settings, self.names)

    def detect(self, image: Array) -> Detections:
        return suppress_duplicates(self._filter.apply(self.detect_all(image)), self._settings.nms_iou)

    def detect_all(self, image: Array) -> Detections:
        import torch

        sizing = {}
        if self._processor.size.get("shortest_edge"):  # the others were trained at one fixed size
            side = self._settings.size or _LONG_SIDE
            sizing["size"] = {"shortest_edge": side, "longest_edge": side}
        inputs = self._processor(
            images=np.ascontiguousarray(image[..., ::-1]),
            input_data_format="channels_last",
            return_tensors="pt",
            **sizing,
        )
        with torch_lock(self._device), torch.inference_mode():
            (result,) = self._processor.post_process_object_detection(
                self._model(**inputs.to(self._device)),
                threshold=self._settings.min_score,
                target_sizes=[image.shape[:2]],
            )
            return Detections(*(result[key].cpu().numpy() for key in ("boxes", "scores", "labels")))


def _load_pretrained(name: str) -> tuple[Any, Any]:
    # The hub client reads these once, at import. The second stops it from asking a server to convert weights.
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "1")
    from transformers import AutoImageProcessor, AutoModelForObjectDetection
    from transformers.utils import logging

    location = next((str(f / name) for f in searched_folders() if (f / name).is_dir()), name)
    verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        for cached_only in (True, False):  # a model that is already here needs no network
            options = {"local_files_only": cached_only, "trust_remote_code": False}
            try:
                return (
                    AutoImageProcessor.from_pretrained(location, **options),
                    AutoModelForObjectDetection.from_pretrained(location, **options),
                )
            except Exception as error:  # the hub client, the config and the weights each have their own types
                cause = first_line(error)
    finally:
        logging.set_verbosity(verbosity)
        if bars:
            logging.enable_progress_bar()
    raise ModelError(f"cannot load {PREFIX}{name} ({cause}); put its files in {Path('$MOT_MODELS', name)}")


def _weights_hash(model: Any) -> str:
    digest = hashlib.sha256()
    for _, tensor in sorted(model.state_dict().items()):
        digest.update(tensor.float().contiguous().numpy())
    return digest.hexdigest()
