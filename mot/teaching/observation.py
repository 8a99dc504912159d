"""One run over the recording: its crossings, and the frames from which a detector would learn most."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from mot.core.geometry import clip, iou
from mot.core.records import Array, Crossing, Step
from mot.core.view import View

PICKS = 10
_WEAK, _SURE = 0.15, 0.6
_SECONDS_APART = 1.5


@dataclass
class Observation:
    crossings: list[Crossing] = field(default_factory=list)
    proposals: dict[int, Array] = field(default_factory=dict)  # boxes in fractions, by the frame's index
    doubts: dict[int, float] = field(default_factory=dict)
    view: View | None = None  # if people have decided it

    def take(self, steps: Iterable[Step]) -> None:
        for step in steps:
            self.crossings += step.crossings
            if (found := step.detections) is not None and step.frame.size:
                untracked = found.select(iou(found.boxes, step.tracks.boxes).max(axis=1, initial=0) < 0.3)
                boxes = np.vstack([step.tracks.boxes, untracked.boxes[untracked.scores >= _SURE]])
                self.proposals[step.frame.index] = clip(boxes, step.frame.size) / np.tile(step.frame.size, 2)
                unsure = ((found.scores >= _WEAK) & (found.scores < _SURE)).sum()
                self.doubts[step.frame.index] = float(unsure + 0.5 * len(step.tracks))

    def picks(self, times: list[float], before: float, mistakes: Iterable[float]) -> list[int]:
        """Those with the most people and the most doubt, or near a crossing that it got wrong, and well apart."""
        indices = np.array([index for index in self.doubts if times[index] < before], int)
        moments, wrong = np.array(times)[indices], np.array(list(mistakes))
        worth = np.array([self.doubts[index] for index in indices]) + 0.01
        worth += 3 * (np.abs(moments[:, None] - wrong).min(axis=1, initial=np.inf) < 0.7)
        chosen, apart = list[int](), min(_SECONDS_APART, before / PICKS / 1.5)
        while len(chosen) < PICKS and worth.max(initial=0) > 0:
            chosen.append(int(indices[best := worth.argmax()]))
            worth *= np.abs(moments - moments[best]) >= apart
        return sorted(chosen)
