"""Making the detector that the settings name."""

import logging
from collections.abc import Callable
from typing import NamedTuple

from mot.config.settings import DetectorSettings
from mot.detection import Detector, exported, huggingface, yolo
from mot.detection.weights import with_ending
from mot.errors import ModelUnavailableError, SettingsError
from mot.networks.runtime import choose_device

DEFAULT = "yolo11n.pt"
FALLBACK = "hf:facebook/detr-resnet-50"


class Backend(NamedTuple):
    """It takes the names with this prefix and ending. `load` gets the name, settings, device and number of cameras."""

    prefix: str
    ending: str
    load: Callable[[str, DetectorSettings, str, int], Detector]


BACKENDS = (
    Backend(huggingface.PREFIX, "", huggingface.load),
    Backend("", ".pt", yolo.load),
    *(Backend("", ending, exported.load) for ending in (".onnx", ".xml", exported.FOLDER_ENDING)),
)


def load_detector(settings: DetectorSettings, device: str, cameras: int = 1) -> Detector:
    """Only the default is ever replaced: a detector that was named is loaded, or is an error."""
    choose_device(device)  # a wrong one is an error at once; each back end resolves 'auto' in its own way
    name = with_ending(settings.name or settings.side or DEFAULT)
    try:
        return _backend_of(name).load(name, settings, device, cameras)
    except ModelUnavailableError as error:
        if settings.name or settings.side:
            raise
        logging.getLogger("mot").warning("Using the slower %s, because %s", FALLBACK, error)
        return _backend_of(FALLBACK).load(FALLBACK, settings, device, cameras)


def _backend_of(name: str) -> Backend:
    for backend in BACKENDS:
        if name.startswith(backend.prefix) and name.lower().rstrip("/\\").endswith(backend.ending):
            return backend
    kinds = " or ".join(f"{backend.prefix}NAME{backend.ending}" for backend in BACKENDS)
    raise SettingsError(f"the detector '{name}' is of no known kind; give {kinds}")
