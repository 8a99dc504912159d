"""The head detector's training crops, with a target for each output cell."""

from collections import deque
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from mot.core.geometry import centres, sizes
from mot.core.records import Array
from mot.networks.sizes import HEAD_PIXELS, HEAD_STRIDE
from mot.rendering.sensor import Sensor
from mot.rendering.stage import Shot
from mot.rendering.stills import random_still
from mot.rendering.textures import Textures
from mot.training.scenery import Cutouts, RealPerson

CROP = 160
_CELLS = CROP // HEAD_STRIDE
_SHOT, _SHOTS_KEPT, _CROPS_PER_SHOT = 224, 3000, 8
_REAL_SHARE, _EMPTY_SHARE, _OFF_SCALE_SHARE = 0.11, 0.02, 0.09
# Heads of these widths must be found. Beyond the second pair they must not be, so that a wrong scale stays silent.
_FOUND, _SILENT = (10, 46), (6, 64)
_VISIBLE, _HIDDEN = 0.3, 0.08


class Example(NamedTuple):
    """Arrays or tensors, of one crop or of a batch."""

    image: Any
    is_head: Any  # 1, 0, or NaN where neither is taught
    box: Any  # offset and log size, as the network gives them
    is_person: Any  # from 0 to 1, or NaN
    holds_head: Any  # cells of which at least one is a head's


def stacked(examples: list[Example]) -> Example:
    return Example(*(np.stack(part) for part in zip(*examples, strict=True)))


class HeadExamples:
    def __init__(self, cutouts: Cutouts, random: Generator, textures: Textures | None = None) -> None:
        self._cutouts, self._random = cutouts, random
        self._textures = textures or Textures(random, cutouts.scenery, cutouts.clothes)
        self._shots: deque[Shot] = deque(maxlen=_SHOTS_KEPT)
        self._cells = cell_centres()

    def batch(self, size: int) -> Example:
        return stacked([self.example() for _ in range(size)])

    def example(self) -> Example:
        random, kind = self._random, self._random.random()
        if kind < _REAL_SHARE and self._cutouts.people:
            example = self._from_real(self._cutouts.people[random.integers(len(self._cutouts.people))])
        elif kind > 1 - _EMPTY_SHARE:
            nobody = np.empty((0, 4)), np.empty(0)
            floor = cv2.convertScaleAbs(np.sqrt(self._textures.floor((CROP, CROP), random)), alpha=200)
            example = self._from_shot(Shot(floor, *nobody, *nobody, floor[..., 0] < 0))
        else:
            if len(self._shots) < 50 or random.random() < 1 / _CROPS_PER_SHOT:
                width = HEAD_PIXELS * np.exp(random.normal(0.05, 0.28))
                width = random.choice((5, 65, 90)) if random.random() < _OFF_SCALE_SHARE else width
                self._shots.append(random_still((_SHOT, _SHOT), width, self._textures, random))
            example = self._from_shot(self._shots[random.integers(len(self._shots))])
        return example._replace(image=Sensor(random, random.choice((0.5, 1.0))).record(example.image))

    def _from_shot(self, shot: Shot) -> Example:
        random, side = self._random, len(shot.image)
        zoom = np.maximum(np.exp(random.normal(0, 0.1) + random.normal(0, 0.07, 2)), CROP / side)
        turn = np.diag(zoom * random.choice((-1, 1), 2))[random.permutation(2)]
        middle = side / 2 + random.uniform(-1, 1, 2) * (side - CROP / zoom) / 2
        image, mask = (warped(part, turn, middle) for part in (shot.image, shot.people_mask.astype(np.uint8)))
        heads, extents = (centres(shot.heads) - middle) @ turn.T + CROP / 2, sizes(shot.heads) @ np.abs(turn.T)
        is_head, box = np.zeros((_CELLS, _CELLS), np.float32), np.zeros((_CELLS, _CELLS, 4), np.float32)
        if len(heads):
            width = extents.mean(axis=1)
            in_crop = (np.minimum(heads + extents / 2, CROP) - np.maximum(heads - extents / 2, 0)).clip(0) / extents
            whole_in_shot = (np.abs(centres(shot.heads) - side / 2) + sizes(shot.heads) / 2 < side / 2).all(axis=1)
            visibility = np.where(
                whole_in_shot,
                shot.head_visibility * in_crop.prod(axis=1),
                np.minimum(shot.head_visibility, in_crop.prod(axis=1)),
            )
            ignored = (visibility < _HIDDEN) | (width < _SILENT[0]) | (width > _SILENT[1])
            wanted = (visibility >= _VISIBLE) & (width >= _FOUND[0]) & (width <= _FOUND[1])
            is_head, box = centre_targets(heads, extents, 0.3 * width[:, None], wanted, ignored)
        is_person = cv2.resize(mask.astype(np.float32), (_CELLS, _CELLS), interpolation=cv2.INTER_AREA)
        return Example(image, is_head, box, is_person, np.zeros((_CELLS, _CELLS), bool))

    def _from_real(self, person: RealPerson) -> Example:
        """Only the body's box is known: the head is somewhere in its top, and nowhere in its lower two thirds."""
        random, (x1, y1, x2, y2) = self._random, person.box
        height, angle = y2 - y1, random.choice((random.normal(0, 0.3), random.uniform(0, 2 * np.pi)))
        zoom = (
            random.uniform(80, 150) / height * np.array([random.choice((-1, 1)), 1]) * np.exp(random.normal(0, 0.1, 2))
        )
        turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]]) * zoom
        middle = np.array([(x1 + x2) / 2, y1 + 0.35 * height]) + random.normal(0, 0.06 * height, 2)
        x, y = np.moveaxis((self._cells - CROP / 2) @ np.linalg.inv(turn).T + middle, 2, 0)

        def inside(left: float, top: float, right: float, bottom: float) -> Array:
            return (left <= x) & (x <= right) & (top <= y) & (y <= bottom)

        unknown = np.full((_CELLS, _CELLS), np.nan, np.float32)
        is_head = np.where(inside(x1, y1 + 0.33 * height, x2, y2), np.float32(0), unknown)
        for other in person.others:
            is_head[inside(*other)] = np.nan
        image = cv2.convertScaleAbs(warped(person.image, turn, middle), alpha=200 / 255)
        return Example(
            image, is_head, np.zeros((_CELLS, _CELLS, 4), np.float32), unknown, inside(x1, y1, x2, y1 + 0.18 * height)
        )


def cell_centres() -> Array:
    line = (np.arange(_CELLS, dtype=np.float32) + 0.5) * HEAD_STRIDE
    return np.stack(np.meshgrid(line, line), axis=-1)


def centre_targets(middles: Array, extents: Array, reach: Array, wanted: Array, ignored: Array) -> tuple[Array, Array]:
    """Cells within `reach` of a wanted box's middle are taught that box. A rim around each box's is taught nothing."""
    cells, is_centre = cell_centres(), np.zeros((_CELLS, _CELLS), np.float32)
    apart = (cells[:, :, None] - middles.clip(4, CROP - 4)) / np.maximum(reach, 0.72 * HEAD_STRIDE)
    distances = np.linalg.norm(apart, axis=3) + 1e3 * ignored
    nearest, distance = distances.argmin(axis=2), distances.min(axis=2)
    is_centre[distance < 1.6] = np.nan
    is_centre[(distance < 1) & wanted[nearest]] = 1
    box = np.dstack([(middles[nearest] - cells) / HEAD_STRIDE, np.log(extents[nearest] / HEAD_PIXELS)])
    return is_centre, box.astype(np.float32)


def warped(image: Array, turn: Array, middle: Array) -> Array:
    """The crop that has `middle` at its centre. OpenCV puts whole coordinates at pixel centres."""
    warp = np.column_stack([turn, CROP / 2 - 0.5 - turn @ (middle - 0.5)])
    return cv2.warpAffine(image, warp, (CROP, CROP), borderMode=cv2.BORDER_REPLICATE)
