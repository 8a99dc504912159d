"""One source on its way through the stages."""

import time
import weakref
from dataclasses import replace
from datetime import datetime, timedelta
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from mot.config import Settings
from mot.continuity import Continuity
from mot.counting.coverage import MAX_GAP, ObservedPeriods
from mot.errors import SettingsError, TruncatedSourceError
from mot.models import Models
from mot.records import Step
from mot.refining.lstm import smoother_identity
from mot.stages import Stages
from mot.video.live import LiveSource
from mot.video.reader import FrameReader
from mot.video.sources import Source, display_name

if TYPE_CHECKING:
    from mot.tables.tracks import Table

SUMMARY_VERSION = 1


class Run:
    """An iterator of `Step`s, one for each frame. It releases its source when it ends, is closed or is dropped."""

    def __init__(self, source: Source, settings: Settings, models: Models, state: str | Path | None = None) -> None:
        self.settings, self.source_name, self.length = settings, source.name, source.length
        self.source_files, self._source = source.files, source
        self._identities = models.identities() | {"smoother": smoother_identity(settings)}
        self._stages = Stages(settings, models)
        if state is not None and source.live:
            raise SettingsError("a state joins recordings; a live source needs none")
        self._continuity = (
            None if state is None else Continuity(Path(state).expanduser(), self._stages, settings, models)
        )
        self.counter, self.class_names = self._stages.counter, self._stages.class_names
        self._start, self._observed = settings.source.start, ObservedPeriods()
        self._reader = FrameReader(source)
        self._release = weakref.finalize(self, self._reader.close)
        self._status = "running"
        self._frame_count = self._highest_id = 0
        self._started: float | None = None
        self._seconds = self._video_seconds = 0.0

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Step:
        self._started = self._started or time.perf_counter()
        try:
            step = (self._continuity or self._stages).process(next(self._reader), self._reader.waited)
            ends_here = self.counter.unfinished and not self._continuity
            if ends_here and not self._reader.has_next(MAX_GAP if self._source.live else None):
                last = self.counter.finish()
                step = replace(step, crossings=step.crossings + last.crossings, visits=step.visits + last.visits)
        except StopIteration:
            self._end("ok")
            raise
        except Exception as error:
            self._end("partial", keep_state=isinstance(error, TruncatedSourceError))
            raise
        if isinstance(self._source, LiveSource) and self._start is None:
            self._start = datetime.now().astimezone() - timedelta(seconds=self._source.clock.age(0, time.monotonic()))
        self._observed.add(step.frame.time)
        self._frame_count += 1
        self._highest_id = int(step.tracks.ids.max(initial=self._highest_id))
        self._seconds, self._video_seconds = time.perf_counter() - self._started, step.frame.time
        return step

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

    def table(self) -> "Table":
        """Run to the end, and return the tracks of the remaining frames."""
        from mot.tables.tracks import collect  # pyarrow is slow to import

        return collect(self, self)

    def summary(self) -> dict[str, Any]:
        """The run so far, ready for JSON. It holds no password."""
        settings, scout = self.settings.model_dump(mode="json"), self._stages.scout
        if isinstance(self.settings.source.stream, str):
            settings["source"]["stream"] = display_name(self.settings.source.stream)
        return {
            "format_version": SUMMARY_VERSION,
            "mot_version": version("mot-tracker"),
            "source": self.source_name,
            "status": self._status,
            "frames": self._frame_count,
            "seconds": self._seconds - scout.loading_seconds if self._frame_count else 0.0,
            "loading_seconds": scout.loading_seconds,
            "video_seconds": self._video_seconds,
            "start": self._start.isoformat() if self._start else None,
            "observed": self._observed.as_list(),
            "counts": self.counter.totals(),
            "detector_calls": scout.calls,
            "detector_sizes": {str(size): calls for size, calls in sorted(scout.calls_by_size.items())},
            "tracks": self._highest_id,
            "postponed_detections": scout.schedule.postponed,
            "dropped_frames": self._reader.dropped,
            "reconnects": self._source.reconnects if isinstance(self._source, LiveSource) else 0,
            "dropped_detections": self._stages.tracker.dropped_detections,
            "models": self._identities,
            "settings": settings,
        }

    def _end(self, status: str, keep_state: bool = False) -> None:
        """An interrupted run leaves the state as it was, so that its recording can be run again."""
        self._release()
        if self._status == "running":
            self._status = status
            if self._continuity and (status == "ok" or keep_state):
                self._continuity.save()
