"""Noticing a cover or a smear over the part of the picture in which the lines and zones lie."""

from collections.abc import Sequence

import cv2
import numpy as np

from mot.core.quality import GOOD, Grade, Reason, Verdict
from mot.core.records import Array
from mot.scene.cells import inside
from mot.scene.clarity import BLOCKS, Clarity

Outlines = Sequence[Sequence[tuple[float, float]]]
_USUALLY = 0.8  # of the looks, in which a block must have been clear
_HIDDEN_SHARE, _LEAST_BLOCKS = 0.4, 4  # of those blocks near the lines
_LONGEST_PASSING = 20.0  # seconds for which someone may stand at the lens
_MEMORY_LOOKS = 300


class Obstruction:
    """`clear_looks` and `looks` count, for each block, the looks in which nothing was in the way."""

    def __init__(self, outlines: Outlines) -> None:
        self.clear_looks: Array = np.zeros(BLOCKS)
        self.looks, self.verdict = 0.0, GOOD
        self.since: float | None = None
        self.place(outlines)

    def place(self, outlines: Outlines) -> None:
        self._near = cv2.dilate(inside(BLOCKS, outlines).view(np.uint8), np.ones((3, 3), np.uint8)) > 0

    def observe(self, clarity: Clarity, time: float) -> None:
        """Takes a look at a picture that is clear as a whole. In dim light, noise hides the detail everywhere."""
        if clarity.dim:
            self.since, self.verdict = None, GOOD
            return
        watched = self._near & (self.clear_looks > _USUALLY * self.looks)
        hidden = watched & ~clarity.clear
        if hidden.sum() < max(_HIDDEN_SHARE * watched.sum(), _LEAST_BLOCKS):
            kept = 1 - 1 / _MEMORY_LOOKS
            self.clear_looks, self.looks = kept * self.clear_looks + clarity.clear, kept * self.looks + 1
            self.since, self.verdict = None, GOOD
            return
        self.since = time if self.since is None else self.since
        if time - self.since >= _LONGEST_PASSING and not self.verdict.reason:
            covered = 2 * (hidden & clarity.flat).sum() >= hidden.sum()
            self.verdict = Verdict(Grade.UNWATCHED, Reason.BLANK if covered else Reason.BLURRED, self.since)

    def people_seen_at(self, points: Array, clarity: Clarity) -> None:
        """Takes fractions of the frame. Where people are tracked on a flat block, it is a new mat and no cover."""
        if self.since is not None:
            columns, rows = (points.clip(0, 0.999) * BLOCKS[::-1]).astype(int).T
            self.clear_looks[rows, columns] *= np.where(clarity.flat[rows, columns], 0.9, 1)
