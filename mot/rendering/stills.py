"""Random cameras over doors, and random crowds."""

import numpy as np
from numpy.random import Generator

from mot.rendering.camera import Camera
from mot.rendering.people import HEAD_RADIUS, Person
from mot.rendering.stage import Pose
from mot.rendering.textures import Textures

_LEAST_GAP = 0.38  # metres between two people
_LEAST_DISTANCE = 0.6  # metres from the lens to a head


def overhead_camera(size: tuple[int, int], head_pixels: float, random: Generator) -> Camera:
    """One in which a head in the middle is that wide. Most are low, as they are over doors."""
    height, tilt = 2.25 + np.exp(random.uniform(-2.3, 1.9)), np.radians(random.triangular(0, 15, 68))
    focal = max(head_pixels * (height - 1.6) / np.cos(tilt) / (2 * HEAD_RADIUS), 0.45 * max(size))
    roll = random.normal(0, 0.15) if random.random() < 0.4 else random.uniform(0, 2 * np.pi)
    return Camera(size, height, tilt, focal, roll, random.choice((1.0, random.uniform(0.2, 1))))


def random_poses(camera: Camera, count: int, textures: Textures, random: Generator) -> list[Pose]:
    """Returns up to that many people in view, who stand or walk, in one direction or in all."""
    size = np.array(camera.size)
    middle, spread = random.uniform(0.3, 0.7, 2) * size, random.uniform(0.2, 0.5) * size.max()
    pixels = random.normal(middle, spread, (3 * count, 2)).clip(-0.1 * size, 1.1 * size)
    flow, order, poses = random.uniform(0, 2 * np.pi), random.choice((0.3, 3)), list[Pose]()
    spots = camera.on_plane(pixels, min(1.4, camera.height - 0.8), farthest=40)
    for spot in spots[
        np.hypot(np.linalg.norm(spots - camera.position[:2], axis=1), camera.height - 1.7) > _LEAST_DISTANCE
    ]:
        if len(poses) < count and all(np.hypot(*(spot - pose.position)) > _LEAST_GAP for pose in poses):
            person, pace = (
                Person(random, len(textures.patterns)),
                random.choice((0, 0.2, 1, 1)) * random.uniform(0.6, 1.3),
            )
            poses.append(Pose(person, spot, flow + random.normal(0, order), random.uniform(0, 7), pace))
    return poses
