"""A frame's pixels, converted only when something reads them."""

from collections.abc import Callable
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

THUMBNAIL_SIDE = 320


class LazyPixels:
    """A cached property. Python 3.11's own holds one lock for all pictures, so cameras would wait for each other."""

    def __init__(self, make: Callable[[Any], NDArray[Any]]) -> None:
        self._make = make

    def __get__(self, picture: object, _: type | None = None) -> NDArray[Any]:
        return vars(picture).setdefault(self._make.__name__, self._make(picture))


class Picture:
    """Pixels that are already in BGR. A decoder's subclass puts off making them."""

    pixel_aspect = 1.0  # the width of a pixel over its height, as far as the source states it
    damaged = False  # the decoder lacked a part of it, or of a picture that it is built on
    spare = False  # the tracker only predicts through it, so that it need not be decoded
    coded_bytes = 0  # of the stream, since the picture before; 0 if it came from none

    def __init__(self, image: NDArray[Any]) -> None:
        if not (isinstance(image, np.ndarray) and image.dtype == np.uint8 and image.shape[2:] == (3,) and image.size):
            given = f"{image.dtype} of {image.shape}" if isinstance(image, np.ndarray) else type(image).__name__
            raise ValueError(f"a frame must be a uint8 BGR array of the shape (height, width, 3); got {given}")
        self.size = image.shape[1], image.shape[0]
        self._image = np.ascontiguousarray(image)

    @LazyPixels
    def image(self) -> NDArray[Any]:
        return self._image

    @LazyPixels
    def thumbnail(self) -> NDArray[Any]:
        """A small grey copy, for telling what moved."""
        return cv2.cvtColor(self._shrunk(self.image), cv2.COLOR_BGR2GRAY)

    def _shrunk(self, pixels: NDArray[Any]) -> NDArray[Any]:
        width, height = (max(round(side * THUMBNAIL_SIDE / max(self.size)), 2) for side in self.size)
        return cv2.resize(pixels, (width, height))

    def __reduce__(self) -> tuple[type, tuple[NDArray[Any]]]:
        return Picture, (self.image,)
