"""Training GOTURN on pairs of nearby frames, with Laplace-distributed moves."""

from collections.abc import Iterable

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from mot.core.crops import cut_crops
from mot.core.geometry import grown
from mot.core.records import Array
from mot.following.goturn import CONTEXT
from mot.networks.goturn import GoturnNetwork
from mot.networks.sizes import GOTURN_PIXELS
from mot.training.datasets import Footage, with_photo_parts
from mot.training.patches import Identity, collect_identities, hold_back
from mot.training.sampling import ANY_OBJECT, ObjectPairs, Sampler, regression_scores

_BOX_PIXELS = GOTURN_PIXELS / CONTEXT
_PATCH_PIXELS = 112
_BATCH = 64


class GoturnTraining:
    steps, learning_rate = 5000, 4e-3

    def __init__(self, footage: Iterable[Footage], seed: int, device: str) -> None:
        self.identities, self._held_back = hold_back(collect_identities(map(with_photo_parts, footage), _patches, 0.5))
        self._pairs, self._device = _pairs(self.identities, seed), device
        self.network = GoturnNetwork().to(device)

    def next_loss(self) -> Tensor:
        answers, targets = self._answer(self._pairs, _BATCH)
        present = targets[:, 4]
        box_error = ((answers - targets)[:, :4].abs().sum(dim=1) * present).mean()
        return 4 * box_error + binary_cross_entropy_with_logits(answers[:, 4], present)

    def score(self) -> dict[str, float]:
        with torch.inference_mode():
            answers, targets = self._answer(_pairs(self._held_back, 0), 1000)
            answers[:, 4] = answers[:, 4].sigmoid()
        return regression_scores(answers.cpu().numpy(), targets.cpu().numpy(), np.ones(2))

    def _answer(self, pairs: ObjectPairs, count: int) -> tuple[Tensor, Tensor]:
        previous, current, targets = (torch.from_numpy(array).to(self._device) for array in pairs.batch(count))
        targets[:, :2] /= _BOX_PIXELS
        return self.network(self.network.describe(previous), current), targets


def _patches(image: Array, boxes: Array) -> Array:
    return cut_crops(image, grown(boxes, _PATCH_PIXELS / _BOX_PIXELS), (_PATCH_PIXELS, _PATCH_PIXELS))


def _pairs(identities: list[Identity], seed: int) -> ObjectPairs:
    sampler = Sampler(identities, ANY_OBJECT, np.random.default_rng(seed))
    return ObjectPairs(
        sampler, GOTURN_PIXELS, GOTURN_PIXELS, 1.0, mean_gap=0.3, mean_move=5, max_move=20, growth=0.07, absent=0.15
    )
