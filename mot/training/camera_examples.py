"""Training scenes of one camera: its labelled frames, people pasted into crowds, and rendered ones on its floor."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from mot.core.geometry import areas, centres, clip, grown, intersections, sizes
from mot.core.records import Array
from mot.networks.people_format import HEAD_PIXELS
from mot.rendering.textures import Textures
from mot.training.camera_frames import LabelledFrame
from mot.training.people import example as ex
from mot.training.people.example import Example
from mot.training.people.recording import recorded
from mot.training.people.rendered import rendered_scene

_SIDE = 192
_RENDERED_SHARE, _PASTED_SHARE, _ON_TARGET_SHARE = 0.25, 0.4, 0.6
_RENDERED_SCENES = 200
_LARGEST_HEAD_BOX = 2.6  # in heads; larger boxes hold something else
_FOREGROUND_LEVEL = 18


class _OwnFloor(Textures):
    def __init__(self, random: Generator, background: Array) -> None:
        super().__init__(random)
        self._background = background

    def floor(self, size: tuple[int, int], random: Generator) -> Array:
        corner = random.uniform(0, np.maximum(np.subtract(self._background.shape[1::-1], size), 1))
        return (_part_of(self._background, corner, size, cv2.BORDER_REFLECT).astype(np.float32) / 230) ** 2


class CameraExamples:
    """`frames` and `background` are at the detector's input size. From above the boxes are taught as heads, and
    otherwise as bodies. Rendered people are seen from above, so only such a view gets them.
    """

    def __init__(self, frames: Sequence[LabelledFrame], background: Array, above: bool, random: Generator) -> None:
        self._frames, self._background, self._above, self._random = frames, background, above, random
        self._loners = [(frame, box) for frame in frames for box in _clear_boxes(frame)]
        self._box_per_head = np.median(sizes(np.concatenate([frame.boxes for frame in frames])), axis=0) / HEAD_PIXELS
        self._floor = _OwnFloor(random, background) if above and self._box_per_head.max() < _LARGEST_HEAD_BOX else None
        self._rendered: dict[int, Example] = {}

    def example(self) -> Example:
        random = self._random
        if self._floor and random.random() < _RENDERED_SHARE:
            if (number := int(random.integers(_RENDERED_SCENES))) not in self._rendered:
                self._rendered[number] = self._as_labelled(rendered_scene(self._floor, True, random))
            return self._rendered[number]
        frame = self._frames[int(random.integers(len(self._frames)))]
        middle = random.uniform(0, frame.image.shape[1::-1])
        if len(frame.boxes) and random.random() < _ON_TARGET_SHARE:
            middle = centres(frame.boxes[random.integers(len(frame.boxes))]) + random.normal(0, _SIDE / 5, 2)
        if self._loners and not self._above and random.random() < _PASTED_SHARE:
            frame = self._crowded(frame, middle)
        return self._cropped(frame, middle)

    def _as_labelled(self, scene: Example) -> Example:
        """Returns a corner of a rendered scene, with its heads boxed as this camera's labels box them."""
        people, cells = scene.people.copy(), _SIDE // ex.MAP_STRIDE
        people[:, ex.HEAD] = grown(people[:, ex.HEAD], self._box_per_head)
        return Example(scene.pictures[:_SIDE, :_SIDE], people, scene.maps[:cells, :cells], scene.any_way_up)

    def _cropped(self, frame: LabelledFrame, middle: Array) -> Example:
        random, size = self._random, np.array(frame.image.shape[1::-1])
        margin = np.minimum(_SIDE / 2 - 24, size / 2)
        corner = (middle.clip(margin, size - margin) - _SIDE / 2).round()
        now, earlier, empty = (
            cv2.convertScaleAbs(_part_of(image, corner, (_SIDE, _SIDE), cv2.BORDER_REPLICATE), alpha=ex.WHITE / 255)
            for image in (frame.image, frame.earlier, self._background)
        )
        boxes, maps = frame.boxes - np.tile(corner, 2), ex.complete_maps(_SIDE)
        boxes = boxes[areas(clip(boxes, (_SIDE, _SIDE))) > 0]
        people = np.zeros((len(boxes), ex.COLUMNS))
        part, visible, untaught = (
            (ex.HEAD, ex.HEAD_VISIBLE, ex.BODIES_KNOWN) if self._above else (ex.BODY, ex.BODY_VISIBLE, ex.HEADS_KNOWN)
        )
        people[:, part], people[:, visible], maps[..., untaught] = boxes, 1, 0
        for box in frame.doubtful - np.tile(corner, 2):
            ex.leave_out(maps, box, ex.HEADS_KNOWN, ex.BODIES_KNOWN)
        pictures = recorded(now, earlier, empty, random.choice((0.15, 0.5)), random)
        return ex.example_of(pictures, people, maps, self._above and random.random() < 0.3)

    def _crowded(self, frame: LabelledFrame, middle: Array) -> LabelledFrame:
        """People keep their own rows, and so their true size, and go behind those whose feet are nearer."""
        image, earlier, boxes, random = frame.image.copy(), frame.earlier.copy(), frame.boxes, self._random
        for choice in random.integers(len(self._loners), size=5):
            source, (x1, y1, x2, y2) = self._loners[choice]
            left = int(np.clip(middle[0] + random.normal(0, _SIDE / 3), 0, image.shape[1] - (x2 - x1)))
            box = np.array([left, y1, left + x2 - x1, y2])
            if (intersections(box[None], boxes) > 0.5 * np.minimum(areas(boxes), areas(box))).any():
                continue
            here, there = np.s_[y1:y2, left : box[2]], np.s_[y1:y2, x1:x2]
            hidden = np.zeros((y2 - y1, x2 - x1), bool)
            for ahead in clip(boxes[boxes[:, 3] > y2] - (left, y1) * 2, (x2 - x1, y2 - y1)).astype(int):
                hidden[ahead[1] : ahead[3], ahead[0] : ahead[2]] = True
            hidden &= self._foreground(image, here)
            if (self._foreground(source.image, there) & ~hidden).mean() > 0.2:
                for target, picture in ((image, source.image), (earlier, source.earlier)):
                    shown = self._foreground(picture, there) & ~hidden
                    np.copyto(target[here], picture[there], where=shown[..., None])
                boxes = np.vstack([boxes, box])
        return replace(frame, image=image, earlier=earlier, boxes=boxes)

    def _foreground(self, image: Array, part: tuple[slice, slice]) -> Array:
        differs = (cv2.absdiff(image[part], self._background[part]).max(axis=2) > _FOREGROUND_LEVEL).astype(np.uint8)
        return cv2.morphologyEx(differs, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8)) > 0


def _part_of(image: Array, corner: Array, size: tuple[int, int], border: int) -> Array:
    return cv2.warpAffine(image, np.column_stack([np.eye(2), -corner]), size, borderMode=border)


def _clear_boxes(frame: LabelledFrame) -> Array:
    """Those wholly in the picture, and clear of all others, in whole pixels."""
    boxes, others = frame.boxes.round().astype(int), np.vstack([frame.boxes, frame.doubtful])
    whole = (boxes[:, :2] > 0).all(axis=1) & (boxes[:, 2:] < frame.image.shape[1::-1]).all(axis=1)
    return boxes[whole & (sizes(boxes) > 3).all(axis=1) & ((intersections(frame.boxes, others) > 0).sum(axis=1) == 1)]
