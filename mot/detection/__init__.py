"""Detectors: whatever finds boxes in a picture."""

from typing import Protocol

from mot.records import Array, Detections


class Detector(Protocol):
    """An optional `names` attribute, a dict from class number to name, labels the outputs."""

    def detect(self, image: Array) -> Detections:
        """Boxes in the pixels of a BGR image. Include weak ones: they keep half-hidden targets alive."""
        ...
