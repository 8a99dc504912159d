"""When the detector runs: sooner when someone is at a line, and rarely while nothing moves."""

from collections.abc import Callable

from mot.config.settings import Settings
from mot.core.records import Frame
from mot.core.state import ScheduleState
from mot.core.timing import BEHIND_SECONDS, TIME_SLACK

_SAVED_CALLS = 4.0  # how many unused calls can be saved up for a burst
_OCCUPIED_INTERVAL = 1.0  # seconds between detections in a still scene with someone in it
_LONGEST_POSTPONEMENT = 0.7  # seconds since the last detection, past which frames are dropped instead
_BUSY_SECONDS = 0.08  # that a live frame has waited, from which every second one is spare
_AMPLE_STEP = 0.07  # seconds between frames; at half that rate, people are still counted
_OVERSHOOT = 1.25  # if waiting for the next frame would stretch the interval by more, this one is taken


class Schedule:
    """A token bucket holds the detector to `max_share` of the frames, or to its least rate if that is more."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.detections = self.postponed = 0
        self._state, self._owed = ScheduleState(), False
        self._index: int | None = None  # of the last frame

    def due(self, frame: Frame, moved_at: float, occupied: bool, urgent: Callable[[], bool], waited: float) -> bool:
        """Returns whether to detect in this frame. Call it for each frame, in order.

        `moved_at` is when anything last moved, `occupied` whether anyone may be in view, `urgent` tells whether
        someone is at a line, and `waited` is how long a live frame lay in the queue.
        """
        state, settings, counting = self._state, self.settings.detector, self.settings.counting
        step, since = frame.time - (frame.time if state.time is None else state.time), frame.time - state.detected_at
        rate = max(settings.min_rate, settings.counting_rate if counting.lines or counting.zones else 0)
        share = settings.max_share * (1 if self._index is None else frame.index - self._index)
        self._index, state.time = frame.index, frame.time
        state.credit = min(state.credit + max(share, rate * step), _SAVED_CALLS)
        if state.detected_index is None or frame.spliced:
            due = True
        elif settings.every:
            due = frame.index - state.detected_index >= settings.every
        else:
            still = moved_at <= state.detected_at and state.still_detections > 0
            due = self._owed or (
                state.credit >= 0.99 and self._needed(since + TIME_SLACK, step, still, occupied, urgent)
            )
            if due and waited > BEHIND_SECONDS and since < _LONGEST_POSTPONEMENT:
                self.postponed += not self._owed
                self._owed, due = True, False
        if due:
            # A still scene gets a second detection, which confirms those in it.
            first = state.detected_index is None or moved_at > state.detected_at
            state.still_detections = 0 if first else state.still_detections + 1
            state.detected_index, state.detected_at = frame.index, frame.time
            state.credit = max(state.credit - 1, 0)
            self.detections += 1
            self._owed = False
        return due

    def can_spare(self, frame: Frame, waited: float) -> bool:
        """Returns whether a busy machine should only predict through this live frame. `due` then does not get it."""
        follows = self._index == frame.index - 1 and not frame.spliced and not self.settings.detector.every
        return waited > _BUSY_SECONDS and follows and frame.time - (self._state.time or 0) <= _AMPLE_STEP

    def snapshot(self) -> ScheduleState:
        return self._state.model_copy()

    def restore(self, state: ScheduleState) -> None:
        self._state = state.model_copy()

    def _needed(self, since: float, step: float, still: bool, occupied: bool, urgent: Callable[[], bool]) -> bool:
        settings = self.settings.detector
        if still:
            return since >= settings.idle_interval or (occupied and since >= _OCCUPIED_INTERVAL)
        if since >= settings.interval or since + step > _OVERSHOOT * settings.interval + 2 * TIME_SLACK:
            return True
        return since >= settings.urgent_interval and urgent()
