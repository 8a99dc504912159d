"""Cutting real backgrounds and clothes out of labelled footage, for rendered scenes."""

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


@dataclass
class Cutouts:
    scenery: list[Array] = field(default_factory=list)
    clothes: list[Array] = field(default_factory=list)


def collect_cutouts(footage: Iterable[Footage], random: Generator) -> Cutouts:
    found = Cutouts()
    for item in footage:
        labels, due = item.labels(), 0.0
        for frame in item.frames():
            boxes = labels["box"][labels["frame"] == frame.index]
            if frame.time >= due and len(boxes) and frame.image is not None and len(found.clothes) < _MOST_OF_EACH:
                due, zoom = frame.time + _SECONDS_APART, min(1.0, _LONG_SIDE / max(frame.image.shape))
                image = cv2.resize(frame.image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
                cut_from(found, image, boxes * zoom, item.kind == "stills", random)
    return found


def cut_from(found: Cutouts, image: Array, boxes: Array, all_labelled: bool, random: Generator) -> None:
    """A clip's labels leave out whoever is ambiguous, so only photos can show where nobody is."""
    size = image.shape[1], image.shape[0]

    def part(box: Array) -> Array:
        x1, y1, x2, y2 = clip(box, size).astype(int)
        return image[y1:y2, x1:x2]

    sides = np.sort(random.uniform(0.28, 0.9, (60, 1)) * min(size), axis=0)[::-1]
    squares = boxes_around(random.uniform(sides / 2, size - sides / 2), sides)
    if all_labelled and len(found.scenery) < _MOST_OF_EACH:
        found.scenery += [part(square) for square in squares[~intersections(squares, boxes).any(axis=1)][:1]]
    for box, (width, height) in zip(boxes, sizes(boxes), strict=True):
        if min(width, height) > 70 and len(found.clothes) < _MOST_OF_EACH:
            found.clothes.append(
                part(boxes_around(centres(box) + (0, 0.15 * height), np.full(2, 0.45 * min(width, height))))
            )
