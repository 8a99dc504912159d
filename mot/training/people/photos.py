"""Photos in YOLO's layout, in which class 0 is a whole person and class 1 a head. `masks/` may hold their outlines."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from mot.core.assignment import assign, gated
from mot.core.geometry import boxes_around, centres, iou, sizes
from mot.core.records import Array
from mot.errors import SourceError
from mot.training.people.example import BODY, BODY_VISIBLE, COLUMNS, HEAD, HEAD_VISIBLE
from mot.training.scenery import Cutouts, cut_from
from mot.video.images import read_image

_PERSON, _HEAD = 0, 1
_LEAST_HEIGHT, _LEAST_SLENDERNESS, _LEAST_HEADS_TALL = 60, 1.7, 4.2  # of someone who stands whole in a photo
_TEXTURE_PHOTOS = 1500


class Photo(NamedTuple):
    """A picture's file, the rows of its label file, and the file of its outlines, which may be missing."""

    path: Path
    rows: Array
    outlines: Path

    def read(self) -> tuple[Array, Array]:
        """Returns the picture and its people, in the columns of `example`."""
        if (image := read_image(self.path)) is None:
            raise SourceError(f"cannot read the photo {self.path}")
        boxes = boxes_around(self.rows[:, 1:3], self.rows[:, 3:5]) * np.tile(image.shape[1::-1], 2)
        return image, _people_of(boxes[self.rows[:, 0] == _HEAD], boxes[self.rows[:, 0] == _PERSON])


class Figure(NamedTuple):
    """A real person, cut out."""

    pixels: Array  # BGRA
    head: Array


def figures_in(photo: Photo) -> list[Figure]:
    """Returns those who stand whole in the photo and have an outline."""
    if not photo.outlines.is_file():
        return []
    (image, people), figures = photo.read(), []
    for line in photo.outlines.read_text().splitlines() if len(people) else ():
        values = np.array(line.split()[1:], float)
        if len(values) < 16:
            continue
        points = values[: len(values) // 2 * 2].reshape(-1, 2) * image.shape[1::-1]
        box = np.concatenate([points.min(axis=0), points.max(axis=0)])
        overlap, (width, height) = iou(box[None], people[:, BODY])[0], sizes(box)
        head = people[overlap.argmax(), HEAD]
        least_height = max(_LEAST_HEIGHT, _LEAST_SLENDERNESS * width, _LEAST_HEADS_TALL * sizes(head)[1])
        if overlap.max() > 0.85 and head.any() and box[1] > 1 and height > least_height:
            opacity = np.zeros(image.shape[:2], np.uint8)
            cv2.fillPoly(opacity, [(points * 8).astype(np.int32)], (255,), cv2.LINE_AA, shift=3)
            x1, y1, x2, y2 = box.round().clip(0).astype(int)
            pixels = np.dstack([image, cv2.erode(opacity, np.ones((2, 2)))])[y1:y2, x1:x2].copy()
            if pixels[..., 3].mean() > 0.3 * 255:
                figures.append(Figure(pixels, head - (x1, y1, x1, y1)))
    return figures


def add_textures(found: Cutouts, photos: Sequence[Photo], random: Generator) -> None:
    """Cuts backgrounds and clothes from a sample of the photos."""
    for number in random.permutation(len(photos))[:_TEXTURE_PHOTOS]:
        image, people = photos[number].read()
        if len(people) and people[:, BODY].any(axis=1).all():
            cut_from(found, image, people[:, BODY], True, random)


def _people_of(heads: Array, bodies: Array) -> Array:
    """Each head goes to the body whose top it fits best."""
    middles = centres(heads)[:, None]
    inside = ((middles >= bodies[:, :2]) & (middles <= bodies[:, 2:])).all(axis=2)
    misfit = np.abs(heads[:, None, 1] - bodies[:, 1]) + 0.3 * np.abs(middles[..., 0] - centres(bodies)[:, 0])
    rows, columns = assign(gated(1e4 - misfit, np.asarray(inside)))
    lone_heads = np.delete(heads, rows, axis=0)
    people = np.zeros((len(bodies) + len(lone_heads), COLUMNS))
    people[: len(bodies), BODY], people[columns, HEAD], people[len(bodies) :, HEAD] = bodies, heads[rows], lone_heads
    people[:, HEAD_VISIBLE], people[:, BODY_VISIBLE] = people[:, HEAD].any(axis=1), people[:, BODY].any(axis=1)
    return people
