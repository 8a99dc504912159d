"""Loading the people detector to run: the shipped one in int8 as it comes, and any other after a conversion."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from mot.core.records import Array
from mot.networks.conversion import MODEL_FILE, converted
from mot.networks.files import SHIPPED
from mot.networks.openvino import compile_for_frames, warm_up
from mot.networks.people_format import INPUT_MULTIPLE, PLANE_MEANS
from mot.networks.runtime import Network, TorchNetwork

SHIPPED_WEIGHTS, SHIPPED_INT8 = SHIPPED / "people.safetensors", SHIPPED / "people-int8.xml"
_PADDING = np.round(PLANE_MEANS).astype(np.uint8)[:, None]


def packed(planes: Sequence[Array]) -> Array:
    """Returns a batch of one input. It is padded to whole multiples below and on the right.

    A first row and column of each plane's mean stand for the first layer's own padding.
    """
    height, width = planes[0].shape
    batch = np.empty((1, len(planes), *(1 + side + -side % INPUT_MULTIPLE for side in (height, width))), np.uint8)
    batch[0, :, 0] = batch[0, :, :, 0] = _PADDING
    for target, plane in zip(batch[0, :, 1:, 1:], planes, strict=True):
        cv2.copyMakeBorder(plane, 0, len(target) - height, 0, target.shape[1] - width, cv2.BORDER_REPLICATE, target)
    return batch


def upside_down(batch: Array) -> Array:
    """Returns a packed input turned as a whole, with its padding."""
    turned = batch.copy()
    for plane in turned[0, :, 1:, 1:]:
        cv2.flip(plane, -1, plane)
    return turned


def load_people(weights: Path, device: str, precision: str, threads: int | None, callers: int) -> Network:
    """Returns a function from `packed` planes to a batch of their cells, which that many threads may call at once."""
    if device != "cpu":
        from mot.networks.parts import load_part

        return TorchNetwork(load_part("people", weights)[0], device)
    if weights == SHIPPED_WEIGHTS and precision in ("auto", "int8"):
        model = SHIPPED_INT8
    elif precision == "int8":
        model = converted("mot.training.people.export", weights) / MODEL_FILE
    else:
        model = converted("mot.networks.convert_part", weights, "people") / MODEL_FILE
    warm_up()
    return compile_for_frames(model, threads, callers, precision == "float32")
