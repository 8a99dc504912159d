"""Patterns for cloth and hair, and pictures for the floor: drawn at random, or cut from photos."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from mot.core.records import Array

SIDE = 64
_DRAWN, _MOST_FROM_PHOTOS = 150, 900


def smooth_noise(size: tuple[int, int], cell: float, random: Generator, channels: int = 1) -> Array:
    """Noise of about unit deviation, with features of `cell` pixels."""
    coarse = random.standard_normal((int(size[1] / cell) + 2, int(size[0] / cell) + 2, channels), np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)


def random_colour(random: Generator) -> Array:
    """A reflectance. Most clothes and floors are dark, grey or white."""
    level = np.exp(random.uniform(*((-4.2, -2.5), (-2.5, -1), (-0.9, -0.05))[random.choice(3, p=(0.42, 0.3, 0.28))]))
    saturation = random.choice((0.08, 0.35, 1.1), p=(0.45, 0.3, 0.25))
    return np.minimum(level * np.exp(random.normal(0, saturation, 3)), 0.95)


class Textures:
    """`scenery` holds pictures without people, and `clothes` patches from inside people's boxes. Both may be empty."""

    def __init__(self, random: Generator, scenery: Sequence[Array] = (), clothes: Sequence[Array] = ()) -> None:
        self._scenery = scenery
        patches = [_drawn_pattern(random) for _ in range(_DRAWN)]
        patches += [cv2.resize(p, (SIDE, SIDE), interpolation=cv2.INTER_AREA) for p in clothes[:_MOST_FROM_PHOTOS]]
        stack = np.array(patches, np.float32)[random.permutation(len(patches))]
        stack -= stack.mean(axis=(1, 2), keepdims=True)
        self.patterns = stack / (stack.std(axis=(1, 2, 3), keepdims=True) + 8)

    def floor(self, size: tuple[int, int], random: Generator) -> Array:
        """A background in linear BGR from 0 to 1."""
        kind = random.random()
        if self._scenery and kind < 0.28:
            return self._photo(size, random) ** random.uniform(0.5, 1)
        image = _tiled(size, random) if random.random() < 0.5 else _plain(size, random)
        for _ in range(random.choice((0, 2, 5, 14))):
            _add_patch(image, self._photo(size, random) if self._scenery and random.random() < 0.15 else None, random)
        if self._scenery and kind < 0.5:
            grey = self._photo(size, random).mean(axis=2, keepdims=True) + 0.02
            image *= (grey / grey.mean()) ** random.uniform(0.1, 0.6)
        return image

    def _photo(self, size: tuple[int, int], random: Generator) -> Array:
        photo = self._scenery[int(random.integers(len(self._scenery)))]
        zoom = max(size) / 224 * np.exp(random.uniform(-0.5, 0.8))
        warp = cv2.getRotationMatrix2D((photo.shape[1] / 2, photo.shape[0] / 2), random.uniform(0, 360), zoom)
        return (cv2.warpAffine(photo, warp, size, borderMode=cv2.BORDER_REFLECT).astype(np.float32) / 255) ** 2


def _drawn_pattern(random: Generator) -> Array:
    """Folds, with stripes, checks or a print on some."""
    size = SIDE, SIDE
    pattern = smooth_noise(size, random.uniform(3, 16), random) + 0.4 * smooth_noise(size, 2, random)
    stripes = np.sign(np.sin(np.arange(SIDE) * random.uniform(0.25, 1.2)))
    pattern = (
        pattern + (0, 0, 0, 3 * stripes, 3 * stripes[:, None], 2 * (stripes + stripes[:, None]))[random.integers(6)]
    )
    return 40 * (pattern[..., None] + random.choice((0, 0.5)) * smooth_noise(size, 6, random, 3))


def _surface_colour(random: Generator) -> Array:
    """Floors are paler than clothes."""
    return random_colour(random) ** random.uniform(0.3, 0.9)


def _plain(size: tuple[int, int], random: Generator) -> Array:
    grain = random.uniform(0, 0.2) * smooth_noise(size, random.uniform(1.5, 12), random)
    return (np.exp(grain)[..., None] * _surface_colour(random)).astype(np.float32)


def _tiled(size: tuple[int, int], random: Generator) -> Array:
    count, pixels = random.integers(3, 20), 14
    tiles = (
        np.exp(random.normal(0, random.choice((0.03, 0.1, 0.35)), (count, count))).repeat(pixels, 0).repeat(pixels, 1)
    )
    tiles[::pixels] = tiles[:, :: pixels * random.choice((1, 1, 50))] = np.exp(random.normal(0, 0.7))
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
    skewed = (np.roll(corners, random.integers(4), 0) + random.normal(0, 0.1, (4, 2))) * size
    warp = cv2.getPerspectiveTransform(corners * len(tiles), skewed.astype(np.float32))
    tiles = cv2.warpPerspective(tiles.astype(np.float32), warp, size, borderMode=cv2.BORDER_WRAP)
    return _plain(size, random) * tiles[..., None]


def _add_patch(image: Array, photo: Array | None, random: Generator) -> None:
    """A mat, a sill, a marking or a stain."""
    centre, extent = random.uniform(0, image.shape[1::-1]), np.exp(random.uniform(-4.5, 0.3, 2)) * max(image.shape)
    outline: cv2.typing.RotatedRect = (tuple(centre), tuple(extent), random.choice((0, 90, random.uniform(0, 180))))
    mask = np.zeros(image.shape[:2], np.uint8)
    if random.random() < 0.75:
        cv2.fillConvexPoly(mask, cv2.boxPoints(outline).astype(np.int32), (1,))
    else:
        cv2.ellipse(mask, outline, (1,), int(random.choice((-1, -1, 2))))
    np.copyto(image, _surface_colour(random).astype(np.float32) if photo is None else photo, where=mask[..., None] > 0)
