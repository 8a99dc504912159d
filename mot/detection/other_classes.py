"""What the detector sees moving while it finds none of the wanted classes, to tell the user."""

from collections import Counter
from collections.abc import Mapping

from mot.core.profile import CameraProfile
from mot.core.records import Array, Detections, Frame
from mot.detection import FilteringDetector
from mot.detection.gateway import DetectorGateway
from mot.scene.cells import in_motion

_MOST_CHECKS = 30
_CHECK_SECONDS = 0.8
_LEAST_MOVING = 0.005  # of the frame


class OtherClasses:
    def __init__(self, gateway: DetectorGateway, names: Mapping[int, str]) -> None:
        self._gateway, self._names = gateway, names
        self._seen: Counter[str] = Counter()
        self._checks = self._wanted_seen = 0
        self._due = 0.0

    def observe(self, frame: Frame, profile: CameraProfile, moving: Array, found: Detections) -> None:
        """`found` are the wanted classes in this frame, and `moving` its moving cells."""
        if frame.time < self._due or self._checks >= _MOST_CHECKS or not moving.sum() > _LEAST_MOVING * moving.size:
            return
        self._due, self._checks = frame.time + _CHECK_SECONDS, self._checks + 1
        confident = self._gateway.settings.tracker.confident_score
        if (found.scores >= confident).any():
            self._wanted_seen += 1
        elif frame.size and isinstance(self._gateway.detectors.used_by(profile), FilteringDetector):
            others = self._gateway.detect_all_classes(frame)
            sure = in_motion(moving, others.boxes, frame.size) & (others.scores >= confident)
            self._seen.update({self._names[number] for number in others.classes[sure].tolist()})

    def warnings(self) -> list[str]:
        least = max(2, self._wanted_seen)
        if not (names := [name for name, count in self._seen.most_common(3) if count >= least]):
            return []
        return [
            f"The detector took what moved for: {', '.join(names)}. Name it in --classes or, if that is a mistake, "
            f"set detector.class_map, as in {{{names[0]}: car}}."
        ]
