"""Carrying one camera's tracks and counts from each of its recordings into the next."""

import itertools
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from mot.config.settings import Settings
from mot.core.files import check_outputs
from mot.core.quality import MAX_GAP
from mot.core.records import Array, Frame, Step
from mot.core.state import SavedCamera
from mot.core.timing import LONGEST_OVERLAP, NAME_SLACK, TIME_SLACK
from mot.errors import SettingsError, TruncatedSourceError
from mot.formats.state import read_state, write_state
from mot.pipeline.stages import Stages
from mot.scene.background import outline_of, same_frame_in
from mot.video.sources import Source


class Continuity:
    """The stages run on one clock through all recordings, while each recording's results count from its own start.

    `follows` names the last recording, and `begin` is where this one begins, without what it repeats of that.
    """

    def __init__(self, path: Path, stages: Stages, settings: Settings, reopen: Callable[[], Source] | None) -> None:
        self._path, self._stages, self._start = path, stages, settings.source.start
        self.follows: str | None = None
        self.begin = settings.source.begin
        self.lead, self._index = 0.0, 0  # the time and the index of this recording's first frame
        self._last, self._step = Frame(None, 0.0, -1), 0.0
        check_outputs([path], inputs=[])
        if path.exists():
            self._resume(read_state(path, SavedCamera), reopen)

    def shifted(self, frame: Frame) -> Frame:
        """Returns a frame of this recording as the stages take it."""
        return Frame(frame.picture, frame.time + self.lead, frame.index + self._index, frame.size, frame.spliced)

    def unshifted(self, step: Step, frame: Frame) -> Step:
        """Takes each of the stages' steps with its frame, and returns it on this recording's clock."""
        self._last, self._step = frame, frame.time - self._last.time
        crossings = tuple(replace(crossing, time=crossing.time - self.lead) for crossing in step.crossings)
        visits = tuple(replace(v, start=v.start - self.lead, end=v.end - self.lead) for v in step.visits)
        return replace(step, frame=frame, crossings=crossings, visits=visits)

    def save(self, source: str) -> None:
        if self._last.index < 0:
            return
        length, picture = self._last.time + self._step, self._last.picture
        state = SavedCamera(
            profile=self._stages.profile,
            source=source,
            last_outline=outline_of(picture.thumbnail) if picture and not picture.spare else None,
            step=self._step,
            next_time=self.lead + length,
            next_index=self._index + self._last.index + 1,
            ends=self._start.timestamp() + length if self._start else None,
            motion=self._stages.scene.motion.snapshot(),
            health=self._stages.health.snapshot(),
            schedule=self._stages.schedule.snapshot(),
            tracker=self._stages.tracker.inner.snapshot(),
            counter=self._stages.counter.snapshot(),
        )
        write_state(self._path, state)

    def _resume(self, state: SavedCamera, reopen: Callable[[], Source] | None) -> None:
        self.lead, self._index, self.follows = state.next_time, state.next_index, state.source
        self._stages.restore(state)
        if not (self._start and state.ends):
            return
        gap = self._start.timestamp() - state.ends
        repeated = None
        if reopen and state.last_outline is not None and NAME_SLACK / 2 < -gap <= LONGEST_OVERLAP:
            repeated = _last_repeated_frame(reopen, -gap, state.last_outline)
        if repeated:
            self.begin, self._index = repeated.time + 2 * TIME_SLACK, self._index - repeated.index - 1
            self.lead -= repeated.time + state.step
        elif gap > MAX_GAP:
            self.lead += gap
        elif gap < -MAX_GAP:
            ends = datetime.fromtimestamp(state.ends, self._start.tzinfo).isoformat(" ", "seconds")
            raise SettingsError(f"this recording begins before the last one of {self._path} ended, at {ends}")


def _last_repeated_frame(reopen: Callable[[], Source], overlap: float, outline: Array) -> Frame | None:
    """Returns the frame that the last recording ended with, if it is about where the names put it."""
    with closing(reopen()) as source, closing(source.frames()) as frames, suppress(TruncatedSourceError):
        # Pairs, as a recording that ends there has nothing new.
        early = itertools.takewhile(lambda pair: pair[0].time <= overlap + NAME_SLACK, itertools.pairwise(frames))
        return same_frame_in((frame for frame, _ in early if frame.time >= overlap - NAME_SLACK), outline)
    return None
