"""How a camera sees people, and turning its pictures so that the networks see them upright."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from mot.core.pictures import Picture
from mot.core.records import Anchor, Array, Frame

_TURNS = {90: cv2.ROTATE_90_CLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_COUNTERCLOCKWISE}


@dataclass(frozen=True)
class View:
    above: bool = False
    rotate: int = 0  # the clockwise degrees that make the picture upright

    @property
    def anchor(self) -> Anchor:
        return Anchor.HEAD if self.above else Anchor(self.rotate // 90)

    def describe(self) -> str:
        if self.above:
            return "from above"
        return "from the side" + (
            f", in a picture that needs turning by {self.rotate}° clockwise" if self.rotate else ""
        )

    def upright(self, frame: Frame) -> Frame:
        if not self.rotate or frame.picture is None:
            return frame
        return Frame(_TurnedPicture(frame.picture, self.rotate), frame.time, frame.index, spliced=frame.spliced)

    def to_upright(self, boxes: Array, frame: Frame) -> Array:
        """`frame` is the one that arrived."""
        return _turned(boxes, frame.size, self.rotate) if frame.picture and frame.size else boxes

    def from_upright(self, boxes: Array, frame: Frame) -> Array:
        """The inverse of `to_upright`."""
        if frame.picture is None or frame.size is None:
            return boxes
        return _turned(boxes, _turned_size(frame.size, self.rotate), -self.rotate % 360)


class _TurnedPicture(Picture):
    def __init__(self, picture: Picture, degrees: int) -> None:
        self._picture, self._turn, self.size = picture, _TURNS[degrees], _turned_size(picture.size, degrees)

    @cached_property
    def image(self) -> Array:
        return cv2.rotate(self._picture.image, self._turn)

    @cached_property
    def thumbnail(self) -> Array:
        return cv2.rotate(self._picture.thumbnail, self._turn)


def _turned_size(size: tuple[int, int], degrees: int) -> tuple[int, int]:
    return (size[1], size[0]) if degrees % 180 else size


def _turned(boxes: Array, size: tuple[int, int], degrees: int) -> Array:
    for _ in range(degrees // 90):
        x1, y1, x2, y2 = boxes.T
        boxes, size = np.column_stack([size[1] - y2, x1, size[1] - y1, x2]), (size[1], size[0])
    return boxes
