"""Noticing that the whole picture has changed, as at a switch to infrared, after which no embedding can be trusted."""

import numpy as np

from mot.core.records import Array

_SAMPLES = 32  # along the frame's height
_BRIGHTNESS_JUMP, _COLOUR_JUMP, _COLOUR_FLOOR = 25.0, 2.5, 2.0  # grey levels; a factor; grey levels


class Lighting:
    def __init__(self) -> None:
        self._last: tuple[float, float] | None = None

    def changed(self, image: Array) -> bool:
        """Since the last call."""
        step = max(1, len(image) // _SAMPLES)
        pixels = image[::step, ::step].astype(np.float32)
        brightness, colour = float(pixels.mean()), float(np.abs(np.diff(pixels, axis=2)).mean()) + _COLOUR_FLOOR
        last, self._last = self._last, (brightness, colour)
        return last is not None and (
            abs(brightness - last[0]) > _BRIGHTNESS_JUMP or max(colour / last[1], last[1] / colour) > _COLOUR_JUMP
        )
