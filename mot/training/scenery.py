"""Cutting real backgrounds, clothes and whole people out of labelled footage, to mix with rendered ones."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.random import Generator

from mot.core.geometry import boxes_around, centres, clip, intersections, sizes
from mot.core.records import Array
from mot.training.datasets import Footage

_SECONDS_APART = 1.0
_MOST_OF_EACH = 3000
_LONG_SIDE = 480
_UPRIGHT_ASPECT, _LEAST_HEIGHT = 2.0, 60


@dataclass(frozen=True)
class RealPerson:
    image: Array
    box: Array  # of someone who stands upright, clear of the rest
    others: Array


@dataclass
class Cutouts:
    scenery: list[Array] = field(default_factory=list)
    clothes: list[Array] = field(default_factory=list)
    people: list[RealPerson] = field(default_factory=list)


def collect_cutouts(footage: Iterable[Footage], random: Generator) -> Cutouts:
    found = Cutouts()
    for item in footage:
        labels, due = item.labels(), 0.0
        for frame in item.frames():
            boxes = labels["box"][labels["frame"] == frame.index]
            if frame.time >= due and len(boxes) and frame.image is not None and len(found.people) < _MOST_OF_EACH:
                due, zoom = frame.time + _SECONDS_APART, min(1.0, _LONG_SIDE / max(frame.image.shape))
                image = cv2.resize(frame.image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
                _cut(found, image, boxes * zoom, item.kind == "stills", random)
    return found


def _cut(found: Cutouts, image: Array, boxes: Array, all_labelled: bool, random: Generator) -> None:
    """A clip's labels leave out whoever is ambiguous, so only photos can show where nobody is."""
    size = image.shape[1], image.shape[0]

    def part(box: Array) -> Array:
        x1, y1, x2, y2 = clip(box, size).astype(int)
        return image[y1:y2, x1:x2]

    sides = np.sort(random.uniform(0.28, 0.9, (60, 1)) * min(size), axis=0)[::-1]
    squares = boxes_around(random.uniform(sides / 2, size - sides / 2), sides)
    if all_labelled and len(found.scenery) < _MOST_OF_EACH:
        found.scenery += [part(square) for square in squares[~intersections(squares, boxes).any(axis=1)][:1]]
    rivals = intersections(boxes, boxes) * ~np.eye(len(boxes), dtype=bool)
    for row, (box, (width, height)) in enumerate(zip(boxes, sizes(boxes), strict=True)):
        if min(width, height) > 70 and len(found.clothes) < _MOST_OF_EACH:
            found.clothes.append(
                part(boxes_around(centres(box) + (0, 0.15 * height), np.full(2, 0.45 * min(width, height))))
            )
        whole = box[1] > 2 and box[3] < size[1] - 2 and height > max(_UPRIGHT_ASPECT * width, _LEAST_HEIGHT)
        if whole and rivals[row].sum() < 0.15 * width * height:
            found.people.append(RealPerson(image, box, np.delete(boxes, row, axis=0)))
