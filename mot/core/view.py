"""How a camera sees people, and straightening its pictures so that the networks see them upright and in true shape."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from mot.core.geometry import sizes
from mot.core.pictures import LazyPixels, Picture
from mot.core.records import Anchor, Array, Frame

_TURNS = {90: cv2.ROTATE_90_CLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_COUNTERCLOCKWISE}
_LEAST_STRETCH = 1.15  # less is not worth a resize
# Recorders save half of each row, or one field, in these sizes, and seldom say so.
_HALF_WIDTH_ANALOGUE = ((352, 480), (352, 576), (360, 480), (360, 576))
_HALF_WIDTH_HD = ((640, 720), (944, 1080), (960, 1080), (1024, 1536), (1280, 1440), (1280, 1944), (1296, 1944))
_HALF_WIDTH = (*_HALF_WIDTH_ANALOGUE, *_HALF_WIDTH_HD, (1920, 2160))
_HALF_HEIGHT = ((640, 240), (704, 240), (704, 288), (720, 240), (720, 288), (1920, 540))


@dataclass(frozen=True)
class View:
    above: bool = False
    rotate: int = 0  # the clockwise degrees that make the picture upright
    pixel_aspect: float | None = None  # in place of the one that the source states
    slanted: bool = False  # whole people are seen so steeply that their feet are mostly hidden

    @property
    def anchor(self) -> Anchor:
        return Anchor.HEAD if self.above else Anchor.CENTRE if self.slanted else Anchor(self.rotate // 90)

    def describe(self) -> str:
        turned = f", in a picture that needs turning by {self.rotate}° clockwise" if self.rotate else ""
        stretched = (
            f", with pixels {self.pixel_aspect:g} times as wide as high" if self.pixel_aspect not in (None, 1) else ""
        )
        angle = "from above" if self.above else "at a slant" if self.slanted else "from the side"
        return f"{angle}{turned}{stretched}"

    def aspect_of(self, frame: Frame) -> float:
        return self.pixel_aspect or (frame.picture.pixel_aspect if frame.picture else 1.0)

    def upright(self, frame: Frame) -> Frame:
        if frame.picture is None or self._is_straight(frame):
            return frame
        picture = _StraightPicture(frame.picture, self._true_size(frame), self.rotate)
        return Frame(picture, frame.time, frame.index, spliced=frame.spliced)

    def to_upright(self, boxes: Array, frame: Frame) -> Array:
        """`frame` is the one that arrived."""
        if self._is_straight(frame):
            return boxes
        return _turned(boxes * self.stretch(frame), self._true_size(frame), self.rotate)

    def from_upright(self, boxes: Array, frame: Frame) -> Array:
        """The inverse of `to_upright`."""
        if self._is_straight(frame):
            return boxes
        upright_size = _turned_size(self._true_size(frame), self.rotate)
        return _turned(boxes, upright_size, -self.rotate % 360) / self.stretch(frame)

    def _is_straight(self, frame: Frame) -> bool:
        return frame.picture is None or (not self.rotate and self._true_size(frame) == frame.size)

    def _true_size(self, frame: Frame) -> tuple[int, int]:
        """Before turning. A side is only ever lengthened, so no detail is lost."""
        assert frame.size
        (width, height), aspect = frame.size, self.aspect_of(frame)
        if aspect >= _LEAST_STRETCH:
            return round(width * aspect), height
        return (width, round(height / aspect)) if 1 / aspect >= _LEAST_STRETCH else (width, height)

    def long_side(self, frame: Frame, box: Array | None = None) -> float:
        """Returns the long side, in true shape, of a box or of the whole frame."""
        return float((sizes(frame.box if box is None else box) * self.stretch(frame)[:2]).max())

    def stretch(self, frame: Frame) -> Array:
        """Returns the factors that bring a box to its true shape."""
        assert frame.size
        return np.array([true / stored for true, stored in zip(self._true_size(frame), frame.size, strict=True)] * 2)


def usual_pixel_aspect(frame: Frame) -> float | None:
    """That of recorders which write this size, unless the source states another."""
    if frame.picture is None or frame.picture.pixel_aspect != 1:
        return None
    return 2.0 if frame.size in _HALF_WIDTH else 0.5 if frame.size in _HALF_HEIGHT else None


def possible_pixel_aspects(frame: Frame) -> list[float | None]:
    """Returns the likeliest first. Without a tag, a frame of an odd shape may be one of a usual shape, halved."""
    if frame.picture is None or frame.picture.pixel_aspect != 1:
        return [None]
    if usual := usual_pixel_aspect(frame):
        return [usual, None]
    shape = frame.picture.size[0] / frame.picture.size[1]
    return [None, 2.0] if 0.6 < shape < 0.95 else [None, 0.5] if 2.4 < shape < 3.1 else [None]


@dataclass(frozen=True)
class Window:
    """A part of the frame as a detector is shown it: scaled, in true shape and upright."""

    frame_size: tuple[int, int]
    box: tuple[int, ...]
    size: tuple[int, int]  # before it is turned
    rotate: int = 0

    @classmethod
    def onto(cls, frame: Frame, box: Array, long_side: float | None, view: View) -> "Window":
        """Returns the window that shows a box of the frame with a long side of that many pixels, or unscaled."""
        assert frame.size
        true_size = sizes(box) * view.stretch(frame)[:2]
        zoom = long_side / true_size.max() if long_side else 1
        width, height = np.maximum(true_size * zoom, 1).round().astype(int).tolist()
        return cls(frame.size, tuple(box.tolist()), (width, height), view.rotate)

    @classmethod
    def whole(cls, image: Array, long_side: int) -> "Window":
        return cls.onto(frame := Frame(image, 0.0), frame.box, long_side, View())

    @cached_property
    def zoom(self) -> Array:
        """The window's pixels for each of the frame's, across and down."""
        return self.size / sizes(np.array(self.box))

    @property
    def turned_size(self) -> tuple[int, int]:
        return _turned_size(self.size, self.rotate)

    def cut(self, image: Array) -> Array:
        """Takes the frame, at any resolution, and returns what the window shows of it."""
        across, down = image.shape[1] / self.frame_size[0], image.shape[0] / self.frame_size[1]
        x1, y1, x2, y2 = (int(edge * zoom) for edge, zoom in zip(self.box, (across, down) * 2, strict=True))
        part = image[y1 : max(y2, y1 + 1), x1 : max(x2, x1 + 1)]
        if part.shape[1] > 2.5 * self.size[0]:  # four samples are averaged for each pixel, against aliasing
            part = cv2.resize(part, (2 * self.size[0], 2 * self.size[1]))
        part = part if part.shape[1::-1] == self.size else cv2.resize(part, self.size)
        return cv2.rotate(part, _TURNS[self.rotate]) if self.rotate else part

    def to_frame(self, boxes: Array) -> Array:
        """Takes boxes in what `cut` returned, and returns them in the frame as it arrived."""
        unturned = _turned(boxes, self.turned_size, -self.rotate % 360)
        return unturned / (self.zoom.tolist() * 2) + self.box[:2] * 2


class _StraightPicture(Picture):
    def __init__(self, picture: Picture, true_size: tuple[int, int], degrees: int) -> None:
        self._picture, self._true_size, self._turn = picture, true_size, _TURNS.get(degrees)
        self.size, self.spare = _turned_size(true_size, degrees), picture.spare

    @LazyPixels
    def image(self) -> Array:
        image = self._picture.image
        return self._turned(image if self._true_size == self._picture.size else cv2.resize(image, self._true_size))

    @LazyPixels
    def thumbnail(self) -> Array:
        return self._shrunk(self._turned(self._picture.thumbnail))

    def _turned(self, pixels: Array) -> Array:
        return pixels if self._turn is None else cv2.rotate(pixels, self._turn)


def _turned_size(size: tuple[int, int], degrees: int) -> tuple[int, int]:
    return (size[1], size[0]) if degrees % 180 else size


def _turned(boxes: Array, size: tuple[int, int], degrees: int) -> Array:
    for _ in range(degrees // 90):
        x1, y1, x2, y2 = boxes.T
        boxes, size = np.column_stack([size[1] - y2, x1, size[1] - y1, x2]), (size[1], size[0])
    return boxes
