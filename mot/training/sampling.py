"""Drawing targets, moments and pairs of views, for every follower's training."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from mot.core.geometry import boxes_around, iou
from mot.core.records import Array
from mot.training.augmentation import random_palette, relight, view
from mot.training.patches import Identity, draw_weights

ANY_OBJECT = {"sequence": 0.25, "single": 0.4, "stills": 0.3, "clip": 0.05}  # shares of the kinds of footage


class Sampler:
    def __init__(self, identities: list[Identity], shares: dict[str, float], random: Generator) -> None:
        self.identities, self.random = identities, random
        self._weights = draw_weights(identities, shares)
        self._neighbours: dict[int, list[Identity]] = {}
        for identity in identities:
            self._neighbours.setdefault(identity.footage, []).append(identity)

    def draw(self, count: int) -> Array:
        return self.random.choice(len(self.identities), count, p=self._weights)

    def batch(self, size: int, sample: Callable[[Identity], tuple[Array, ...]]) -> tuple[Array, ...]:
        samples = (sample(self.identities[index]) for index in self.draw(size))
        return tuple(np.stack(part) for part in zip(*samples, strict=True))

    def two_moments(self, identity: Identity, mean_gap: float) -> tuple[int, int]:
        clear = identity.clear
        first = int(clear[self.random.integers(len(clear))])
        distance = np.abs(identity.times - identity.times[first] - self.random.laplace(0, mean_gap))
        distance[first] += 1.0
        return first, int(distance.argmin())

    def someone_else(self, identity: Identity) -> Identity:
        neighbours = self._neighbours[identity.footage]
        # Two self-labelled tracks of one clip may be the same person.
        pool = neighbours if len(neighbours) > 1 and identity.kind != "clip" else self.identities
        return pool[self.random.integers(len(pool))]

    def varied(self, exemplar: Array, search: Array, move: Array) -> tuple[Array, Array, Array]:
        """The pair in other colours, and half of the time mirrored."""
        if self.random.random() < 0.5:
            exemplar, search, move = exemplar[:, ::-1].copy(), search[:, ::-1].copy(), move * (-1, 1)
        palette = random_palette(self.random)
        return relight(exemplar, palette, 0.5, self.random), relight(search, palette, 0.5, self.random), move


@dataclass(frozen=True)
class ObjectPairs:
    """Pairs of views of any object. Lengths are in crop pixels, and deviations of size are logarithmic."""

    sampler: Sampler
    exemplar_pixels: int
    search_pixels: int
    zoom: float  # patch pixels per crop pixel
    mean_gap: float
    mean_move: float
    max_move: float
    growth: float
    absent: float = 0.0  # the share of pairs

    def batch(self, size: int) -> tuple[Array, ...]:
        """Exemplars, search crops, and rows of move (2), growth (2) and presence."""
        return self.sampler.batch(size, self._pair)

    def _pair(self, identity: Identity) -> tuple[Array, Array, Array]:
        sampler, random = self.sampler, self.sampler.random
        first, second = sampler.two_moments(identity, self.mean_gap)
        other = sampler.someone_else(identity)
        absent = other is not identity and random.random() < self.absent
        searched = other.patches[random.integers(len(other.patches))] if absent else identity.patches[second]
        # Both views share a loose framing, so that no object is learned by heart.
        shift, step = random.normal(0, 0.025 * self.exemplar_pixels, 2), self.zoom * np.exp(random.normal(0, 0.1, 2))
        move = np.clip(random.laplace(0, self.mean_move, 2), -self.max_move, self.max_move)
        growth = random.normal(0, self.growth) + random.normal(0, self.growth / 2, 2)
        exemplar = view(identity.patches[first], shift, step * self.exemplar_pixels, (self.exemplar_pixels,) * 2)
        step = step / np.exp(growth)
        search = view(searched, shift - move * step, step * self.search_pixels, (self.search_pixels,) * 2)
        if random.random() < 0.25:  # lying on its side
            exemplar, search = (np.ascontiguousarray(crop.swapaxes(0, 1)) for crop in (exemplar, search))
            move, growth = move[::-1], growth[::-1]
        exemplar, search, move = sampler.varied(exemplar, search, move)
        return exemplar, search, np.array([*move, *growth, not absent], np.float32)


def regression_scores(answers: Array, targets: Array, size: Array) -> dict[str, float]:
    """Both have rows of move (2), log growth (2) and presence. `size` is that of the box each search starts from."""
    present, scores = targets[:, 4] > 0, answers[:, 4]

    def mean_iou(rows: Array) -> float:
        boxes, truth = (boxes_around(r[:, :2], size * np.exp(r[:, 2:4]))[present] for r in (rows, targets))
        return float(iou(boxes, truth).diagonal().mean())

    return {
        "mean IoU": mean_iou(answers),
        "mean IoU of the box that it starts from": mean_iou(0 * answers),
        "present targets scored above 0.5": float((scores[present] > 0.5).mean()),
        "absent targets scored above 0.5": float((scores[~present] > 0.5).sum() / max((~present).sum(), 1)),
    }
