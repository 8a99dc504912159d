"""Training the head detector on rendered people, with real ones mixed in."""

import os
from collections.abc import Iterable

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, softplus

from mot.errors import ModelError, first_line
from mot.networks.heads import TRUNK, HeadNetwork
from mot.training.datasets import Footage
from mot.training.head_examples import Example, HeadExamples
from mot.training.loop import half_precision
from mot.training.scenery import collect_cutouts

_BATCH = 16
_BAG_WEIGHT, _BOX_WEIGHT, _MASK_WEIGHT = 2.0, 0.7, 1.0


class HeadTraining:
    steps, learning_rate = 14000, 2e-3

    def __init__(self, footage: Iterable[Footage], seed: int, device: str) -> None:
        self._device, random = device, np.random.default_rng(seed)
        self.network = HeadNetwork()
        self.network.start_from(_pretrained_trunk())
        self.network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._cutouts = collect_cutouts(footage, random)
        self._examples = HeadExamples(self._cutouts, random)
        self.identities = ()

    def next_loss(self) -> Tensor:
        return detection_loss(*run_batch(self.network, self._examples.batch(_BATCH), self._device))

    def score(self) -> dict[str, float]:
        examples, cells = HeadExamples(self._cutouts, np.random.default_rng([0, 1])), []
        with torch.inference_mode():
            for output, batch in (run_batch(self.network, examples.batch(_BATCH), self._device) for _ in range(20)):
                cells.append(torch.stack([output[..., 0] > 0, batch.is_head == 1])[:, batch.is_head.isfinite()])
        found, true = torch.cat(cells, dim=1)
        hits = float((found & true).sum())
        return {
            "precision of head cells, in new rendered scenes": hits / max(int(found.sum()), 1),
            "recall of head cells, in new rendered scenes": hits / int(true.sum()),
        }


def run_batch(network: HeadNetwork, examples: Example, device: str) -> tuple[Tensor, Example]:
    batch = Example(*(torch.from_numpy(part).to(device) for part in examples))
    with half_precision(device):
        return network(batch.image).float(), batch


def detection_loss(output: Tensor, batch: Example) -> Tensor:
    logits, positive, negative = output[..., 0], batch.is_head == 1, batch.is_head == 0
    scores = logits.sigmoid()
    # A focal loss (Lin and others, 2017) of a mild kind, so that scores stay close to probabilities.
    heads = ((1 - scores) * softplus(-logits))[positive].sum() + (scores * softplus(logits))[negative].sum()
    # Multiple-instance learning on real people: the best cell in the top of the box must be a head.
    best = logits.masked_fill(~batch.holds_head, -1e4).amax(dim=(1, 2))[batch.holds_head.flatten(1).any(dim=1)]
    heads = heads + _BAG_WEIGHT * ((1 - best.sigmoid()) * softplus(-best.clamp(min=-3))).sum()
    boxes = ((output[..., 1:5] - batch.box).abs() * output.new_tensor([0.5, 0.5, 1, 1]))[positive].sum()
    known = batch.is_person.isfinite()
    mask = binary_cross_entropy_with_logits(output[..., 5][known], batch.is_person[known]) if known.any() else 0
    return (heads + _BOX_WEIGHT * boxes) / positive.sum().clamp(min=4 * len(output)) + _MASK_WEIGHT * mask


def _pretrained_trunk() -> torch.nn.Module:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")  # the client reads it at import
    import timm

    try:
        return timm.create_model(TRUNK, pretrained=True)
    except Exception as error:  # the client and its HTTP library each have their own types
        raise ModelError(f"training needs timm/{TRUNK} from Hugging Face: {first_line(error)}") from error
