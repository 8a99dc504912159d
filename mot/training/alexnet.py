"""Training the paper's SiamFC with its balanced logistic loss."""

from collections.abc import Iterable

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import softplus

from mot.following.alexnet import EXEMPLAR_PIXELS, STRIDE, square_crops
from mot.networks.alexnet import AlexNetNetwork, correlate
from mot.training.datasets import Footage
from mot.training.loop import half_precision
from mot.training.patches import Identity, collect_identities, hold_back
from mot.training.sampling import ANY_OBJECT, ObjectPairs, Sampler

# Nothing is padded, so a small search crop trains the same network at less than half the cost.
# The other crops of the batch supply the negatives that a large one would hold.
_MAP_CELLS = 7
_SEARCH_PIXELS = EXEMPLAR_PIXELS + (_MAP_CELLS - 1) * STRIDE
_PATCH_PIXELS, _PATCH_ZOOM = 176, 0.75
_BATCH, _RIVALS = 8, 3
_POSITIVE_RADIUS, _NEGATIVE_RADIUS = 10, 17


class AlexNetTraining:
    steps, learning_rate = 3000, 1e-3

    def __init__(self, footage: Iterable[Footage], seed: int, device: str) -> None:
        identities = collect_identities(
            footage, lambda image, boxes: square_crops(image, boxes, _PATCH_PIXELS, 1 / _PATCH_ZOOM), 0.6, 0.3
        )
        self.identities, self._held_back = hold_back(identities)
        self._pairs, self._device = _pairs(self.identities, seed), device
        self.network = AlexNetNetwork().to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        line = (torch.arange(_MAP_CELLS, device=device) - _MAP_CELLS // 2) * float(STRIDE)
        self._cells = torch.stack(torch.meshgrid(line, line, indexing="xy"), dim=2)

    def next_loss(self) -> Tensor:
        templates, features, distance = self._describe(self._pairs)
        logits = correlate(templates, features)
        rivals = torch.cat([correlate(templates, features.roll(turn + 1, 0)) for turn in range(_RIVALS)])
        negative = 0.7 * softplus(logits[distance > _NEGATIVE_RADIUS]).mean() + 0.3 * softplus(rivals).mean()
        return (softplus(-logits[distance <= _POSITIVE_RADIUS]).mean() + negative) / 2

    def score(self) -> dict[str, float]:
        pairs, errors = _pairs(self._held_back, 0), []
        with torch.inference_mode():
            for _ in range(25):
                templates, features, distance = self._describe(pairs)
                peaks = correlate(templates, features).flatten(1).argmax(dim=1, keepdim=True)
                errors.append(distance.flatten(1).gather(1, peaks))
        hits = float((torch.cat(errors) <= _POSITIVE_RADIUS).float().mean())
        return {f"peaks within {_POSITIVE_RADIUS} crop pixels of the target (0.10 by chance)": hits}

    def _describe(self, pairs: ObjectPairs) -> tuple[Tensor, Tensor, Tensor]:
        """Both crops' features, and each response cell's distance from the target."""
        exemplars, searches, targets = (torch.from_numpy(array).to(self._device) for array in pairs.batch(_BATCH))
        with half_precision(self._device):
            templates, features = self.network.describe(exemplars), self.network.describe(searches)
        return templates.float(), features.float(), (self._cells - targets[:, None, None, :2]).norm(dim=3)


def _pairs(identities: list[Identity], seed: int) -> ObjectPairs:
    sampler = Sampler(identities, ANY_OBJECT, np.random.default_rng(seed))
    return ObjectPairs(
        sampler, EXEMPLAR_PIXELS, _SEARCH_PIXELS, _PATCH_ZOOM, mean_gap=1.0, mean_move=8, max_move=20, growth=0.04
    )
