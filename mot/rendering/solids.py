"""The solids that people and props are made of. Lengths are in metres, and z points up."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mot.core.records import Array

SOLID = np.dtype(
    [
        ("centre", float, 3),
        ("axis", float, 3),
        ("side", float, 3),  # any direction that is not the axis; it fixes the turn about it
        ("radii", float, 3),  # to the side, to the front and along the axis
        ("reach", float),  # half the length of a capsule's straight part; an ellipsoid has none
        ("is_box", bool),
        ("colour", float, 3),
        ("texture", int),
        ("pattern", float),
        ("folds", float),
        ("gloss", float),
        ("texels_per_metre", float),
        ("part", int),
    ]
)
RIGHT, FORWARD, UP = np.eye(3)


class Part(IntEnum):
    PROP = 0
    BODY = 1
    HEAD = 2


class Material(NamedTuple):
    colour: ArrayLike  # BGR reflectance from 0 to 1
    texture: int = 0
    pattern: float = 0.0  # how strongly the texture tints it
    folds: float = 0.0  # how strongly the texture bends its surface
    gloss: float = 0.0
    texels_per_metre: float = 150.0


class Solids:
    """Collects solids. Those added from now on belong to `part`."""

    def __init__(self, part: Part = Part.PROP) -> None:
        self.part = part
        self._rows: list[tuple[object, ...]] = []

    def ellipsoid(
        self, centre: ArrayLike, radii: ArrayLike, material: Material, axis: Array = UP, side: Array = RIGHT
    ) -> None:
        self._rows.append((centre, axis, side, radii, 0.0, False, *material, self.part))

    def box(
        self, centre: ArrayLike, radii: ArrayLike, material: Material, axis: Array = UP, side: Array = RIGHT
    ) -> None:
        self._rows.append((centre, axis, side, radii, 0.0, True, *material, self.part))

    def capsule(self, start: Array, end: Array, radii: ArrayLike, material: Material, side: Array = RIGHT) -> None:
        span = end - start
        length = float(span @ span) ** 0.5 + 1e-9
        self._rows.append(((start + end) / 2, span / length, side, radii, length / 2, False, *material, self.part))

    def array(self) -> Array:
        return np.array(self._rows, SOLID)


def rotation(yaw: float = 0.0, pitch: float = 0.0, roll: float = 0.0) -> Array:
    """Turns to the left by `yaw`, after leaning forward by `pitch` and to the right by `roll`."""
    (cy, cp, cr), (sy, sp, sr) = np.cos([yaw, pitch, roll]).tolist(), np.sin([yaw, pitch, roll]).tolist()
    about_z, about_x = (
        np.array([[cy, -sy, 0], [sy, cy, 0], [0, 0, 1]]),
        np.array([[1, 0, 0], [0, cp, sp], [0, -sp, cp]]),
    )
    return about_z @ about_x @ np.array([[cr, 0, sr], [0, 1, 0], [-sr, 0, cr]])


def placed(solids: Array, position: ArrayLike, heading: float) -> Array:
    """A copy that stands at (x, y) on the floor, turned to the left by `heading`."""
    moved, turn = solids.copy(), rotation(heading).T
    for name in ("centre", "axis", "side"):
        moved[name] = solids[name] @ turn
    moved["centre"][:, :2] += position
    return moved
