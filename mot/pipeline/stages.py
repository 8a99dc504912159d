"""What happens to each frame of one camera: scene, health, schedule, calibration, detector, tracker, counter."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from mot.calibration.calibration import Calibration
from mot.config.counting import CountingSettings
from mot.config.in_force import settings_in_force
from mot.config.settings import Settings
from mot.core.identity import Labelled
from mot.core.pending import Pending
from mot.core.profile import CameraProfile
from mot.core.records import Detections, Frame, Step
from mot.core.state import SavedCamera
from mot.counting.counter import Counter, Events
from mot.counting.shifts import Shift, moved_by
from mot.detection import Detector, RecordedDetections
from mot.detection.gateway import DetectorGateway
from mot.detection.other_classes import OtherClasses
from mot.detection.schedule import Schedule
from mot.health.health import Health
from mot.pipeline.models import Models
from mot.scene.scene import Movement, Scene
from mot.tracking.camera_tracker import CameraTracker
from mot.tracking.tracker import Tracker


class PreparedFrame(NamedTuple):
    frame: Frame
    waited: float
    movement: Movement | None  # None for a spare frame, which nothing looks at
    profile: CameraProfile
    detect: Pending[Detections] | None  # None where the detector does not run


class Stages:
    def __init__(self, settings: Settings, models: Models) -> None:
        general = models.detectors.general
        self.class_names: Mapping[int, str] = general.names if isinstance(general, Labelled) else {}
        self._settings, self._models = settings, models
        self.scene, self.schedule = Scene(), Schedule(settings)
        self.scene.motion.masks = settings.counting.masks
        self.gateway = DetectorGateway(models.detectors, settings, self.scene)
        self.calibration = Calibration(settings, self.gateway, self.scene)
        self.counter, self.health = Counter(settings, self.class_names), Health(settings.counting)
        self._shift = self.health.shift
        self._others = OtherClasses(self.gateway, self.class_names)
        self._apply_settings()
        self.tracker = self._new_tracker(self.profile)

    @property
    def profile(self) -> CameraProfile:
        return self.calibration.profile

    def process(self, frame: Frame, waited: float = 0.0, is_last: Callable[[], bool] = lambda: False) -> Step:
        """`waited` is how long a live frame lay in the queue, and `is_last` tells whether the source ends here."""
        return self.track(self.prepare(frame, waited), is_last)

    def prepare(self, frame: Frame, waited: float = 0.0) -> PreparedFrame:
        """The stages before the detector. They may run some frames ahead of `track`."""
        if frame.picture and self.schedule.can_spare(frame, waited):
            frame.picture.spare = True
        if frame.picture and frame.picture.spare and not self.gateway.has_recorded(frame):
            return PreparedFrame(frame, waited, None, self.profile, None)
        movement, detect = self.scene.observe(frame), None
        if not movement.repeated and self._detection_due(frame, movement, waited):
            self.scene.learn_background(frame, self.tracker.people(frame))
            earlier = self.profile
            self.calibration.review(frame)
            if _needs_another_tracker(earlier, self.profile):
                self._apply_settings()
            detect = self.gateway.detection_of(frame, self.profile)
        return PreparedFrame(frame, waited, movement, self.profile, detect)

    def track(self, prepared: PreparedFrame, is_last: Callable[[], bool] = lambda: False) -> Step:
        """The stages from the detector on. It takes each prepared frame in order."""
        frame, waited, movement, profile, detect = prepared
        if movement is None:
            return self.counter.count(Step(frame, self.tracker.update(frame, None)), is_last)
        self.health.observe(frame, movement, waited)
        if self.health.shift != self._shift:
            self._place_shapes()
        if movement.repeated:
            return self.counter.count(Step(frame, self.tracker.repeat()), is_last)
        if movement.stopped:
            self.tracker.inner.halt()
        if _needs_another_tracker(self._tracked_profile, profile):
            retired, self.tracker = self.tracker, self._new_tracker(profile)
            self.tracker.carry_on_from(retired, frame)
        found = detect() if detect else None
        step = Step(frame, self.tracker.update(frame, found), found)
        if found is not None and frame.picture:
            self.calibration.check(frame, profile, movement.cells, found)
            self.health.check(step, movement, self.tracker.speeds, self._models.detectors.surveyor is not None)
            self._others.observe(frame, profile, movement.cells, found)
        return self.counter.count(step, is_last)

    def warnings(self) -> list[str]:
        """Returns sentences on what may make the counts wrong, apart from the camera's health."""
        return [self.calibration.lapse] * bool(self.calibration.lapse) + self._others.warnings()

    def change_shapes(self, counting: CountingSettings) -> Events:
        """Counts against other lines from now on. Returns what the changed ones still held."""
        self._settings = self._settings.model_copy(update={"counting": counting})
        retired, self.counter = self.counter, Counter(self._settings, self.class_names)
        self.health.change_shapes(counting)
        self._apply_settings()
        self._place_shapes()
        return self.counter.take_over(retired)

    @property
    def detector(self) -> Detector | RecordedDetections:
        """The one in use."""
        return self._models.detectors.used_by(self.profile)

    def use_profile(self, profile: CameraProfile) -> bool:
        """Begins with an earlier run's profile, unless the settings rule it out. Returns whether it does."""
        usable = self.calibration.restore(profile)
        self._apply_settings()
        self.tracker = self._new_tracker(self.profile)
        return usable

    def restore(self, state: SavedCamera) -> None:
        """The tracks are dropped if they belong to a profile that cannot be used."""
        usable = self.use_profile(state.profile)
        self.tracker.inner.restore(state.tracker if usable else state.tracker.model_copy(update={"tracks": []}))
        self.gateway.first_index = state.next_index
        self.schedule.restore(state.schedule)
        self.counter.restore(state.counter)
        if state.health:
            self.health.restore(state.health, state.next_time)
        if state.motion:
            self.scene.motion.restore(state.motion)

    def _detection_due(self, frame: Frame, movement: Movement, waited: float) -> bool:
        moved_at, occupied = movement.last_moved if frame.picture else frame.time, self.tracker.inner.expects_anyone()
        urgent = self.counter.someone_near_a_line
        possible = self._models.detectors.recorded is None or self.gateway.has_recorded(frame)
        return possible and self.schedule.due(frame, moved_at, occupied, urgent, waited)

    def _place_shapes(self) -> None:
        """Tells each stage where the lines, zones and masks now lie in the picture."""
        self._shift = shift = self.health.shift
        self.counter.shifts = [shift._replace(time=-math.inf)] if shift.matters else []
        self.tracker.counting = moved_by(self._settings.counting, shift)
        self.scene.motion.masks = self.tracker.counting.masks
        # Rounded, so that a swaying camera is not calibrated again and again.
        roughly = Shift(0, round(shift.across, 1), round(shift.down, 1))
        self.calibration.change_shapes(moved_by(self._settings.counting, roughly))

    def _settings_for(self, profile: CameraProfile) -> Settings:
        return settings_in_force(self._settings, self._models.detectors.kind_for(profile))

    def _apply_settings(self) -> None:
        self.gateway.settings = self.schedule.settings = self._settings_for(self.profile)

    def _new_tracker(self, profile: CameraProfile) -> CameraTracker:
        models, settings, self._tracked_profile = self._models, self._settings_for(profile), profile
        settings = settings.model_copy(update={"counting": moved_by(settings.counting, self._shift)})
        embedder = None if settings.embedder.name == "none" else models.embedder

        def make(settings: Settings) -> Tracker:
            return Tracker(settings, follower=models.follower, embedder=embedder, affinity=models.affinity)

        return CameraTracker(make, settings, profile.view, models.detectors.gives_heads(profile))


def _needs_another_tracker(earlier: CameraProfile, later: CameraProfile) -> bool:
    return earlier is not later and (earlier.view, earlier.taught) != (later.view, later.taught)
