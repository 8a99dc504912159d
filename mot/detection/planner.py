"""Choosing what the detector is shown of each frame, from occasional surveys of all of it."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from mot.config.settings import DetectorSettings
from mot.core.geometry import feet_hidden, grown, intersections, sizes
from mot.core.records import Array, Detections
from mot.core.state import PlannerState
from mot.detection.perspective import first_layout, plan_layout, size_by_row, survey_layout, with_hidden_legs
from mot.detection.tiles import Layout, Tile

_MIN_SCORE = 0.3
_FIRST_PAUSE, _LONGEST_PAUSE, _LONGEST_SEARCH_PAUSE = 1.5, 12.0, 8.0  # seconds
_CALLS_BETWEEN = 6
_SURVEYS_KEPT, _BOXES_KEPT = 6, 80
_UNEXPLAINED_SAMPLES, _FEW, _MUCH_SMALLER = 3, 3, 0.6
_APPROACH = 1.3  # in people's heights: they are tracked for this far before they reach a line
_GRID = 16
_LEAST_WHOLE = 10


class Planner:
    """Only surveys, at the largest size, are learned from: any other layout would miss those too small for it, and so
    confirm itself. While something moves that no detection explains, they come sooner.
    """

    def __init__(self, settings: DetectorSettings) -> None:
        self._settings = settings
        self._surveys: deque[Array] = deque(maxlen=_SURVEYS_KEPT)  # boxes, in fractions of the frame
        self._surveyed_at: float | None = None
        self._pause, self._search_pause, self._calls_since, self._unexplained = _FIRST_PAUSE, 1.0, 0, 0
        self._surveying = False
        self._perspective: tuple[float, float] | None = None  # in fractions of the frame's height
        self._planned: tuple[object, Layout] | None = None

    def choose(self, region: Array, frame_size: tuple[int, int], time: float, focus: Array | None) -> Layout:
        """`region` is the box in which anything happens. With a `focus`, only those on their way to that box matter."""
        if self._settings.size:
            return Layout(Tile(tuple(region.tolist()), self._settings.size / sizes(region).max()))
        self._surveying, self._calls_since = self._survey_due(time), self._calls_since + 1
        if self._surveying:
            self._surveyed_at, self._calls_since, self._unexplained = time, 0, 0
            return survey_layout(region, self._settings)
        if not self._surveys:
            return first_layout(region, self._settings)
        inputs = region.tolist(), frame_size, focus is not None and focus.tolist()
        if self._planned is None or self._planned[0] != inputs:
            self._planned = inputs, self._plan(region, frame_size, focus)
        return self._planned[1]

    def observe(self, found: Detections, frame_size: tuple[int, int], unexplained: bool | None) -> None:
        """Take what was found in the layout just chosen, and whether something else moved, if that is known."""
        sure = found.boxes[found.scores >= _MIN_SCORE][:_BOXES_KEPT] / np.tile(frame_size, 2)
        if len(sure) and (self._surveying or not self._surveys):
            known = min((sizes(survey)[:, 1].min() for survey in self._surveys), default=0)
            if len(sure) < _FEW and sizes(sure)[:, 1].min() < _MUCH_SMALLER * known:  # the rest would outvote them
                self._surveys.clear()
            if not self._surveys:
                self._pause, self._search_pause = _FIRST_PAUSE, 1.0
            self._surveys.append(sure)
            self._planned, self._perspective = None, _perspective_of(self._surveys)
        if unexplained is not None:
            self._unexplained = self._unexplained + 1 if unexplained and len(sure) < _FEW else 0

    def completed(self, found: Detections, frame_size: tuple[int, int]) -> Detections:
        """With the legs that others hide, once enough whole people have shown the perspective."""
        if self._perspective is None or len(found) < 2 or found.classes.min() != found.classes.max():
            return found
        slope, offset = self._perspective
        return replace(found, boxes=with_hidden_legs(found.boxes, slope, offset * frame_size[1]))

    def snapshot(self) -> PlannerState:
        return PlannerState(
            surveys=[survey.tolist() for survey in self._surveys],
            surveyed_at=self._surveyed_at,
            calls_since_survey=self._calls_since,
            pause=self._pause,
        )

    def restore(self, state: PlannerState) -> None:
        self._surveys.extend(map(np.array, state.surveys))
        self._perspective = _perspective_of(self._surveys)
        self._surveyed_at, self._calls_since, self._pause = state.surveyed_at, state.calls_since_survey, state.pause

    def _survey_due(self, time: float) -> bool:
        if self._surveyed_at is None:
            return True
        waited = time - self._surveyed_at
        if self._unexplained >= _UNEXPLAINED_SAMPLES and waited >= self._search_pause:
            self._search_pause = min(2 * self._search_pause, _LONGEST_SEARCH_PAUSE)
            return True
        if due := waited >= self._pause and self._calls_since >= _CALLS_BETWEEN:
            self._pause = min(2 * self._pause, _LONGEST_PAUSE)
        return due

    def _plan(self, region: Array, frame_size: tuple[int, int], focus: Array | None) -> Layout:
        seen = np.concatenate(self._surveys) * np.tile(frame_size, 2)
        if focus is not None:
            reaches = grown(seen, sizes(seen).max(axis=1, keepdims=True) / np.maximum(sizes(seen), 1) * (2, 1.6))
            if (near := intersections(reaches, focus[None] + (-1, -1, 1, 1))[:, 0] > 0).sum() >= _FEW:
                seen = seen[near]
                region = _approaches(region, focus, float(np.quantile(sizes(seen).max(axis=1), 0.9)), frame_size)
        return plan_layout(region, seen, len(seen) / len(self._surveys), self._settings)


def _perspective_of(surveys: Iterable[Array]) -> tuple[float, float] | None:
    whole = [boxes[(feet_hidden(boxes * 1000) == 0) & (boxes[:, 3] < 0.99) & (boxes[:, 1] > 0.01)] for boxes in surveys]
    seen = np.concatenate([np.empty((0, 4)), *whole]) * (0, 1, 0, 1)  # heights alone
    return size_by_row(seen) if len(seen) >= _LEAST_WHOLE else None


def _approaches(region: Array, focus: Array, height: float, frame_size: tuple[int, int]) -> Array:
    """The part of the region within a few steps of the focus, with room for heads above it."""
    cell = np.tile(frame_size, 2) / _GRID
    around = (focus + height * np.array([-_APPROACH, -_APPROACH - 0.3, _APPROACH, _APPROACH / 2])) / cell
    snapped = np.concatenate([np.floor(around[:2]), np.ceil(around[2:])]) * cell
    within = snapped.clip(np.tile(region[:2], 2), np.tile(region[2:], 2)).astype(int)
    return within if sizes(within).min() > 0 else region
