"""MDNet's part that is learned while following: a target-or-background classifier and a box regressor."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy.special import expit

from mot.core.geometry import centres, sizes
from mot.core.records import Array
from mot.following.candidates import examples, pool, scattered
from mot.following.framing import moved, weighted_mean

_FIRST = (100, 500, 60)  # positives, negatives and steps
_LATER = (12, 60, 4)
_KEPT_POSITIVES, _KEPT_NEGATIVES = 600, 1200  # the target is remembered for longer than its surroundings
_KEPT_FIRST = 50
_HARD_NEGATIVES = 64
_ANCHOR = 0.3
_RATE, _MOMENTUM, _DECAY = 8.0, 0.7, 1e-3
_REGRESSION_SAMPLES, _RIDGE = 250, 0.3


@dataclass(frozen=True, eq=False)
class Head:
    weights: Array
    centre: Array  # between the first positives and negatives; it stands in for a bias
    positives: Array
    negatives: Array
    regressor: Array
    first_weights: Array
    updates: int = 0

    @classmethod
    def first(cls, features: Array, box: Array) -> Self:
        random = np.random.default_rng(0)
        positives, negatives = (pool(features, boxes) for boxes in examples(box, *_FIRST[:2], random))
        centre = (positives.mean(axis=0) + negatives.mean(axis=0)) / 2
        near = scattered(box, _REGRESSION_SAMPLES, 0.1, 0.12, random, 0.05)
        errors = np.column_stack([(centres(box) - centres(near)) / sizes(near), np.log(sizes(box) / sizes(near))])
        seen = pool(features, near) - centre
        regressor = seen.T @ np.linalg.solve(seen @ seen.T + _RIDGE * np.eye(len(seen)), errors).astype(np.float32)
        untrained = np.zeros_like(centre)
        head = cls(untrained, centre, positives, negatives, regressor, untrained)._trained(_FIRST[2])
        return replace(head, first_weights=head.weights)

    def updated(self, features: Array, box: Array) -> Self:
        random = np.random.default_rng(self.updates + 1)
        on, off = (pool(features, boxes) for boxes in examples(box, *_LATER[:2], random))
        positives = np.concatenate([self.positives[:_KEPT_FIRST], self.positives[_KEPT_FIRST:][-_KEPT_POSITIVES:], on])
        negatives = np.concatenate([self.negatives[-_KEPT_NEGATIVES:], off])
        return replace(self, positives=positives, negatives=negatives, updates=self.updates + 1)._trained(_LATER[2])

    def logits(self, vectors: Array) -> Array:
        return vectors @ self.weights - self.centre @ self.weights

    def anchored(self) -> Self:
        """The classifier to search with. The first frame's is mixed in, so that an occluder is not learned for good."""
        return replace(self, weights=weighted_mean(self.weights, self.first_weights, _ANCHOR))

    def regressed(self, boxes: Array, vectors: Array) -> Array:
        errors = (vectors - self.centre) @ self.regressor
        return moved(boxes, errors[:, :2] * sizes(boxes), np.exp(errors[:, 2:]))

    def _trained(self, steps: int) -> Self:
        """Logistic regression on all positives and on the negatives that score highest."""
        head, velocity = self, np.zeros_like(self.weights)
        for _ in range(steps):
            negative_logits = head.logits(self.negatives)
            hard = np.argsort(negative_logits)[-_HARD_NEGATIVES:]
            pull = expit(-head.logits(self.positives)) / len(self.positives)
            push = expit(negative_logits[hard]) / len(hard)
            slope = pull @ self.positives - push @ self.negatives[hard] - (pull.sum() - push.sum()) * self.centre
            velocity = _MOMENTUM * velocity + _RATE * (slope - _DECAY * head.weights)
            head = replace(head, weights=head.weights + velocity)
        return head
