"""Choosing the detector's input size from the sizes of the targets that it finds."""

from bisect import bisect_left
from collections import deque

import numpy as np

from mot.config.settings import DetectorSettings
from mot.core.geometry import sizes
from mot.core.records import Detections
from mot.core.state import ResolutionState
from mot.core.timing import TIME_SLACK

SIZES = (480, 640, 800, 960, 1280, 1600, 1920)
_FIRST_SIZE = 960  # until someone is found
# Enlarging a picture, or going past the first size for less than a crowd, gains little for its cost.
# It is done only to bring targets to this share of their wanted size.
_COSTLY_SHARE = 0.6
_CROWD = 16
_MAX_ENLARGEMENT = 2.0
_SMALL_SHARE = 0.25  # this share of the targets may stay smaller than wanted
_MIN_SCORE = 0.3
_SURVEY_SECONDS, _SURVEY_CALLS = 3.0, 15
_SURVEYS_KEPT = 3
_UNEXPLAINED_SAMPLES, _FEW, _MUCH_SMALLER = 3, 3, 0.6
_FIRST_SEARCH_PAUSE, _LONGEST_SEARCH_PAUSE = 1.0, 8.0


class Resolution:
    """Measures the targets only in surveys: occasional detections at the next larger input size.

    Detections at the present size would miss the targets that are too small for it, and so always confirm it.
    While something moves that no detection explains, it also searches now and then at the largest size.
    """

    def __init__(self, settings: DetectorSettings) -> None:
        self._settings = settings
        self._surveys: deque[list[float]] = deque(maxlen=_SURVEYS_KEPT)  # targets' sizes, in frames' long sides
        self._surveyed_at, self._calls_since = 0.0, 0
        self._surveying = self._searching = False
        self._unexplained, self._search_due, self._search_pause = 0, 0.0, _FIRST_SEARCH_PAUSE

    def choose(self, side: int, zoom: float, time: float) -> int:
        """The long side for the next call, on a part of the frame that is `side` pixels long and 1 / `zoom` of it."""
        if self._settings.size:
            return self._settings.size
        limit = min(self._settings.max_size, side * _MAX_ENLARGEMENT)
        choices = [size for size in SIZES if size <= limit] or [SIZES[0]]
        self._calls_since += 1
        survey_due = time - self._surveyed_at + TIME_SLACK >= _SURVEY_SECONDS and self._calls_since >= _SURVEY_CALLS
        self._surveying = survey_due or not self._surveys
        if survey_due:
            self._surveyed_at, self._calls_since = time, 0
        level = min(bisect_left(choices, self._wanted(side, zoom)) + survey_due, len(choices) - 1)
        self._searching = (
            self._unexplained >= _UNEXPLAINED_SAMPLES and time >= self._search_due and level < len(choices) - 1
        )
        if self._searching:
            self._search_due, self._unexplained = time + self._search_pause, 0
            self._search_pause = min(2 * self._search_pause, _LONGEST_SEARCH_PAUSE)
        return choices[-1 if self._searching else level]

    def observe(self, found: Detections, frame_size: tuple[int, int], unexplained: bool | None) -> None:
        """Take what was found at the size just chosen, and whether something else moved, if that is known."""
        longest = sizes(found.boxes[found.scores >= _MIN_SCORE]).max(axis=1, initial=1) / max(frame_size)
        known = min((min(survey) for survey in self._surveys), default=1)
        if self._searching and len(longest) and longest.min() < _MUCH_SMALLER * known:
            self._surveys.clear()
            self._search_pause = _FIRST_SEARCH_PAUSE
        if len(longest) and (self._surveying or not self._surveys):
            self._surveys.append(longest.tolist())
        if unexplained is not None:
            self._unexplained = self._unexplained + 1 if unexplained and len(longest) < _FEW else 0

    def snapshot(self) -> ResolutionState:
        return ResolutionState(
            surveys=list(self._surveys), surveyed_at=self._surveyed_at, calls_since_survey=self._calls_since
        )

    def restore(self, state: ResolutionState) -> None:
        self._surveys.extend(state.surveys)
        self._surveyed_at, self._calls_since = state.surveyed_at, state.calls_since_survey

    def _wanted(self, frame_side: int, zoom: float) -> float:
        if not self._surveys:
            return _FIRST_SIZE
        seen = [size for survey in self._surveys for size in survey]
        ideal = self._settings.target_pixels / float(np.quantile(seen, _SMALL_SHARE)) / zoom
        ceiling = frame_side if len(seen) >= _CROWD * len(self._surveys) else min(frame_side, _FIRST_SIZE)
        worthwhile = max((size for size in SIZES if size <= ceiling), default=SIZES[0])
        return max(min(ideal, worthwhile), ideal * _COSTLY_SHARE)
