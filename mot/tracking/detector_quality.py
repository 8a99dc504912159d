"""Reading a detector's quality from its own scores, for tracking on boxes alone."""

from collections.abc import Sequence

import numpy as np

from mot.config.settings import Settings, TrackerSettings
from mot.core.records import Array

_BINS = 100
_LEAST_BOXES, _LEAST_LEVELS, _REMEMBERED = 100, 12, 5000
_COUNTED_FROM, _SURE_FROM, _SURE_SHARE = 0.4, 0.8, 0.5
_STRICT = {"confident_score": 0.68, "start_score": 0.72, "lost_seconds": 1.3, "hidden_seconds": 0.25}


class DetectorQuality:
    """A detector that is sure of most people misses few, and its unsure boxes are mostly false. With no picture to
    check them by, it then gets stricter thresholds and a shorter memory. What the user has set stays.
    """

    def __init__(self, settings: Settings, counts: Sequence[float] = ()) -> None:
        self.counts = np.array(counts, float) if len(counts) == _BINS else np.zeros(_BINS)
        usual, tracker = TrackerSettings(), settings.tracker
        given = tracker.model_fields_set | {key for key in _STRICT if getattr(tracker, key) != getattr(usual, key)}
        free = {key: value for key, value in _STRICT.items() if key not in given}
        strict = settings.tracker.model_copy(update=free if settings.tracker.adaptive else {})
        self._usual, self._strict = settings, settings.model_copy(update={"tracker": strict})

    def observe(self, scores: Array) -> None:
        bins = np.minimum(scores[scores >= _COUNTED_FROM] * _BINS, _BINS - 1).astype(int)
        self.counts = self.counts * (1 - len(bins) / (len(bins) + _REMEMBERED)) + np.bincount(bins, minlength=_BINS)

    def settings(self) -> Settings:
        total, sure = self.counts.sum(), self.counts[int(_SURE_FROM * _BINS) :].sum()
        known = total >= _LEAST_BOXES and np.count_nonzero(self.counts) >= _LEAST_LEVELS
        return self._strict if known and sure >= _SURE_SHARE * total else self._usual
