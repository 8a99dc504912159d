"""The optimisation loop that all networks share."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

import torch
from torch import Tensor, nn

_WEIGHT_DECAY = 0.05


class Recipe(Protocol):
    """One network's data, loss and score. It is made from footage, a seed and a device."""

    steps: int
    learning_rate: float
    network: Any
    identities: Sequence[Any]

    def next_loss(self) -> Tensor: ...

    def score(self) -> dict[str, float]:
        """On held-back targets."""
        ...


def optimise(recipe: Recipe, learning_rate: float, steps: int, counter: Iterable[int]) -> None:
    """Run AdamW with a one-cycle schedule. `counter` yields once for each step, and may show progress."""
    learned = [*recipe.network.parameters(), *getattr(recipe, "unsaved_parameters", [])]
    optimiser = torch.optim.AdamW(learned, learning_rate, weight_decay=_WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, learning_rate, total_steps=steps + 20, pct_start=0.1)
    recipe.network.train()
    for _ in counter:
        optimiser.zero_grad()
        recipe.next_loss().backward()
        nn.utils.clip_grad_norm_(learned, 5.0)
        optimiser.step()
        schedule.step()
    recipe.network.eval()


def half_precision(device: str) -> torch.autocast:
    """For large networks: bfloat16, on a device that has it."""
    if device.startswith("cuda"):
        return torch.autocast("cuda", torch.bfloat16, enabled=torch.cuda.get_device_capability(device)[0] >= 8)
    return torch.autocast("cpu", torch.bfloat16, enabled=device == "cpu" and torch.cpu._is_avx512_bf16_supported())
