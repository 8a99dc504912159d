"""A kernelised correlation filter (Henriques and others, 2015), on the small Siamese network's features."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.fft import irfft2, rfft2

from mot.core.crops import cut_crops
from mot.core.geometry import grown
from mot.core.records import Array
from mot.following import SoloTuning
from mot.following.framing import moved, regions, units, weighted_mean
from mot.following.siamfc import STRIDE
from mot.networks.files import sha256_of, weights_file
from mot.networks.runtime import load_network
from mot.networks.sizes import KCF_CELLS, KCF_PIXELS

_CELLS_PER_UNIT = 9.0
_PEAK_WIDTH = 0.125  # units
_KERNEL_WIDTH = 1.2
_RIDGE = 0.1
_SCALES, _SCALE_PENALTIES = (1.0, 1 / 1.04, 1.04), (1.0, 0.99, 0.99)


class KcfFollower:
    """A template is the spectra of the target's features and, as one more channel, of the filter's coefficients."""

    variant = "kcf"  # it has the same weights as siamfc
    solo = SoloTuning(
        relative=True,
        lost_below=0.33,
        found_above=0.6,
        learn_above=0.55,
        momentum=0.7,
        memory=2.0,
        size_rate=0.6,
        looks=2,
    )
    blend = staticmethod(weighted_mean)

    def __init__(self, device: str = "cpu", weights: str | None = None) -> None:
        path = weights_file(weights, "follower")
        self.name, self.sha256 = f"kcf:{weights}" if weights else "kcf", sha256_of(path)
        self._network = load_network("features", path, device)
        window = np.outer(np.hanning(KCF_CELLS), np.hanning(KCF_CELLS))
        self._window = (window / np.linalg.norm(window)).astype(np.float32)
        self._shifts = np.fft.fftfreq(KCF_CELLS, 1 / KCF_CELLS)
        bell = np.exp(-0.5 * (self._shifts / (_PEAK_WIDTH * _CELLS_PER_UNIT)) ** 2)
        self._wanted = rfft2(np.outer(bell, bell).astype(np.float32))

    def templates(self, image: Array, boxes: Array) -> Array:
        spectra = self._spectra(image, boxes)
        coefficients = self._wanted / (_kernel(spectra, spectra) + _RIDGE)
        return np.concatenate([spectra, coefficients[:, None]], axis=1)

    def follow(self, image: Array, templates: Sequence[Any], boxes: Array) -> tuple[Array, Array]:
        known, rows = np.stack(templates), np.arange(len(boxes))
        spectra = (self._spectra(image, grown(boxes, scale)) for scale in _SCALES)
        maps = np.stack([irfft2(known[:, -1] * _kernel(known[:, :-1], seen)) for seen in spectra], axis=1)
        peaks = np.array([[self._peak(response) for response in scales] for scales in maps])
        best = (peaks[..., 2] * _SCALE_PENALTIES).argmax(axis=1)
        peaks, scales = peaks[rows, best], np.array(_SCALES)[best, None]
        return moved(boxes, peaks[:, :2] * scales * units(boxes) / _CELLS_PER_UNIT, scales), peaks[:, 2].clip(0, 1)

    def _spectra(self, image: Array, boxes: Array) -> Array:
        around = regions(boxes, KCF_PIXELS / STRIDE / _CELLS_PER_UNIT)
        features = self._network(cut_crops(image, around, (KCF_PIXELS, KCF_PIXELS)))
        return rfft2(features.reshape(len(boxes), -1, KCF_CELLS, KCF_CELLS) * self._window)

    def _peak(self, response: Array) -> tuple[float, ...]:
        """The shift across and down, and the height, from a parabola through the highest cell on each axis."""
        row, column = np.unravel_index(response.argmax(), response.shape)
        shift, height = [], response[row, column]
        for line, at in ((response[row], column), (response[:, column], row)):
            before, after = line[at - 1], line[(at + 1) % KCF_CELLS]
            offset = (after - before) / max(2 * (2 * line[at] - before - after), 1e-9)
            shift.append(self._shifts[at] + offset)
            height += (after - before) * offset / 4
        return *shift, height


def _kernel(known: Array, seen: Array) -> Array:
    """The spectrum of the Gaussian kernel between `known` and every cyclic shift of `seen`."""
    energy = irfft2((np.abs(known) ** 2 + np.abs(seen) ** 2).sum(axis=1))[:, :1, :1]
    distances = np.maximum(energy - 2 * irfft2((known.conj() * seen).sum(axis=1)), 0)
    return rfft2(np.exp(-distances / _KERNEL_WIDTH**2))
