"""Carrying one camera's tracks and counts from each of its recordings into the next."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path

from mot.config.settings import Settings
from mot.core.files import check_outputs
from mot.core.records import Frame, Step
from mot.core.state import SavedCamera
from mot.counting.coverage import MAX_GAP
from mot.errors import SettingsError
from mot.formats.state import read_state, write_state
from mot.pipeline.stages import Stages


class Continuity:
    """The stages run on one clock through all recordings, while each recording's results count from its own start."""

    def __init__(self, path: Path, stages: Stages, settings: Settings) -> None:
        self._path, self._stages, self._start = path, stages, settings.source.start
        self._time, self._index = 0.0, 0  # of this recording's first frame
        self._last, self._step = Frame(None, 0.0, -1), 0.0
        check_outputs([path], inputs=[])
        if path.exists():
            self._resume(read_state(path, SavedCamera))

    def process(self, frame: Frame) -> Step:
        self._last, self._step = frame, frame.time - self._last.time
        step = self._stages.process(self._shifted(frame))
        crossings = tuple(replace(crossing, time=crossing.time - self._time) for crossing in step.crossings)
        visits = tuple(replace(v, start=v.start - self._time, end=v.end - self._time) for v in step.visits)
        return replace(step, frame=frame, crossings=crossings, visits=visits)

    def save(self) -> None:
        if self._last.index < 0:
            return
        length = self._last.time + self._step
        state = SavedCamera(
            profile=self._stages.profile,
            next_time=self._time + length,
            next_index=self._index + self._last.index + 1,
            ends=self._start.timestamp() + length if self._start else None,
            motion=self._stages.scene.motion.snapshot(),
            schedule=self._stages.schedule.snapshot(),
            tracker=self._stages.tracker.inner.snapshot(),
            counter=self._stages.counter.snapshot(),
        )
        write_state(self._path, state)

    def _shifted(self, frame: Frame) -> Frame:
        return Frame(frame.picture, frame.time + self._time, frame.index + self._index, frame.size, frame.spliced)

    def _resume(self, state: SavedCamera) -> None:
        self._time, self._index = state.next_time, state.next_index
        if self._start and state.ends:
            gap = self._start.timestamp() - state.ends
            if gap < -MAX_GAP:
                ends = datetime.fromtimestamp(state.ends, self._start.tzinfo).isoformat(" ", "seconds")
                raise SettingsError(f"this recording begins before the last one of {self._path} ended, at {ends}")
            self._time += gap if gap > MAX_GAP else 0
        self._stages.restore(state)
