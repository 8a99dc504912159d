"""Scenes in which real people, cut out of photos, walk over a floor or another photo."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from mot.core.geometry import areas, clip
from mot.core.records import Array
from mot.rendering.textures import Textures
from mot.training.people import example as ex
from mot.training.people.example import BODY, BODY_VISIBLE, HEAD, HEAD_VISIBLE, SIDE, WHITE, Example
from mot.training.people.mosaics import mosaic
from mot.training.people.photos import Figure, Photo
from mot.training.people.recording import recorded

_DECOY_SHARE = 0.13
_NEAR_SHARE = 0.17  # of the scenes, in which someone passes close to the lens
_NOBODY = -1


@dataclass(frozen=True)
class _Setting:
    """What all the walkers of one scene share."""

    seconds: float  # between the two frames
    breadth: float  # a high camera makes people look broader
    lean: float
    shadow: float
    reflection: float
    light: Array


def walking_scene(photos: Sequence[Photo], figures: Sequence[Figure], textures: Textures, random: Generator) -> Example:
    """Boxes include what others hide."""
    empty, bystanders, maps = mosaic(photos, random)
    if len(bystanders) > 5 or not maps[..., ex.BODIES_KNOWN].all() or random.random() < 0.4:
        empty, bystanders, maps = _floor(textures, SIDE, random), bystanders[:0], ex.complete_maps()
    setting = _Setting(
        seconds=random.uniform(0.04, 0.22),
        breadth=random.uniform(0.82, 1.1) if random.random() < 0.72 else random.uniform(1.1, 1.7),
        lean=random.normal(0, 0.06),
        shadow=random.uniform(0, 0.5),
        reflection=random.uniform(0.1, 0.5) * (random.random() < 0.2),
        light=np.exp(random.normal(-0.15, 0.2) + random.normal(0, 0.05, 3)) * WHITE / 255,
    )
    frames, owners = [empty.astype(np.float32) for _ in range(2)], np.full((SIDE, SIDE), _NOBODY, np.int16)
    people, whole_areas = list(bystanders), list(areas(bystanders[:, BODY]) / (bystanders[:, BODY_VISIBLE] + 1e-3))
    for number, (x1, y1, x2, y2) in enumerate(bystanders[:, BODY].astype(int)):
        owners[y1:y2, x1:x2] = number
    for feet, height in _places(random):
        sprite, head = _dressed(figures[int(random.integers(len(figures)))], height, setting, random)
        if decoy := random.random() < _DECOY_SHARE:
            sprite = _decoy(sprite, textures, random)
        rise, width = sprite.shape[:2]
        pace = random.normal(0, (0.7, 0.25)) * random.choice((0.02, 1, 1, 1)) * height * setting.seconds
        lean, stride = setting.lean + random.normal(0, 0.025), min(np.hypot(*pace) / height, 0.2) * random.normal(0, 3)
        owners[_paste(frames[0], sprite, feet, lean, setting)] = _NOBODY if decoy else len(people)
        _paste(frames[1], _striding(sprite, stride), feet - pace, lean, setting)
        if not decoy:
            corner = feet - (width / 2, rise)
            head = head + np.tile(corner + (lean * (head[3] - rise) / 2, 0), 2)
            people.append(np.r_[head, 1, corner, corner + (width, rise), rise <= ex.TOO_LARGE])
            whole_areas.append(sprite[..., 3].sum())
    labels = _with_visibility(np.reshape(people, (-1, ex.COLUMNS)), owners, np.array(whole_areas))
    now, earlier = (cv2.convertScaleAbs(frame) for frame in frames)
    return ex.example_of(recorded(now, earlier, empty, 0.6, random), labels, maps, False)


def _floor(textures: Textures, side: int, random: Generator) -> Array:
    return cv2.convertScaleAbs(np.sqrt(textures.floor((side, side), random)), alpha=WHITE)


def _places(random: Generator) -> list[tuple[Array, float]]:
    """Returns each walker's feet and height, in perspective, the farthest first."""
    usual, slope = np.exp(random.uniform(np.log(28), np.log(190))), random.uniform(0.05, 0.9)
    count = np.clip(random.choice((0.15, 0.4, 1.0, 1.6)) * random.uniform(1.6, 4) * (SIDE / usual) ** 1.4, 1, 34)
    middle = random.uniform(50, 200), random.uniform(60, 190) + usual / 2
    feet = random.normal(middle, (random.uniform(40, 130), random.uniform(7, 80)), (int(count), 2))
    feet = feet[feet[:, 1].argsort()]
    heights = usual * (1 + slope * (feet[:, 1] - middle[1]) / 150) * random.normal(1, 0.06, len(feet))
    places = list(zip(feet, heights.clip(18, 260).tolist(), strict=True))
    for height in np.sort(random.uniform(230, 620, random.integers(1, 3))) if random.random() < _NEAR_SHARE else ():
        places.append((random.uniform((0, 0.7 * SIDE), (SIDE, height + 0.3 * SIDE)), height))
    return places


def _dressed(figure: Figure, height: float, setting: _Setting, random: Generator) -> tuple[Array, Array]:
    """Returns the figure at that height and in the scene's light, with an opacity from 0 to 1, and its head."""
    rows, columns = figure.pixels.shape[:2]
    size = max(3, round(columns * height / rows * setting.breadth * random.uniform(0.82, 1.03))), round(height)
    sprite = cv2.resize(figure.pixels, size, interpolation=cv2.INTER_AREA).astype(np.float32)
    if random.random() < 0.1:
        sprite[..., :3] = sprite[..., random.permutation(3)]
    clothes = np.interp(
        np.linspace(0, 1, size[1]), (0.12, 0.2, 0.5, 0.6), (1, *random.choice((1, 1, 0.35), 2).repeat((2, 1)))
    )
    sprite[..., :3] *= setting.light * np.exp(random.normal(0, 0.15)) * clothes[:, None, None]
    sprite[..., 3] /= 255
    head = figure.head * np.tile(np.divide(size, (columns, rows)), 2)
    if random.random() < 0.5:
        return sprite[:, ::-1].copy(), np.array([size[0] - head[2], head[1], size[0] - head[0], head[3]])
    return sprite, head


def _decoy(sprite: Array, textures: Textures, random: Generator) -> Array:
    """Returns something that moves and is nobody: the frame of a sliding door, a shadow, or a shape like a trolley."""
    kind, rise = random.integers(3), len(sprite)
    if kind == 0:
        size = np.maximum(rise * random.uniform((0.04, 0.9), (0.3, 1.5)), 2).astype(int).tolist()
        stripes = random.uniform(0, WHITE, (1, 4, 1)) * random.uniform(0.2, 1) * random.uniform(0.8, 1.2, 3)
        opacity = np.ones(size[::-1]) * np.resize(random.choice((1, 1, 0.3), 3).repeat(-(-size[0] // 3)), size[0])
        return np.dstack([cv2.resize(stripes, size, interpolation=cv2.INTER_NEAREST), opacity]).astype(np.float32)
    size = np.maximum(rise * random.uniform((0.3, 0.25), (0.9, 0.9)), 3).astype(int).tolist()
    opacity = cv2.resize(np.rot90(sprite[..., 3], int(random.integers(1, 4))).copy(), size)
    if kind == 1:
        return np.dstack([np.zeros((*opacity.shape, 3)), cv2.blur(opacity, (5, 5)) * random.uniform(0.2, 0.5)]).astype(
            np.float32
        )
    return np.dstack([cv2.resize(_floor(textures, 64, random), size), opacity]).astype(np.float32)


def _striding(sprite: Array, stride: float) -> Array:
    """Returns the sprite with its legs further apart or closer together."""
    rows, columns = np.mgrid[: len(sprite), : sprite.shape[1]].astype(np.float32)
    spread = 1 + np.clip(stride, -0.6, 0.6) * (2 * rows / len(sprite) - 1).clip(0)
    middle = sprite.shape[1] / 2
    return cv2.remap(sprite, ((columns - middle) / spread + middle).astype(np.float32), rows, cv2.INTER_LINEAR)


def _paste(frame: Array, sprite: Array, feet: Array, lean: float, setting: _Setting) -> Array:
    """Draws the sprite with its shadow and reflection, and returns a mask of what it covers."""
    (rise, width), covered = sprite.shape[:2], np.zeros((SIDE, SIDE), bool)
    reach = width / 2 + (0.25 + abs(lean)) * rise, rise + 2, rise if setting.reflection else 0.1 * rise + 3
    x1, y1, x2, y2 = clip(np.tile(feet, 2) + (-reach[0], -reach[1], reach[0], reach[2]), (SIDE, SIDE)).astype(int)
    if min(x2 - x1, y2 - y1) < 2:
        return covered
    part, (x, y) = frame[y1:y2, x1:x2], feet - (x1, y1)
    shade = np.zeros(part.shape[:2], np.float32)
    axes = round(0.2 * rise), round(0.06 * rise)
    cv2.ellipse(shade, (round(x), round(y - 0.03 * rise)), axes, 0, 0, 360, (setting.shadow,), -1)
    part *= 1 - cv2.blur(shade, (5, 5))[..., None]
    for up, opacity in ((-1, setting.reflection), (1, 1.0)):
        if opacity:
            warp = np.array([[1, lean, x - (width + lean * rise) / 2], [0, up, y - up * rise]])
            layer = cv2.warpAffine(sprite, warp, part.shape[1::-1])
            part += opacity * layer[..., 3:] * (layer[..., :3] - part)
    covered[y1:y2, x1:x2] = layer[..., 3] > 0.5
    return covered


def _with_visibility(people: Array, owners: Array, whole_areas: Array) -> Array:
    shown = np.bincount(owners[owners != _NOBODY], minlength=len(people))
    people[:, BODY_VISIBLE] = np.minimum(people[:, BODY_VISIBLE], shown / (whole_areas + 1))
    for number, person in enumerate(people):
        x1, y1, x2, y2 = clip(person[HEAD], (SIDE, SIDE)).round().astype(int)
        share = (owners[y1:y2, x1:x2] == number).sum() / (0.6 * areas(person[HEAD]) + 1e-6)
        person[HEAD_VISIBLE] = min(person[HEAD_VISIBLE], share)
    return people
