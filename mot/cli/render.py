"""mot render"""

from pathlib import Path
from typing import Annotated

import typer

from mot.cli.console import say, with_progress
from mot.cli.train import CAREFUL_LABELLER


def render(
    output_dir: Annotated[Path, typer.Argument(help="The folder for the sequences.")],
    sequences: Annotated[int, typer.Option(min=1, max=10_000, help="How many, of 64 frames each.")] = 120,
    data: Annotated[list[Path] | None, typer.Option(help="Labelled photos, for scenery and clothes.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32)] = 0,
) -> None:
    """Render labelled sequences of walking people, from the side and from above, for mot train."""
    import numpy as np

    from mot.config.loading import load_settings
    from mot.core.files import writing
    from mot.training.datasets import find_footage
    from mot.training.rendered import render_sequences
    from mot.training.scenery import collect_cutouts
    from mot.training.self_labelling import Labeller

    labeller = Labeller(load_settings({"detector": CAREFUL_LABELLER}).detector, "cpu")
    cutouts = collect_cutouts(find_footage(data or [], labeller), np.random.default_rng(seed))
    with writing(folder := output_dir.expanduser()):
        folder.mkdir(parents=True, exist_ok=True)
    render_sequences(folder, with_progress(range(sequences), "Rendering", sequences, least_logged=20), cutouts, seed)
    say(f"Wrote {sequences} sequences. Train on them with: mot train follower --data {output_dir}")
