"""mot train"""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mot.cli.console import say, with_progress
from mot.cli.options import ClassesOption, DeviceOption, given, local_files
from mot.errors import SettingsError

if TYPE_CHECKING:
    from mot.training.adapting import Adaptation

NETWORKS = ("people", "heads", "follower", "embedder", "smoother", "siamfc-alexnet", "goturn", "mdnet")
CAREFUL_LABELLER = {"name": "hf:facebook/detr-resnet-50", "size": 512}


def train(
    what: Annotated[
        list[str], typer.Argument(metavar="NETWORK | VIDEO...", help=f"{', '.join(NETWORKS)}; with --adapt, videos.")
    ],
    data: Annotated[list[Path] | None, typer.Option(help="A folder of footage, searched in depth. Repeatable.")] = None,
    adapt: Annotated[bool, typer.Option("--adapt", help="Fit the networks to these videos of one camera.")] = False,
    labels: Annotated[
        Path | None, typer.Option(help="With --adapt: a few labelled frames, as MOTChallenge, YOLO, COCO or CVAT.")
    ] = None,
    from_nothing: Annotated[
        bool, typer.Option("--from-nothing", help="With --adapt: do not start from the shipped weights.")
    ] = False,
    start: Annotated[
        str | None, typer.Option(help="For people and heads: weights to carry on from, as a file or 'shipped'.")
    ] = None,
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
    if labels and not (adapt and len(what) == 1):
        raise SettingsError("--labels go with --adapt and one video, as in: mot train --adapt door.mp4 --labels gt.txt")
    if not adapt and (len(what) > 1 or network not in NETWORKS):
        raise SettingsError(f"name one network of {', '.join(NETWORKS)}, or give --adapt with videos")
    detector_itself = not adapt and network in ("people", "heads")
    if start and not detector_itself:
        raise SettingsError("--start goes with people or heads, as in: mot train people --start shipped")
    if not adapt and not data and not detector_itself:
        raise SettingsError("give the footage to train on as --data FOLDER")

    from mot.config.loading import load_settings
    from mot.networks.files import weights_file
    from mot.networks.runtime import choose_device
    from mot.training.recipes import train as run_training
    from mot.training.self_labelling import Labeller

    detector = ({} if adapt else CAREFUL_LABELLER) | given(name=labeller, classes=classes)
    settings = load_settings({"detector": detector, **given(device=device)})
    device = choose_device(settings.device)
    if adapt:
        from mot.training.adapting import Adaptation, prepare_folder

        prepare_folder(folder := (output or Path("adapted")).expanduser())
        with tempfile.TemporaryDirectory() as scratch:
            adaptation = Adaptation(Path(scratch), settings, device, with_progress, steps, seed)
            _adapt(adaptation, local_files(what), labels, from_nothing, folder)
        return
    common: dict[str, Any] = {"steps": steps, "seed": seed, "device": device, "progress": with_progress}
    common["labeller"] = Labeller(settings.detector, device)
    if start:
        common["start"] = weights_file(None if start.lower() == "shipped" else start, "people")
    output = output or Path(f"{network}.safetensors")
    for name, value in run_training(network, data or [], output, **common).items():
        say(f"Held back, {name}: {value:.3f}")
    use = {
        "people": f"--detector {output}",
        "heads": "the setting heads.weights",
        "smoother": "the setting smoother.weights",
        "embedder": f"--embedder {output}",
    }
    say(f"Wrote {output} and {output.with_suffix('.md')}. Use it with {use.get(network, f'--follower {output}')}")


def _adapt(adaptation: "Adaptation", videos: list[Path], labels: Path | None, from_nothing: bool, folder: Path) -> None:
    from mot.training.datasets import frames_of
    from mot.training.label_files import read_labels

    if labels:
        size, wanted = next(frames_of(videos[0])).size, adaptation.settings.detector.classes
        assert size
        verdicts = [
            adaptation.from_labels(videos[0], *read_labels(labels.expanduser(), size, (wanted and wanted[0]) or None))
        ]
    else:
        verdicts = adaptation.unaided(videos, from_nothing)
    config = adaptation.publish(verdicts, folder)
    for verdict in verdicts:
        say(
            f"The {verdict.network}: {verdict.finding}. {'It is adopted.' if verdict.adopted else 'It is not adopted.'}"
        )
    if any(verdict.adopted for verdict in verdicts):
        say(f"Wrote {folder}. To use it: mot track --config {config}")
    else:
        say(f"Nothing new passed the check, so {config} names nothing new.")
