"""What the detector sees moving while it finds none of the wanted classes, to tell the user."""

from collections import Counter
from collections.abc import Mapping

from mot.core.change import moving_ones
from mot.core.records import Array, Detections, Frame
from mot.detection import FilteringDetector

_MOST_CHECKS, _CHECK_SECONDS = 30, 0.8
_LEAST_MOVING, _MIN_SCORE, _LEAST_SIGHTINGS = 0.005, 0.3, 2
_NAMED = 3


class OtherClasses:
    def __init__(self, detector: FilteringDetector, names: Mapping[int, str]) -> None:
        self._detector, self._names = detector, names
        self._seen: Counter[str] = Counter()
        self._checks = self._wanted_seen = 0
        self._due = 0.0

    def observe(self, frame: Frame, moving: Array, found: Detections) -> None:
        """`found` are the wanted classes in this frame, and `moving` its changed cells."""
        if frame.time < self._due or moving.mean() < _LEAST_MOVING or self._checks >= _MOST_CHECKS:
            return
        assert frame.image is not None and frame.size
        self._due, self._checks = frame.time + _CHECK_SECONDS, self._checks + 1
        if (found.scores >= _MIN_SCORE).any():
            self._wanted_seen += 1
        else:
            others = moving_ones(self._detector.detect_all(frame.image), moving, frame.size, heads=False)
            self._seen.update({self._names[number] for number in others.classes[others.scores >= _MIN_SCORE].tolist()})

    def warnings(self) -> list[str]:
        least = max(_LEAST_SIGHTINGS, self._wanted_seen)
        if not (names := [name for name, count in self._seen.most_common(_NAMED) if count >= least]):
            return []
        return [
            f"The detector took what moved for: {', '.join(names)}. Name it in --classes or, if that is a mistake, "
            f"set detector.class_map, as in {{{names[0]}: car}}."
        ]
