"""The one place that calls a camera's detectors. It counts every call."""

import collections
from dataclasses import replace
from functools import lru_cache, partial
from typing import cast

import cv2
import numpy as np

from mot.config.settings import Settings
from mot.core.geometry import areas, intersections, sizes
from mot.core.pending import Pending, Starter, when_needed
from mot.core.pictures import Picture
from mot.core.profile import CameraProfile
from mot.core.records import Array, Detections, Frame
from mot.core.view import View, Window
from mot.detection import Detector, FilteringDetector, ResizableDetector
from mot.detection.choice import Detectors
from mot.detection.hidden_legs import with_hidden_legs
from mot.detection.inputs import as_detections, usable
from mot.detection.people import People, PeopleDetector
from mot.detection.suppression import suppress_duplicates
from mot.detection.taught import TaughtDetector
from mot.detection.windows import LEVEL_STEP, NEAR_PIXELS, active_region, shows_all_large, survey_windows, windows_for
from mot.detection.yolo import YoloDetector
from mot.scene.cells import in_motion
from mot.scene.planes import differs_from_empty, planes_of
from mot.scene.scene import Scene, ScenePictures

_FOREGROUND_SHARE = 0.15  # of a person's box


class DetectorGateway:
    """Frames and boxes are as the picture arrives. Each detector is shown it upright and in true shape.

    `calls_by_size` counts the calls by the long side of their input, where that is chosen here.
    """

    def __init__(self, detectors: Detectors, settings: Settings, scene: Scene) -> None:
        self.detectors, self.settings, self._scene = detectors, settings, scene
        self.calls = self.pixels = 0
        self.calls_by_size: collections.Counter[int] = collections.Counter()
        self.window: Window | None = None  # the last one that a profile chose
        self.start: Starter = when_needed  # of the networks' work
        self.first_index = 0  # of the recording that recorded detections belong to
        self._cut = lru_cache(maxsize=8)(_cut)  # a frame is soon the earlier one, and the background seldom changes

    def has_recorded(self, frame: Frame) -> bool:
        """Returns whether detections are being replayed, and the detector ran on that frame when they were recorded."""
        recorded = self.detectors.recorded
        return recorded is not None and recorded.ran_on(frame.index - self.first_index)

    def detection_of(self, frame: Frame, profile: CameraProfile) -> Pending[Detections]:
        """Takes the scene's last frame, and begins to detect in it."""
        detector, view = cast(Detector, self.detectors.used_by(profile)), profile.view
        if (recorded := self.detectors.recorded) is not None:
            self.calls += 1
            return partial(recorded.at_frame, frame.index - self.first_index)
        self.window, *coarse = windows_for(frame, profile, self.detectors, self.settings, self._scene)
        window, settings, scene = self.window, self.settings, self._scene.pictures()
        for each in [window, *coarse]:
            self._count(detector, each, 2 if profile.above and isinstance(detector, PeopleDetector) else 1)
        if not isinstance(detector, PeopleDetector):
            called = self.start(partial(_call, detector, frame, window, view, shows_all_large(window, frame, profile)))
            return lambda: _completed(called(), frame, profile)
        usual = self._people_in(window, scene, detector, profile.above)
        near = [(self._people_in(each, scene, detector, False), each) for each in coarse]

        def joined() -> Detections:
            found = usual()
            for people, each in near:
                found = _with_near_people(found, people(), each, settings)
            return _completed(found, frame, profile)

        return joined

    def survey(self, frame: Frame, view: View, size: float) -> Detections:
        """Returns whole targets from an image pyramid of that size. A companion is a head that was seen, or NaN."""
        region = active_region(frame, self._scene)
        parts = [self._surveyed(frame, each, view) for each in survey_windows(frame, view, region, size)]
        return suppress_duplicates(Detections.joined([part() for part in parts]), 0.4)

    def detect_all_classes(self, frame: Frame) -> Detections:
        assert isinstance(self.detectors.general, FilteringDetector) and frame.image is not None
        self.calls += 1
        return self.detectors.general.detect_all(frame.image)

    def _surveyed(self, frame: Frame, window: Window, view: View) -> Pending[Detections]:
        surveyor, general = self.detectors.surveyor, cast(Detector, self.detectors.general)
        self._count(surveyor or general, window)
        if surveyor is None:
            return self.start(partial(_call, general, frame, window, view))
        people = self._find(surveyor, window, self._scene.pictures(), False)
        return lambda: people().surveyed().mapped(window.to_frame)

    def _people_in(
        self, window: Window, scene: ScenePictures, detector: PeopleDetector, above: bool
    ) -> Pending[Detections]:
        people = self._find(detector, window, scene, above)

        def in_frame() -> Detections:
            found = people().detections(above, detector.class_id).mapped(window.to_frame)
            return found.select(usable(found, window.frame_size))  # an implied part may lie outside the picture

        return in_frame

    def _find(self, detector: PeopleDetector, window: Window, scene: ScenePictures, above: bool) -> Pending[People]:
        taught = isinstance(detector, TaughtDetector)  # it knows this camera's light, and what stands about in it
        gain = 1.0 if taught else scene.gain
        planes = planes_of(*(self._cut(each, window, gain) for each in (scene.now, scene.earlier, scene.empty)))
        people = detector.find(planes, above, self.start)
        return people if taught else lambda: _doubting_fixtures(people(), planes, window)

    def _count(self, detector: Detector, window: Window, calls: int = 1) -> None:
        self.calls += calls
        if self.detectors.resizable(detector):
            self.calls_by_size[max(window.size)] += calls
            self.pixels += calls * window.size[0] * window.size[1]


def _call(detector: Detector, frame: Frame, window: Window, view: View, only_large: bool = False) -> Detections:
    """Another detector gets the frame's own pixels, and scales them as it was trained to."""
    assert frame.image is not None
    unscaled = Window.onto(frame, np.array(window.box), None, view)
    image = unscaled.cut(frame.image)
    if only_large and isinstance(detector, YoloDetector):
        return detector.detect_large_at(image, max(window.size)).mapped(unscaled.to_frame)
    if isinstance(detector, ResizableDetector):
        return as_detections(detector.detect_at(image, max(window.size))).mapped(unscaled.to_frame)
    return as_detections(detector.detect(image)).mapped(unscaled.to_frame)


def _doubting_fixtures(people: People, planes: list[Array], window: Window) -> People:
    """What looks as it does in the empty scene has never left its place: a poster, a mannequin or a clothes rack."""
    return people.doubting(~in_motion(differs_from_empty(planes), people.bodies, window.turned_size, _FOREGROUND_SHARE))


def _completed(found: Detections, frame: Frame, profile: CameraProfile) -> Detections:
    if not (profile.perspective and frame.size and len(set(found.classes.tolist())) == 1):
        return found
    (slope, offset), view = profile.perspective, profile.view
    completed = with_hidden_legs(view.to_upright(found.boxes, frame), slope, offset * view.long_side(frame))
    return replace(found, boxes=view.from_upright(completed, frame))


def _cut(picture: Picture, window: Window, gain: float) -> Array:
    shown = window.cut(picture.image)
    return shown if gain == 1 else cv2.convertScaleAbs(shown, alpha=gain)


def _with_near_people(found: Detections, coarse: Detections, window: Window, settings: Settings) -> Detections:
    """Adds those who are too large for the usual window. There, their limbs may have been taken for small people."""
    near = coarse.select((sizes(coarse.boxes) * window.zoom).max(axis=1) * LEVEL_STEP > NEAR_PIXELS)
    within = intersections(found.boxes, near.boxes[near.scores >= settings.tracker.start_score]).max(axis=1, initial=0)
    limbs = (within > 0.8 * areas(found.boxes)) & (found.scores < 0.9)
    return suppress_duplicates(Detections.joined([found.select(~limbs), near]), settings.detector.nms_iou)
