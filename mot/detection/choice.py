"""The detectors that one camera can be given, and which of them a profile uses."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeGuard

from mot.config.in_force import BoxSource
from mot.core.profile import CameraProfile
from mot.detection import Detector, RecordedDetections, ResizableDetector
from mot.detection.people import PeopleDetector
from mot.detection.taught import TaughtDetector


@dataclass(frozen=True)
class Detectors:
    general: Detector | RecordedDetections
    heads: PeopleDetector | None = None  # it takes over from above, unless the user named a detector
    surveyor: PeopleDetector | None = None  # calibration looks for people with it, where they are what is tracked
    taught: TaughtDetector | None = None  # it is used for as long as the camera shows what it learned
    thread_safe: bool = False  # a user's own object may not be

    # These two are kept, as checking a protocol is too slow for each frame.
    @cached_property
    def recorded(self) -> RecordedDetections | None:
        return self.general if isinstance(self.general, RecordedDetections) else None

    @cached_property
    def _general_is_resizable(self) -> bool:
        return isinstance(self.general, ResizableDetector)

    def resizable(self, detector: object) -> TypeGuard[ResizableDetector]:
        return detector is not self.general or self._general_is_resizable

    @property
    def only_heads(self) -> bool:
        return getattr(self.general, "by_head", False)

    def used_by(self, profile: CameraProfile) -> Detector | RecordedDetections:
        return (profile.taught and self.taught) or (profile.above and self.heads) or self.general

    def kind_for(self, profile: CameraProfile) -> BoxSource:
        detector = self.used_by(profile)
        untaught = isinstance(detector, PeopleDetector) and not profile.taught
        return BoxSource(self.gives_heads(profile), untaught, detector is self.recorded)

    def gives_heads(self, profile: CameraProfile) -> bool:
        """Returns whether the boxes hold heads. From above, any other detector's hold whole people."""
        detector = self.used_by(profile)
        if detector is self.recorded:
            return getattr(detector, "by_head", False)
        return profile.above and isinstance(detector, PeopleDetector)
