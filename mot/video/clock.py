"""Turning a container's timestamps into a clock that only rises."""

_RESTART = 0.5  # seconds that a stamp must fall behind to count as a new recording
_LEAST_STEP = 0.001


class RisingClock:
    """Seconds from the first frame. Where a stamp is missing or starts over, the clock takes a nominal step."""

    def __init__(self, nominal_step: float) -> None:
        self._step = nominal_step
        self._time: float | None = None
        self._offset: float | None = None
        self.started_over = False  # at the last tick

    def tick(self, stamp: float | None) -> float:
        time = 0.0 if self._time is None else self._time + self._step
        self.started_over = False
        if stamp is not None:
            if self._time is None or self._offset is None or stamp + self._offset < self._time - _RESTART:
                self.started_over, self._offset = self._offset is not None, time - stamp
            else:
                # A repeated or swapped stamp leaves the offset alone, or each one would add to a drift.
                time = max(stamp + self._offset, self._time + _LEAST_STEP)
        self._time = time
        return time
