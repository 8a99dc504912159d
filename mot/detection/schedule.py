"""When the detector runs: sooner when a track needs it, and rarely while nothing moves."""

from collections.abc import Callable

from mot.config.settings import DetectorSettings
from mot.core.change import changed_cells, scene_of
from mot.core.records import Array, Frame
from mot.core.state import ScheduleState
from mot.core.timing import TIME_SLACK

_SAVED_CALLS = 4.0  # how many unused calls can be saved up for a burst
_CHANGED_CELLS = 3
_LONGEST_POSTPONEMENT = 0.7  # seconds since the last detection, past which frames are dropped instead
_CHECKS_BEFORE_IDLE = 2  # the detector runs twice on a still scene, so that those in it are confirmed


class Schedule:
    """A token bucket holds the detector to `max_share` of the frames, and frame differencing finds a still scene."""

    def __init__(self, settings: DetectorSettings, every: int | None) -> None:
        """`every` fixes the schedule to that many frames."""
        self._settings, self._every = settings, every
        self._detected_index: int | None = None
        self._detected_at = 0.0
        self._credit = 1.0
        self._scene: Array | None = None  # as the detector last saw it
        self._checked_at, self._still_checks = 0.0, 0
        self.postponed, self._owed = 0, False

    @property
    def idle(self) -> bool:
        """Whether the scene is still."""
        return self._still_checks >= _CHECKS_BEFORE_IDLE

    def due(self, frame: Frame, urgent: Callable[[], bool], idle_interval: float, behind: bool = False) -> bool:
        """Whether to detect. Call it for each frame, in order. A still scene waits up to `idle_interval` seconds.

        While a live source is `behind`, a detection that is due is put off.
        """
        self._credit = min(self._credit + self._settings.max_share, _SAVED_CALLS)
        if self._detected_index is None or frame.spliced:
            due = True
        elif self._every:
            due = frame.index - self._detected_index >= self._every
        else:
            waited = frame.time - self._detected_at + TIME_SLACK
            due = self._owed or (self._credit >= 1 - 1e-3 and self._needed(frame, waited, urgent, idle_interval))
            if due and behind and waited < _LONGEST_POSTPONEMENT:
                self.postponed += not self._owed
                self._owed, due = True, False
        if due:
            self._owed = False
            self._detected_index, self._detected_at, self._credit = frame.index, frame.time, self._credit - 1
            self._scene = None if self._every else scene_of(frame)
        return due

    def snapshot(self) -> ScheduleState:
        return ScheduleState(
            detected_index=self._detected_index,
            detected_at=self._detected_at,
            credit=self._credit,
            scene=self._scene,
            checked_at=self._checked_at,
            still_checks=self._still_checks,
        )

    def restore(self, state: ScheduleState) -> None:
        self._detected_index, self._detected_at, self._credit = state.detected_index, state.detected_at, state.credit
        self._scene, self._checked_at, self._still_checks = state.scene, state.checked_at, state.still_checks

    def _needed(self, frame: Frame, waited: float, urgent: Callable[[], bool], idle_interval: float) -> bool:
        settings = self._settings
        if self.idle:
            if waited < idle_interval and frame.time - self._checked_at + TIME_SLACK < settings.urgent_interval:
                return False
        elif waited < settings.interval and (waited < settings.urgent_interval or not urgent()):
            return False
        self._checked_at = frame.time
        self._still_checks = 0 if self._changed(frame) else self._still_checks + 1
        return not self.idle or waited >= idle_interval

    def _changed(self, frame: Frame) -> bool:
        changed = changed_cells(self._scene, scene_of(frame))
        return changed is None or int(changed.sum()) >= _CHANGED_CELLS
