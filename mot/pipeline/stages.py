"""What happens to each frame of one camera: detect if it is due, track, review the view, count."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import cv2

from mot.config.counting import CountingSettings
from mot.config.heads import for_heads
from mot.config.loading import load_settings
from mot.config.settings import Settings
from mot.core.change import MotionSampler
from mot.core.geometry import grown
from mot.core.identity import Labelled
from mot.core.records import Array, Detections, Frame, Step, Tracks
from mot.core.state import SavedCamera
from mot.core.timing import TIME_SLACK
from mot.core.view import View
from mot.counting.counter import Counter, Events
from mot.counting.places import masked
from mot.counting.untracked import UntrackedMotion
from mot.detection import RecordedDetections
from mot.detection.scheduler import DetectorScheduler
from mot.detection.view_selector import ViewSelector
from mot.networks.sizes import HEAD_CONTEXT
from mot.pipeline.models import Models
from mot.tracking.tracker import Tracker

_BEHIND_SECONDS = 0.25
_REPLAY_SECONDS, _REPLAY_STEP, _REPLAY_SIDE = 4.0, 0.08, 640  # what is kept, to be tracked again in another view


class Stages:
    """The tracker sees people upright. Everything that leaves here is in the picture as it arrived."""

    def __init__(self, settings: Settings, models: Models) -> None:
        self.class_names: Mapping[int, str] = models.detector.names if isinstance(models.detector, Labelled) else {}
        self.counter, self.untracked = Counter(settings), UntrackedMotion(settings.counting)
        self.scheduler, self.occupied = DetectorScheduler(models.detector, settings.detector), False
        self.selector: ViewSelector | None = None
        if (len(models.views) > 1 or models.heads) and not isinstance(models.detector, RecordedDetections):
            self.selector = ViewSelector(
                models.views, models.detector, models.person, models.heads, settings.heads.size
            )
        self._settings, self._models, self._motion = settings, models, MotionSampler()
        self._recent: deque[Frame] = deque()
        self._frame = Frame(None, 0.0)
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
        found = self._detect(frame, waited > _BEHIND_SECONDS)
        moving = None if found is None else self._motion.sample(frame)
        if self.selector:
            if found is not None and moving is not None:
                self.selector.review(frame, moving, found, ahead)
            if self.selector.view != self.view:
                self._change_view(self.selector.view, frame)
                found = self._detect(frame)
            self._keep_for_replay(frame, self.selector.in_doubt(frame.time))
        step = self._track(frame, found)
        if moving is not None:
            self.untracked.observe(moving, step)
        return self.counter.count(step, is_last)

    def change_shapes(self, counting: CountingSettings) -> Events:
        """Count against other lines from now on. Returns what the old ones still held."""
        self._settings = self._settings.model_copy(update={"counting": counting})
        retired, self.counter, self.untracked = self.counter, Counter(self._settings), UntrackedMotion(counting)
        return retired.finish()

    def evidence(self) -> Array:
        evidence = self.tracker.evidence()
        evidence["box"] = self._from_tracker(evidence["box"], self._frame)
        return evidence

    def embeddings(self) -> Array:
        return self.tracker.embeddings()

    def view_summary(self) -> dict[str, Any]:
        decided = self.selector is None or len(self._models.views) == 1 or self.selector.has_seen_people
        return {
            "from": "above" if self.view.above else "side",
            "rotate": self.view.rotate,
            "decided": decided,
            "description": self.view.describe(),
        }

    def restore(self, state: SavedCamera) -> None:
        if self.selector and state.view:
            self.selector.restore(state.view)
            self._adopt(self.selector.view)
        self.occupied, self.scheduler.first_index = state.occupied, state.next_index
        same_view = self.view == (View(state.view.above, state.view.rotate) if state.view else self._models.views[0])
        self.tracker.restore(state.tracker if same_view else state.tracker.model_copy(update={"tracks": []}))
        self.scheduler.restore(state.scheduler)
        self.counter.restore(state.counter)

    def _adopt(self, view: View) -> None:
        models, selector = self._models, self.selector
        settings = load_settings(self._settings, {"counting": {"masks": ()}})  # `_track` applies them
        if view.above and models.heads and selector:
            settings, self._context = for_heads(settings), HEAD_CONTEXT
            self.scheduler.use(models.heads, settings.detector, lambda: selector.head_scale.size)
        else:
            self._context = 1.0
            self.scheduler.use(models.detector, settings.detector)
        self.view, self.on_heads = view, self._context != 1
        self.tracker = Tracker(settings, follower=models.follower, embedder=models.embedder, affinity=models.affinity)

    def _change_view(self, view: View, now: Frame) -> None:
        """The new view's tracker first catches up on the last seconds, so that those under way are counted."""
        earlier = self.tracker
        self._adopt(view)
        self.tracker.continue_ids_of(earlier)
        recent = [frame for frame in self._recent if now.time - frame.time <= _REPLAY_SECONDS]
        self.counter.change_tracker([self._track(frame, self._detect(frame)) for frame in recent])
        self.untracked = UntrackedMotion(self._settings.counting)

    def _keep_for_replay(self, frame: Frame, wanted: bool) -> None:
        recent = self._recent
        while recent and frame.time - recent[0].time > _REPLAY_SECONDS:
            recent.popleft()
        if not wanted or frame.size is None or self.scheduler.schedule.idle:
            return
        if (not recent or frame.time - recent[-1].time >= _REPLAY_STEP - TIME_SLACK) and frame.image is not None:
            zoom = min(1.0, _REPLAY_SIDE / max(frame.size))
            recent.append(
                Frame(cv2.resize(frame.image, None, fx=zoom, fy=zoom), frame.time, frame.index, spliced=frame.spliced)
            )

    def _detect(self, frame: Frame, behind: bool = False) -> Detections | None:
        found = self.scheduler.detect_if_due(self.view.upright(frame), self._urgent, self.occupied, behind)
        return found and Detections(self.view.from_upright(found.boxes, frame), found.scores, found.classes)

    def _track(self, frame: Frame, found: Detections | None) -> Step:
        given, size = found, frame.size or self._settings.source.size
        if found:
            kept = found.select(~masked(found.boxes, size, self.view.anchor, self._settings.counting))
            boxes = self.view.to_upright(kept.boxes, frame)
            given = Detections(grown(boxes, self._context) if self.on_heads else boxes, kept.scores, kept.classes)
        tracks, self._frame = self.tracker.update(self.view.upright(frame), given), frame
        self.occupied, boxes = len(tracks) > 0, self._from_tracker(tracks.boxes, frame)
        return Step(
            frame, Tracks(tracks.ids, boxes, tracks.scores, tracks.classes, tracks.origins, self.view.anchor), found
        )

    def _from_tracker(self, boxes: Array, frame: Frame) -> Array:
        return self.view.from_upright(grown(boxes, 1 / self._context) if self.on_heads else boxes, frame)

    def _urgent(self) -> bool:
        return self.tracker.has_tentative() or self.counter.someone_near_a_line()
