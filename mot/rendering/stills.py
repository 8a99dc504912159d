"""Random views from above, of anything from an empty floor to a crush."""

import numpy as np
from numpy.random import Generator

from mot.rendering.camera import Camera
from mot.rendering.people import HEAD_RADIUS, Person
from mot.rendering.stage import Pose, Shot, Stage
from mot.rendering.textures import Textures

_LEAST_GAP = 0.38  # metres between two people
_MOST_PEOPLE = 30


def overhead_camera(size: tuple[int, int], head_pixels: float, random: Generator) -> Camera:
    """One in which a head in the middle is that wide. Most are low, as they are over doors."""
    height, tilt = 2.25 + np.exp(random.uniform(-2.3, 1.9)), np.radians(random.triangular(0, 15, 68))
    focal = max(head_pixels * (height - 1.6) / np.cos(tilt) / (2 * HEAD_RADIUS), 0.45 * max(size))
    roll = random.normal(0, 0.15) if random.random() < 0.4 else random.uniform(0, 2 * np.pi)
    return Camera(size, height, tilt, focal, roll, random.choice((1.0, random.uniform(0.2, 1))))


def random_still(size: tuple[int, int], head_pixels: float, textures: Textures, random: Generator) -> Shot:
    camera = overhead_camera(size, head_pixels, random)
    room = size[0] * size[1] / (2.3 * head_pixels) ** 2
    count = int(np.clip(room * random.choice((0.2, 0.45, 1.0)) * random.uniform(0.5, 1.3), 1, _MOST_PEOPLE))
    middle, spread = random.uniform(0.3, 0.7, 2) * size, random.uniform(0.2, 0.5) * max(size)
    pixels = random.normal(middle, spread, (3 * count, 2)).clip(-0.1 * max(size), 1.1 * max(size))
    flow, order, poses = random.uniform(0, 2 * np.pi), random.choice((0.3, 3)), list[Pose]()
    for spot in camera.on_plane(pixels, 1.5):
        if len(poses) < count and all(np.hypot(*(spot - pose.position)) > _LEAST_GAP for pose in poses):
            person, pace = Person(random, len(textures.patterns)), random.choice((0.15, 1.0)) * random.uniform(0.6, 1.2)
            poses.append(Pose(person, spot, flow + random.normal(0, order), random.uniform(0, 7), pace))
    return Stage(camera, textures, random, clutter=random.choice((0, 2, 6))).shoot(poses)
