"""Training the follower on pairs of views of one target."""

from collections.abc import Iterable

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.functional import softplus

from mot.core.crops import cut_crops
from mot.core.records import Array
from mot.following import siamfc
from mot.following.framing import regions, size_in_units
from mot.following.siamfc import EXEMPLAR_PIXELS, SEARCH_PIXELS, STRIDE, UNIT_PIXELS
from mot.networks.follower import FollowerNetwork
from mot.training.augmentation import blend, silhouette, view
from mot.training.datasets import Footage, with_photo_parts
from mot.training.patches import Identity, collect_identities, hold_back
from mot.training.sampling import Sampler, regression_scores

_PATCH_PIXELS = 116
_PATCH_ZOOM = 1.15  # patch pixels per crop pixel
_BATCH = 96
_SHARES = {"sequence": 0.55, "single": 0.12, "stills": 0.28, "clip": 0.17}
_MEAN_GAP = 0.35  # seconds between the two views
_ABSENT, _OCCLUDED = 0.15, 0.3  # shares of the pairs
_MAX_MOVE = 13.0


class FollowerTraining:
    steps, learning_rate = 9000, 4e-3

    def __init__(self, footage: Iterable[Footage], seed: int, device: str) -> None:
        self.identities, self._held_back = hold_back(collect_identities(map(with_photo_parts, footage), _patches, 0.3))
        self._pairs, self._device = _Pairs(self.identities, np.random.default_rng(seed)), device
        self.network = FollowerNetwork().to(device)
        self._cells = torch.from_numpy(siamfc.cell_offsets()).to(device)

    def next_loss(self) -> Tensor:
        exemplars, searches, targets = (torch.from_numpy(a).to(self._device) for a in self._pairs.batch(_BATCH))
        response = self.network(self.network.describe(exemplars), searches)
        logits, present = response[..., 0], targets[:, 4, None] > 0
        offsets = (targets[:, None, :2] - self._cells) / STRIDE
        distance = offsets.norm(dim=2)
        positive, negative = present & (distance <= 0.9), ~present | (distance > 1.5)
        # Weighting the background by its own score makes the one look-alike count, among 40 easy cells.
        hardness = (logits.detach().masked_fill(~negative, -1e4) * 0.7).softmax(dim=1)
        score_loss = _mean_where(softplus(-logits), positive) + (softplus(logits) * hardness).sum(dim=1).mean()
        box_error = (response[..., 1:3] - offsets).abs() + 4 * (response[..., 3:5] - targets[:, None, 2:4]).abs()
        return score_loss + _mean_where(box_error.sum(dim=2), present & (distance <= 1.3))

    def score(self) -> dict[str, float]:
        exemplars, searches, targets = _Pairs(self._held_back, np.random.default_rng(0)).batch(2000)
        with torch.inference_mode():
            templates = self.network.describe(torch.from_numpy(exemplars).to(self._device))
            response = self.network(templates, torch.from_numpy(searches).to(self._device)).cpu().numpy()
        return regression_scores(np.column_stack(siamfc.read_response(response)), targets, targets[:, 5:])


def _patches(image: Array, boxes: Array) -> Array:
    return cut_crops(image, regions(boxes, _PATCH_PIXELS / _PATCH_ZOOM / UNIT_PIXELS), (_PATCH_PIXELS, _PATCH_PIXELS))


def _mean_where(values: Tensor, mask: Tensor) -> Tensor:
    return (values * mask).sum() / mask.sum().clamp(min=1)


def _box_pixels(size: Array) -> Array:
    """The size of a box in its own crop."""
    return UNIT_PIXELS * size_in_units(size)


def _extent(log_scale: Array, pixels: int) -> Array:
    """The patch pixels that a crop covers when its box is exp(log_scale) times the true one."""
    return pixels * _PATCH_ZOOM * np.exp(0.75 * log_scale + 0.25 * log_scale[::-1])


class _Pairs:
    """Exemplar and search crops, and targets: move (2), log growth (2), presence, and the search box's size (2)."""

    def __init__(self, identities: list[Identity], random: Generator) -> None:
        self._sampler, self._random = Sampler(identities, _SHARES, random), random

    def batch(self, size: int) -> tuple[Array, ...]:
        return self._sampler.batch(size, self._pair)

    def _pair(self, identity: Identity) -> tuple[Array, Array, Array]:
        random = self._random
        first, second = self._two_moments(identity)
        other = self._sampler.someone_else(identity)
        absent = other is not identity and random.random() < _ABSENT
        searched = other.patches[self._two_moments(other)[0]] if absent else identity.patches[second]

        # A detector frames a target a little off; both views share that, so the follower keeps the framing.
        framing_shift, framing_scale = random.normal(0, 0.8, 2), random.normal(0, 0.06, 2)
        move = np.clip(random.normal(0, random.choice((2.5, 7.0)), 2), -_MAX_MOVE, _MAX_MOVE)
        growth = random.normal(0, 0.05) + random.normal(0, (0.08, 0.04))
        extent = _extent(framing_scale - growth, SEARCH_PIXELS)
        exemplar_extent = _extent(framing_scale, EXEMPLAR_PIXELS)
        exemplar = view(identity.patches[first], framing_shift, exemplar_extent, (EXEMPLAR_PIXELS,) * 2)
        search = view(searched, framing_shift - move * extent / SEARCH_PIXELS, extent, (SEARCH_PIXELS,) * 2)

        size = _box_pixels(identity.sizes[second])
        if other is not identity and not absent and random.random() < _OCCLUDED:
            side = random.choice((-1, 1))
            before, after = self._two_moments(other)
            search = self._pass_in_front(search, other, after, move + size * random.normal((0.6 * side, 0.1), 0.2))
            if random.random() < 0.5:  # already in the exemplar, so following the wrong one is tempting
                exemplar = self._pass_in_front(exemplar, other, before, size * random.normal((0.9 * side, 0.1), 0.15))
        exemplar, search, move = self._sampler.varied(exemplar, search, move)
        return exemplar, search, np.array([*move, *growth, not absent, *size], np.float32)

    def _two_moments(self, identity: Identity) -> tuple[int, int]:
        return self._sampler.two_moments(identity, _MEAN_GAP)

    def _pass_in_front(self, crop: Array, other: Identity, moment: int, position: Array) -> Array:
        pixels, nearness = crop.shape[0], 1.1
        step = _PATCH_ZOOM / nearness
        front = view(other.patches[moment], -position * step, np.full(2, pixels * step), (pixels, pixels))
        outline = _box_pixels(other.sizes[moment]) * nearness * (0.8, 1.0)
        return blend(front, crop, silhouette((pixels, pixels), position + pixels / 2, outline))
