"""When the detector runs: sooner when a track needs it, and rarely while nothing moves."""

from collections.abc import Callable

from mot.config.settings import DetectorSettings
from mot.core.change import Flicker, changed_cells, outside, scene_of
from mot.core.records import Array, Detections, Frame
from mot.core.state import ScheduleState
from mot.core.timing import TIME_SLACK

_SAVED_CALLS = 4.0  # how many unused calls can be saved up for a burst
_CHANGED_CELLS = 3
_LONGEST_POSTPONEMENT = 0.7  # seconds since the last detection, past which frames are dropped instead
_CHECKS_BEFORE_IDLE = 2  # the detector runs twice on a still scene, so that those in it are confirmed
_OVERSHOOT = 1.25  # if waiting for the next frame would stretch the interval by more, this one is taken


class Schedule:
    """A token bucket holds the detector to its budget, and frame differencing finds a still scene.

    The budget is `max_share` of the frames, or `rate` calls a second if that is more.
    """

    def __init__(self, settings: DetectorSettings, every: int | None, rate: float, flicker: Flicker) -> None:
        """`every` fixes the schedule to that many frames."""
        self._settings, self._every, self._rate, self._flicker = settings, every, rate, flicker
        self._detected_index: int | None = None
        self._detected_at, self._credit = 0.0, 1.0
        self._time: float | None = None  # of the last frame
        self._scene: Array | None = None  # as the detector last saw it
        self._woken_by: Array | None = None  # the cells whose change ended a still spell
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
        step, self._time = 0.0 if self._time is None else frame.time - self._time, frame.time
        self._credit = min(self._credit + max(self._settings.max_share, self._rate * step), _SAVED_CALLS)
        if self._detected_index is None or frame.spliced:
            due = True
        elif self._every:
            due = frame.index - self._detected_index >= self._every
        else:
            waited = frame.time - self._detected_at + TIME_SLACK
            due = self._owed or (self._credit >= 1 - 1e-2 and self._needed(frame, waited, step, urgent, idle_interval))
            if due and behind and waited < _LONGEST_POSTPONEMENT:
                self.postponed += not self._owed
                self._owed, due = True, False
        if due:
            self._owed = False
            self._detected_index, self._detected_at, self._credit = frame.index, frame.time, max(self._credit - 1, 0)
            self._scene = None if self._every else scene_of(frame)
        return due

    def observe(self, frame: Frame, found: Detections) -> None:
        """Take the detections of a frame that was due. A change that woke the detector for nothing may be flicker."""
        changed, self._woken_by = self._woken_by, None
        if changed is None or frame.size is None or (outside(changed, found.boxes, frame.size) != changed).any():
            return
        if self._flicker.learn(changed, frame.time):
            self._still_checks = _CHECKS_BEFORE_IDLE

    def snapshot(self) -> ScheduleState:
        return ScheduleState(
            detected_index=self._detected_index,
            detected_at=self._detected_at,
            credit=self._credit,
            scene=self._scene,
            checked_at=self._checked_at,
            still_checks=self._still_checks,
            time=self._time,
        )

    def restore(self, state: ScheduleState) -> None:
        self._detected_index, self._detected_at, self._credit = state.detected_index, state.detected_at, state.credit
        self._scene, self._checked_at, self._still_checks = state.scene, state.checked_at, state.still_checks
        self._time = state.time

    def _needed(
        self, frame: Frame, waited: float, step: float, urgent: Callable[[], bool], idle_interval: float
    ) -> bool:
        settings, was_idle = self._settings, self.idle
        if was_idle:
            if waited < idle_interval and frame.time - self._checked_at + TIME_SLACK < settings.urgent_interval:
                return False
        else:
            early = waited < settings.interval and waited + step <= _OVERSHOOT * settings.interval + TIME_SLACK
            if early and (waited < settings.urgent_interval or not urgent()):
                return False
        changed = changed_cells(self._scene, scene_of(frame))
        changed = None if changed is None else self._flicker.without(changed, frame.time)
        moved = changed is None or int(changed.sum()) >= _CHANGED_CELLS
        self._checked_at, self._still_checks = frame.time, 0 if moved else self._still_checks + 1
        self._woken_by = changed if moved and was_idle else None
        return not self.idle or waited >= idle_interval
