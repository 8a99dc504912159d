"""The immutable records that the stages pass to each other.

Boxes are (x1, y1, x2, y2) in pixels, images are 8-bit BGR, and times are seconds from the first frame.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from mot.core.pictures import Picture

Array = NDArray[Any]
# What the networks measured of one track in one frame. A field is NaN where they measured nothing.
EVIDENCE = np.dtype([("box", float, 4), ("follower_score", float), ("similarity", float)])
# One labelled box of a video or a set of photos. `frame` counts from 0.
LABEL = np.dtype([("frame", int), ("id", int), ("box", float, 4), ("visibility", float)])


def no_evidence(count: int) -> Array:
    return np.full(count, np.nan, EVIDENCE)


def labels_of(frames: ArrayLike, ids: ArrayLike, boxes: Array, visibility: ArrayLike = 1.0) -> Array:
    labels = np.empty(len(boxes), LABEL)
    labels["frame"], labels["id"], labels["box"], labels["visibility"] = frames, ids, boxes, visibility
    return labels


class Origin(IntEnum):
    """How a track's box was obtained."""

    DETECTED = 0
    FOLLOWED = 1
    PREDICTED = 2
    INTERPOLATED = 3


class Anchor(IntEnum):
    """What a frame's boxes hold, and so which point of each counts."""

    BOTTOM = 0  # whole people, with their feet at this side of the box
    RIGHT = 1
    TOP = 2
    LEFT = 3
    HEAD = 4  # heads, which count at their centres
    CENTRE = 5  # whole people seen at a steep slant, who count at their middles


@dataclass(frozen=True, eq=False, init=False)
class Frame:
    """One moment of a video. `index` counts from 0. There is no picture when detections are replayed alone."""

    picture: Picture | None
    time: float
    index: int
    size: tuple[int, int] | None  # width and height; the picture's, if there is one
    spliced: bool  # the source's clock started over here, so the scene may have jumped

    def __init__(
        self,
        image: Array | Picture | None,
        time: float,
        index: int = 0,
        size: tuple[int, int] | None = None,
        spliced: bool = False,
    ) -> None:
        picture = image if image is None or isinstance(image, Picture) else Picture(image)
        vars(self).update(
            picture=picture, time=time, index=index, size=picture.size if picture else size, spliced=spliced
        )

    @property
    def image(self) -> Array | None:
        """The pixels in BGR. A decoded frame is converted when this is first read."""
        return self.picture.image if self.picture else None

    @property
    def box(self) -> Array:
        """The box of the whole frame, whose size must be known."""
        assert self.size
        return np.array([0, 0, *self.size])


def _frozen_boxes(boxes: ArrayLike) -> Array:
    array = np.array(boxes, dtype=np.float64)
    if array.size == 0:
        array = array.reshape(0, 4)
    if array.ndim != 2 or array.shape[1] != 4:
        raise ValueError(f"boxes must have the shape (N, 4), as x1, y1, x2, y2; got {array.shape}")
    array.flags.writeable = False
    return array


def _frozen_column(name: str, values: ArrayLike, dtype: DTypeLike, rows: int) -> Array:
    array = np.array(values, dtype=dtype)
    if array.ndim == 0:
        array = np.full(rows, array)
    if array.shape != (rows,):
        raise ValueError(f"{name} must have one value for each of the {rows} boxes; got the shape {array.shape}")
    array.flags.writeable = False
    return array


@dataclass(frozen=True, eq=False, init=False)
class Detections:
    """What a detector found in one frame. `Detections()` means that it ran and found nothing."""

    boxes: Array
    scores: Array
    classes: Array
    companions: Array | None  # the body of each head, or the head of each body, if the detector gives both
    original: Any  # another library's result, with the same rows, if these were made from one

    def __init__(
        self,
        boxes: ArrayLike = (),
        scores: ArrayLike = 1.0,
        classes: ArrayLike = 0,
        *,
        companions: ArrayLike | None = None,
        original: Any = None,
    ) -> None:
        object.__setattr__(self, "original", original)
        object.__setattr__(self, "companions", None if companions is None else _frozen_boxes(companions))
        object.__setattr__(self, "boxes", _frozen_boxes(boxes))
        object.__setattr__(self, "scores", _frozen_column("scores", scores, np.float64, len(self)))
        object.__setattr__(self, "classes", _frozen_column("classes", classes, np.int64, len(self)))

    def __len__(self) -> int:
        return len(self.boxes)

    def select(self, rows: Array) -> "Detections":
        """The rows picked by a mask or by indices."""
        companions = None if self.companions is None else self.companions[rows]
        return Detections(self.boxes[rows], self.scores[rows], self.classes[rows], companions=companions)

    def mapped(self, change: Callable[[Array], Array]) -> "Detections":
        """Returns the same detections, with `change` applied to their boxes and to their companions."""
        companions = None if self.companions is None else change(self.companions)
        return replace(self, boxes=change(self.boxes), companions=companions)

    @classmethod
    def joined(cls, parts: "list[Detections]") -> "Detections":
        """Returns the rows of several results of one detector."""
        names = ["boxes", "scores", "classes"] + ["companions"] * (parts[0].companions is not None)
        return cls(**{name: np.concatenate([getattr(part, name) for part in parts]) for name in names})


class FirstSighting(NamedTuple):
    """When a target was first detected, before it was confirmed, and its box's centre then."""

    time: float
    x: float
    y: float


@dataclass(frozen=True, eq=False, init=False)
class Tracks:
    """The targets visible in one frame. Ids start at 1, and `origins` holds `Origin` values."""

    ids: Array
    boxes: Array
    scores: Array
    classes: Array
    origins: Array
    anchor: Anchor
    first_seen: Mapping[int, FirstSighting]  # by id, of those that are reported for the first time
    detection_rows: Array  # of each track's detection, among those of this frame, or -1
    original: Any  # that of the frame's `Detections`

    def __init__(
        self,
        ids: ArrayLike = (),
        boxes: ArrayLike = (),
        scores: ArrayLike = 1.0,
        classes: ArrayLike = 0,
        origins: ArrayLike = Origin.DETECTED,
        anchor: Anchor = Anchor.BOTTOM,
        first_seen: Mapping[int, FirstSighting] | None = None,
        detection_rows: ArrayLike = -1,
        original: Any = None,
    ) -> None:
        object.__setattr__(self, "original", original)
        object.__setattr__(self, "first_seen", dict(first_seen or {}))
        object.__setattr__(self, "anchor", Anchor(anchor))
        object.__setattr__(self, "boxes", _frozen_boxes(boxes))
        object.__setattr__(self, "ids", _frozen_column("ids", ids, np.int64, len(self)))
        object.__setattr__(self, "scores", _frozen_column("scores", scores, np.float64, len(self)))
        object.__setattr__(self, "classes", _frozen_column("classes", classes, np.int64, len(self)))
        object.__setattr__(self, "origins", _frozen_column("origins", origins, np.int8, len(self)))
        object.__setattr__(self, "detection_rows", _frozen_column("detection_rows", detection_rows, int, len(self)))

    def __len__(self) -> int:
        return len(self.boxes)

    def to_supervision(self) -> Any:
        """As `supervision.Detections`, with `tracker_id`, and each detection's mask, keypoints and other data."""
        from mot.core.supervision_export import as_supervision

        return as_supervision(self)


@dataclass(frozen=True)
class Crossing:
    """`time` is that of the crossing itself, which is a little before it can be reported."""

    time: float
    line: str
    direction: Literal["in", "out"]
    id: int
    class_id: int = 0


@dataclass(frozen=True)
class Visit:
    """One finished stay in a zone."""

    zone: str
    start: float
    end: float
    id: int
    class_id: int = 0

    @property
    def dwell(self) -> float:
        return self.end - self.start


@dataclass(frozen=True, eq=False)
class FinishedTrack:
    """What one target looked like. `path` has rows of time and, if the floor is calibrated, metres; otherwise NaN."""

    id: int
    class_id: int
    first_seen: float
    last_seen: float
    embedding: Array  # a unit vector
    crop: Array  # its clearest picture
    path: Array


@dataclass(frozen=True, eq=False)
class Step:
    """The result for one frame. `detections` is None where the detector did not run."""

    frame: Frame
    tracks: Tracks
    detections: Detections | None = None
    crossings: tuple[Crossing, ...] = ()
    visits: tuple[Visit, ...] = ()
    finished: tuple[FinishedTrack, ...] = ()  # with `embedder.keep`


@dataclass(frozen=True, eq=False)
class Followed:
    """`mot.follow`'s result for one frame, with a row for each target. A lost one's box is where it was last seen."""

    frame: Frame
    boxes: Array
    confidences: Array
    lost: Array
