"""One camera's use of a detector: when to run it, and at what size."""

import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from mot.config import DetectorSettings
from mot.detection import Detector
from mot.detection.replay import ReplayedDetections
from mot.detection.resolution import Resolution
from mot.detection.schedule import Schedule
from mot.records import Detections, Frame
from mot.tracking.inputs import as_detections

_OCCUPIED_REST = 1.0  # seconds between looks at people who stand still


class Scout:
    SAVED = ("schedule", "_resolution")

    def __init__(self, detector: Detector | ReplayedDetections, settings: DetectorSettings) -> None:
        self.calls, self.loading_seconds = 0, 0.0
        self.first_index = 0  # of the recording that replayed detections belong to
        self.calls_by_size: Counter[int] = Counter()
        self._detector: Any = detector
        self._idle_interval = settings.idle_interval
        replayed = isinstance(detector, ReplayedDetections)  # skipping them would save nothing
        self.schedule = Schedule(settings, settings.every or (1 if replayed else None))
        self._resolution = Resolution(settings)

    def look(self, frame: Frame, urgent: Callable[[], bool], occupied: bool, behind: bool) -> Detections | None:
        """The detections in this frame, or None if it is not worth a look. Call it for each frame, in order."""
        rest = min(_OCCUPIED_REST, self._idle_interval) if occupied else self._idle_interval
        if not self.schedule.due(frame, urgent, rest, behind):
            return None
        self.calls += 1
        if isinstance(self._detector, ReplayedDetections):
            return self._detector.at(frame.index - self.first_index)
        if not getattr(self._detector, "resizable", False) or frame.size is None:
            return as_detections(self._detector.detect(frame.image))
        size = self._resolution.choose(frame.size, frame.time)
        if size not in self.calls_by_size and hasattr(self._detector, "load_size"):
            started = time.perf_counter()
            self._detector.load_size(frame.image, size)
            self.loading_seconds += time.perf_counter() - started
        self.calls_by_size[size] += 1
        found = self._detector.detect(frame.image, size)
        self._resolution.observe(found, frame.size)
        return found
