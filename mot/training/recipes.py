"""One training run, from folders to a weights file and its card."""

import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import torch

from mot.core.files import check_ending, check_outputs
from mot.training.alexnet import AlexNetTraining
from mot.training.cards import save_with_card
from mot.training.datasets import Footage, find_footage
from mot.training.embedder import EmbedderTraining
from mot.training.follower import FollowerTraining
from mot.training.goturn import GoturnTraining
from mot.training.loop import Recipe, optimise
from mot.training.mdnet import MDNetTraining
from mot.training.self_labelling import Labeller
from mot.training.smoother import SmootherTraining

Progress = Callable[[Iterable[Any], str, int | None], Iterable[Any]]
_RECIPES: dict[str, Any] = {
    "follower": FollowerTraining,
    "embedder": EmbedderTraining,
    "smoother": SmootherTraining,
    "siamfc-alexnet": AlexNetTraining,
    "goturn": GoturnTraining,
    "mdnet": MDNetTraining,
}
_TITLES = {"siamfc-alexnet": "SiamFC AlexNet", "goturn": "GOTURN network", "mdnet": "shared layers of MDNet"}


def start_recipe(network: str, footage: Sequence[Footage], seed: int, device: str, progress: Progress) -> Recipe:
    torch.manual_seed(seed)
    return _RECIPES[network](progress(footage, "Reading footage", len(footage)), seed, device)


def train(
    network: str,
    folders: Sequence[Path],
    output: Path,
    *,
    steps: int | None,
    seed: int,
    labeller: Labeller,
    device: str,
    progress: Progress,
) -> dict[str, float]:
    """Train one of the networks from nothing. Returns its scores on held-back targets."""
    check_ending(output, [".safetensors"])
    check_outputs([output, output.with_suffix(".md")], inputs=[])
    footage, started = find_footage(folders, labeller), time.monotonic()
    recipe = start_recipe(network, footage, seed, device, progress)
    steps = steps or recipe.steps
    optimise(recipe, recipe.learning_rate, steps, progress(range(steps), f"Training the {network}", steps))
    history = (
        f"The {_TITLES.get(network, network)}, trained from nothing for {steps:,} steps with seed {seed}, "
        f"in {(time.monotonic() - started) / 60:.0f} minutes on {device}."
    )
    scores = recipe.score()
    save_with_card(output, recipe, history, footage, labeller, scores)
    return scores
