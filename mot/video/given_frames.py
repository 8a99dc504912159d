"""Frames that the caller's own code supplies."""

from collections.abc import Generator, Iterable, Sized
from pathlib import Path

import numpy as np

from mot.core.records import Array, Frame
from mot.errors import SourceError


class GivenFrames:
    live = rate_guessed = False

    def __init__(self, items: Iterable[Array | Frame], fps: float) -> None:
        self.name, self._items, self._fps = "frames", items, fps
        self.files: list[Path] = []
        self.length = len(items) if isinstance(items, Sized) else None

    def frames(self) -> Generator[Frame, None, None]:
        index = -1
        for index, item in enumerate(self._items):
            image, time = (item.image, item.time) if isinstance(item, Frame) else (item, index / self._fps)
            if not isinstance(image, np.ndarray):
                raise SourceError(f"item {index} of the source is a {type(image).__name__}, not a picture")
            try:  # a copy, as frames are read ahead and the caller may reuse one buffer
                frame = Frame(image.copy(), time, index)
            except ValueError as error:
                raise SourceError(f"item {index} of the source: {error}") from error
            yield frame
        if index < 0:
            raise SourceError("the source holds no frames")

    def close(self) -> None:
        """The frames are the caller's."""
