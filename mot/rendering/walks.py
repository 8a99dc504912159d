"""People who walk through a stage, give way to each other, and sometimes stop."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from mot.core.records import Array
from mot.rendering.camera import Camera
from mot.rendering.people import STRIDE_METRES, Person
from mot.rendering.stage import Pose

_RELAXATION_SECONDS = 0.4
_REPULSION, _PERSONAL_SPACE = 4.0, 0.55  # metres a second squared, at that many metres
_ARRIVED_METRES = 0.3


@dataclass(frozen=True)
class Walk:
    person: Person
    enters: float  # seconds
    start: Array  # on the floor
    goal: Array
    speed: float = 1.2
    pause: tuple[float, float] = (0.0, 0.0)  # from and until, in seconds


def random_walks(camera: Camera, count: int, seconds: float, textures: int, random: Generator) -> list[Walk]:
    """Across the picture, between places just outside it. Some are under way at the first frame."""
    walks = []
    for _ in range(count):
        ends = np.column_stack([random.permutation([-0.15, 1.15]), random.uniform(0.3, 0.95, 2)])
        start, goal = camera.on_plane((ends if random.random() < 0.6 else ends[:, ::-1]) * camera.size, 1.0, 18.0)
        enters = max(0.0, random.uniform(-seconds, seconds * 0.7))
        start = start if enters else start + random.uniform(0.1, 0.7) * (goal - start)
        stops = enters + random.uniform(1, 5)
        pause = stops, stops + random.choice((0, 0, 0, 2.0))
        walks.append(Walk(Person(random, textures), enters, start, goal, random.uniform(0.7, 1.6), pause))
    return walks


def simulate(walks: Sequence[Walk], fps: float, seconds: float) -> Iterator[dict[int, Pose]]:
    """For each frame, the pose of each walk in progress, by its index. It is Helbing's social force model."""
    positions, goals = np.array([walk.start for walk in walks], float), np.array([walk.goal for walk in walks])
    velocities = _toward(goals - positions) * np.array([[walk.speed] for walk in walks])
    facing, phases = velocities.copy(), np.arange(len(walks), dtype=float)
    for time in np.arange(0, seconds, 1 / fps):
        present = np.array([walk.enters <= time for walk in walks]) & (
            np.hypot(*(goals - positions).T) > _ARRIVED_METRES
        )
        wanted = np.array([[walk.speed * (not walk.pause[0] <= time < walk.pause[1])] for walk in walks])
        apart = positions[:, None] - positions[present]
        push = _REPULSION * np.exp(
            np.minimum(1 - np.linalg.norm(apart, axis=2, keepdims=True) / _PERSONAL_SPACE, 0) * 4
        )
        force = (_toward(goals - positions) * wanted - velocities) / _RELAXATION_SECONDS + (push * _toward(apart)).sum(
            axis=1
        )
        velocities[present] += force[present] / fps
        positions[present] += velocities[present] / fps
        facing += (velocities - facing * (speeds := np.hypot(*velocities.T))[:, None]) * min(1, 3 / fps)
        phases += 2 * np.pi * speeds / STRIDE_METRES / fps
        headings = np.arctan2(-facing[:, 0], facing[:, 1])
        yield {
            k: Pose(walks[k].person, positions[k].copy(), headings[k], phases[k], min(speeds[k] / 1.1, 1.2))
            for k in np.flatnonzero(present).tolist()
        }


def _toward(offsets: Array) -> Array:
    return offsets / (np.linalg.norm(offsets, axis=-1, keepdims=True) + 1e-9)
