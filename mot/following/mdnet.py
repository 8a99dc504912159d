"""MDNet (Nam and Han, 2016). As in its real-time variant, all candidates are pooled from one feature map."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy.special import expit

from mot.core.geometry import centres, sizes
from mot.core.records import Array
from mot.following import SoloTuning
from mot.following.candidates import CELLS, CELLS_PER_UNIT, crops, middle_box, pool, scattered
from mot.following.framing import units
from mot.following.online_head import Head
from mot.networks.files import sha256_of, weights_file
from mot.networks.runtime import load_network

_ROUNDS = ((192, 0.5, 0.02), (96, 0.08, 0.05))  # candidates, and their spread in place and size
_BEST = 5
_MOVE_PENALTY = 2.0  # logits per squared unit
_REGRESSION = 0.3  # the share of the regressor's correction that is applied


@dataclass(frozen=True, eq=False)
class _View:
    """One view of a target. A head is trained on it only if it is the first."""

    features: Array
    box: Array

    @cached_property
    def head(self) -> Head:
        return Head.first(self.features, self.box)


class MDNetFollower:
    solo = SoloTuning(
        lost_below=0.1, found_above=0.85, learn_above=0.3, learn_interval=0.06, size_rate=0.6, shape_rate=0.3, looks=1
    )

    def __init__(self, device: str = "cpu", weights: str | None = None) -> None:
        path = weights_file(weights, "mdnet")
        self.name, self.sha256 = weights or "mdnet", sha256_of(path)
        self._network = load_network("mdnet", path, device, large=True)

    def templates(self, image: Array, boxes: Array) -> list[_View]:
        maps = (self._network(crop[None])[0] for crop in crops(image, boxes))
        return list(map(_View, maps, map(middle_box, sizes(boxes))))

    def blend(self, old: _View | Head, new: _View, share: float) -> Head:
        return _head_of(old).updated(new.features, new.box)

    def follow(self, image: Array, templates: Sequence[Any], boxes: Array) -> tuple[Array, Array]:
        views = self.templates(image, boxes)
        rows = np.array([_locate(_head_of(known), view) for known, view in zip(templates, views, strict=True)])
        offsets = (rows[:, :4] - CELLS / 2) * np.tile(units(boxes), 2) / CELLS_PER_UNIT
        return np.tile(centres(boxes), 2) + offsets, expit(rows[:, 4])


def _head_of(template: _View | Head) -> Head:
    return template.head if isinstance(template, _View) else template


def _locate(head: Head, view: _View) -> tuple[float, ...]:
    """The box in cells, and its logit."""
    head, box, random = head.anchored(), view.box, np.random.default_rng(head.updates)
    for count, shift, scale in _ROUNDS:
        candidates = scattered(box, count, shift, scale, random)
        vectors = pool(view.features, candidates)
        logits, moves = head.logits(vectors), (centres(candidates) - CELLS / 2) / CELLS_PER_UNIT
        best = np.argsort(logits - _MOVE_PENALTY * (moves**2).sum(axis=1))[-_BEST:]
        box = candidates[best[-1]]
    box = candidates[best].mean(axis=0)
    box += _REGRESSION * (head.regressed(candidates[best], vectors[best]).mean(axis=0) - box)
    return *box, logits[best].mean()
