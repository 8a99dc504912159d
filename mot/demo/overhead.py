"""A door seen from above, with rendered people who walk in and out."""

from collections.abc import Iterator

import cv2
import numpy as np

from mot.config.counting import Line
from mot.core.records import Array
from mot.rendering.camera import Camera
from mot.rendering.people import Person
from mot.rendering.sensor import Sensor
from mot.rendering.stage import Stage
from mot.rendering.textures import Textures
from mot.rendering.walks import Walk, simulate

FPS, SECONDS = 15, 11
DOOR = Line(name="door", start=(0, 0.5), end=(1, 0.5), inside=(0.5, 0.9))
_CAMERA = Camera((480, 360), height=3.2, tilt=0.15, focal=300)
_REACH = 2.6  # metres from the threshold, which is out of the picture
# When each person sets off, where across the door, and whether they go in.
_WALKS = ((0.0, -0.3, True), (1.6, 0.5, False), (3.2, 0.35, True), (3.5, -0.4, True), (6.0, -0.1, False))


def true_counts() -> tuple[int, int]:
    entering = sum(inward for _, _, inward in _WALKS)
    return entering, len(_WALKS) - entering


def frames(seed: int = 0) -> Iterator[Array]:
    random = np.random.default_rng(seed)
    textures = Textures(random)
    stage, sensor = Stage(_CAMERA, textures, random, clutter=0, plain=True), Sensor(random, harshness=0)
    stage.floor = _floor()
    walks = []
    for enters, x, inward in _WALKS:
        outside, inside = np.array([x, _REACH]), np.array([x, -_REACH])
        walks.append(
            Walk(Person(random, len(textures.patterns)), enters, *((outside, inside) if inward else (inside, outside)))
        )
    for poses in simulate(walks, FPS, SECONDS):
        yield sensor.record(stage.shoot(list(poses.values())).image)


def _floor() -> Array:
    """Paving outside, a sill, and a mat on boards inside."""
    width, height = _CAMERA.size
    floor = np.full((height, width, 3), (0.5, 0.5, 0.5), np.float32)
    floor[::45] = floor[:, ::60] = 0.35
    floor[height // 2 :] = (0.32, 0.5, 0.68)
    floor[height // 2 :, ::24] *= 0.75
    floor[height // 2 + 20 : height // 2 + 110, 130:350] = (0.25, 0.2, 0.16)
    floor[height // 2 - 6 : height // 2 + 6] = 0.8
    return cv2.GaussianBlur(floor, (3, 3), 0.7)
