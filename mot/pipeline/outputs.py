"""Sending a run's results to its output files and to the screen."""

import json
import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from mot.core.files import check_ending, check_outputs, write_whole, writing
from mot.core.records import Array, Followed, Frame, Step
from mot.counting.shifts import moved_by
from mot.drawing.overlay import draw_counting
from mot.drawing.privacy import Veil
from mot.drawing.tracks import Annotator, draw_followed
from mot.errors import SettingsError
from mot.formats import followed
from mot.formats.detections import DetectionWriter
from mot.formats.events import EventFiles
from mot.formats.writers import TABLE_ENDINGS, Writer, table_writer
from mot.pipeline.source_run import SourceRun
from mot.pipeline.tracking_run import Run
from mot.video.encoding import VideoEncoder
from mot.video.window import Window

VIDEO_ENDING = ".mp4"
Result = TypeVar("Result", Step, Followed)


class Outputs(ABC, Generic[Result]):
    """Files are created at the first result, so a source that yields nothing leaves earlier ones alone."""

    ENDINGS: tuple[str, ...]

    def __init__(self, run: SourceRun[Result], paths: Sequence[Path], show: bool = False) -> None:
        self.run: SourceRun[Result] = run
        self.paths, self.opened, self._show = paths, False, show
        self.event_files: dict[str, Path | None] = {}  # by their key in the summary
        self._tables: dict[Path, Writer] = {}
        self._videos: dict[Path, VideoEncoder] = {}
        self._window: Window | None = None
        self._closers, self._first_time = ExitStack(), 0.0

    @property
    def need_pictures(self) -> bool:
        return self._show or any(path.suffix.lower() == VIDEO_ENDING for path in self.paths)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.run.close()  # settles the status that the files record
        self._closers.close()

    def write_all(self, summary_path: Path | None = None) -> dict[str, Any]:
        """Checks the paths, runs to the end, and returns the summary."""
        for path in self.paths:
            check_ending(path, self.ENDINGS)
        written = [*self.paths, *self.event_files.values(), summary_path]
        check_outputs([path for path in written if path], self.run.source_files)
        with self:
            for result in self.run:
                self.write(result)
        summary = self.run.summary()
        if summary_path:
            self.write_summary(summary_path, summary)
        return summary

    def write_summary(self, path: Path, summary: dict[str, Any]) -> None:
        beside = {
            key: file and os.path.relpath(file.expanduser(), path.parent) for key, file in self.event_files.items()
        }
        write_whole(path, json.dumps(summary | beside, indent=2).encode() + b"\n")

    def write(self, result: Result) -> None:
        if not self.opened:
            self._open(result)
        self._write_events(result)
        for path, table in self._tables.items():
            with writing(path):
                table.write(result)
        if self._videos or self._window:
            image = self._draw(result)
            for path, video in self._videos.items():
                with writing(path):
                    video.write(image, result.frame.time - self._first_time)
            if self._window and not self._window.show(image):
                self.run.stop()

    @abstractmethod
    def _open_table(self, path: Path, first: Result) -> Writer: ...

    @abstractmethod
    def _draw(self, result: Result) -> Array: ...

    def _write_events(self, result: Result) -> None:
        """Only tracking has any."""

    def _open(self, first: Result) -> None:
        if self._show:
            self._window = Window()
            self._closers.callback(self._window.close)
        self.opened, self._first_time = True, first.frame.time
        for path in self.paths:
            with writing(path):
                if path.suffix.lower() == VIDEO_ENDING:
                    self._videos[path] = VideoEncoder(path)
                else:
                    self._tables[path] = self._open_table(path, first)
            self._closers.callback(_close, path, self._videos.get(path) or self._tables[path])


class TrackOutputs(Outputs[Step]):
    ENDINGS = (*TABLE_ENDINGS, VIDEO_ENDING)
    run: Run

    def __init__(
        self,
        run: Run,
        paths: Sequence[Path],
        show: bool = False,
        events: Path | None = None,
        visits: Path | None = None,
        detections: Path | None = None,
    ) -> None:
        super().__init__(run, [*paths, *filter(None, [detections])], show)
        if detections:
            check_ending(detections, [".csv"])
            if run.settings.refine.enabled:
                raise SettingsError("save the detections in a run that does not refine")
        self._detections = detections
        self.event_files = {"events": events, "visits": visits}
        self._annotator, self._veil = Annotator(run.class_names), Veil(run.settings.privacy)
        self._events: EventFiles | None = None

    def __enter__(self) -> Self:
        if not self.need_pictures:
            self.run.do_without_pictures()
        return self

    def _open_table(self, path: Path, first: Step) -> Writer:
        return DetectionWriter(path, self.run) if path == self._detections else table_writer(path, self.run)

    def _draw(self, result: Step) -> Array:
        if result.frame.picture is None:
            raise SettingsError("there is no picture to draw on; give the video as the source")
        shift = self.run.shift_at(result.frame.time)
        masks = moved_by(self.run.settings.counting, shift).masks
        veiled = Frame(self._veil.picture_of(result, masks), result.frame.time)
        image = self._annotator.draw(Step(veiled, result.tracks), self.run.true_shape(result))
        draw_counting(image, self.run.counter, shift)
        return image

    def _write_events(self, result: Step) -> None:
        files = self.event_files
        self._events = self._events or EventFiles(files["events"], files["visits"], self.run.class_names)
        self._events.write(result.crossings, result.visits)


class FollowOutputs(Outputs[Followed]):
    ENDINGS = (*followed.ENDINGS, VIDEO_ENDING)

    def _open_table(self, path: Path, first: Followed) -> Writer:
        return followed.FollowedWriter(path, first)

    def _draw(self, result: Followed) -> Array:
        return draw_followed(result)


def _close(path: Path, writer: Writer | VideoEncoder) -> None:
    with writing(path):
        writer.close()
