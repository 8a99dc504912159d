"""Rendering labelled sequences in MOTChallenge's layout, to train the follower, the embedder and the smoother on."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import numpy as np
from numpy.random import Generator
from scipy.ndimage import gaussian_filter1d

from mot.core.files import replacing
from mot.core.geometry import areas, boxes_around, centres_and_sizes, clip, grown, to_xywh
from mot.core.records import Array, labels_of
from mot.networks.sizes import HEAD_CONTEXT
from mot.rendering.camera import Camera
from mot.rendering.sensor import Sensor
from mot.rendering.stage import Stage
from mot.rendering.stills import overhead_camera
from mot.rendering.textures import Textures
from mot.rendering.walks import random_walks, simulate
from mot.training.scenery import Cutouts
from mot.video.encoding import VideoEncoder

_FRAMES, _RATES = 64, (7, 7, 10, 10, 15, 25, 30)
_OVERHEAD_SHARE = 0.25


def render_sequences(folder: Path, numbers: Iterable[int], cutouts: Cutouts, seed: int) -> None:
    """Those that exist are kept. Each depends only on its number, the seed and the cutouts."""
    textures = Textures(np.random.default_rng(seed), cutouts.scenery, cutouts.clothes)
    for number in numbers:
        if not (sequence := folder / f"rendered-{seed}-{number:04}").exists():
            with replacing(sequence) as unfinished:
                _render(unfinished, textures, np.random.default_rng([seed, number]))


def _render(folder: Path, textures: Textures, random: Generator) -> None:
    above, fps = random.random() < _OVERHEAD_SHARE, int(random.choice(_RATES))
    camera = overhead_camera((256, 192), random.uniform(16, 30), random) if above else _side_camera(random)
    stage, sensor = Stage(camera, textures, random, random.choice((0, 2, 5))), Sensor(random, 0.7 if above else 0.4)
    walks = random_walks(
        camera, int(random.integers(8, 16 if above else 24)), _FRAMES / fps, len(textures.patterns), random
    )
    parts = []
    for name in ("gt", "det"):
        (folder / name).mkdir(parents=True)
    with closing(VideoEncoder(folder / "video.mp4")) as video:
        for index, poses in enumerate(simulate(walks, fps, _FRAMES / fps)):
            shot = stage.shoot(list(poses.values()))
            video.write(sensor.record(shot.image), index / fps)
            boxes = grown(shot.heads, HEAD_CONTEXT) if above else shot.bodies
            parts.append(labels_of(index, list(poses), boxes, shot.head_visibility if above else shot.body_visibility))
    labels = np.concatenate(parts)
    labels = labels[areas(clip(labels["box"], camera.size)) > 0.3 * areas(labels["box"])]
    found, scores = _as_detected(labels, camera.size, fps, random)
    for identity in np.unique(labels["id"]):  # the labels of real footage do not swing with each stride
        values = centres_and_sizes(labels["box"][own := labels["id"] == identity])
        trend = np.linspace(values[0], values[-1], len(values))
        values = trend + gaussian_filter1d(values - trend, 0.13 * fps, axis=0)
        labels["box"][own] = boxes_around(values[:, :2], values[:, 2:])
    start, ones = [labels["frame"] + 1, labels["id"] + 1], np.ones(len(labels))
    truth = np.column_stack([*start, to_xywh(labels["box"]), ones, ones, labels["visibility"]])
    np.savetxt(folder / "gt" / "gt.txt", truth, "%.6g", ",")
    np.savetxt(
        folder / "det" / "det.txt",
        np.column_stack([start[0], -ones, to_xywh(found), scores])[scores > 0.1],
        "%.6g",
        ",",
    )


def _side_camera(random: Generator) -> Camera:
    height, distance = 1.45 + np.exp(random.uniform(-2, 1.7)), random.uniform(5, 12)
    focal = random.uniform(55, 120) * np.hypot(distance, height) / 1.7
    return Camera((448, 256), height, np.arctan2(distance, height - 1.2), focal, random.normal(0, 0.02))


def _as_detected(labels: Array, size: tuple[int, int], fps: float, random: Generator) -> tuple[Array, Array]:
    """The boxes and scores of a simulated detector. It errs the more, and scores the lower, the more is hidden."""
    noise = random.normal(size=(len(labels), 5))
    for identity in np.unique(labels["id"]):  # a part of the error lasts for a while
        own = labels["id"] == identity
        noise[own] = (
            0.75 * noise[own]
            + gaussian_filter1d(random.normal(size=noise[own].shape), 0.2 * fps, axis=0) * (0.3 * fps) ** 0.5
        )
    hidden, extent = 1 - labels["visibility"][:, None], np.ptp(labels["box"].reshape(-1, 2, 2), axis=1).max(axis=1)
    errors = noise[:, :4] * (0.014, 0.01, 0.014, 0.016) * random.uniform(0.7, 1.6) * (1 + 3 * hidden) * extent[:, None]
    return clip(labels["box"] + errors, size), (0.85 - 0.95 * hidden[:, 0] + 0.08 * noise[:, 4]).clip(0, 0.95)
