"""A camera that looks at the floor, with a lens anywhere from a pinhole to a fisheye."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mot.core.geometry import boxes_around
from mot.core.records import Array

_TARGET_HEIGHT = 1.2


@dataclass(frozen=True)
class Camera:
    """It is aimed at the chest of someone at the origin."""

    size: tuple[int, int]
    height: float  # metres
    tilt: float  # radians from straight down
    focal: float  # pixels
    roll: float = 0.0
    rectilinear: float = 1.0  # 1 is a pinhole; toward 0 it is an equidistant fisheye

    @cached_property
    def position(self) -> Array:
        return np.array([0, -(self.height - _TARGET_HEIGHT) * np.tan(self.tilt), self.height])

    @cached_property
    def axes(self) -> Array:
        """The directions of the picture's x and y, and of the view, as rows."""
        ahead = np.array([0, np.sin(self.tilt), -np.cos(self.tilt)])
        right = np.array([1.0, 0, 0])
        right = np.cos(self.roll) * right + np.sin(self.roll) * np.cross(ahead, right)
        return np.stack([right, np.cross(ahead, right), ahead])

    def rays(self, pixels: Array) -> Array:
        """The unit direction of each (x, y)."""
        offsets = (pixels - np.array(self.size) / 2) / self.focal
        radius = np.hypot(offsets[..., :1], offsets[..., 1:]) + 1e-9
        angle = np.arctan(self.rectilinear * radius) / self.rectilinear
        return np.concatenate([offsets * (np.sin(angle) / radius), np.cos(angle)], axis=-1) @ self.axes

    def project(self, points: Array) -> Array:
        local = (points - self.position) @ self.axes.T
        across = np.hypot(local[..., :1], local[..., 1:2]) + 1e-9
        angle = np.minimum(self.rectilinear * np.arctan2(across, local[..., 2:]), 1.5)
        return local[..., :2] / across * np.tan(angle) / self.rectilinear * self.focal + np.array(self.size) / 2

    def outlines(self, centres: Array, radii: Array) -> Array:
        """The box in the picture of each sphere."""
        sight = centres - self.position
        sight /= np.linalg.norm(sight, axis=1, keepdims=True)
        right = self.axes[0] - sight * (sight @ self.axes[0])[:, None]
        right *= radii[:, None] / (np.linalg.norm(right, axis=1, keepdims=True) + 1e-9)
        down = np.cross(sight, right)
        rim = self.project(centres + np.stack([right, -right, down, -down]))
        return boxes_around(rim.mean(axis=0), np.hypot(rim[0] - rim[1], rim[2] - rim[3]))

    def on_plane(self, pixels: Array, height: float, farthest: float = 25.0) -> Array:
        """The (x, y) at which each pixel's ray is at that height, or `farthest` metres away if that is nearer."""
        rays = self.rays(pixels)
        distance = np.minimum((self.height - height) / np.maximum(-rays[..., 2:], 1e-6), farthest)
        return self.position[:2] + rays[..., :2] * distance
