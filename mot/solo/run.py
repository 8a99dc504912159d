"""`mot.follow`: boxes on one frame, followed through the rest of a source."""

import time
import weakref
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from mot.config_files import Config, load_settings
from mot.errors import SettingsError, SourceError
from mot.following import Follower
from mot.following.loading import load_follower
from mot.geometry import clip, sizes
from mot.models import identity_of
from mot.records import Array, Frame
from mot.solo.pursuit import MIN_SIDE, Pursuit
from mot.video.opening import AnySource, opening
from mot.video.reader import FrameReader
from mot.video.sources import Source

MAX_TARGETS = 100
SUMMARY_VERSION = 1


@dataclass(frozen=True, eq=False)
class Followed:
    """The result for one frame, with a row for each target. A lost target's box is where it was last seen."""

    frame: Frame
    boxes: Array
    confidences: Array
    lost: Array


def follow(
    source: AnySource,
    boxes: ArrayLike | Callable[[Array], ArrayLike],
    follower: str | Follower | None = None,
    *,
    start: int = 0,
    config: Config = None,
) -> "FollowRun":
    """Follow one or more (x1, y1, x2, y2) boxes from the frame with the index `start`, through any source.

    `boxes` may be a function that takes that frame's image. `follower` is a method's name, a weights file or your
    own object. The first frame is read and the boxes are checked at once, so that mistakes surface here.
    """
    settings = load_settings(config, {"follower": follower} if isinstance(follower, str) else None)
    if start < 0:
        raise SettingsError(f"start is a frame's index, from 0; got {start}")
    if not callable(boxes):
        boxes = _checked(boxes)

    def load() -> Follower:
        own = None if isinstance(follower, str) else follower
        loaded = own or load_follower(settings.follower, settings.device)
        if loaded is None:
            raise SettingsError("there is no detector here, so the follower cannot be 'none'")
        return loaded

    with opening(source, settings.source, load) as (opened, loaded, _):
        run = FollowRun(opened, loaded)
    run.begin(boxes, start)
    return run


class FollowRun:
    """An iterator of `Followed`, one for each frame. It releases its source when it ends, is closed or is dropped."""

    def __init__(self, source: Source, follower: Follower) -> None:
        self.source_name, self.source_files, self.length = source.name, source.files, source.length
        self._follower, self._reader = follower, FrameReader(source)
        self._release = weakref.finalize(self, self._reader.close)
        self._pursuits: list[Pursuit] = []
        self._first: Frame | None = None
        self._frame_count, self._seconds, self._started = 0, 0.0, 0.0

    def begin(self, boxes: ArrayLike | Callable[[Array], ArrayLike], start: int) -> None:
        try:
            frame = next((frame for frame in self._reader if frame.index >= start), None)
            if frame is None or frame.image is None or frame.size is None:
                raise SourceError(f"{self.source_name} ends before the frame to start from")
            checked = _inside(_checked(boxes(frame.image) if callable(boxes) else boxes), frame.size)
            self._started = time.perf_counter()
            self._pursuits = [Pursuit(self._follower, frame.image, box, frame.time) for box in checked]
        except BaseException:
            self.close()
            raise
        self._first, self.length = frame, self.length and self.length - start

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Followed:
        frame, self._first = self._first, None
        if frame is None:
            frame = next(self._reader)
            assert frame.image is not None
            for pursuit in self._pursuits:
                pursuit.update(frame.image, frame.time)
        self._frame_count, self._seconds = self._frame_count + 1, time.perf_counter() - self._started
        columns = zip(*((pursuit.box, pursuit.confidence, pursuit.lost) for pursuit in self._pursuits), strict=True)
        return Followed(frame, *map(np.array, columns))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def stop(self) -> None:
        """End the iteration after the current frame. Safe from another thread or a signal handler."""
        self._reader.stop()

    def close(self) -> None:
        self._release()

    def summary(self) -> dict[str, Any]:
        return {
            "format_version": SUMMARY_VERSION,
            "source": self.source_name,
            "frames": self._frame_count,
            "seconds": self._seconds,
            "dropped_frames": self._reader.dropped,
            "models": {"follower": identity_of(self._follower)},
        }


def _checked(given: ArrayLike) -> Array:
    try:
        boxes = np.atleast_2d(np.array(given, dtype=float))
    except (TypeError, ValueError):
        boxes = np.empty(0)
    if boxes.shape[1:] != (4,) or not len(boxes) or not np.isfinite(boxes).all():
        raise SettingsError("give one or more boxes, each of four finite numbers")
    if len(boxes) > MAX_TARGETS:
        raise SettingsError(f"{len(boxes)} boxes are more than the limit of {MAX_TARGETS}")
    for number, (width, height) in enumerate(sizes(boxes), start=1):
        if min(width, height) <= 0:
            raise SettingsError(f"box {number} is empty: it is {width:g} pixels wide and {height:g} high")
        if min(width, height) < MIN_SIDE:
            raise SettingsError(f"box {number} is {width:g} x {height:g} pixels; each side needs at least {MIN_SIDE:g}")
    return boxes


def _inside(boxes: Array, frame_size: tuple[int, int]) -> Array:
    visible = clip(boxes, frame_size)
    if len(outside := np.flatnonzero(sizes(visible).min(axis=1) < MIN_SIDE)):
        raise SettingsError(f"box {outside[0] + 1} is off the frame, which is {frame_size[0]} x {frame_size[1]} pixels")
    return visible
