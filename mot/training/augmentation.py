"""Random changes that make a few hundred people stand in for many."""

import cv2
import numpy as np
from numpy.random import Generator

from mot.core.crops import cut_crops
from mot.core.geometry import boxes_around
from mot.core.records import Array


def view(patch: Array, shift: Array, extent: Array, size: tuple[int, int]) -> Array:
    """A crop of `extent` patch pixels, `shift` away from the patch's centre."""
    centre = np.array(patch.shape[1::-1]) / 2 + shift
    return cut_crops(patch, boxes_around(centre, extent)[None], size)[0]


def random_palette(random: Generator) -> Array:
    """A colour matrix that dresses everyone differently: another hue, saturation and brightness."""
    grey = np.full((3, 3), 1 / 3)
    hue = cv2.Rodrigues(np.full(3, random.uniform(-np.pi, np.pi) / np.sqrt(3)))[0]
    saturation = 0.0 if random.random() < 0.04 else np.exp(random.normal(0.1, 0.35))
    palette = hue[random.permutation(3)] @ (grey + saturation * (np.eye(3) - grey))
    return palette * np.exp(random.normal(0, 0.2))


def relight(crop: Array, palette: Array, strength: float, random: Generator) -> Array:
    """The crop in a palette, with the small changes of light and focus that one camera shows over time."""
    gain = np.exp(strength * (random.normal(0, 0.12) + random.normal(0, 0.025, 3)))
    crop = cv2.transform(crop, np.column_stack([palette * gain[:, None], np.full(3, random.normal(0, 5 * strength))]))
    return cv2.GaussianBlur(crop, (3, 3), random.uniform(0.4, 1.0)) if random.random() < 0.2 else crop


def silhouette(size: tuple[int, int], centre: Array, extent: Array) -> Array:
    """A soft mask, 1 inside a rounded box and 0 outside it."""
    across = ((np.arange(size[0], dtype=np.float32) + 0.5 - float(centre[0])) / float(extent[0] / 2)) ** 2
    down = ((np.arange(size[1], dtype=np.float32) + 0.5 - float(centre[1])) / float(extent[1] / 2)) ** 4
    return np.clip((1.15 - across - down[:, None]) * 3, 0, 1)


def blend(front: Array, back: Array, mask: Array) -> Array:
    return cv2.blendLinear(front, back, mask, 1 - mask)


def random_outfit(random: Generator) -> Array:
    """Colour changes for the top and the legs, each a palette and a tint."""
    tints = random.normal(0, 14, (2, 1)) + random.normal(0, 9, (2, 3))
    return np.stack([np.column_stack([random_palette(random), tint]) for tint in tints])


def dressed(patch: Array, outfit: Array, box: Array) -> Array:
    """The patch with the outfit on the person in its middle, whose box has the size `box`."""
    size = patch.shape[1], patch.shape[0]
    for colours, (down, height) in zip(outfit, ((-0.14, 0.45), (0.27, 0.5)), strict=True):
        mask = silhouette(size, np.array(size) / 2 + (0, down * box[1]), box * (0.85, height))
        patch = blend(cv2.transform(patch, colours), patch, mask)
    return patch
