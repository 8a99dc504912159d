"""One camera's labelled frames, and spreading a few labels to their neighbours with the follower."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from mot.core.geometry import boxes_around, centres, clip, sizes
from mot.core.records import Array, Frame
from mot.core.view import View, Window
from mot.errors import SourceError
from mot.following import Follower
from mot.scene.scene import Scene

_HOP_SECONDS, _HOPS = 0.08, 3
_TRUSTED_SCORE = 0.6
_KEPT_SIDE = 1280
_NONE = np.empty((0, 4))


@dataclass(frozen=True)
class LabelledFrame:
    """Upright, and no larger than needed."""

    image: Array
    earlier: Array  # a moment before
    boxes: Array
    time: float
    doubtful: Array  # taught neither as targets nor as background

    @classmethod
    def of(
        cls, frame: Frame, earlier: Frame, view: View, boxes: Array = _NONE, doubtful: Array = _NONE
    ) -> "LabelledFrame":
        image, before = (view.upright(each).image for each in (frame, earlier))
        assert image is not None and before is not None
        whole = cls(image, before, view.to_upright(boxes, frame), frame.time, view.to_upright(doubtful, frame))
        return whole.resized(min(max(image.shape[:2]), _KEPT_SIDE))

    def resized(self, side: int) -> "LabelledFrame":
        zoom, cut = side / max(self.image.shape[:2]), Window.whole(self.image, side).cut
        return LabelledFrame(cut(self.image), cut(self.earlier), self.boxes * zoom, self.time, self.doubtful * zoom)


def with_earlier(frames: Iterable[Frame]) -> Iterator[tuple[Frame, Frame]]:
    """Yields each frame with the earlier one that the detector would compare it with."""
    scene = Scene()
    for frame in frames:
        scene.observe(frame)
        yield frame, scene.earlier


def with_neighbours(
    frames: Iterable[Frame], labels: Mapping[int, Array], view: View, follower: Follower | None
) -> dict[int, list[LabelledFrame]]:
    """For each labelled frame, itself and then its neighbours, to which its boxes were followed."""
    before: deque[tuple[Frame, Frame]] = deque(maxlen=_HOPS)
    around: dict[int, tuple[LabelledFrame, list[LabelledFrame], list[LabelledFrame]]] = {}
    last = -1
    for frame, earlier in with_earlier(frames):
        last = frame.index
        for middle, _, after in around.values():
            if len(after) < _HOPS and frame.time - (after or [middle])[-1].time >= _HOP_SECONDS - 1e-3:
                after.append(LabelledFrame.of(frame, earlier, view))
        if frame.index in labels:
            backwards = [LabelledFrame.of(*pair, view) for pair in reversed(before)]
            around[frame.index] = LabelledFrame.of(frame, earlier, view, labels[frame.index]), backwards, []
        if not before or frame.time - before[-1][0].time >= _HOP_SECONDS - 1e-3:
            before.append((frame, earlier))
        if len(around) == len(labels) and all(len(after) == _HOPS for *_, after in around.values()):
            break
    if len(around) < len(labels):
        raise SourceError(f"the labels do not fit the video: they go up to frame {max(labels) + 1}, of {last + 1}")
    return {
        index: [middle, *(each for way in ways if follower for each in _followed(middle, way, follower))]
        for index, (middle, *ways) in around.items()
    }


def _followed(start: LabelledFrame, way: list[LabelledFrame], follower: Follower) -> Iterator[LabelledFrame]:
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
        yield replace(each, boxes=boxes[~lost], doubtful=clip(np.vstack([unsure, edges]), (width, height)))


def background_of(images: list[Array]) -> Array:
    """The median picture, from which whoever passes is gone."""
    return np.median(images[:: max(1, len(images) // 25)], axis=0).astype(np.uint8)
