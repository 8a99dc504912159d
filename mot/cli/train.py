"""mot train"""

from pathlib import Path
from typing import Annotated, Any

import typer

from mot.cli.console import say, with_progress
from mot.cli.options import ClassesOption, DeviceOption, given
from mot.errors import SettingsError

NETWORKS = ("heads", "follower", "embedder", "smoother", "siamfc-alexnet", "goturn", "mdnet")
CAREFUL_LABELLER = {"name": "hf:facebook/detr-resnet-50", "size": 512}


def train(
    what: Annotated[
        list[str], typer.Argument(metavar="NETWORK | VIDEO...", help=f"{', '.join(NETWORKS)}; with --adapt, videos.")
    ],
    data: Annotated[list[Path] | None, typer.Option(help="A folder of footage, searched in depth. Repeatable.")] = None,
    adapt: Annotated[
        bool, typer.Option("--adapt", help="Fit the follower and embedder to these videos, which need no labels.")
    ] = False,
    from_nothing: Annotated[
        bool, typer.Option("--from-nothing", help="With --adapt: do not start from the shipped weights.")
    ] = False,
    output: Annotated[
        Path | None, typer.Option(help="NETWORK.safetensors by default; with --adapt, a folder, 'adapted' by default.")
    ] = None,
    steps: Annotated[int | None, typer.Option(min=1, help="Optimiser steps; by default, the recipe's.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32, help="Seeds the weights and the sampling.")] = 0,
    labeller: Annotated[
        str | None, typer.Option(help="The detector for clips without labels: DETR by default, or with --adapt YOLO.")
    ] = None,
    classes: ClassesOption = None,
    device: DeviceOption = None,
) -> None:
    """Train a network, or adapt to your own footage. It writes the weights and a card."""
    network = what[0].lower().replace("_", "-")
    network = "follower" if network == "siamfc" else network
    if adapt and data:
        raise SettingsError("--adapt takes its videos directly, as in: mot train --adapt door.mp4")
    if not adapt and (len(what) > 1 or network not in NETWORKS):
        raise SettingsError(f"name one network of {', '.join(NETWORKS)}, or give --adapt with videos")
    if not adapt and not data and network != "heads":
        raise SettingsError("give the footage to train on as --data FOLDER")

    from mot.config.loading import load_settings
    from mot.networks.runtime import choose_device
    from mot.training.recipes import train as run_training
    from mot.training.self_labelling import Labeller

    detector = ({} if adapt else CAREFUL_LABELLER) | given(name=labeller, classes=classes)
    settings = load_settings({"detector": detector, **given(device=device)})
    device = choose_device(settings.device)
    common: dict[str, Any] = {"steps": steps, "seed": seed, "device": device, "progress": with_progress}
    common["labeller"] = Labeller(settings.detector, device, every_frame=adapt)
    if adapt:
        _adapt([Path(name).expanduser() for name in what], output or Path("adapted"), from_nothing, common)
        return
    output = output or Path(f"{network}.safetensors")
    for name, value in run_training(network, data or [], output, **common).items():
        say(f"Held back, {name}: {value:.3f}")
    use = {
        "heads": "the setting heads.weights",
        "smoother": "the setting smoother.weights",
        "embedder": f"--embedder {output}",
    }
    say(f"Wrote {output} and {output.with_suffix('.md')}. Use it with {use.get(network, f'--follower {output}')}")


def _adapt(videos: list[Path], folder: Path, from_nothing: bool, common: dict[str, Any]) -> None:
    from mot.training.adapting import CONFIG_FILE, adapt

    verdicts = adapt(videos, folder.expanduser(), from_nothing=from_nothing, **common)
    for verdict in verdicts:
        outcome = "It helped." if verdict.helped else "It did not help."
        figures = f"{verdict.adapted:.3f}, against the shipped one's {verdict.shipped:.3f}"
        say(f"Held back, the {verdict.network}'s {verdict.measure}: {figures}. {outcome}")
    chosen = " and ".join(verdict.network for verdict in verdicts if verdict.adopted)
    if chosen:
        say(f"Wrote {folder}. To use the new {chosen}: mot track --config {folder / CONFIG_FILE}")
    else:
        say(f"Wrote {folder}, but keep the shipped networks: {folder / CONFIG_FILE} names neither new one.")
