"""Telling the time on a machine whose clock may be wrong at first, and may be set at any moment."""

import logging
import time
from collections.abc import Callable

PLAUSIBLE = 1_577_836_800.0  # the start of 2020; a clock before that was never set
_LEAST_STEP, _LEAST_CORRECTION = 1.0, 60.0
_TRUSTED_AFTER = 86400.0


def _uptime() -> float:
    """Where it can, it counts the time asleep too, which is then no step of the clock."""
    return time.clock_gettime(time.CLOCK_BOOTTIME) if hasattr(time, "CLOCK_BOOTTIME") else time.monotonic()


class SiteClock:
    """`steady` never steps, and `steady() + offset` is Unix time.

    An unset clock is not believed: until it is set, time goes on from `latest`, where the store left off.
    """

    def __init__(
        self, latest: float = 0.0, wall: Callable[[], float] | None = None, uptime: Callable[[], float] = _uptime
    ) -> None:
        self._wall, self._uptime, self.offset = wall or (lambda: time.time()), uptime, 0.0
        self._unset = self._wall() < PLAUSIBLE
        self._origin = (max(latest, PLAUSIBLE) if self._unset else self._wall()) - uptime()
        self._trusted_at = self.steady() + _TRUSTED_AFTER

    def steady(self) -> float:
        return self._origin + self._uptime()

    def now(self) -> float:
        return self.steady() + self.offset

    def step(self) -> tuple[float, bool]:
        """By how much the machine's clock was set, or 0, and whether the times since the last step were wrong.

        They were not if the step is small, or if the clock had gone unchallenged for a day.
        """
        wall = self._wall()
        if wall < PLAUSIBLE or abs(step := wall - self.now()) < _LEAST_STEP:
            return 0.0, False
        return step, self._unset or (abs(step) >= _LEAST_CORRECTION and self.steady() < self._trusted_at)

    def follow(self, step: float, retimed: bool) -> None:
        self.offset, self._unset = self.offset + step, False
        self._trusted_at = self._trusted_at if retimed else self.steady() + _TRUSTED_AFTER
        outcome = "this run's events were moved with it" if retimed else "earlier events keep their times"
        logging.getLogger("mot").warning("The machine's clock was set by %+.0f s; %s", step, outcome)
