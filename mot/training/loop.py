"""The optimisation loop that all networks share."""

from collections.abc import Callable, Iterable

import torch
from torch import Tensor, nn

_LEARNING_RATE = 4e-3
_WEIGHT_DECAY = 0.05


def optimise(network: nn.Module, next_loss: Callable[[], Tensor], steps: int, counter: Iterable[int]) -> None:
    """Run AdamW with a one-cycle schedule. `counter` yields once for each step, and may show progress."""
    optimiser = torch.optim.AdamW(network.parameters(), _LEARNING_RATE, weight_decay=_WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _LEARNING_RATE, total_steps=steps + 20, pct_start=0.1)
    network.train()
    for _ in counter:
        optimiser.zero_grad()
        next_loss().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5.0)
        optimiser.step()
        schedule.step()
    network.eval()
