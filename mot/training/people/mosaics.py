"""Scenes of real photos, several to a picture."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from mot.core.geometry import areas, boxes_around, centres, grown, sizes
from mot.core.records import Array
from mot.training.people import example as ex
from mot.training.people.example import BODY, BODY_VISIBLE, HEAD, HEAD_VISIBLE, SIDE, Example
from mot.training.people.photos import Photo
from mot.training.people.recording import recorded

_NEAR_SHARE, _ANYWHERE_SHARE = 0.12, 0.15  # of the tiles: those of someone very near, and those of any part of a photo
_FLOW_STRIDE = 4


def mosaic_scene(photos: Sequence[Photo], random: Generator) -> Example:
    """Nothing moves in a photo, so a smooth warp around some people and things stands in for their steps."""
    image, people, maps = mosaic(photos, random)
    flow = np.zeros((SIDE // _FLOW_STRIDE, SIDE // _FLOW_STRIDE, 2), np.float32)
    things = boxes_around(random.uniform(0, SIDE, (3, 2)), np.exp(random.uniform(2.7, 4.8, (3, 2)))).clip(0, SIDE)
    for box in np.vstack([things[: random.integers(4)], people[:, BODY]]) if random.random() < 0.7 else ():
        x1, y1, x2, y2 = (box / _FLOW_STRIDE).round().astype(int)
        flow[y1:y2, x1:x2] = random.normal(0, (0.04, 0.012)) * sizes(box)[1] * random.choice((0, 0.3, 1))
    places = np.dstack(np.meshgrid(*[np.arange(SIDE, dtype=np.float32)] * 2))
    places += cv2.resize(cv2.blur(flow, (3, 3)), (SIDE, SIDE))
    earlier = cv2.remap(image, places, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    now, earlier, _ = recorded(image, earlier, earlier, 0.5, random)
    return ex.example_of((now, earlier, earlier), people, maps, False)


def mosaic(photos: Sequence[Photo], random: Generator) -> tuple[Array, Array, Array]:
    """Returns a picture of up to four photos, its people and its maps."""
    image, maps, parts = np.zeros((SIDE, SIDE, 3), np.uint8), ex.complete_maps(), []
    x, y = (int(random.integers(70, SIDE - 70)) if random.random() < chance else SIDE for chance in (0.6, 0.3))
    for tile in np.array([[0, 0, x, y], [x, 0, SIDE, y], [0, y, x, SIDE], [x, y, SIDE, SIDE]]):
        if areas(tile):
            photo, people = photos[int(random.integers(len(photos)))].read()
            if len(people) and not people[:, BODY].any():
                ex.leave_out(maps, tile, ex.BODIES_KNOWN)
            parts.append(_fill_tile(image, tile, photo, people, random))
    people = np.concatenate(parts)
    for person in people[~people[:, HEAD].any(axis=1)]:
        (width, height), head_area = sizes(person[BODY]), grown(person[BODY], 1.15)
        if height > 2 * width and person[BODY_VISIBLE] > 0.95:  # they stand upright, so their head is at the top
            head_area[3] -= 0.65 * height
        ex.leave_out(maps, head_area, ex.HEADS_KNOWN)
    return cv2.convertScaleAbs(image, alpha=ex.WHITE / 255), people, maps


def _fill_tile(image: Array, tile: Array, photo: Array, people: Array, random: Generator) -> Array:
    """Scales the photo around one of its people, copies it into the tile, and returns those who show there."""
    room, photo_size = sizes(tile), np.array(photo.shape[1::-1])
    subject, extent = np.r_[0, 0, photo_size], float(SIDE)
    if len(people) and people[:, BODY].any():
        width, height = sizes(people[:, BODY]).T + 1
        preference = (height / width).clip(0.5, 3) ** 1.5  # for those who stand
        subject = people[random.choice(len(people), p=preference / preference.sum()), BODY]
        extent = np.exp(random.uniform(*np.log((220, 560) if random.random() < _NEAR_SHARE else (30, 220))))
    elif len(people):
        subject, extent = people[random.integers(len(people)), HEAD], random.uniform(10, 36)
    zoom = np.clip(extent / (sizes(subject).max() + 1), 0.7 * room.max() / photo_size.max(), 2)
    size = np.maximum(photo_size * zoom * np.exp(random.normal(0, 0.05) * np.array([1, -1])), 2).astype(int)
    scaled = cv2.resize(photo, size.tolist(), interpolation=cv2.INTER_AREA if zoom < 0.6 else cv2.INTER_LINEAR)
    zoom, spare = size / photo_size, size - room
    middle = random.uniform(0, photo_size) if random.random() < _ANYWHERE_SHARE else centres(subject)
    corner = middle * zoom - room * random.uniform(0.2, 0.8, 2)
    corner = corner.clip(np.minimum(spare, 0), np.maximum(spare, 0)).round()
    border = random.integers(0, 255, 3).tolist()
    shift = np.column_stack([np.eye(2), -corner])
    image[tile[1] : tile[3], tile[0] : tile[2]] = cv2.warpAffine(scaled, shift, room.tolist(), borderValue=border)
    for box, visible in ((HEAD, HEAD_VISIBLE), (BODY, BODY_VISIBLE)):
        whole = people[:, box] * np.tile(zoom, 2) + np.tile(tile[:2] - corner, 2)
        shown = whole.clip(np.tile(tile[:2], 2), np.tile(tile[2:], 2))
        people[:, visible] *= (
            areas(shown) / (areas(whole) + 1e-6) * np.where(sizes(whole).max(1) > ex.TOO_LARGE, 0.05, 1)
        )
        people[:, box] = shown * (people[:, [visible]] > 0)
    return people[people[:, HEAD_VISIBLE] + people[:, BODY_VISIBLE] > 0.02]
