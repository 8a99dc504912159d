"""A picture as the decoder left it."""

import threading
from functools import cached_property

import av
import cv2
import numpy as np
from av.video.reformatter import VideoReformatter

from mot.core.pictures import Picture
from mot.core.records import Array

_UPRIGHT_TURNS = {1: cv2.ROTATE_90_COUNTERCLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_CLOCKWISE}
_FORMATS_WITH_GREY_PLANE = ("yuv420p", "yuvj420p", "yuv422p", "yuvj422p", "yuv444p", "yuvj444p", "nv12", "gray")


class Converter:
    """One for each video: setting up a conversion costs more than running it."""

    def __init__(self) -> None:
        self._reformatter, self._lock = VideoReformatter(), threading.Lock()

    def to_bgr(self, frame: av.VideoFrame) -> Array:
        with self._lock:
            return np.ascontiguousarray(self._reformatter.reformat(frame, format="bgr24", threads=1).to_ndarray())


class DecodedPicture(Picture):
    def __init__(self, frame: av.VideoFrame, converter: Converter) -> None:
        self._frame, self._converter = frame, converter
        quarters = round(frame.rotation / 90) % 4
        self._turn = _UPRIGHT_TURNS.get(quarters)
        self.size = (frame.height, frame.width) if quarters % 2 else (frame.width, frame.height)

    @cached_property
    def image(self) -> Array:
        image = self._converter.to_bgr(self._frame)
        return image if self._turn is None else cv2.rotate(image, self._turn)

    @cached_property
    def thumbnail(self) -> Array:
        frame, plane = self._frame, self._frame.planes[0]
        if self._turn is not None or frame.format.name not in _FORMATS_WITH_GREY_PLANE or plane.line_size < 0:
            return super().thumbnail
        grey = np.frombuffer(plane, np.uint8)  # type: ignore[call-overload]
        return self._shrunk(grey.reshape(-1, plane.line_size)[: frame.height, : frame.width])
