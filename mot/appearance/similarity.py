"""Comparing and averaging appearance embeddings."""

import numpy as np

from mot.core.records import Array
from mot.core.state import SimilarityState

_PRIOR_STRANGER_SIMILARITY, _PRIOR_PAIRS, _MAX_PAIRS = 0.2, 3.0, 2000.0


def unit_vectors(vectors: Array) -> Array:
    """Rows scaled to length 1. A row that is zero or not finite becomes zeros, which stand for 'unknown'."""
    vectors = np.where(np.isfinite(vectors).all(axis=1, keepdims=True), vectors, 0).astype(np.float32)
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)


def moving_average(embeddings: Array, seen: Array, momentum: Array) -> Array:
    """The exponential moving average of embeddings, as in JDE (Wang and others, 2020)."""
    return unit_vectors(momentum * embeddings + (1 - momentum) * seen)


class Similarity:
    """Cosine similarity, rescaled so that strangers score about 0 with any embedder, in any scene.

    Two detections in one frame are different targets, which gives the strangers' level without labels.
    """

    def __init__(self) -> None:
        self._level, self._pairs = _PRIOR_STRANGER_SIMILARITY, _PRIOR_PAIRS

    def snapshot(self) -> SimilarityState:
        return SimilarityState(stranger_level=self._level, pairs=self._pairs)

    def restore(self, state: SimilarityState) -> None:
        self._level, self._pairs = state.stranger_level, state.pairs

    def observe(self, embeddings: Array) -> None:
        """Update the strangers' level from the embeddings of one frame."""
        count = int(embeddings.any(axis=1).sum())
        if count > 1:
            pairs = count * (count - 1)
            mean = (float(np.square(embeddings.sum(axis=0)).sum()) - count) / pairs
            self._pairs = min(self._pairs + pairs, max(_MAX_PAIRS, pairs))
            self._level += (min(mean, 0.7) - self._level) * pairs / self._pairs

    def between(self, remembered: Array, seen: Array) -> Array:
        """A matrix with a row for each of `remembered`. It is NaN where either embedding is unknown."""
        known = remembered.any(axis=1, keepdims=True) & seen.any(axis=1)
        # einsum stays on this thread; a BLAS product would leave its workers spinning on the detector's cores.
        cosine = np.einsum("ik,jk->ij", remembered, seen)
        return np.where(known, (cosine - self._level) / (1 - self._level), np.nan)
