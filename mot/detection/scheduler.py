"""The detector scheduler: on which of one camera's frames the detector runs, on what part, and at what size."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from mot.config.settings import Settings
from mot.core.change import Flicker, MotionSampler, covered, outside
from mot.core.records import Array, Detections, Frame
from mot.core.state import SchedulerState
from mot.core.view import View
from mot.detection import Detector, RecordedDetections, ResizableDetector
from mot.detection.inputs import as_detections
from mot.detection.planner import Planner
from mot.detection.region import ActiveRegion, is_large
from mot.detection.schedule import Schedule
from mot.detection.tiles import detect_in

_OCCUPIED_INTERVAL = 1.0  # seconds between detections in a still scene with someone in it
_UNEXPLAINED_CELLS = 2
_SURE_SCORE = 0.3


class DetectorScheduler:
    """Frames and boxes are as the picture arrives. The detector is shown the view's upright picture.

    After a detection, `moving` is a mask of the cells that changed over the last moments, or None if that is unknown.
    """

    def __init__(self, detector: Detector | RecordedDetections, settings: Settings) -> None:
        self.calls = self.pixels = 0
        self.first_index = 0  # of the recording that recorded detections belong to
        self.calls_by_size: Counter[int] = Counter()
        self.moving: Array | None = None
        self.use(detector, settings, View())

    def use(
        self,
        detector: Detector | RecordedDetections,
        settings: Settings,
        view: View,
        size: Callable[[], int] | None = None,
    ) -> None:
        """Start afresh with this detector. `size` gives its input size, if that is not chosen here."""
        self._detector, self._view, self._size = detector, view, size
        self._recorded = isinstance(detector, RecordedDetections)  # skipping them would save nothing
        self._planner, self._region, self._motion = Planner(settings.detector), ActiveRegion(), MotionSampler()
        self.reschedule(settings)

    def reschedule(self, settings: Settings) -> None:
        """The budget depends on whether anything is counted, and masked places wake nothing."""
        detector, counting = settings.detector, settings.counting
        rate = max(detector.min_rate, detector.counting_rate if counting.lines or counting.zones else 0)
        self._flicker, self._idle_interval = Flicker([mask.points for mask in counting.masks]), detector.idle_interval
        corners = [point for line in counting.lines for point in (line.start, line.end)]
        corners += [point for zone in counting.zones for point in zone.points]
        self._focus = np.r_[np.min(corners, 0), np.max(corners, 0)] if corners and settings.counts_only else None
        self._nms_iou = detector.nms_iou
        self.schedule = Schedule(detector, detector.every or (1 if self._recorded else None), rate, self._flicker)

    def detect_if_due(
        self, frame: Frame, urgent: Callable[[], bool], occupied: bool, behind: bool
    ) -> Detections | None:
        """The frame's detections, or None if the detector skips it. Call it for each frame, in order.

        `urgent` tells whether a track needs a detection soon, `occupied` whether anyone may be in view, and `behind`
        whether a live source's frames are queueing.
        """
        idle_interval = min(_OCCUPIED_INTERVAL, self._idle_interval) if occupied else self._idle_interval
        skipped = isinstance(self._detector, RecordedDetections) and not self._detector.ran_on(
            frame.index - self.first_index
        )
        if skipped or not self.schedule.due(frame, urgent, idle_interval, behind):
            self.moving = None
            return None
        found = self.detect(frame, occupied)
        self.schedule.observe(frame, found)
        return found

    def detect(self, frame: Frame, occupied: bool = False) -> Detections:
        self.calls += 1
        moving = self._motion.sample(frame)
        self.moving = None if moving is None else self._flicker.without(moving, frame.time)
        if isinstance(self._detector, RecordedDetections):
            return self._detector.at_frame(frame.index - self.first_index)
        upright = self._view.upright(frame)
        assert upright.image is not None
        if not isinstance(self._detector, ResizableDetector):
            found = as_detections(self._detector.detect(upright.image))
        elif self._size:
            found = self._detect_at(self._detector, upright.image, self._size())
        else:
            found = self._detect_in_region(self._detector, frame, upright, occupied)
        return replace(found, boxes=self._view.from_upright(found.boxes, frame))

    def snapshot(self) -> SchedulerState:
        return SchedulerState(schedule=self.schedule.snapshot(), planner=self._planner.snapshot())

    def restore(self, state: SchedulerState) -> None:
        self.schedule.restore(state.schedule)
        self._planner.restore(state.planner)

    def _detect_at(self, detector: ResizableDetector, image: Array, size: int) -> Detections:
        self.calls_by_size[size] += 1
        return as_detections(detector.detect_at(image, size))

    def _detect_in_region(
        self, detector: ResizableDetector, frame: Frame, upright: Frame, occupied: bool
    ) -> Detections:
        assert frame.size and upright.size and upright.image is not None
        region = np.array([0, 0, *upright.size])
        if large := is_large(upright.size):
            if self.moving is not None:
                cells = np.argwhere(self.moving)[:, ::-1]
                boxes = np.hstack([cells, cells + 1]) * np.tile(np.divide(frame.size, self.moving.shape[::-1]), 2)
                self._region.observe(self._view.to_upright(boxes, frame), upright.size, frame.time)
            region = self._region.choose(upright.size, frame.time, needed=occupied)
        focus = None
        if self._focus is not None:
            focus = self._view.to_upright(self._focus[None] * np.tile(frame.size, 2), frame)[0]
        layout = self._planner.choose(region, upright.size, frame.time, focus)
        self.calls_by_size[max(layout.tiles[-1].size)] += 1
        self.pixels += layout.pixels
        found = detect_in(detector, upright.image, layout, self._nms_iou)
        sure, unexplained = found.boxes[found.scores >= _SURE_SCORE], None
        if large:
            self._region.observe(sure, upright.size, frame.time)
        if self.moving is not None:
            rest = outside(self.moving, self._view.from_upright(sure, frame), frame.size)
            shown = self._view.from_upright(np.array([layout.near.box], float), frame)
            rest &= covered(rest, shown, frame.size)
            unexplained = int(rest.sum()) >= _UNEXPLAINED_CELLS
        self._planner.observe(found, upright.size, unexplained)
        return self._planner.completed(found, upright.size)
