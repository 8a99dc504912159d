"""The empty scene, and telling whether it is still the same one."""

from collections.abc import Iterable
from typing import Any

import cv2
import numpy as np

from mot.core.pictures import Picture
from mot.core.records import Array, Frame
from mot.scene.cells import covered

_UPDATE_SECONDS = 0.4
_LEVELS_A_SECOND = 4.0  # how fast it follows the frames, once it has settled
_LARGEST_SIDE = 1280  # a larger frame is kept at half its size
_REPLACED_SECONDS = 2.0  # of frames that do not resemble it, after which it starts afresh
_OUTLINE_SIZE = (32, 24)
_LEAST_LIKENESS = 0.25
_SAME_FRAME = 2.0  # mean grey levels
DARKER = 0.45  # of its usual brightness, below which a room has had its lights turned off
_DIM_WHITE = 100.0  # a scene whose brightest part is darker than this is brightened
_MOST_GAIN = 6.0


class Background:
    """A running median of the frames: each pixel steps toward the frame's, at first fast and then slowly."""

    def __init__(self) -> None:
        self.picture: Picture | None = None
        self.outline = np.zeros(_OUTLINE_SIZE[::-1], np.uint8)
        self.gain = 1.0  # the factor that brings a dark scene to the usual brightness
        self.fits = True  # the last frame resembled it, which that of a moving camera does not
        self._started_at = self._updated_at = self._fitted_at = -np.inf

    def observe(self, picture: Picture, time: float, held: Array) -> None:
        """Learns from a frame, if it is time to. The `held` boxes are people, and are not learned."""
        if time - self._updated_at < _UPDATE_SECONDS:
            return
        zoom = 0.5 if max(picture.size) > _LARGEST_SIDE else 1.0
        frame = cv2.resize(picture.image, None, fx=zoom, fy=zoom)
        self.fits = resembles(outline_of(frame), self.outline)
        self._fitted_at = time if self.fits else self._fitted_at
        people = covered(frame[..., 0], held, picture.size).view(np.uint8)
        known = self.picture.image if self.picture else None
        if known is None or known.shape != frame.shape or time - self._fitted_at > _REPLACED_SECONDS:
            # What lies behind those who are there already is unknown, and a blur stands in for it.
            blur = cv2.resize(cv2.resize(frame, (8, 6), interpolation=cv2.INTER_AREA), frame.shape[1::-1])
            known = cv2.copyTo(blur, people, frame)
            self._started_at, self._fitted_at, self.fits = time, time, True
        else:
            rate = max(_LEVELS_A_SECOND, 100 / (time - self._started_at + 1)) / self.gain
            step: Any = (max(1, round(rate * (time - self._updated_at))),) * 3  # OpenCV is slow with a fraction
            stepped = cv2.min(cv2.max(frame, cv2.subtract(known, step)), cv2.add(known, step))
            known = cv2.copyTo(known, people, stepped)
        self.picture, self.outline, self._updated_at = Picture(known), outline_of(known), time
        white = int(np.sort(self.outline, axis=None)[int(0.98 * self.outline.size)])
        self.gain = min(max((_DIM_WHITE / (white + 1)) ** 1.5, 1), _MOST_GAIN)


def outline_of(image: Array) -> Array:
    """Returns a grey picture so coarse that it shows the room's layout and nobody's face."""
    samples = cv2.resize(image, (4 * _OUTLINE_SIZE[0], 4 * _OUTLINE_SIZE[1]))
    small = cv2.resize(samples, _OUTLINE_SIZE, interpolation=cv2.INTER_AREA)
    return small if small.ndim == 2 else cv2.cvtColor(small, cv2.COLOR_BGR2GRAY)


def same_frame_in(frames: Iterable[Frame], outline: Array) -> Frame | None:
    """Returns the frame that looks most like that outline, if it may be another encoding of the same one."""
    misses = ((cv2.absdiff(outline_of(f.picture.thumbnail), outline).mean(), f) for f in frames if f.picture)
    miss, frame = min(misses, key=lambda pair: pair[0], default=(np.inf, None))
    return frame if miss < _SAME_FRAME else None


def resembles(outline: Array, other: Array) -> bool:
    return same_layout(outline, other) and not (is_darker(outline, other) or is_darker(other, outline))


def is_darker(outline: Array, other: Array) -> bool:
    """Returns whether the first is so by far, as when the lights have gone off."""
    return bool(outline.mean() < DARKER * other.mean() - 1)


def same_layout(outline: Array, other: Array) -> bool:
    """Returns whether two outlines have their edges in the same places, whatever the light."""
    first, second = (
        np.tanh((each - cv2.blur(each.astype(np.float32), (5, 5))) / 4).ravel() for each in (outline, other)
    )
    floor = 0.01 * first.size  # two bare rooms are alike
    return bool(first @ second + floor >= _LEAST_LIKENESS * (np.sqrt((first @ first) * (second @ second)) + floor))
