"""The small SiamFC follower (after Bertinetto and others, 2016): its crops, and decoding its response map."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from scipy.special import expit

from mot.core.crops import cut_crops
from mot.core.records import Array
from mot.following import SoloTuning
from mot.following.framing import moved, regions, unit_mean, units
from mot.networks.files import sha256_of, weights_file
from mot.networks.runtime import Network, load_network
from mot.networks.sizes import SIAMFC, SIAMFC_MAP_CELLS

UNIT_PIXELS = 24
EXEMPLAR_PIXELS, SEARCH_PIXELS, STRIDE = SIAMFC
_MOVE_PENALTY = 0.012  # logits per squared crop pixel from the prediction


def _crops(image: Array, boxes: Array, pixels: int) -> Array:
    # It follows as well without smoothing.
    return cut_crops(image, regions(boxes, pixels / UNIT_PIXELS), (pixels, pixels), smooth=False)


@cache
def cell_offsets() -> Array:
    """The (x, y) of each response cell in crop pixels from the centre, row by row."""
    line = (np.arange(SIAMFC_MAP_CELLS) - SIAMFC_MAP_CELLS // 2) * STRIDE
    return np.stack(np.meshgrid(line, line), axis=-1).reshape(-1, 2).astype(np.float32)


def read_response(response: Array) -> tuple[Array, Array, Array]:
    """The best move in crop pixels, the log change of size, and the score, from maps of (N, cells, 5)."""
    offsets = cell_offsets()
    logits = response[..., 0] - _MOVE_PENALTY * (offsets**2).sum(axis=1)
    best = logits.argmax(axis=1)
    # Cells around the peak all see the target, so their weighted vote is steadier than the peak's alone.
    nearby = np.abs(offsets - offsets[best, None]).max(axis=2) <= STRIDE
    weights = np.exp(response[..., 0] - response[..., 0].max(axis=1, keepdims=True)) * nearby + 1e-20
    weights = (weights / weights.sum(axis=1, keepdims=True))[..., None]
    moves = ((offsets + response[..., 1:3] * STRIDE) * weights).sum(axis=1)
    growth = (response[..., 3:5] * weights).sum(axis=1)
    return moves, growth, expit(response[np.arange(len(best)), best, 0])


class SiamFCFollower:
    """Follows all targets in one batch, at one scale."""

    solo = SoloTuning(anchor=0.3, veto=True, size_rate=0.3, shape_rate=0.1, looks=16)
    blend = staticmethod(unit_mean)

    def __init__(self, device: str = "cpu", weights: str | None = None) -> None:
        path = weights_file(weights, "follower")
        self.name = weights or "siamfc"
        self.sha256 = sha256_of(path)
        self._describe: Network = load_network("exemplar", path, device)
        self._search: Network = load_network("search", path, device)

    def templates(self, image: Array, boxes: Array) -> Array:
        return self._describe(_crops(image, boxes, EXEMPLAR_PIXELS))

    def follow(self, image: Array, templates: Sequence[Any], boxes: Array) -> tuple[Array, Array]:
        crops = _crops(image, boxes, SEARCH_PIXELS)
        moves, growth, scores = read_response(self._search(np.stack(templates), crops))
        return moved(boxes, moves * units(boxes) / UNIT_PIXELS, np.exp(growth)), scores
