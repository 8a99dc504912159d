"""One training run, from folders to a weights file and its card."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import torch

from mot.core.files import check_ending, check_outputs, write_whole
from mot.networks.files import sha256_of
from mot.networks.people_weights import load_people_network
from mot.networks.stored import serialise
from mot.training.alexnet import AlexNetTraining
from mot.training.cards import save_with_card
from mot.training.datasets import Footage, find_footage
from mot.training.embedder import EmbedderTraining
from mot.training.follower import FollowerTraining
from mot.training.goturn import GoturnTraining
from mot.training.loop import Recipe, optimise
from mot.training.mdnet import MDNetTraining
from mot.training.people.recipe import OverheadTraining, PeopleTraining
from mot.training.self_labelling import Labeller
from mot.training.smoother import SmootherTraining

Progress = Callable[[Iterable[Any], str, int | None], Iterable[Any]]
_RECIPES: dict[str, Any] = {
    "people": PeopleTraining,
    "heads": OverheadTraining,
    "follower": FollowerTraining,
    "embedder": EmbedderTraining,
    "smoother": SmootherTraining,
    "siamfc-alexnet": AlexNetTraining,
    "goturn": GoturnTraining,
    "mdnet": MDNetTraining,
}
_SAVE_SECONDS = 120.0
_TITLES = {
    "people": "people detector",
    "heads": "people detector for views from above",
    "siamfc-alexnet": "SiamFC AlexNet",
    "goturn": "GOTURN network",
    "mdnet": "shared layers of MDNet",
}


def start_recipe(
    network: str, footage: Sequence[Footage], seed: int, device: str, progress: Progress, start: Path | None = None
) -> Recipe:
    """`start` is a file of the people detector's weights to carry on from."""
    torch.manual_seed(seed)
    carried_on = [load_people_network(start)] if start else []
    return _RECIPES[network](progress(footage, "Reading footage", len(footage)), seed, device, *carried_on)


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
    start: Path | None = None,
) -> dict[str, float]:
    """Train one of the networks. Returns its scores on held-back targets."""
    check_ending(output, [".safetensors"])
    unfinished = output.with_suffix(".unfinished.safetensors")
    check_outputs([output, output.with_suffix(".md")], inputs=[])
    footage, started = find_footage(folders, labeller), time.monotonic()
    origin = "trained from a pretrained trunk" if network in ("people", "heads") else "trained from nothing"
    if start:
        origin = f"carried on from {start.name} (SHA-256 {sha256_of(start)[:12]}), whose terms still apply,"
    recipe = start_recipe(network, footage, seed, device, progress, start)
    steps = steps or recipe.steps
    counter = _saving(progress(range(steps), f"Training the {network}", steps), recipe, unfinished)
    optimise(recipe, recipe.learning_rate, steps, counter)
    history = (
        f"The {_TITLES.get(network, network)}, {origin} for {steps:,} steps with seed {seed}, "
        f"in {(time.monotonic() - started) / 60:.0f} minutes on {device}."
    )
    scores, has_clips = recipe.score(), any(item.kind == "clip" for item in footage)
    save_with_card(output, recipe, history, footage, labeller.name if has_clips else "", scores)
    unfinished.unlink(missing_ok=True)
    return scores


def _saving(steps: Iterable[int], recipe: Recipe, path: Path) -> Iterator[int]:
    """Writes the weights now and then, so that a long training can be tried, or stopped, before it ends."""
    due = time.monotonic() + _SAVE_SECONDS
    for step in steps:
        if time.monotonic() > due:
            write_whole(path, serialise(recipe.network))
            due = time.monotonic() + _SAVE_SECONDS
        yield step
