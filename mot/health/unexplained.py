"""Noticing that things move across a line while nothing is tracked there, which means that the counts are too low."""

from collections import deque
from dataclasses import dataclass, field

import cv2
import numpy as np

from mot.config.counting import CountingSettings
from mot.core.geometry import centres, sizes
from mot.core.quality import Grade, Reason, Verdict
from mot.core.records import Array, Step
from mot.counting.places import PlacedLine

_BAND = 0.25  # of the frame's shorter side, on each side of the line
_LEAST_MOVING, _MOST_MOVING = 0.004, 0.6  # shares of the frame; more is a change of light, or of the camera's aim
_LEAST_DEPTH = 0.2  # of the band
_LONGEST_STRIDE = 0.9  # of the band, between two looks; what jumps further is two things, or a moth
_SOLID = np.ones((4, 4), np.uint8)  # in cells; rain, snow and insects leave thinner traces
_TRACKED_SECONDS = 2.0
_RECENT_SECONDS, _RECENT_PASSAGES, _LEAST_PASSAGES = 300.0, 8, 3


@dataclass
class _Traffic:
    """The movement at one line."""

    side: int = 0
    depth: float = 0.0
    began_at: float = 0.0  # when it came to that side
    tracked_at: float = -np.inf
    passages: deque[tuple[float, bool]] = field(default_factory=lambda: deque(maxlen=_RECENT_PASSAGES))


class UnexplainedMotion:
    def __init__(self, settings: CountingSettings) -> None:
        self._traffic = [(line, _Traffic()) for line in settings.lines]

    def observe(self, moving: Array, step: Step) -> None:
        """`moving` is a mask of the cells that have just moved."""
        size, time = step.frame.size, step.frame.time
        if not self._traffic or size is None or np.count_nonzero(moving) > _MOST_MOVING * moving.size:
            return
        solid = cv2.morphologyEx(moving.view(np.uint8), cv2.MORPH_OPEN, _SOLID)[::2, ::2]
        cells = (np.argwhere(solid)[:, ::-1] + 0.5) / solid.shape[::-1]
        boxes, band = step.tracks.boxes, _BAND * min(size)
        reach, middles = band + sizes(boxes).max(axis=1, initial=0) / 2, (centres(boxes) / size).T
        for line, traffic in self._traffic:
            placed = PlacedLine(line, size)
            if (np.abs(placed.depth(*middles)) < reach).any():
                traffic.tracked_at = time
            depths = placed.depth(*cells.T)[placed.spans(*cells.T)] / band
            depths = depths[np.abs(depths) < 1]
            if len(depths) < _LEAST_MOVING * solid.size:
                traffic.side = 0
                continue
            depth, before = float(depths.mean()), traffic.depth
            traffic.side, traffic.depth = traffic.side * (abs(depth - before) < _LONGEST_STRIDE), depth
            if abs(depth) > _LEAST_DEPTH and (side := int(np.sign(depth))) != traffic.side:
                if traffic.side:
                    traffic.passages.append((traffic.began_at, time - traffic.tracked_at < _TRACKED_SECONDS))
                traffic.side, traffic.began_at = side, time

    def verdicts(self, time: float) -> list[Verdict]:
        """One for each line at which most of the recent movement went untracked."""
        found = []
        for _, traffic in self._traffic:
            recent = [passage for passage in traffic.passages if time - passage[0] < _RECENT_SECONDS]
            missed = [began for began, tracked in recent if not tracked]
            if len(missed) >= max(_LEAST_PASSAGES, len(recent) / 2):
                found.append(Verdict(Grade.DOUBTFUL, Reason.UNEXPLAINED, missed[0]))
        return found
