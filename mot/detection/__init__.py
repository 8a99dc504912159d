"""Detectors, and what each may offer beyond `detect`. For class names and identity, see `mot.core.identity`."""

from typing import Protocol, runtime_checkable

from mot.core.records import Array, Detections


class Detector(Protocol):
    def detect(self, image: Array) -> Detections:
        """Boxes in the pixels of a BGR image. Include weak ones: they keep half-hidden targets alive."""
        ...


@runtime_checkable
class ResizableDetector(Detector, Protocol):
    """A detector whose input size is chosen for it, from the sizes of the targets."""

    def detect_at(self, image: Array, size: int) -> Detections:
        """As `detect`, with the image scaled to a long side of `size` pixels. Boxes stay in the image's pixels."""
        ...


@runtime_checkable
class FilteringDetector(Detector, Protocol):
    """A detector that knows more classes than it returns."""

    def detect_all(self, image: Array) -> Detections:
        """As `detect`, for every class."""
        ...


@runtime_checkable
class RecordedDetections(Protocol):
    """Detections that were made earlier. They take a detector's place, and need no image."""

    def ran_on(self, index: int) -> bool: ...

    def at_frame(self, index: int) -> Detections: ...
