"""One camera's fixed surroundings, and a picture of people in them."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from mot.core.geometry import areas
from mot.core.records import Array
from mot.rendering.camera import Camera
from mot.rendering.people import Person
from mot.rendering.props import random_prop
from mot.rendering.raycasting import Light, cast, outlines_of
from mot.rendering.solids import SOLID, Part, placed, rotation
from mot.rendering.textures import Textures, smooth_noise

_FAR = 60.0  # metres; it stands for the floor's depth where the view is above the horizon


class Pose(NamedTuple):
    person: Person
    position: Array
    heading: float
    phase: float
    pace: float


class Shot(NamedTuple):
    """A picture, in which white is 200, with a row for each person. Boxes include what is hidden."""

    image: Array
    heads: Array
    head_visibility: Array
    bodies: Array
    body_visibility: Array
    people_mask: Array


class Stage:
    """`clutter` is the number of props. With `plain`, the light is even and there is no infrared.

    `props` may be replaced between shots, and `gloss` is the share of the floor that mirrors what stands on it.
    """

    def __init__(
        self, camera: Camera, textures: Textures, random: Generator, clutter: int, plain: bool = False
    ) -> None:
        self.camera, self._textures, size = camera, textures, camera.size
        self.floor, self.gloss = textures.floor(size, random), 0.0
        if not plain and random.random() < 0.1:  # dark hair vanishes against it, and the shoulders must tell
            self.floor *= random.uniform(0.01, 0.08)
        pixels = np.stack(np.meshgrid(*(np.arange(side, dtype=np.float32) + 0.5 for side in size)), axis=-1)
        head_pixels = 0.21 * camera.focal / max((camera.height - 1.6) / np.cos(camera.tilt), 0.5)
        wobble = smooth_noise(size, max(3, head_pixels * 0.4), random, 2) * min(
            1.0, head_pixels * 0.035
        )  # creases outlines
        self._rays = camera.rays(pixels + wobble).astype(np.float32)
        self._floor_depth = np.minimum(camera.height / np.maximum(-self._rays[..., 2], 1e-6), _FAR)
        lamp = np.append(random.normal(0, 0.6, 2), 1)
        self._light = Light(lamp / np.linalg.norm(lamp), random.uniform(0.3, 0.9), random.uniform(0.2, 1.1))
        self._shadow = random.uniform(0.1, 0.75), np.exp(random.uniform(-2.5, -0.5)) * head_pixels + 0.5
        self._infrared = not plain and random.random() < 0.07
        self._patches = np.ones((1, 1, 1), np.float32) if plain else _uneven_light(size, random)
        spots = camera.on_plane(random.uniform(0, size, (clutter, 2)), 0.5)
        props = [random_prop(random, len(textures.patterns), camera.height - 0.5) for _ in spots]
        self.props = [placed(prop, spot, random.uniform(0, 7)) for prop, spot in zip(props, spots, strict=True)]

    def shoot(self, poses: Sequence[Pose]) -> Shot:
        figures, heads = [], np.empty((len(poses), 3))
        for head, pose in zip(heads, poses, strict=True):
            solids, centre = pose.person.posed(pose.phase, pose.pace)
            figures.append(placed(solids, pose.position, pose.heading))
            head[:] = rotation(pose.heading) @ centre + (*pose.position, 0)
        solids = np.concatenate([np.empty(0, SOLID), *figures, *self.props])
        if self._infrared:  # most dyes reflect it, so dark clothes come out light
            solids["colour"][solids["part"] != Part.HEAD] **= 0.3
        hits = cast(solids, self.camera, self._rays, self._light, self._textures.patterns)
        covered = hits.solid >= 0
        image = self.floor * self._shadows(heads)[..., None]
        if self.gloss:
            image = self._with_reflections(image, solids)
        shade = _ambient_occlusion(np.minimum(hits.depth, self._floor_depth), self._shadow[1])
        np.copyto(image, hits.colour * shade[..., None], where=covered[..., None])
        image *= self._patches
        image = cv2.convertScaleAbs(cv2.sqrt(cv2.GaussianBlur(image, (3, 3), 0.55)), alpha=200)
        if self._infrared:
            image = cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
        owners = np.repeat(np.arange(len(figures)), [len(figure) for figure in figures])
        pixels = np.bincount(hits.solid[covered], minlength=len(solids))

        def visibility(boxes: Array, counted: Array, filled: float) -> Array:
            """`filled` is the share of its box that such a shape fills when nothing hides it."""
            seen = np.bincount(owners, (pixels * counted)[: len(owners)], len(poses))
            return np.minimum(seen / (filled * areas(boxes) + 1e-9), 1)

        head_boxes = self.camera.outlines(heads, np.array([pose.person.head_radius for pose in poses]))
        bodies, human = self._body_boxes(solids[: len(owners)], owners), solids["part"] != Part.PROP
        head_visibility = visibility(head_boxes, solids["part"] == Part.HEAD, 0.7)
        mask = np.append(human, False)[hits.solid]
        return Shot(image, head_boxes, head_visibility, bodies, visibility(bodies, human, 0.45), mask)

    def _with_reflections(self, floor: Array, solids: Array) -> Array:
        mirrored = solids.copy()
        for name in ("centre", "axis", "side"):
            mirrored[name][:, 2] *= -1
        hits = cast(mirrored, self.camera, self._rays, self._light, self._textures.patterns)
        return floor + cv2.blur((hits.colour - floor) * (hits.solid >= 0)[..., None], (3, 5)) * np.float32(self.gloss)

    def _body_boxes(self, solids: Array, owners: Array) -> Array:
        own = solids["part"] != Part.PROP
        boxes, starts = outlines_of(solids[own], self.camera, 0.85), np.flatnonzero(np.diff(owners[own], prepend=-1))
        return np.hstack([np.minimum.reduceat(boxes[:, :2], starts), np.maximum.reduceat(boxes[:, 2:], starts)])

    def _shadows(self, heads: Array) -> Array:
        """Each person's shadow on the floor is a soft stroke from their feet."""
        (darkness, softness), lamp = self._shadow, self._light.direction
        feet, tips = heads * (1, 1, 0), heads - lamp * heads[:, 2:] / lamp[2]
        shade, widths = np.zeros(self.floor.shape[:2], np.float32), self.camera.outlines(feet, np.full(len(feet), 0.2))
        for foot, tip, box in zip(self.camera.project(feet), self.camera.project(tips), widths, strict=True):
            cv2.line(shade, foot.astype(int), tip.astype(int), (darkness,), int(np.clip(box[2] - box[0], 1, 300)))
        return 1 - cv2.blur(shade, (2 * int(softness) + 1,) * 2)


def _ambient_occlusion(depth: Array, pixels: float) -> Array:
    """Darkens what lies a little deeper than its surroundings (unsharp masking of the depth buffer)."""
    deeper = depth - cv2.blur(depth, (2 * int(pixels) + 3,) * 2)
    return 1 - 0.45 * np.clip(deeper * 8, 0, 1) / (1 + np.abs(deeper) * 2)


def _uneven_light(size: tuple[int, int], random: Generator) -> Array:
    """Pools of light and darkness and, at times, hard-edged sunlight."""
    level = smooth_noise(size, max(size) * random.uniform(0.2, 0.7), random) * random.uniform(0, 0.45)
    if random.random() < 0.13:
        level += np.clip(
            smooth_noise(size, max(size) * random.uniform(0.1, 0.5), random) * 10 - 4, 0, 1
        ) * random.uniform(0.5, 1.8)
    return np.exp(level)[..., None]
