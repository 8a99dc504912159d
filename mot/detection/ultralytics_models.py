"""Loading and exporting ultralytics checkpoints. This is the only importer of ultralytics.

Run as a module, it is the child process that converts a checkpoint for OpenVINO.
"""

import json
import os
import shutil
import tempfile
from functools import partial
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from mot.errors import ModelError, first_line
from mot.networks.conversion import MODEL_FILE, run_converter, to_openvino
from mot.networks.openvino import import_openvino

DESCRIPTION_FILE = "description.json"


def silence_ultralytics() -> None:
    """Call before its import: no host look-up, no analytics, no pip, and no code run from a checkpoint."""
    os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="false", YOLO_VERBOSE="false")
    os.environ.setdefault("ULTRALYTICS_SAFE_LOAD", "1")


def sample_photos() -> list[Path]:
    """A street and a close-up. They are found without importing ultralytics, which would load torch."""
    folder = Path(str(distribution("ultralytics").locate_file("ultralytics/assets")))
    return [folder / "bus.jpg", folder / "zidane.jpg"]


def load_checkpoint(weights: Path) -> tuple[Any, dict[str, Any]]:
    """A torch module from (N, H, W, 3) BGR bytes to raw predictions, and what is needed to read those."""
    silence_ultralytics()
    import torch
    from ultralytics.nn import tasks

    try:
        with tempfile.TemporaryDirectory() as scratch:
            # ultralytics rewrites some paths, as by dropping an apostrophe, and then looks for the file online.
            network = tasks.load_checkpoint(shutil.copyfile(weights, Path(scratch, "checkpoint.pt")))[0]
    except Exception as error:  # an unpickler can raise anything
        raise ModelError(f"cannot load the detector {weights}: {first_line(error).split(' ', 2)[-1]}") from error
    if network.task not in ("detect", "segment", "pose"):
        raise ModelError(f"{weights} is a model for the task '{network.task}', and finds no upright boxes")
    head = network.model[-1]
    layout = "queries" if type(head).__name__ == "RTDETRDecoder" else "anchors"
    network = network.fuse(verbose=False).eval().requires_grad_(False)
    head.export, head.format = True, "openvino"
    if layout == "anchors":
        head.forward = partial(_raw_cells, head)

    for block in network.modules():
        if hasattr(block, "forward_split"):  # one split converts and quantises better than two slices
            block.forward = block.forward_split

    class OnBytes(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.network = network

        def forward(self, images: torch.Tensor) -> torch.Tensor:
            output = self.network(images.permute(0, 3, 1, 2).float() / 255)
            return output[0] if isinstance(output, tuple | list) else output

    convolutions = [module for module in network.modules() if isinstance(module, torch.nn.Conv2d)]
    if convolutions[0].in_channels != 3:
        raise ModelError(f"{weights} takes {convolutions[0].in_channels} channels; only colour models are supported")
    for layer in convolutions:
        if layer.in_channels == 3:  # each that reads the image now reads BGR, so no frame has to be reordered
            layer.weight.copy_(layer.weight.flip(1))
    trained_size = network.args.get("imgsz", 640)
    description = {
        "names": list(network.names.values()),
        "layout": layout,
        "strides": [int(stride) for stride in network.stride],
        "trained_size": max(trained_size) if isinstance(trained_size, list | tuple) else trained_size,
    }
    return OnBytes().eval(), description


def _raw_cells(head: Any, levels: list[Any], *prompts: Any) -> Any:
    """Returns a row for each cell of each pyramid level: the logits of its box's four sides, then of each class.

    Few cells hold anything, so only those are decoded, later and in full precision.
    """
    import torch

    layers, rows = head.one2one if head.end2end else head.one2many, []
    for level, features in enumerate(levels):
        scores = layers["cls_head"][level](features)
        if prompts:  # a model of open vocabulary
            scores = (layers.get("contrastive_head") or head.cv4)[level](scores, *prompts)
        cells = torch.cat([layers["box_head"][level](features), scores], dim=1)
        rows.append(cells.permute(0, 2, 3, 1).flatten(1, 2))
    return torch.cat(rows, dim=1)


def convert(weights: Path, folder: Path) -> None:
    import torch

    openvino = import_openvino()
    network, description = load_checkpoint(weights)
    side = description["trained_size"] if description["layout"] == "queries" else 640
    example = torch.zeros(1, side, side, 3, dtype=torch.uint8)
    free_axes = () if description["layout"] == "queries" else (1, 2)
    model = to_openvino(network, [example], free_axes, multiple=max(32, *description["strides"]))
    openvino.save_model(model, folder / MODEL_FILE, compress_to_fp16=False)
    (folder / DESCRIPTION_FILE).write_text(json.dumps(description))


if __name__ == "__main__":
    run_converter(convert)
