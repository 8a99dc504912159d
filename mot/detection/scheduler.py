"""The detector scheduler: on which of one camera's frames the detector runs, and at what input size."""

from collections import Counter
from collections.abc import Callable

from mot.config.settings import DetectorSettings
from mot.core.records import Detections, Frame
from mot.core.state import SchedulerState
from mot.detection import Detector, RecordedDetections, ResizableDetector
from mot.detection.inputs import as_detections
from mot.detection.resolution import Resolution
from mot.detection.schedule import Schedule

_OCCUPIED_INTERVAL = 1.0  # seconds between detections in a still scene with someone in it


class DetectorScheduler:
    def __init__(self, detector: Detector | RecordedDetections, settings: DetectorSettings) -> None:
        self.calls = 0
        self.first_index = 0  # of the recording that recorded detections belong to
        self.calls_by_size: Counter[int] = Counter()
        self.use(detector, settings)

    def use(
        self, detector: Detector | RecordedDetections, settings: DetectorSettings, size: Callable[[], int] | None = None
    ) -> None:
        """Start afresh with this detector. `size` gives its input size, if that is not chosen here."""
        self._detector, self._idle_interval, self._size = detector, settings.idle_interval, size
        recorded = isinstance(detector, RecordedDetections)  # skipping them would save nothing
        self.schedule = Schedule(settings, settings.every or (1 if recorded else None))
        self._resolution = Resolution(settings)

    def detect_if_due(
        self, frame: Frame, urgent: Callable[[], bool], occupied: bool, behind: bool
    ) -> Detections | None:
        """The frame's detections, or None if the detector skips it. Call it for each frame, in order.

        `urgent` tells whether a track needs a detection soon, `occupied` whether anyone is in view, and `behind`
        whether a live source's frames are queueing.
        """
        idle_interval = min(_OCCUPIED_INTERVAL, self._idle_interval) if occupied else self._idle_interval
        return self.detect(frame) if self.schedule.due(frame, urgent, idle_interval, behind) else None

    def detect(self, frame: Frame) -> Detections:
        self.calls += 1
        if isinstance(self._detector, RecordedDetections):
            return self._detector.at_frame(frame.index - self.first_index)
        assert frame.image is not None and frame.size
        if not isinstance(self._detector, ResizableDetector):
            return as_detections(self._detector.detect(frame.image))
        size = self._size() if self._size else self._resolution.choose(frame.size, frame.time)
        self.calls_by_size[size] += 1
        found = as_detections(self._detector.detect_at(frame.image, size))
        self._resolution.observe(found, frame.size)
        return found

    def snapshot(self) -> SchedulerState:
        return SchedulerState(schedule=self.schedule.snapshot(), resolution=self._resolution.snapshot())

    def restore(self, state: SchedulerState) -> None:
        self.schedule.restore(state.schedule)
        self._resolution.restore(state.resolution)
