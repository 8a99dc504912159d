"""One training run, from folders to a weights file and its card."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import torch

from mot.networks.stored import serialise
from mot.results.paths import check_ending, check_outputs, write_whole
from mot.training.datasets import Footage, find_footage
from mot.training.embedder import EmbedderTraining
from mot.training.follower import FollowerTraining
from mot.training.loop import optimise
from mot.training.smoother import SmootherTraining

Progress = Callable[[Sequence[Any], str], Iterable[Any]]
_RECIPES: dict[str, Any] = {"follower": FollowerTraining, "embedder": EmbedderTraining, "smoother": SmootherTraining}
_KINDS = {
    "sequence": "Labelled sequences",
    "single": "Single targets",
    "stills": "Photos",
    "clip": "Clips, model-labelled by `{labeller}`",
}


def train(
    network: str,
    folders: Sequence[Path],
    output: Path,
    *,
    steps: int | None,
    seed: int,
    labeller: str,
    device: str,
    progress: Progress,
) -> dict[str, float]:
    """Train one of the networks from nothing. Returns its scores on held-back targets."""
    check_ending(output, [".safetensors"])
    card = output.with_suffix(".md")
    check_outputs([output, card], inputs=[])
    footage = find_footage(folders, labeller, device)
    started = time.monotonic()
    torch.manual_seed(seed)
    training = _RECIPES[network](progress(footage, "Reading footage"), seed, device)
    steps = steps or training.steps
    optimise(training.network, training.next_loss, steps, progress(range(steps), f"Training the {network}"))
    scores = training.score()
    write_whole(output, serialise(training.network))
    lines = [
        f"# {output.name}\n",
        f"The {network}, trained from nothing for {steps:,} steps with seed {seed}, "
        f"in {(time.monotonic() - started) / 60:.0f} minutes on {device}.\n",
        "## Data\n",
        *_data_lines(footage, Counter(identity.kind for identity in training.identities), labeller),
        "\nThe terms of this data apply to these weights.\n",
        "## Score on held-back targets\n",
        *(f"- {name}: {value:.3f}" for name, value in scores.items()),
    ]
    write_whole(card, "\n".join([*lines, ""]).encode())
    return scores


def _data_lines(footage: list[Footage], targets: Counter[str], labeller: str) -> Iterable[str]:
    for kind, title in _KINDS.items():
        if names := [item.name for item in footage if item.kind == kind and targets[kind]]:
            yield f"- {title.format(labeller=labeller)} ({targets[kind]} targets): {', '.join(names)}"
