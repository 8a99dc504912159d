"""`mot.follow`: boxes on one frame, followed through the rest of a source."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mot.appearance import Embedder
from mot.appearance.loading import load_embedder
from mot.config.loading import Config, with_models
from mot.config.settings import SourceSettings
from mot.core.geometry import clip, sizes
from mot.core.identity import identity_of
from mot.core.records import Array, Followed, Frame
from mot.errors import SettingsError, SourceError
from mot.following import Follower
from mot.following.loading import load_follower
from mot.following.single_object import MIN_SIDE, SingleObjectTracker, follow_all, same_thing
from mot.pipeline.source_run import SourceRun
from mot.video.opening import AnySource, opening
from mot.video.sources import Source

MAX_TARGETS = 100


def follow(
    source: AnySource,
    boxes: ArrayLike | Callable[[Array], ArrayLike],
    follower: Follower | str | Path | None = None,
    *,
    start: int = 0,
    config: Config = None,
) -> "FollowRun":
    """Follow one or more (x1, y1, x2, y2) boxes from the frame with the index `start`, through any source.

    `boxes` may be a function that takes that frame's image. `follower` is a method's name, a weights file or your
    own object. The first frame is read and the boxes are checked at once, so that mistakes surface here.
    """
    settings, own = with_models(config, follower=follower)
    if start < 0:
        raise SettingsError(f"start is a frame's index, from 0; got {start}")
    if not callable(boxes):
        boxes = _checked(boxes)

    def load() -> tuple[Follower, Embedder | None]:
        loaded = own.get("follower") or load_follower(settings.follower, settings.device)
        if loaded is None:
            raise SettingsError("there is no detector here, so the follower cannot be 'none'")
        return loaded, load_embedder(settings.embedder, settings.device)

    with opening(source, settings.source, load) as (opened, loaded, _):
        run = FollowRun(opened, settings.source, *loaded)
    run.begin(boxes, start)
    return run


class FollowRun(SourceRun[Followed]):
    def __init__(self, source: Source, settings: SourceSettings, follower: Follower, embedder: Embedder | None) -> None:
        super().__init__(source, settings)
        self._follower, self._embedder = follower, embedder
        self._trackers: list[SingleObjectTracker] = []
        self._first: Frame | None = None

    def begin(self, boxes: ArrayLike | Callable[[Array], ArrayLike], start: int) -> None:
        try:
            frame = next((frame for frame in self._reader if frame.index >= start), None)
            if frame is None or frame.image is None or frame.size is None:
                raise SourceError(f"{self.source_name} ends before the frame to start from")
            checked = _inside(_checked(boxes(frame.image) if callable(boxes) else boxes), frame.size)
            embed = self._embedder.embed if self._embedder else None
            self._trackers = [
                SingleObjectTracker(self._follower, frame.image, box, frame.time, embed) for box in checked
            ]
            self._may_overlap = same_thing(checked)  # the user put them on one thing
        except BaseException:
            self.close()
            raise
        self._first, self.length = frame, self.length and self.length - start

    def save(self, *paths: str | Path) -> dict[str, Any]:
        """Run to the end, into files of the kinds that `mot follow` writes. Returns the summary."""
        from mot.pipeline.outputs import FollowOutputs

        return FollowOutputs(self, [Path(path).expanduser() for path in paths]).write_all()

    def summary(self) -> dict[str, Any]:
        return super().summary() | {
            "models": {"follower": identity_of(self._follower), "embedder": identity_of(self._embedder)}
        }

    def _next_result(self) -> Followed:
        frame, self._first = self._first, None
        if frame is None:
            frame = next(self._reader)
            assert frame.image is not None
            follow_all(self._trackers, frame.image, frame.time, self._may_overlap)
        columns = zip(*((tracker.box, tracker.confidence, tracker.lost) for tracker in self._trackers), strict=True)
        return Followed(frame, *map(np.array, columns))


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
