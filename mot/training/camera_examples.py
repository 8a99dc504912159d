"""Training crops of one camera: its labelled frames, with people pasted into crowds, and rendered ones on its floor."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from mot.core.geometry import centres, clip, intersections, sizes
from mot.core.records import Array
from mot.networks.sizes import HEAD_PIXELS
from mot.rendering.sensor import Sensor
from mot.rendering.textures import Textures
from mot.training.camera_frames import LabelledFrame, background_of
from mot.training.head_examples import CROP, Example, HeadExamples, cell_centres, centre_targets, stacked, warped
from mot.training.scenery import Cutouts

_RENDERED_SHARE, _PASTED_SHARE, _ON_TARGET_SHARE = 0.25, 0.4, 0.6
_LARGEST_HEAD_BOX = 2.6  # in heads; larger boxes hold something else
_FOREGROUND_LEVEL = 18
_REACH, _MOST_REACH = 0.22, 11.0


class _OwnFloor(Textures):
    def __init__(self, random: Generator, background: Array) -> None:
        super().__init__(random)
        self._background = background

    def floor(self, size: tuple[int, int], random: Generator) -> Array:
        corner = random.uniform(0, np.maximum(np.subtract(self._background.shape[1::-1], size), 1))
        shift = np.column_stack([np.eye(2), -corner])
        picture = cv2.warpAffine(self._background, shift, size, borderMode=cv2.BORDER_REFLECT)
        return (picture.astype(np.float32) / 230) ** 2


class CameraExamples:
    """`frames` are at the detector's input size. Rendered people are seen from above, so only such a view gets them."""

    def __init__(self, frames: Sequence[LabelledFrame], above: bool, random: Generator) -> None:
        self._frames, self._above, self._random = frames, above, random
        self._background = background_of([frame.image for frame in frames])
        self._loners = [(frame, box) for frame in frames for box in _clear_boxes(frame)]
        self._box_per_head = np.median(sizes(np.concatenate([frame.boxes for frame in frames])), axis=0) / HEAD_PIXELS
        self._rendered = None
        if above and self._box_per_head.max() < _LARGEST_HEAD_BOX:
            self._rendered = HeadExamples(Cutouts(), random, _OwnFloor(random, self._background))

    def batch(self, size: int) -> Example:
        return stacked([self._example() for _ in range(size)])

    def _example(self) -> Example:
        random = self._random
        if self._rendered and random.random() < _RENDERED_SHARE:
            example = self._rendered.example()
            return example._replace(box=example.box + np.r_[0, 0, np.log(self._box_per_head)].astype(np.float32))
        frame = self._frames[int(random.integers(len(self._frames)))]
        middle = random.uniform(0, frame.image.shape[1::-1])
        if len(frame.boxes) and random.random() < _ON_TARGET_SHARE:
            middle = centres(frame.boxes[random.integers(len(frame.boxes))]) + random.normal(0, CROP / 4, 2)
        if self._loners and not self._above and random.random() < _PASTED_SHARE:
            frame = self._crowded(frame, middle)
        return self._cropped(frame, middle)

    def _cropped(self, frame: LabelledFrame, middle: Array) -> Example:
        random, size = self._random, np.array(frame.image.shape[1::-1])
        flips = random.choice((-1, 1)), random.choice((-1, 1)) if self._above and random.random() < 0.5 else 1
        zoom = np.exp(random.normal(0, 0.12) + random.normal(0, 0.04, 2))
        margin = np.minimum(CROP / zoom / 2 - 8, size / 2)
        turn, middle = np.diag(zoom * flips), middle.clip(margin, size - margin)
        cells = cell_centres()
        is_centre, box = np.zeros(cells.shape[:2], np.float32), np.zeros((*cells.shape[:2], 4), np.float32)
        if len(frame.boxes):
            middles, extents = (centres(frame.boxes) - middle) @ turn + CROP / 2, sizes(frame.boxes) * zoom
            beyond = (np.abs(middles - CROP / 2) - CROP / 2) / extents
            reach = np.minimum(_REACH * extents, _MOST_REACH)
            is_centre, box = centre_targets(
                middles, extents, reach, (beyond < 0).all(axis=1), (beyond > 0.5).any(axis=1)
            )
        places = ((cells - CROP / 2) / np.diag(turn) + middle)[:, :, None]
        unsure = ((places >= frame.doubtful[:, :2]) & (places <= frame.doubtful[:, 2:])).all(axis=3).any(axis=2)
        is_centre[(is_centre != 1) & (unsure | ((places < 0) | (places > size)).any(axis=(2, 3)))] = np.nan
        image = cv2.convertScaleAbs(warped(frame.image, turn, middle), alpha=200 / 255)
        image = Sensor(random, random.choice((0.15, 0.5))).record(image)
        return Example(image, is_centre, box, np.full_like(is_centre, np.nan), np.zeros(is_centre.shape, bool))

    def _crowded(self, frame: LabelledFrame, middle: Array) -> LabelledFrame:
        """People keep their own rows, and so their true size, and go behind those whose feet are nearer."""
        image, boxes, random = frame.image.copy(), frame.boxes, self._random
        for choice in random.integers(len(self._loners), size=5):
            source, (x1, y1, x2, y2) = self._loners[choice]
            left = int(np.clip(middle[0] + random.normal(0, CROP / 3), 0, image.shape[1] - (x2 - x1)))
            box = np.array([left, y1, left + x2 - x1, y2])
            if (intersections(box[None], boxes) > 0.5 * np.minimum(sizes(boxes).prod(axis=1), sizes(box).prod())).any():
                continue
            figure = source.image[y1:y2, x1:x2]
            shown = self._foreground(figure, x1, y1)
            for ahead in clip(boxes[boxes[:, 3] > y2] - (left, y1) * 2, (x2 - x1, y2 - y1)).astype(int):
                area = np.s_[ahead[1] : ahead[3], ahead[0] : ahead[2]]
                shown[area] &= ~self._foreground(image[y1:y2, left : box[2]], left, y1)[area]
            if shown.mean() > 0.2:
                np.copyto(image[y1:y2, left : box[2]], figure, where=shown[..., None])
                boxes = np.vstack([boxes, box])
        return LabelledFrame(image, boxes, frame.time, frame.doubtful)

    def _foreground(self, part: Array, left: int, top: int) -> Array:
        behind = self._background[top : top + part.shape[0], left : left + part.shape[1]]
        differs = (cv2.absdiff(part, behind).max(axis=2) > _FOREGROUND_LEVEL).astype(np.uint8)
        return cv2.morphologyEx(differs, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8)) > 0


def _clear_boxes(frame: LabelledFrame) -> Array:
    """Those wholly in the picture, and clear of all others, in whole pixels."""
    boxes, others = frame.boxes.round().astype(int), np.vstack([frame.boxes, frame.doubtful])
    whole = (boxes[:, :2] > 0).all(axis=1) & (boxes[:, 2:] < frame.image.shape[1::-1]).all(axis=1)
    return boxes[whole & (sizes(boxes) > 3).all(axis=1) & ((intersections(frame.boxes, others) > 0).sum(axis=1) == 1)]
