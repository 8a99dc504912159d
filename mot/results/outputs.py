"""Sending a run's steps to its output files and to the screen."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from mot.records import Step
from mot.results.events import EventFiles
from mot.results.paths import writing
from mot.results.writers import TABLE_ENDINGS, StepWriter, table_writer
from mot.run import Run
from mot.video.drawing import Annotator
from mot.video.encoding import VideoEncoder
from mot.video.overlay import draw_counting
from mot.video.window import Window

VIDEO_ENDING = ".mp4"
ENDINGS = (*TABLE_ENDINGS, VIDEO_ENDING)


class Outputs:
    """Files are created at the first step, so a source that yields nothing leaves earlier results alone."""

    def __init__(
        self,
        run: Run,
        paths: Sequence[Path],
        show: bool = False,
        events: Path | None = None,
        visits: Path | None = None,
    ) -> None:
        self._run, self.paths, self._show, self.events, self.visits = run, paths, show, events, visits
        self._annotator = Annotator(run.class_names)
        self._tables: dict[Path, StepWriter] = {}
        self._videos: dict[Path, VideoEncoder] = {}
        self._window: Window | None = None
        self._closers = ExitStack()
        self.opened = False

    @property
    def need_pictures(self) -> bool:
        return self._show or any(path.suffix.lower() == VIDEO_ENDING for path in self.paths)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._run.close()  # settles the status that the files record
        self._closers.close()

    def write(self, step: Step) -> None:
        if not self.opened:
            self._open()
        self._event_files.write(step.crossings, step.visits)
        for path, table in self._tables.items():
            with writing(path):
                table.write(step)
        if self._videos or self._window:
            image = self._annotator.draw(step)
            draw_counting(image, self._run.counter)
            for path, video in self._videos.items():
                with writing(path):
                    video.write(image, step.frame.time)
            if self._window and not self._window.show(image):
                self._run.stop()

    def _open(self) -> None:
        if self._show:
            self._window = Window()
            self._closers.callback(self._window.close)
        self.opened = True
        self._event_files = EventFiles(self.events, self.visits, self._run.class_names)
        for path in self.paths:
            with writing(path):
                if path.suffix.lower() == VIDEO_ENDING:
                    self._videos[path] = VideoEncoder(path)
                else:
                    self._tables[path] = table_writer(path, self._run)
            self._closers.callback(_close, path, self._videos.get(path) or self._tables[path])


def _close(path: Path, writer: StepWriter | VideoEncoder) -> None:
    with writing(path):
        writer.close()
