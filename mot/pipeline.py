"""Joining the stages: source, detector, tracker, counter."""

import time
import weakref
from collections.abc import Mapping
from datetime import datetime, timedelta
from importlib.metadata import version
from pathlib import Path
from typing import Any, Self

from mot.appearance import Embedder
from mot.appearance.loading import load_embedder
from mot.config import Settings
from mot.config_files import Config, load_settings
from mot.counting.counter import Counter
from mot.counting.coverage import ObservedPeriods
from mot.detection import Detector
from mot.detection.loading import load_detector
from mot.detection.replay import BlankFrames, ReplayedDetections
from mot.detection.scout import Scout
from mot.errors import SettingsError
from mot.following import Follower
from mot.following.loading import load_follower
from mot.records import Step
from mot.tracking.tracker import Tracker
from mot.video.reader import FrameReader
from mot.video.sources import Source, SourceName, display_name, open_source

SUMMARY_VERSION = 1


def track(
    source: SourceName | None = None,
    config: Config = None,
    *,
    detections: str | Path | None = None,
    detector: Detector | None = None,
    follower: Follower | None = None,
    embedder: Embedder | None = None,
) -> "Run":
    """Track a video file, image folder, URL or camera. The word 'stream' means the setting `source.stream`.

    The source is opened and the models are loaded at once, so that mistakes surface here; frames are processed
    as you iterate. `detections` names a MOTChallenge file to replay, with or without a source. A source that
    breaks off yields what it can, then raises `TruncatedSourceError`.
    """
    settings = load_settings(config)
    if detections is not None and (detector or settings.detector.name or settings.detector.classes):
        raise SettingsError("replayed detections take the detector's place and have no classes; give one or the other")
    replay = None if detections is None else ReplayedDetections(Path(detections).expanduser())
    if source is None:
        if replay is None:
            raise SettingsError("there is nothing to track; give a source, or detections to replay")
        return Run(BlankFrames(replay, settings.source), settings, replay, None, None)
    opened = open_source(settings.source.resolve(source), settings.source.fps)
    try:
        follower = follower or load_follower(settings.follower, settings.device)
        embedder = embedder or load_embedder(settings.embedder, settings.device)
        finder = replay or detector or load_detector(settings.detector, settings.device)
    except BaseException:
        opened.close()
        raise
    return Run(opened, settings, finder, follower, embedder)


class Run:
    """An iterator of `Step`s, one for each frame. It releases its source when it ends, is closed or is dropped."""

    def __init__(
        self,
        source: Source,
        settings: Settings,
        detector: Detector | ReplayedDetections,
        follower: Follower | None,
        embedder: Embedder | None,
    ) -> None:
        self.settings, self.source_name, self.length = settings, source.name, source.length
        self.source_files, self._live = source.files, source.live
        self.counter = Counter(settings)
        self._start, self._observed = settings.source.start, ObservedPeriods()
        self.class_names: Mapping[int, str] = getattr(detector, "names", {})
        self._models = {"detector": detector, "follower": follower, "embedder": embedder}
        self._scout = Scout(detector, settings.detector)
        self._tracker = Tracker(settings, follower=follower, embedder=embedder)
        self._reader = FrameReader(source)
        self._release = weakref.finalize(self, self._reader.close)
        self._status = "running"
        self._frame_count = self._highest_id = 0
        self._occupied = False
        self._started: float | None = None
        self._seconds = self._video_seconds = 0.0

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Step:
        self._started = self._started or time.perf_counter()
        try:
            frame = next(self._reader)
            detections = self._scout.look(frame, self._urgent, occupied=self._occupied)
            tracks = self._tracker.update(frame, detections)
            crossings, visits = self.counter.update(tracks, frame.time, frame.size)
            if self.counter.unfinished and self._reader.exhausted():
                last = self.counter.finish()
                crossings, visits = crossings + last.crossings, visits + last.visits
        except StopIteration:
            self._end("ok")
            raise
        except Exception:
            self._end("partial")
            raise
        if self._live and self._start is None:
            self._start = datetime.now().astimezone() - timedelta(seconds=frame.time)
        self._observed.add(frame.time)
        self._frame_count += 1
        self._occupied = len(tracks) > 0
        self._highest_id = int(tracks.ids.max(initial=self._highest_id))
        self._seconds, self._video_seconds = time.perf_counter() - self._started, frame.time
        return Step(frame, tracks, detections, crossings, visits)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def stop(self) -> None:
        """End the iteration after the current frame. Safe from another thread or a signal handler."""
        if self._status == "running":
            self._status = "interrupted"
        self._reader.stop()

    def close(self) -> None:
        self._end("interrupted")

    def summary(self) -> dict[str, Any]:
        """The run so far, ready for JSON. It holds no password."""
        settings = self.settings.model_dump(mode="json")
        if isinstance(self.settings.source.stream, str):
            settings["source"]["stream"] = display_name(self.settings.source.stream)
        return {
            "format_version": SUMMARY_VERSION,
            "mot_version": version("mot-tracker"),
            "source": self.source_name,
            "status": self._status,
            "frames": self._frame_count,
            "seconds": self._seconds,
            "video_seconds": self._video_seconds,
            "start": self._start.isoformat() if self._start else None,
            "observed": self._observed.as_list(),
            "counts": self.counter.totals(),
            "detector_calls": self._scout.calls,
            "detector_sizes": {str(size): calls for size, calls in sorted(self._scout.calls_by_size.items())},
            "tracks": self._highest_id,
            "dropped_frames": self._reader.dropped,
            "dropped_detections": self._tracker.dropped_detections,
            "models": {role: _identity(model) for role, model in self._models.items()},
            "settings": settings,
        }

    def _urgent(self) -> bool:
        return self._tracker.uncertain() or self.counter.someone_near_a_line()

    def _end(self, status: str) -> None:
        if self._status == "running":
            self._status = status
        self._release()


def _identity(model: object) -> dict[str, str | None] | None:
    if model is None:
        return None
    return {"name": str(getattr(model, "name", type(model).__name__)), "sha256": getattr(model, "sha256", None)}
