"""When the detector runs: sooner when a track needs it, and rarely while nothing moves."""

from collections.abc import Callable

import cv2

from mot.config import DetectorSettings
from mot.records import TIME_SLACK, Array, Frame

_SAVED_CALLS = 4.0  # how many unused calls can be saved up for a burst
_CHANGE_LEVEL = 12  # grey levels; a sensor's noise stays below it
_CHANGED_CELLS = 3
_LONGEST_POSTPONEMENT = 0.7  # seconds since the last look, past which frames are dropped instead
_LOOKS_BEFORE_REST = 2  # a still picture is looked at twice, so that those in it are confirmed


class Schedule:
    SAVED = ("_last", "_credit", "_scene", "_checked_at", "_still_looks")

    def __init__(self, settings: DetectorSettings, every: int | None) -> None:
        """`every` fixes the schedule to that many frames."""
        self._settings, self._every = settings, every
        self._last: tuple[int, float] | None = None
        self._credit = 1.0
        self._scene: Array | None = None  # as the detector last saw it
        self._checked_at, self._still_looks = 0.0, 0
        self.postponed, self._owed = 0, False

    def due(self, frame: Frame, urgent: Callable[[], bool], rest: float, behind: bool = False) -> bool:
        """Call it once for each frame, in order. A still scene is left alone for up to `rest` seconds.

        While a live source is `behind`, a look that is due is put off.
        """
        self._credit = min(self._credit + self._settings.max_share, _SAVED_CALLS)
        if self._last is None or frame.spliced:
            due = True
        elif self._every:
            due = frame.index - self._last[0] >= self._every
        else:
            waited = frame.time - self._last[1] + TIME_SLACK
            due = self._owed or (self._credit >= 1 - 1e-3 and self._needed(frame, waited, urgent, rest))
            if due and behind and waited < _LONGEST_POSTPONEMENT:
                self.postponed += not self._owed
                self._owed, due = True, False
        if due:
            self._owed = False
            self._last, self._credit = (frame.index, frame.time), self._credit - 1
            self._scene = None if self._every else _scene_of(frame)
        return due

    def _needed(self, frame: Frame, waited: float, urgent: Callable[[], bool], rest: float) -> bool:
        settings = self._settings
        if self._still_looks >= _LOOKS_BEFORE_REST:
            if waited < rest and frame.time - self._checked_at + TIME_SLACK < settings.urgent_interval:
                return False
        elif waited < settings.interval and (waited < settings.urgent_interval or not urgent()):
            return False
        self._checked_at = frame.time
        self._still_looks = 0 if self._changed(frame) else self._still_looks + 1
        return self._still_looks < _LOOKS_BEFORE_REST or waited >= rest

    def _changed(self, frame: Frame) -> bool:
        scene = _scene_of(frame)
        if scene is None or self._scene is None or scene.shape != self._scene.shape:
            return True
        return int((cv2.absdiff(scene, self._scene) > _CHANGE_LEVEL).sum()) >= _CHANGED_CELLS


def _scene_of(frame: Frame) -> Array | None:
    if frame.picture is None:
        return None
    return cv2.resize(frame.picture.thumbnail, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
