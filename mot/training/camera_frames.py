"""One camera's labelled frames, and spreading a few labels to their neighbours with the follower."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np

from mot.core.geometry import boxes_around, centres, clip, sizes
from mot.core.records import Array, Frame
from mot.core.view import View
from mot.detection.heads import shrunk
from mot.errors import SourceError
from mot.following import Follower

_HOP_SECONDS, _HOPS = 0.08, 3
_TRUSTED_SCORE = 0.6
_KEPT_SIDE = 1280


@dataclass(frozen=True)
class LabelledFrame:
    """Upright, and no larger than needed."""

    image: Array
    boxes: Array
    time: float
    doubtful: Array = field(default_factory=lambda: np.empty((0, 4)))  # taught neither as targets nor as background
    origin: int | None = None  # the index of the frame whose labels were carried here

    @classmethod
    def of(cls, frame: Frame, view: View, boxes: Array, doubtful: Array | None = None) -> "LabelledFrame":
        image = view.upright(frame).image
        assert image is not None
        both = (view.to_upright(each, frame) for each in (boxes, boxes[:0] if doubtful is None else doubtful))
        whole = cls(image, next(both), frame.time, next(both))
        return whole.resized(min(max(image.shape[:2]), _KEPT_SIDE))

    def resized(self, side: int) -> "LabelledFrame":
        zoom, (height, width) = side / max(self.image.shape[:2]), self.image.shape[:2]
        image = shrunk(self.image, (round(width * zoom), round(height * zoom)))
        return LabelledFrame(image, self.boxes * zoom, self.time, self.doubtful * zoom, self.origin)


def with_neighbours(
    frames: Iterable[Frame], labels: Mapping[int, Array], view: View, follower: Follower | None
) -> dict[int, list[LabelledFrame]]:
    """For each labelled frame, itself and then its neighbours, to which its boxes were followed."""
    before: deque[Frame] = deque(maxlen=_HOPS)
    around: dict[int, tuple[LabelledFrame, list[LabelledFrame], list[LabelledFrame]]] = {}
    nothing, last = np.empty((0, 4)), -1
    for frame in frames:
        last = frame.index
        for middle, _, after in around.values():
            if len(after) < _HOPS and frame.time - (after or [middle])[-1].time >= _HOP_SECONDS - 1e-3:
                after.append(LabelledFrame.of(frame, view, nothing))
        if frame.index in labels:
            earlier = [LabelledFrame.of(each, view, nothing) for each in reversed(before)]
            around[frame.index] = LabelledFrame.of(frame, view, labels[frame.index]), earlier, []
        if not before or frame.time - before[-1].time >= _HOP_SECONDS - 1e-3:
            before.append(frame)
        if len(around) == len(labels) and all(len(after) == _HOPS for *_, after in around.values()):
            break
    if len(around) < len(labels):
        raise SourceError(f"the labels do not fit the video: they go up to frame {max(labels) + 1}, of {last + 1}")
    return {
        index: [middle, *(each for way in ways if follower for each in _followed(middle, way, follower, index))]
        for index, (middle, *ways) in around.items()
    }


def _followed(
    start: LabelledFrame, way: list[LabelledFrame], follower: Follower, origin: int
) -> Iterator[LabelledFrame]:
    """Someone who is lost on the way, or who may have come in at an edge, is taught neither way."""
    (height, width), boxes, lost = start.image.shape[:2], start.boxes, np.zeros(len(start.boxes), bool)
    if not len(boxes):
        return
    templates, rim = list(follower.templates(start.image, boxes)), float(np.median(sizes(boxes)[:, 0])) * 0.6
    edges = np.array(
        [[0, 0, width, rim], [0, height - rim, width, height], [0, 0, rim, height], [width - rim, 0, width, height]]
    )
    for hop, each in enumerate(way, start=1):
        if abs(each.time - start.time) > 2 * hop * _HOP_SECONDS + 0.05:
            return
        found, scores = follower.follow(each.image, templates, boxes)
        lost |= np.asarray(scores) < _TRUSTED_SCORE
        boxes = np.where(lost[:, None], boxes, boxes_around(centres(np.asarray(found)), sizes(boxes)))
        unsure = boxes_around(centres(boxes[lost]), 2 * sizes(boxes[lost]))
        yield LabelledFrame(
            each.image, boxes[~lost], each.time, clip(np.vstack([unsure, edges]), (width, height)), origin
        )


def background_of(images: list[Array]) -> Array:
    """The median picture, from which whoever passes is gone."""
    return np.median(images[:: max(1, len(images) // 25)], axis=0).astype(np.uint8)
