"""What those who are tracked tell of the video: that it runs too fast, or has too few bits for them."""

import math

import numpy as np

from mot.core.quality import Reason, Verdict
from mot.core.records import Array, Frame
from mot.health.trouble import Trouble

_WALKING = 0.25  # body lengths a second
_TOO_FAST = 2.4  # people walk at 0.4 to 1.5
_LEAST_BITS = 13_000  # for a frame in which everything moves; with fewer, people smear into each other
_RATE_SECONDS = 2.0  # over which the bit rate is averaged
_LONGEST_STEP = 0.5


class WalkerHealth:
    def __init__(self) -> None:
        self.walked_at = -np.inf  # when someone was last seen walking
        self._haste = Trouble(Reason.TOO_FAST, window=60, least=1.5)
        self._starvation = Trouble(Reason.COMPRESSED, window=60, least=4)
        self.troubles = self._haste, self._starvation
        self._bits = self._frames = self._time = self._checked_at = 0.0

    def observe(self, frame: Frame) -> None:
        """Takes every frame."""
        bits = 8 * frame.picture.coded_bytes if frame.picture else 0
        seconds, self._time = frame.time - self._time, frame.time
        kept = math.exp(-max(seconds, 0) / _RATE_SECONDS)
        self._bits, self._frames = kept * self._bits + bits, kept * self._frames + 1

    def check(self, time: float, speeds: Array, moving: float, of_people: bool) -> None:
        """Takes the speeds of those who were just detected, in body lengths a second, and the share that moves."""
        seconds, self._checked_at = min(time - self._checked_at, _LONGEST_STEP), time
        if not len(walkers := speeds[speeds > _WALKING]):
            return
        self.walked_at = time
        if of_people:  # ordinary moments count against the fault, so one runner or one large group makes none
            self._haste.add(time, seconds if np.sort(walkers)[len(walkers) // 2] > _TOO_FAST else -seconds)
            if self._bits:
                self._starvation.add(time, seconds if self._bits < _LEAST_BITS * moving * self._frames else -seconds)

    def verdicts(self, time: float) -> list[Verdict]:
        return [each.verdict(time) for each in self.troubles]
