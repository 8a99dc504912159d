"""mot train"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from mot.cli.console import say, with_progress


class NetworkName(StrEnum):
    FOLLOWER = "follower"
    EMBEDDER = "embedder"
    SMOOTHER = "smoother"


def train(
    network: Annotated[NetworkName, typer.Argument(case_sensitive=False, help="The network to train.")],
    data: Annotated[list[Path], typer.Option(help="A folder of footage, searched in depth. Repeatable.")],
    output: Annotated[Path | None, typer.Option(help="The weights to write; NETWORK.safetensors by default.")] = None,
    steps: Annotated[int | None, typer.Option(min=1, help="Optimiser steps; by default, the shipped recipe's.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32, help="Seeds the weights and the sampling.")] = 0,
    labeller: Annotated[
        str, typer.Option(help="The detector for clips without labels.")
    ] = "hf:facebook/detr-resnet-50",
    device: Annotated[str, typer.Option(help="auto, cpu, cuda or mps.")] = "auto",
) -> None:
    """Train a network from nothing, and write its weights and a card."""
    from mot.networks.runtime import choose_device
    from mot.training.run import train as run_training

    output = output or Path(f"{network}.safetensors")
    scores = run_training(
        network.value,
        data,
        output,
        steps=steps,
        seed=seed,
        labeller=labeller,
        device=choose_device(device),
        progress=lambda items, label: with_progress(items, label, len(items)),
    )
    for name, value in scores.items():
        say(f"Held back, {name}: {value:.3f}")
    use = "the setting smoother.weights" if network == NetworkName.SMOOTHER else f"mot track --{network} {output}"
    say(f"Wrote {output} and {output.with_suffix('.md')}. Use it with {use}")
