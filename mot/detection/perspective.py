"""How large people are in each part of a picture, and the cheapest layout that shows all of them large enough."""

import numpy as np

from mot.config.settings import DetectorSettings
from mot.core.geometry import feet_hidden, sizes
from mot.core.records import Array
from mot.detection.tiles import Layout, Tile

SIZES = (320, 384, 480, 640, 800, 960, 1280, 1600, 1920)  # of a region's long side
_LEAST_SIZE, _FIRST_SIZE = 480, 960
_MAX_ENLARGEMENT = 2.0
_SMALL_SHARE = 0.15  # this share of the targets may stay smaller than wanted
_COSTLY_SHARE = 0.6  # enlarging a picture gains little, and is done only to bring targets to this share of their size
_CROWD = 16
_USUAL_PIXELS, _CROWD_PIXELS = 0.56, 1.0  # the most that a layout may cost, over the largest size's pixels
_SURVEY_NEAR_SIZE, _SURVEY_SPLIT = 384, 300  # the second is in the far tile's pixels
_LEAST_SAVING, _STEP = 0.85, 32
_STRAYS = 0.03
_FLAT, _LEVEL = 0.05, 0.7  # slopes; from a camera at head height, all heads lie in one row
_HIDDEN_SHARE, _SHORT, _USUAL, _SLENDER = 0.4, 0.88, 0.97, 3.6


def scales_for(region: Array, settings: DetectorSettings) -> list[float]:
    """Those that a region can be shown at, rising."""
    side = int(sizes(region).max())
    limit = max(min(settings.max_size, side * _MAX_ENLARGEMENT), _LEAST_SIZE)
    return [size / side for size in SIZES if size <= limit]


def first_layout(region: Array, settings: DetectorSettings) -> Layout:
    """While nobody has been found."""
    scales = [scale for scale in scales_for(region, settings) if round(scale * sizes(region).max()) <= _FIRST_SIZE]
    return Layout(Tile(tuple(region.tolist()), scales[-1]))


def survey_layout(region: Array, settings: DetectorSettings) -> Layout:
    """All of the region at the largest size, and again small, as the detector misses those who fill its input."""
    box, scale = tuple(region.tolist()), scales_for(region, settings)[-1]
    return Layout(Tile(box, _SURVEY_NEAR_SIZE / sizes(region).max()), Tile(box, scale), _SURVEY_SPLIT / scale)


def plan_layout(region: Array, seen: Array, crowd: float, settings: DetectorSettings) -> Layout:
    """`seen` are the boxes of earlier surveys, `crowd` of them at a time."""
    box, extents, scales = tuple(region.tolist()), sizes(seen).max(axis=1), scales_for(region, settings)
    ideal = settings.target_pixels / float(np.quantile(extents, _SMALL_SHARE))
    wanted = max(min(ideal, 1.0), ideal * _COSTLY_SHARE, _LEAST_SIZE / sizes(region).max())
    budget = Layout(Tile(box, scales[-1])).pixels * (_CROWD_PIXELS if crowd >= _CROWD else _USUAL_PIXELS)
    sharp_enough = min(int(np.searchsorted(scales, 0.95 * wanted)), len(scales) - 1)
    for level in range(sharp_enough, -1, -1):
        whole = Layout(Tile(box, scales[level]))
        split = [_split(region, seen, coarse, scales[level], settings.target_pixels) for coarse in scales[:level]]
        best = min(split, key=lambda layout: layout.pixels, default=whole)
        best = best if best.pixels < _LEAST_SAVING * whole.pixels else whole
        if best.pixels <= budget * 1.02 or scales[level] <= ideal * _COSTLY_SHARE:
            break
    return best


def _split(region: Array, seen: Array, coarse: float, fine: float, target_pixels: float) -> Layout:
    """The far tile is the band of rows in which people are too small for the coarse scale."""
    split, extents = target_pixels / coarse, sizes(seen).max(axis=1)
    small = seen[extents < split] if (extents < split).any() else seen[[extents.argmin()]]
    top, bottom = np.quantile(small[:, 1], _STRAYS), np.quantile(small[:, 3], 1 - _STRAYS)
    slope, offset = size_by_row(seen)
    if slope > _FLAT:  # the band also takes in the rows where nobody that small has been found yet
        bottom = max(min(bottom, (1.3 * split - offset) / slope), (split - offset) / slope)
        top = min(top, max((split / 4 - offset) / slope - split / 4, top - split / 2))
    step = _STEP / fine
    top, bottom = np.floor(top / step - 0.3) * step, np.ceil(bottom / step + 0.3) * step
    top = int(np.clip(top, region[1], region[3] - 1))
    band = int(region[0]), top, int(region[2]), int(np.clip(bottom, top + 1, region[3]))
    return Layout(Tile(tuple(region.tolist()), coarse), Tile(band, fine), split)


def size_by_row(seen: Array) -> tuple[float, float]:
    """On a flat floor, a person's size is linear in the row of the feet. The slope and offset, by Theil and Sen."""
    rows, extents = seen[:, 3], sizes(seen).max(axis=1)
    down, growth = rows[:, None] - rows, extents[:, None] - extents
    apart = down > 0.2 * np.median(extents)
    slope = float(np.median(growth[apart] / down[apart])) if apart.any() else 0.0
    return slope, float(np.median(extents - slope * rows))


def with_hidden_legs(boxes: Array, slope: float, offset: float) -> Array:
    """Someone behind another is boxed down to where they vanish. From the head, the perspective tells their feet."""
    if not _FLAT < slope < _LEVEL:
        return boxes
    (width, height), whole = sizes(boxes).T, (slope * boxes[:, 1] + offset) / (1 - slope)
    cut = (feet_hidden(boxes) >= _HIDDEN_SHARE) & (height < _SHORT * whole)
    completed = boxes.copy()
    completed[cut, 3] = (boxes[:, 1] + np.maximum(np.minimum(whole * _USUAL, _SLENDER * width), height))[cut]
    return completed
