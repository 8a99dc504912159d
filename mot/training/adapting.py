"""Fitting the follower and the embedder to one camera's unlabelled footage, and checking that it helped."""

import json
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from mot.core.files import check_outputs, write_whole, writing
from mot.core.records import Array
from mot.errors import SourceError
from mot.networks.files import weights_file
from mot.networks.stored import load_weights
from mot.training.cards import save_with_card
from mot.training.datasets import Footage, frames_of
from mot.training.loop import Recipe, optimise
from mot.training.recipes import Progress, start_recipe
from mot.training.self_labelling import Labeller
from mot.video.sources import list_videos, open_source

CONFIG_FILE = "adapted.yaml"
MAX_FRAMES = 250_000
_MAX_BOXES = 60_000  # a sample of the stretches keeps memory within a few gigabytes
_TUNING_STEPS = {"follower": 800, "embedder": 400}
_NEW_STEPS = {"follower": 4000, "embedder": 2000}
_TUNING_RATE = 0.15  # of the recipe's learning rate
_LEAST_GAIN = 0.01


@dataclass(frozen=True)
class Verdict:
    network: str
    measure: str
    shipped: float
    adapted: float
    from_nothing: bool

    @property
    def helped(self) -> bool:
        return self.adapted >= self.shipped + _LEAST_GAIN

    @property
    def adopted(self) -> bool:
        return self.from_nothing or self.helped


def adapt(
    inputs: Sequence[Path],
    folder: Path,
    *,
    from_nothing: bool,
    steps: int | None,
    seed: int,
    labeller: Labeller,
    device: str,
    progress: Progress,
) -> list[Verdict]:
    """Writes both networks, their cards, and settings that name those which are worth using."""
    videos = _videos(inputs)
    outputs = {network: folder / f"{network}.safetensors" for network in _TUNING_STEPS}
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    check_outputs([*outputs.values(), folder / CONFIG_FILE], inputs=[])
    footage = []
    for video, length in videos.items():
        labels = labeller.label(video, progress(frames_of(video), f"Labelling {video.name}", length))
        labels = _sample(labels, _MAX_BOXES // len(videos))
        footage.append(Footage(video.name, "clip", partial(frames_of, video), labels.copy))
    verdicts = []
    for network, output in outputs.items():
        recipe = start_recipe(network, footage, seed, device, progress)
        measure, shipped = _score_shipped(recipe, network, restore=from_nothing)
        count = steps or (_NEW_STEPS if from_nothing else _TUNING_STEPS)[network]
        rate = recipe.learning_rate * (1 if from_nothing else _TUNING_RATE)
        optimise(recipe, rate, count, progress(range(count), f"Training the {network}", count))
        scores = recipe.score()
        origin = "trained from nothing" if from_nothing else "fine-tuned from the shipped one, whose terms still apply,"
        history = f"The {network}, {origin} for {count:,} steps with seed {seed}."
        save_with_card(output, recipe, history, footage, labeller, scores | {f"the shipped one's {measure}": shipped})
        verdicts.append(Verdict(network, measure, shipped, scores[measure], from_nothing))
        del recipe  # before the next one's patches are read
    chosen = [verdict.network for verdict in verdicts if verdict.adopted]
    lines = [f"{network}: {json.dumps(str(outputs[network].resolve()), ensure_ascii=False)}" for network in chosen]
    write_whole(folder / CONFIG_FILE, "\n".join(["version: 1", *lines, ""]).encode())
    return verdicts


def _videos(inputs: Sequence[Path]) -> dict[Path, int | None]:
    """Each video and its length. All are opened now, so that a bad one fails before any work."""
    lengths = {}
    for path in inputs:
        if not (videos := list_videos(path) if path.is_dir() else [path]):
            raise SourceError(f"the folder '{path}' holds no videos")
        for video in videos:
            with closing(open_source(video)) as source:
                lengths[video] = source.length
    if (total := sum(length or 0 for length in lengths.values())) > MAX_FRAMES:
        raise SourceError(
            f"the videos have {total:,} frames, over the limit of {MAX_FRAMES:,}; busy minutes are enough"
        )
    return lengths


def _sample(labels: Array, most: int) -> Array:
    """Whole stretches, drawn at random, of at most that many boxes together."""
    identities, track = np.unique(labels["id"], return_inverse=True)
    rank = np.random.default_rng(0).permutation(len(identities))[track]
    return labels[np.sort(np.argsort(rank, kind="stable")[:most])]


def _score_shipped(recipe: Recipe, network: str, restore: bool) -> tuple[str, float]:
    """The recipe's main measure and the shipped network's score. Its weights stay loaded, unless `restore`."""
    untrained = {name: tensor.clone() for name, tensor in recipe.network.state_dict().items()}
    load_weights(recipe.network.eval(), weights_file(None, network))
    main = next(iter(recipe.score().items()))
    if restore:
        recipe.network.load_state_dict(untrained)
    return main
