"""The part of a very large frame in which anything happens, so that the detector's pixels are spent there."""

import numpy as np

from mot.core.records import Array

_LARGE_SIDE = 2200  # pixels; a smaller frame is always shown whole
_GRID = 16  # cells along each side
_MEMORY_SECONDS = 600.0
_WHOLE_EVERY = 10.0  # seconds; someone may stand outside the region
_MOST_SHARE = 0.6  # of the frame's long side; a larger region gains nothing


class ActiveRegion:
    def __init__(self) -> None:
        self._active_at = np.full((_GRID, _GRID), -np.inf)
        self._whole_at = -np.inf

    def observe(self, boxes: Array, frame_size: tuple[int, int], time: float) -> None:
        """Something is or moves in these boxes."""
        scaled = boxes / np.tile(frame_size, 2) * _GRID
        bounds = np.hstack([np.floor(scaled[:, :2] - 0.3), np.ceil(scaled[:, 2:] + 0.3)]).clip(0, _GRID).astype(int)
        for x1, y1, x2, y2 in np.unique(bounds, axis=0):
            self._active_at[y1:y2, x1:x2] = time

    def choose(self, frame_size: tuple[int, int], time: float, needed: bool) -> Array:
        """The box to detect in. While it is `needed` for tracks, the whole frame is not shown: it would lose them."""
        whole, cells = np.array([0, 0, *frame_size]), np.argwhere(time - self._active_at < _MEMORY_SECONDS)[:, ::-1]
        if not len(cells) or (time - self._whole_at >= _WHOLE_EVERY and not needed):
            self._whole_at = time
            return whole
        region = np.concatenate([cells.min(axis=0), cells.max(axis=0) + 1]) * np.tile(frame_size, 2) // _GRID
        return region if (region[2:] - region[:2]).max() <= _MOST_SHARE * max(frame_size) else whole


def is_large(frame_size: tuple[int, int]) -> bool:
    return max(frame_size) > _LARGE_SIDE
