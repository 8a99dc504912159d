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
_LEAST_DEPTH = 0.35  # of the band; a passage runs from this far on one side to as far on the other
_FASTEST = 3.0  # bands a second
_WAVERING = 0.1  # of the band; a walker falls back by no more, and a moth does
_LEAST_STEPS = 3  # of steady progress, which a moth seldom makes by chance
_SOLID = np.ones((4, 4), np.uint8)  # in cells; rain, snow and insects leave thinner traces
_TRACKED_SECONDS = 2.0
_RECENT_SECONDS, _RECENT_PASSAGES, _LEAST_PASSAGES = 300.0, 8, 3


@dataclass
class _Traffic:
    """The movement at one line."""

    side: int = 0
    depth: float = 0.0
    seen_at: float = 0.0
    began_at: float = 0.0  # when it came to that side
    steps: int = 0  # since then
    tracked_at: float = -np.inf
    passages: deque[tuple[float, bool]] = field(default_factory=lambda: deque(maxlen=_RECENT_PASSAGES))

    def follow(self, depth: float, time: float) -> None:
        """Takes where the largest moving thing is, in bands from the line."""
        progress = (self.depth - depth) * self.side
        if progress < -_WAVERING or progress > _FASTEST * (time - self.seen_at):
            self.side = 0
        self.depth, self.seen_at, self.steps = depth, time, self.steps + 1
        if abs(depth) > _LEAST_DEPTH and (side := int(np.sign(depth))) != self.side:
            if self.side and self.steps >= _LEAST_STEPS:
                self.passages.append((self.began_at, time - self.tracked_at < _TRACKED_SECONDS))
            self.side, self.began_at, self.steps = side, time, 0


class UnexplainedMotion:
    def __init__(self, settings: CountingSettings) -> None:
        self._traffic = [(line, _Traffic()) for line in settings.lines]

    @property
    def passages(self) -> list[deque[tuple[float, bool]]]:
        """For each line, when each of the last began, and whether it was tracked."""
        return [traffic.passages for _, traffic in self._traffic]

    def observe(self, moving: Array, step: Step) -> None:
        """`moving` is a mask of the cells that have just moved."""
        size, time = step.frame.size, step.frame.time
        if not self._traffic or size is None or np.count_nonzero(moving) > _MOST_MOVING * moving.size:
            return
        solid = cv2.erode(moving.view(np.uint8), _SOLID)[::2, ::2]
        solid = cv2.dilate(solid, _SOLID[::2, ::2])
        rows, columns = np.nonzero(solid)
        cells = (columns + 0.5) / solid.shape[1], (rows + 0.5) / solid.shape[0]
        blobs = cv2.connectedComponents(solid)[1][rows, columns]
        boxes, band = step.tracks.boxes, _BAND * min(size)
        reach, middles = band + sizes(boxes).max(axis=1, initial=0) / 2, (centres(boxes) / size).T
        for line, traffic in self._traffic:
            placed = PlacedLine(line, size)
            if (np.abs(placed.depth(*middles)) < reach).any():
                traffic.tracked_at = time
            depths = placed.depth(*cells) / band
            near = placed.spans(*cells) & (np.abs(depths) < 1)
            largest = near & (blobs == np.bincount(blobs[near], minlength=1).argmax())
            if largest.sum() >= _LEAST_MOVING * solid.size:
                traffic.follow(float(depths[largest].mean()), time)
            else:
                traffic.side = 0

    def verdicts(self, time: float) -> list[Verdict]:
        """One for each line at which most of the recent movement went untracked."""
        found = []
        for _, traffic in self._traffic:
            recent = [passage for passage in traffic.passages if time - passage[0] < _RECENT_SECONDS]
            missed = [began for began, tracked in recent if not tracked]
            if len(missed) >= max(_LEAST_PASSAGES, len(recent) / 2):
                found.append(Verdict(Grade.DOUBTFUL, Reason.UNEXPLAINED, missed[0]))
        return found
