"""Cutting fixed-size crops for the networks."""

from collections.abc import Sequence

import cv2
import numpy as np

from mot.core.geometry import sizes
from mot.core.records import Array

_WARP_FLAGS = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
_ALIASING_STEP = 2.5  # source pixels per crop pixel, above which four samples are averaged for each


def cut_crops(
    image: Array, regions: Array, size: tuple[int, int], smooth: bool = True, fill: Sequence[float] | None = None
) -> Array:
    """Each region resampled to `size` (width, height). Past the image's edge lies `fill`, or the edge pixels repeat.

    `smooth` lessens aliasing in large regions, at up to four times the cost.
    """
    width, height = size
    border = (cv2.BORDER_REPLICATE, (0.0,)) if fill is None else (cv2.BORDER_CONSTANT, fill)
    crops = np.empty((len(regions), height, width, 3), np.uint8)
    steps = sizes(regions) / size
    oversampled = smooth & (steps.max(axis=1, initial=0) > _ALIASING_STEP)
    steps[oversampled] /= 2
    warps = np.zeros((len(regions), 2, 3))
    warps[:, 0, 0], warps[:, 1, 1] = steps.T
    warps[:, :, 2] = regions[:, :2] + steps / 2 - 0.5  # OpenCV puts whole coordinates at pixel centres
    for crop, warp, twice in zip(crops, warps, oversampled, strict=True):
        if twice:
            large = cv2.warpAffine(image, warp, (2 * width, 2 * height), None, _WARP_FLAGS, *border)
            cv2.resize(large, size, crop, interpolation=cv2.INTER_AREA)
        else:
            cv2.warpAffine(image, warp, size, crop, _WARP_FLAGS, *border)
    return crops
