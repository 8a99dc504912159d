"""A run that tracks a whole recording first, and then yields its refined steps."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import replace
from typing import Any

from mot.config.loading import load_settings
from mot.config.settings import Settings
from mot.core.records import Step
from mot.counting.counter import Counter
from mot.errors import TruncatedSourceError
from mot.pipeline.models import Models
from mot.pipeline.tracking_run import Run
from mot.refining.refiner import Refiner
from mot.refining.track_log import TrackLog
from mot.video.reader import FrameReader
from mot.video.sources import Source


class RefinedRun(Run):
    """For the steps' pictures the recording is decoded again, by `reopen`. Set that to None if you need none."""

    def __init__(self, source: Source, settings: Settings, models: Models, reopen: Callable[[], Source] | None) -> None:
        super().__init__(source, load_settings(settings, {"smoother": {"causal": False}}), models)
        self.reopen, self._refiner, self._log = reopen, Refiner(settings), TrackLog()
        self._damage: TruncatedSourceError | None = None
        self._refined: Generator[Step, None, None] | None = None
        self._delivered, self._cut_short = 0, False

    def first_pass(self) -> Iterator[Step]:
        """The unrefined steps, for showing progress. Iterating the run does whatever is left of this pass."""
        try:
            while True:
                step = super().__next__()
                self._log.add_tracked(step, self._stages.tracker)
                yield step
        except StopIteration:
            return
        except TruncatedSourceError as error:
            self._damage = error

    def __next__(self) -> Step:
        self._refined = self._refined or self._second_pass()
        if self._cut_short:
            raise StopIteration
        return next(self._refined)

    def stop(self) -> None:
        """In the first pass, this ends the recording early; what was tracked is still refined and yielded."""
        self._cut_short = 0 < self._delivered < len(self._log)
        super().stop()

    def close(self) -> None:
        self.stop()
        super().close()
        if self._refined:
            self._refined.close()

    def summary(self) -> dict[str, Any]:
        return super().summary() | ({"status": "interrupted", "frames": self._delivered} if self._cut_short else {})

    def _second_pass(self) -> Generator[Step, None, None]:
        for _ in self.first_pass():
            pass
        batches = list(self._refiner.refine(self._log))
        self.counter = Counter(self.settings, self.class_names)
        self.counter.shifts = self.shifts
        self._highest_id = len({track.id for batch in batches for track in batch})
        steps = self.counter.counted(self._log.steps(batches))
        for step in self._with_pictures(steps, self.reopen()) if self.reopen else steps:
            self._delivered, self._seconds = self._delivered + 1, time.perf_counter() - (self._started or 0)
            yield self._shown(step)
        if self._damage:
            raise self._damage

    def _with_pictures(self, steps: Iterator[Step], source: Source) -> Iterator[Step]:
        with closing(FrameReader(source, self.settings.source.begin)) as frames:
            yield from (replace(step, frame=frame) for step, frame in zip(steps, frames, strict=False))
