"""A picture as the decoder left it."""

import threading

import av
import cv2
import numpy as np
from av.video.reformatter import VideoReformatter

from mot.core.pictures import LazyPixels, Picture
from mot.core.records import Array
from mot.video.interlacing import one_field

_UPRIGHT_TURNS = {1: cv2.ROTATE_90_COUNTERCLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_CLOCKWISE}
_FORMATS_WITH_GREY_PLANE = ("yuv420p", "yuvj420p", "yuv422p", "yuvj422p", "yuv444p", "yuvj444p", "nv12", "gray")
_KNOWN_MATRICES, _UNSPECIFIED, _YCGCO = (0, 1, 2, 4, 5, 6, 7, 9), 2, 8  # their numbers in ITU-T H.273
_FULL_RANGE = 2


class Converter:
    """One for each video: setting up a conversion costs more than running it."""

    def __init__(self) -> None:
        self._reformatter, self._lock = VideoReformatter(), threading.Lock()

    def to_bgr(self, frame: av.VideoFrame) -> Array:
        with self._lock:
            if frame.colorspace == _YCGCO:
                return self._from_ycgco(frame)
            if (
                frame.colorspace not in _KNOWN_MATRICES
            ):  # FFmpeg refuses the rest, and colours that are a little off will do
                frame.colorspace = _UNSPECIFIED
            return np.ascontiguousarray(self._reformatter.reformat(frame, format="bgr24", threads=1).to_ndarray())

    def _from_ycgco(self, frame: av.VideoFrame) -> Array:
        frame.colorspace = _UNSPECIFIED  # so that FFmpeg only unpacks the planes
        planes = self._reformatter.reformat(frame, format="yuv444p", threads=1).to_ndarray()
        gain, black = (1.0, 0) if frame.color_range == _FULL_RANGE else (255 / 219, 16)
        matrix = np.array([[1, -1, -1, 256 - black], [1, 1, 0, -128 - black], [1, -1, 1, -black]]) * gain
        return cv2.transform(cv2.merge(list(planes)), matrix)


class DecodedPicture(Picture):
    def __init__(self, frame: av.VideoFrame, converter: Converter, pixel_aspect: float, interlaced: bool) -> None:
        self._frame, self._converter, self._interlaced = frame, converter, interlaced
        quarters = round(frame.rotation / 90) % 4
        self._turn = _UPRIGHT_TURNS.get(quarters)
        self.size = (frame.height, frame.width) if quarters % 2 else (frame.width, frame.height)
        self.pixel_aspect = 1 / pixel_aspect if quarters % 2 else pixel_aspect

    @LazyPixels
    def image(self) -> Array:
        image = self._converter.to_bgr(self._frame)
        image = one_field(image) if self._interlaced else image
        return image if self._turn is None else cv2.rotate(image, self._turn)

    @LazyPixels
    def thumbnail(self) -> Array:
        grey = grey_plane(self._frame)
        return super().thumbnail if grey is None or self._turn is not None else self._shrunk(grey)


def grey_plane(frame: av.VideoFrame) -> Array | None:
    """The brightness, with no conversion, if the frame's format holds it that way."""
    plane = frame.planes[0]
    if frame.format.name not in _FORMATS_WITH_GREY_PLANE or plane.line_size < 0:
        return None
    grey = np.frombuffer(plane, np.uint8)  # type: ignore[call-overload]
    return grey.reshape(-1, plane.line_size)[: frame.height, : frame.width]
