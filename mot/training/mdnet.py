"""Pre-training MDNet's shared layers, with a target-or-background branch for each domain: one target in one video."""

from collections.abc import Iterable

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn.functional import softplus

from mot.core.geometry import iou
from mot.core.records import Array
from mot.following import candidates
from mot.following.candidates import GRID, examples, middle_box
from mot.following.online_head import Head
from mot.networks.mdnet import CHANNELS, Backbone, MDNetNetwork
from mot.training.datasets import Footage
from mot.training.loop import half_precision
from mot.training.patches import Identity, collect_identities, hold_back
from mot.training.sampling import Sampler

_SHARES = {"sequence": 0.3, "single": 0.65, "clip": 0.05}
_MAX_DOMAINS, _MAX_VIEWS = 160, 16  # the backbone's features are computed once, and take 0.6 MB a view
_BATCH = 8
_POSITIVES, _NEGATIVES, _HARD_NEGATIVES = 8, 64, 16
_BRANCH_GAIN = 8.0  # a branch is seldom drawn, so it must learn fast


class MDNetTraining:
    steps, learning_rate = 1500, 3e-3

    def __init__(self, footage: Iterable[Footage], seed: int, device: str) -> None:
        self._backbone, self._device = Backbone().to(device).eval(), device
        videos = (item for item in footage if item.kind in _SHARES)
        identities, self._held_back = hold_back(collect_identities(videos, candidates.crops, 0.7, 0.4))
        self._random = np.random.default_rng(seed)
        longest = sorted(identities, key=lambda identity: (identity.kind != "single", -len(identity.patches)))
        self.identities = longest[:_MAX_DOMAINS]
        self._views = [self._describe(identity, _MAX_VIEWS) for identity in self.identities]
        self._sampler = Sampler(self.identities, _SHARES, self._random)
        self.network = MDNetNetwork().to(device)
        self._branches = nn.Parameter(torch.zeros(len(self.identities), GRID**2 * CHANNELS + 1, device=device))
        self.unsaved_parameters = [self._branches]

    def next_loss(self) -> Tensor:
        domains = self._sampler.draw(_BATCH)
        features, boxes = zip(
            *(self._views[d][self._random.integers(len(self._views[d]))] for d in domains), strict=True
        )
        maps, losses = self.network(torch.stack(features).float()).contiguous(), []
        for branch, shared, box in zip(self._branches[domains] * _BRANCH_GAIN, maps, boxes, strict=True):
            weights = candidates.interpolation(np.concatenate(examples(box, _POSITIVES, _NEGATIVES, self._random)))
            logits = candidates.pooled(shared, torch.from_numpy(weights).to(self._device)) @ branch[:-1] + branch[-1]
            hard = logits[_POSITIVES:].topk(_HARD_NEGATIVES).values
            losses.append(softplus(-logits[:_POSITIVES]).mean() + softplus(hard).mean())
        return torch.stack(losses).mean()

    def score(self) -> dict[str, float]:
        random = np.random.default_rng(0)
        overlaps = [overlap for identity in self._held_back[:40] for overlap in self._overlaps(identity, random)]
        return {"mean IoU of the best candidate, for a head trained on the first view alone": float(np.mean(overlaps))}

    def _overlaps(self, identity: Identity, random: Generator) -> Iterable[float]:
        features, boxes = zip(*self._describe(identity, 5), strict=True)
        with torch.inference_mode():
            maps = self.network(torch.stack(features).float()).contiguous().cpu().numpy()
        head = Head.first(maps[0], boxes[0])
        for shared, box in zip(maps[1:], boxes[1:], strict=True):
            drawn = candidates.scattered(box, 512, 0.4, 0.15, random)
            yield iou(drawn, box[None])[head.logits(candidates.pool(shared, drawn)).argmax(), 0]

    def _describe(self, identity: Identity, most: int) -> list[tuple[Tensor, Array]]:
        """The backbone's features and the box, at moments spread over the track."""
        moments = np.unique(np.linspace(0, len(identity.patches) - 1, most).astype(int))
        crops = torch.from_numpy(np.stack([identity.patches[moment] for moment in moments])).to(self._device)
        with torch.no_grad(), half_precision(self._device):
            features = self._backbone(crops).half()
        return list(zip(features, map(middle_box, identity.sizes[moments]), strict=True))
