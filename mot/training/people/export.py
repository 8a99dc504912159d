"""Quantising the people detector to int8 for OpenVINO. It runs as a child process, and makes the shipped model too."""

from pathlib import Path

import numpy as np

from mot.detection.quantisation import calibration_pictures, quantised
from mot.networks.conversion import MODEL_FILE, run_converter, to_openvino
from mot.networks.openvino import import_openvino
from mot.networks.parts import load_part
from mot.networks.people_format import CHANNELS
from mot.networks.people_runtime import packed
from mot.scene.planes import planes_of
from mot.training.people.scenes import Scenes

_RENDERED_SCENES = 96


def export(weights: Path, folder: Path, name: str = MODEL_FILE) -> None:
    """The ranges are measured on rendered scenes and on the photos that come with ultralytics."""
    openvino, scenes = import_openvino(), Scenes((), seed=0)
    inputs = [planes_of(*map(np.ascontiguousarray, np.dsplit(scenes[n].pictures, 3))) for n in range(_RENDERED_SCENES)]
    inputs += [
        planes_of(photo, np.roll(photo, 2, axis=1), np.roll(photo, 40, axis=0)) for (photo,) in calibration_pictures()
    ]
    model = to_openvino(*load_part("people", weights), free_axes=(2, 3))
    model = quantised(model, list(map(packed, inputs)), box_channels=CHANNELS)
    openvino.save_model(model, folder / name, compress_to_fp16=False)


if __name__ == "__main__":
    run_converter(export)
