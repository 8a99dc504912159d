"""Making the detector that the settings name."""

import logging

from mot.config import DetectorSettings
from mot.detection import Detector
from mot.detection.huggingface import PREFIX, HuggingFaceDetector
from mot.detection.weights import locate_yolo
from mot.detection.yolo import YoloDetector
from mot.errors import ModelUnavailableError
from mot.networks.runtime import choose_device

DEFAULT = "yolo11n.pt"
FALLBACK = "hf:facebook/detr-resnet-50"


def load_detector(settings: DetectorSettings, device: str, cameras: int = 1) -> Detector:
    """Only the default is ever replaced: a detector that was named is loaded, or is an error."""
    device = choose_device(device)
    if settings.name and settings.name.startswith(PREFIX):
        return HuggingFaceDetector(settings.name, settings, device)
    try:
        weights = locate_yolo(settings.name or DEFAULT)
    except ModelUnavailableError as error:
        if settings.name:
            raise
        logging.getLogger("mot").warning("Using the slower %s, because %s", FALLBACK, error)
        return HuggingFaceDetector(FALLBACK, settings, device)
    return YoloDetector(weights, settings, device, cameras)
