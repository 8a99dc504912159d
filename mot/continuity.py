"""Carrying one camera's tracks and counts from each of its recordings into the next."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from mot.config import Settings
from mot.counting.coverage import MAX_GAP
from mot.errors import SettingsError
from mot.models import Models
from mot.records import Frame, Step
from mot.results.paths import check_outputs
from mot.stages import Stages
from mot.state import dump, reading_state, restore, write_state


class Continuity:
    """The stages run on one clock through all recordings, while each recording's results count from its own start."""

    def __init__(self, path: Path, stages: Stages, settings: Settings, models: Models) -> None:
        self._path, self._stages, self._start = path, stages, settings.source.start
        # Looks and templates mean nothing to other networks.
        self._models = {role: mark for role, mark in models.fingerprints().items() if role != "detector"}
        self._counting = settings.counting.model_dump(mode="json", include={"lines", "zones"})
        self._time, self._index = 0.0, 0  # of this recording's first frame
        self._last, self._step = Frame(None, 0.0, -1), 0.0
        check_outputs([path], inputs=[])
        if path.exists():
            with reading_state(path) as state:
                self._resume(state)

    def process(self, frame: Frame, waited: float) -> Step:
        self._last, self._step = frame, frame.time - self._last.time
        shifted = Frame(frame.picture, frame.time + self._time, frame.index + self._index, frame.size, frame.spliced)
        step = self._stages.process(shifted, waited)
        crossings = tuple(replace(crossing, time=crossing.time - self._time) for crossing in step.crossings)
        visits = tuple(replace(v, start=v.start - self._time, end=v.end - self._time) for v in step.visits)
        return replace(step, frame=frame, crossings=crossings, visits=visits)

    def save(self) -> None:
        if self._last.index < 0:
            return
        length = self._last.time + self._step
        write_state(
            self._path,
            models=self._models,
            counting=self._counting,
            next_time=self._time + length,
            next_index=self._index + self._last.index + 1,
            ends=self._start and self._start.timestamp() + length,
            stages=dump(self._stages),
            counter=dump(self._stages.counter),
        )

    def _resume(self, state: dict[str, Any]) -> None:
        if state["models"] != self._models:
            raise SettingsError(
                f"{self._path} was saved with another follower or embedder; use the same, or start a new state"
            )
        self._time, self._index = state["next_time"], state["next_index"]
        self._stages.scout.first_index = self._index
        gap = self._start.timestamp() - state["ends"] if self._start and state["ends"] else 0
        if gap < -MAX_GAP:
            ends = datetime.fromtimestamp(state["ends"], getattr(self._start, "tzinfo", None)).isoformat(" ", "seconds")
            raise SettingsError(f"this recording begins before the last one of {self._path} ended, at {ends}")
        self._time += gap if gap > MAX_GAP else 0
        restore(self._stages, state["stages"])
        if state["counting"] == self._counting:  # a side of a line that has moved means nothing
            restore(self._stages.counter, state["counter"])
            self._stages.counter.adopt_open_visits()
