"""The endless mix of scenes that the people detector learns from. Each depends only on the seed and its number."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from mot.rendering.textures import Textures
from mot.training.datasets import Footage
from mot.training.people.example import Example
from mot.training.people.mosaics import mosaic_scene
from mot.training.people.photos import Photo, add_textures, figures_in
from mot.training.people.rendered import rendered_scene
from mot.training.people.walkers import walking_scene
from mot.training.scenery import collect_cutouts

# The shares of mosaics, of cut-out walkers, of rendered scenes from above, and of those from further off.
ANY_VIEW = (0.29, 0.33, 0.24, 0.14)
FROM_ABOVE = (0.15, 0.05, 0.75, 0.05)


class Scenes:
    """Photos in YOLO's layout are learned from. Any other footage lends backgrounds and clothes."""

    def __init__(self, footage: Iterable[Footage], seed: int, shares: tuple[float, ...] = ANY_VIEW) -> None:
        footage, random = list(footage), np.random.default_rng(seed)
        self._photos = [Photo(*labelled) for item in footage for labelled in item.photos]
        with ThreadPoolExecutor() as pool:
            self._figures = [figure for figures in pool.map(figures_in, self._photos) for figure in figures]
        cutouts = collect_cutouts((item for item in footage if not item.photos), random)
        add_textures(cutouts, self._photos, random)
        self._seed, self._textures = seed, Textures(random, cutouts.scenery, cutouts.clothes)
        possible = np.array(shares) * (bool(self._photos), bool(self._figures), 1, 1)
        self._shares = possible / possible.sum()

    def __getitem__(self, number: int) -> Example:
        random = np.random.default_rng([self._seed, number])
        match random.choice(len(self._shares), p=self._shares):
            case 0:
                return mosaic_scene(self._photos, random)
            case 1:
                return walking_scene(self._photos, self._figures, self._textures, random)
            case kind:
                return rendered_scene(self._textures, kind == 2, random)
