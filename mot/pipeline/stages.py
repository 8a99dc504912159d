"""What happens to each frame of one camera: detect if it is due, track, review the view, count."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

import cv2
import numpy as np

from mot.config.counting import CountingSettings
from mot.config.heads import for_heads
from mot.config.loading import load_settings
from mot.config.settings import Settings
from mot.core.geometry import grown
from mot.core.identity import Labelled
from mot.core.pictures import Picture
from mot.core.records import Array, Detections, FirstSighting, Frame, Step
from mot.core.state import SavedCamera
from mot.core.timing import TIME_SLACK
from mot.core.view import View, possible_pixel_aspects
from mot.counting.counter import Counter, Events
from mot.counting.places import masked
from mot.counting.untracked import UntrackedMotion
from mot.detection import FilteringDetector, RecordedDetections
from mot.detection.other_classes import OtherClasses
from mot.detection.scheduler import DetectorScheduler
from mot.detection.taught import SceneWatch, TaughtDetector
from mot.detection.view_selector import ViewSelector, view_of
from mot.networks.sizes import HEAD_CONTEXT
from mot.pipeline.models import Models
from mot.tracking.tracker import Tracker

_BEHIND_SECONDS = 0.25
_REPLAY_SECONDS, _REPLAY_STEP, _REPLAY_SIDE = 4.0, 0.08, 640  # what is kept, to be tracked again in another view


class Stages:
    """The tracker sees people upright. Everything that leaves here is in the picture as it arrived."""

    def __init__(self, settings: Settings, models: Models) -> None:
        self.class_names: Mapping[int, str] = models.detector.names if isinstance(models.detector, Labelled) else {}
        self.counter, self._untracked = Counter(settings, self.class_names), UntrackedMotion(settings.counting)
        self.scheduler, self.occupied = DetectorScheduler(models.detector, settings), False
        self._settings, self._models = settings, models
        self._others = (
            OtherClasses(models.detector, self.class_names) if isinstance(models.detector, FilteringDetector) else None
        )
        self.selector: ViewSelector | None = None
        self._recent: deque[Frame] = deque()
        self._frame: Frame | None = None
        self._saved: SavedCamera | None = None
        self._scene_watch, self.on_taught = SceneWatch(models.taught.lesson) if models.taught else None, False
        self._fell_back = ""
        self._adopt(models.views[0])

    def process(
        self,
        frame: Frame,
        waited: float = 0.0,
        is_last: Callable[[], bool] = lambda: False,
        ahead: Callable[[], Iterable[Frame]] = tuple,
    ) -> Step:
        """`waited` is how long a live frame lay in the queue, `is_last` tells whether the source ends here, and
        `ahead` gives a recording's coming frames.
        """
        if self._frame is None:
            self._begin(frame)
        found, moving = self._detect(frame, waited > _BEHIND_SECONDS), self.scheduler.moving
        if self.selector and not self.on_taught and found is not None and moving is not None:
            self.selector.review(frame, moving, found, ahead)
        if (wanted := self._wanted_view(frame)) != (self.view, self.on_taught):
            self._change_view(*wanted, frame)
            found = self._detect(frame)
        in_doubt = self.selector is not None and not self.on_taught and self.selector.in_doubt(frame.time)
        self._keep_for_replay(frame, in_doubt or (self._scene_watch is not None and self._scene_watch.in_doubt))
        step = self._track(frame, found)
        if found is not None and moving is not None:
            self._untracked.observe(moving, step)
            if self._others and not (self.view.above or self.on_taught):
                self._others.observe(frame, moving, found)
        return self.counter.count(step, is_last)

    def warnings(self) -> list[str]:
        """Sentences on what may make the counts wrong."""
        others = self._others.warnings() if self._others and not self.view.above else []
        return [self._fell_back] * bool(self._fell_back) + self._untracked.warnings() + others

    def change_shapes(self, counting: CountingSettings) -> Events:
        """Count against other lines from now on. Returns what the changed ones still held."""
        self._settings = self._settings.model_copy(update={"counting": counting})
        retired, self.counter = self.counter, Counter(self._settings, self.class_names)
        self._untracked = UntrackedMotion(counting)
        self.scheduler.reschedule(for_heads(self._settings) if self.on_heads else self._settings)
        return self.counter.take_over(retired)

    def evidence(self) -> Array:
        evidence = self.tracker.evidence()
        assert self._frame
        evidence["box"] = self._from_tracker(evidence["box"], self._frame)
        return evidence

    def embeddings(self) -> Array:
        return self.tracker.embeddings()

    def view_summary(self) -> dict[str, Any]:
        return {
            "from": "above" if self.view.above else "side",
            "rotate": self.view.rotate,
            "pixel_aspect": self.view.aspect_of(self._frame) if self._frame else 1.0,
            "decided": bool(
                self.selector is None or self.on_taught or len(self._models.views) == 1 or self.selector.has_seen_people
            ),
            "description": self.view.describe(),
        }

    def restore(self, state: SavedCamera) -> None:
        """The tracks follow at the first frame, which tells what views are possible."""
        self._saved, self.occupied, self.scheduler.first_index = state, state.occupied, state.next_index
        self.counter.restore(state.counter)

    def _begin(self, frame: Frame) -> None:
        models, saved, stated = self._models, self._saved, self._settings.source.pixel_aspect
        aspects = [stated] if stated or not models.seeks_people else possible_pixel_aspects(frame)
        if (len(models.views) > 1 or models.heads or len(aspects) > 1) and not isinstance(
            models.detector, RecordedDetections
        ):
            self.selector = ViewSelector(
                models.views, models.detector, models.person, models.heads, self._settings.heads.size
            )
            self.selector.offer(aspects)
            if saved and saved.view:
                self.selector.restore(saved.view)
        self._fixed_view = replace(models.views[0], pixel_aspect=aspects[0])
        self._adopt(*self._wanted_view(frame))
        if saved:
            same_view = view_of(saved.view.chosen) == self.view if saved.view else not self.view.above
            same_view = self.on_taught if saved.on_taught else same_view and not self.on_taught
            self.tracker.restore(saved.tracker if same_view else saved.tracker.model_copy(update={"tracks": []}))
            self.scheduler.restore(saved.scheduler)

    def _wanted_view(self, frame: Frame) -> tuple[View, bool]:
        """And whether the taught detector serves."""
        if (taught := self._models.taught) and self._scene_watch:
            self._scene_watch.observe(frame)
            alone, change = isinstance(self._models.detector, TaughtDetector), self._scene_watch.change
            if change and (not self._fell_back or (self.on_taught and not alone)):
                outcome = "so its counts may be wrong" if alone else "so the general detector took over"
                self._fell_back = f"From {frame.time:.0f} s, the camera that was taught {change}, {outcome}."
            if alone or not change:
                self._fell_back = self._fell_back.replace("took over.", "took over for a while.")
                return taught.lesson.view, True
        return self.selector.view if self.selector else self._fixed_view, False

    def _adopt(self, view: View, taught: bool = False) -> None:
        models, selector, settings = self._models, self.selector, self._settings
        self.view, self.on_taught = view, taught
        self.on_heads = view.above and (taught or models.heads is not None or models.boxes_are_heads)
        settings = for_heads(settings) if self.on_heads else settings
        if taught and (own := models.taught):
            self.scheduler.use(own, settings, view, lambda: own.lesson.size)
        elif self.on_heads and models.heads and selector:
            self.scheduler.use(models.heads, settings, view, lambda: selector.head_scale.size)
        else:
            self.scheduler.use(models.detector, settings, view)
        settings = load_settings(settings, {"counting": {"masks": ()}})  # `_track` applies them, before turning
        embedder = models.embedder if settings.embedder.keep or not self.on_heads else None
        self.tracker = Tracker(settings, follower=models.follower, embedder=embedder, affinity=models.affinity)

    def _change_view(self, view: View, taught: bool, now: Frame) -> None:
        """The new view's tracker first catches up on the last seconds, so that those under way are counted."""
        earlier = self.tracker
        self._adopt(view, taught)
        self.tracker.continue_ids_of(earlier)
        recent = [frame for frame in self._recent if now.time - frame.time <= _REPLAY_SECONDS]
        self.counter.change_tracker([self._track(frame, self._detect(frame)) for frame in recent])
        self._untracked = UntrackedMotion(self._settings.counting)

    def _keep_for_replay(self, frame: Frame, wanted: bool) -> None:
        recent = self._recent
        while recent and frame.time - recent[0].time > _REPLAY_SECONDS:
            recent.popleft()
        if not wanted or frame.size is None or self.scheduler.schedule.idle:
            return
        if (not recent or frame.time - recent[-1].time >= _REPLAY_STEP - TIME_SLACK) and frame.image is not None:
            zoom = min(1.0, _REPLAY_SIDE / max(frame.size))
            small = Picture(cv2.resize(frame.image, None, fx=zoom, fy=zoom))
            small.pixel_aspect = View().aspect_of(frame)
            recent.append(Frame(small, frame.time, frame.index, spliced=frame.spliced))

    def _detect(self, frame: Frame, behind: bool = False) -> Detections | None:
        return self.scheduler.detect_if_due(frame, self._urgent, self.occupied, behind)

    def _track(self, frame: Frame, found: Detections | None) -> Step:
        given, size, kept = found, frame.size or self._settings.source.size, np.empty(0, int)
        if found:
            kept = np.flatnonzero(~masked(found.boxes, size, self.view.anchor, self._settings.counting))
            boxes = self.view.to_upright(found.boxes[kept], frame)
            given = Detections(
                grown(boxes, HEAD_CONTEXT) if self.on_heads else boxes, found.scores[kept], found.classes[kept]
            )
        tracks, self._frame = self.tracker.update(self.view.upright(frame), given), frame
        self.occupied, first_seen = self.tracker.expects_anyone(), {}
        for identity, seen in tracks.first_seen.items():
            x, y, *_ = self.view.from_upright(np.array([[seen.x, seen.y] * 2]), frame)[0].tolist()
            first_seen[identity] = FirstSighting(seen.time, x, y)
        tracks = replace(
            tracks,
            boxes=self._from_tracker(tracks.boxes, frame),
            anchor=self.view.anchor,
            first_seen=first_seen,
            detection_rows=np.append(kept, -1)[tracks.detection_rows],
            original=found.original if found else None,
        )
        return Step(frame, tracks, found)

    def _from_tracker(self, boxes: Array, frame: Frame) -> Array:
        return self.view.from_upright(grown(boxes, 1 / HEAD_CONTEXT) if self.on_heads else boxes, frame)

    def _urgent(self) -> bool:
        return self.tracker.has_tentative() or self.counter.someone_near_a_line()
