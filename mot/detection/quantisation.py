"""The child process that quantises a detector to int8 with NNCF, after training and with no download."""

import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from mot.core.records import Array
from mot.detection.ultralytics_models import DESCRIPTION_FILE, sample_photos
from mot.networks.conversion import MODEL_FILE, converted, run_converter
from mot.networks.openvino import import_openvino, read_model

_PICTURES, _SIDE = 48, 320
_FLOAT_LAYERS = ["Sigmoid", "MatMul"]  # at a free input size, attention is five times slower in int8


def calibration_pictures() -> Iterator[Array]:
    """The photos that come with ultralytics, tiled at many scales and exposures. Only their ranges matter."""
    random, photos = np.random.default_rng(0), [cv2.imread(str(path)) for path in sample_photos()]
    for number in range(_PICTURES):
        zoom, photo = np.exp(random.uniform(-2.3, -0.3)), photos[number % len(photos)]
        assert photo is not None
        small = cv2.resize(photo, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
        tiled = np.pad(small, ((0, 2 * _SIDE), (0, 2 * _SIDE), (0, 0)), "wrap")
        y, x = random.integers(0, np.array(tiled.shape[:2]) - _SIDE)
        yield cv2.convertScaleAbs(tiled[y : y + _SIDE, x : x + _SIDE], alpha=random.uniform(0.5, 1.3))[None]


def quantised(model: Any, inputs: list[Array], exempt: Sequence[str] = (), box_channels: int = 1) -> Any:
    """Returns the model in int8, apart from its final scores and the layers whose names match `exempt`.

    Nothing is rounded from the convolution with `box_channels` outputs on, as that would double the error of every
    box. In YOLO, it is the one that takes the mean of each side's distribution.
    """
    boxes = [
        layer
        for layer in model.get_ops()
        if layer.get_type_name() == "Convolution" and layer.get_output_partial_shape(0)[1] == box_channels
    ]
    for layer in boxes:  # the list grows, to all that follows
        boxes += [port.get_node() for port in layer.output(0).get_target_inputs()]
    names = sorted({layer.get_friendly_name() for layer in boxes})
    import_openvino()  # first, so that NNCF finds no telemetry either
    import nncf

    return nncf.quantize(
        model,
        nncf.Dataset(inputs),
        subset_size=len(inputs),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.IgnoredScope(names=names, patterns=list(exempt), types=_FLOAT_LAYERS, validate=False),
    )


def quantise(weights: Path, folder: Path) -> None:
    original = converted("mot.detection.ultralytics_models", weights)
    model = quantised(read_model(original / MODEL_FILE), list(calibration_pictures()))
    import_openvino().save_model(model, folder / MODEL_FILE, compress_to_fp16=False)
    shutil.copy(original / DESCRIPTION_FILE, folder)


if __name__ == "__main__":
    run_converter(quantise)
