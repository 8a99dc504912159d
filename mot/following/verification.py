"""A second opinion on a followed box, from the embedder: the follower finds a thing like the target, not the target."""

import math
from collections.abc import Callable

import numpy as np

from mot.core.records import Array

Embed = Callable[[Array, Array], Array]  # an image and boxes to vectors
_UPRIGHT = 1.8  # a box's height over its width
_KEEP, _ANEW = 0.55, 0.8  # the similarity needed to go on, and to be found again
_MEMORY = 1.5  # seconds
_LONGEST_STEP = 0.2
_FIRST_SHARE = 0.3


class Verifier:
    """The embedder knows people. Without it, or for a box of another shape, every box is recognised."""

    def __init__(self, embed: Embed | None, image: Array, box: Array) -> None:
        upright = box[3] - box[1] >= _UPRIGHT * (box[2] - box[0])
        self._embed, self.similarity = embed if upright else None, 1.0
        self._first = self._recent = self._seen = self._vector(image, box)
        self._time: float | None = None
        self._share = 0.0

    def recognises(self, image: Array, box: Array, time: float, anew: bool) -> bool:
        self._seen, known = self._vector(image, box), _unit(self._recent + _FIRST_SHARE * self._first)
        self.similarity = float(max(self._seen @ known, self._seen @ self._first))
        step, self._time = _LONGEST_STEP if self._time is None else time - self._time, time
        self._share = 1 - math.exp(-min(step, _LONGEST_STEP) / _MEMORY)
        return self.similarity >= (_ANEW if anew else _KEEP)

    def learn(self) -> None:
        """From the box last recognised."""
        self._recent = _unit(self._recent + self._share * (self._seen - self._recent))

    def _vector(self, image: Array, box: Array) -> Array:
        return _unit(np.asarray(self._embed(image, box[None]))[0]) if self._embed else np.ones(1)


def _unit(vector: Array) -> Array:
    return vector / max(float(np.linalg.norm(vector)), 1e-9)
