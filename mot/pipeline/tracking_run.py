"""The run of `mot.track`: one source on its way through the stages."""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mot.config.settings import Settings
from mot.core.identity import identity_of
from mot.core.quality import MAX_GAP
from mot.core.records import Frame, Step
from mot.core.timing import GUESSED_RATE
from mot.counting.shifts import Shift
from mot.errors import SettingsError, TruncatedSourceError
from mot.health.log import QualityLog, quality_summary, warnings_of
from mot.networks.lstm import smoother_identity
from mot.pipeline.continuity import Continuity
from mot.pipeline.gallery import Gallery
from mot.pipeline.lookahead import Lookahead
from mot.pipeline.models import Models
from mot.pipeline.profile_summary import view_summary
from mot.pipeline.shown import ShownStep
from mot.pipeline.source_run import SourceRun
from mot.pipeline.stages import Stages
from mot.video.decoding import DecodedVideo
from mot.video.live import LiveSource
from mot.video.sources import Source, display_name
from mot.video.spare_frames import SpareUse

if TYPE_CHECKING:
    from mot.tables.tracks import Table


class Run(SourceRun[Step]):
    """An iterator of `Step`s, one for each frame. It releases its source when it ends, is closed or is dropped."""

    def __init__(
        self,
        source: Source,
        settings: Settings,
        models: Models,
        state: str | Path | None = None,
        reopen: Callable[[], Source] | None = None,
    ) -> None:
        if state is not None and source.live:
            raise SettingsError("a state joins recordings; a live source needs none")
        self.settings, self._stages = settings, Stages(settings, models)
        self._identities = models.identities() | {"smoother": smoother_identity(settings)}
        self._continuity = (
            None if state is None else Continuity(Path(state).expanduser(), self._stages, settings, reopen)
        )
        self.counter, self.class_names = self._stages.counter, self._stages.class_names
        self._start, self._quality, self.shifts = settings.source.start, QualityLog(), list[Shift]()
        self._highest_id, self._video_seconds, self._frames_passed = 0, 0.0, 0
        if settings.embedder.keep and (models.embedder is None or settings.refine.enabled):
            raise SettingsError("embedder.keep needs pictures and an embedder, and does not go with refining")
        self._gallery = Gallery(settings.counting) if settings.embedder.keep else None
        self._first_index: int | None = None
        # A later frame of any other source may be a long time coming.
        on_disk = bool(source.files) and not source.live
        self._lookahead = Lookahead(self._stages) if on_disk and models.detectors.thread_safe else None
        begin = self._continuity.begin if self._continuity else settings.source.begin
        super().__init__(source, settings.source.model_copy(update={"begin": begin}))
        if isinstance(source, DecodedVideo) and not settings.detector.every:
            source.find_spare_frames(min(settings.detector.interval, settings.follower.interval))
        if settings.counts_only:
            self.do_without_pictures()

    def do_without_pictures(self) -> None:
        """Says that nobody will look at the steps' pictures, so that the spare frames need not be decoded."""
        spares = self._source.spare_frames if isinstance(self._source, DecodedVideo) else None
        if spares and not self._stages.gateway.detectors.recorded:
            only_events = self.settings.counts_only and not self.settings.refine.enabled
            spares.use = SpareUse.NOTHING if only_events else SpareUse.PLACEHOLDER

    def table(self) -> "Table":
        """Run to the end, and return the tracks of the remaining frames."""
        from mot.tables.tracks import collect  # pyarrow is slow to import

        self.do_without_pictures()
        return collect(self, self)

    def save(
        self,
        *paths: str | Path,
        events: str | Path | None = None,
        visits: str | Path | None = None,
        detections: str | Path | None = None,
        summary: str | Path | None = None,
    ) -> dict[str, Any]:
        """Run to the end, into files of the kinds that `mot track` writes. Returns the summary."""
        from mot.pipeline.outputs import TrackOutputs

        extras = [Path(path).expanduser() if path else None for path in (events, visits, detections, summary)]
        outputs = TrackOutputs(self, [Path(path).expanduser() for path in paths], False, *extras[:3])
        return outputs.write_all(extras[3])

    def true_shape(self, step: Step) -> float:
        """The factor on a frame's width that gives people their true shape."""
        return self._stages.tracker.view.aspect_of(step.frame)

    def shift_at(self, time: float) -> Shift:
        """Returns how far the scene had then moved from where the lines were drawn."""
        return next((shift for shift in reversed(self.shifts) if shift.time <= time), Shift())

    def summary(self) -> dict[str, Any]:
        stages = self._stages
        in_force = stages.gateway.settings.model_copy(update={"tracker": stages.tracker.inner.in_force.tracker})
        settings, gateway = in_force.model_dump(mode="json"), stages.gateway
        if isinstance(self.settings.source.stream, str):
            settings["source"]["stream"] = display_name(self.settings.source.stream)
        guessed, stretches = self._source.rate_guessed, self._quality.stretches()
        created = self._source.created if isinstance(self._source, DecodedVideo) else None
        models = dict(self._identities)
        del models["heads"], models["taught"]
        models["detector"] = identity_of(stages.detector)
        return super().summary() | {
            **({"frames": self._frames_passed} if self.settings.counts_only else {}),
            "video_seconds": self._video_seconds,
            "start": self._start.isoformat() if self._start else None,
            "follows": self._continuity.follows if self._continuity else None,
            "created": created.isoformat() if created else None,
            **quality_summary(stretches),
            "fault_since": self._quality.fault_since,
            "shifts": list(map(list, self.shifts)),
            "counts": self.counter.totals(),
            "detected_frames": stages.schedule.detections,
            "detector_calls": gateway.calls,
            "detector_sizes": {str(size): calls for size, calls in sorted(gateway.calls_by_size.items())},
            "detector_pixels": gateway.pixels,
            "tracks": self._highest_id,
            "postponed_detections": stages.schedule.postponed,
            "reconnects": self._source.reconnects if isinstance(self._source, LiveSource) else 0,
            "dropped_detections": stages.tracker.inner.dropped_detections,
            "view": view_summary(stages),
            "rate_guessed": guessed,
            "warnings": [f"Times may be wrong: {GUESSED_RATE}."] * guessed + stages.warnings() + warnings_of(stretches),
            "models": models,
            "settings": settings,
        }

    def _next_result(self) -> Step:
        frame = next(self._reader)
        step = self._process(frame)
        if isinstance(self._source, LiveSource) and self._start is None:
            self._start = datetime.now().astimezone() - timedelta(seconds=self._source.clock.age(0, time.monotonic()))
        self._note_health(step.frame.time)
        self._first_index = frame.index if self._first_index is None else self._first_index
        self._frames_passed = self._frame_count + 1 if self._source.live else frame.index + 1 - self._first_index
        self._highest_id, self._video_seconds = int(step.tracks.ids.max(initial=self._highest_id)), step.frame.time
        if self._gallery:
            finished = self._gallery.observe(
                step, self._stages.tracker.embeddings(), self._stages.tracker.inner.live_ids()
            )
            step = replace(step, finished=finished + (self._gallery.finish() if self._at_last_frame() else ()))
        return self._shown(step)

    def _process(self, frame: Frame) -> Step:
        stages, continuity = self._stages, self._continuity
        given = continuity.shifted(frame) if continuity else frame
        prepared = (
            self._lookahead.prepare(given, self._peek)
            if self._lookahead
            else stages.prepare(given, self._reader.waited)
        )
        return (
            continuity.unshifted(stages.track(prepared), frame)
            if continuity
            else stages.track(prepared, self._at_last_frame)
        )

    def _peek(self, position: int) -> Frame | None:
        frame = self._reader.peek(position)
        return self._continuity.shifted(frame) if frame and self._continuity else frame

    def _note_health(self, time: float) -> None:
        health, clock_lead = self._stages.health, self._continuity.lead if self._continuity else 0.0
        self._quality.add(time, health.verdict._replace(since=health.verdict.since - clock_lead))
        if health.shift[1:] != (self.shifts[-1] if self.shifts else Shift())[1:]:
            self.shifts.append(health.shift._replace(time=time))

    def _shown(self, step: Step) -> Step:
        shift = self.shift_at(step.frame.time)
        return ShownStep(**vars(step), class_names=self.class_names, settings=self.settings, shift=shift)

    def _at_last_frame(self) -> bool:
        return not self._reader.has_next(MAX_GAP if self._source.live else None)

    def _end(self, status: str, cause: Exception | None = None) -> None:
        """An interrupted run leaves the state as it was, so that its recording can be run again."""
        read_to_its_end = self._status == "running" and isinstance(cause, StopIteration | TruncatedSourceError)
        super()._end(status, cause)
        if self._lookahead:
            self._lookahead.close()
        if self._continuity and read_to_its_end:
            self._continuity.save(self.source_name)
