"""Whether the frames arrive whole and in time, and are tracked in time."""

from mot.core.quality import GOOD, MAX_GAP, Grade, Reason, Verdict
from mot.core.records import Frame
from mot.core.timing import BEHIND_SECONDS
from mot.health.trouble import Trouble
from mot.scene.scene import Scene

_LEAST_STALL = 0.35  # seconds; a recorder that doubles each frame loses nobody
_FROZEN_SECONDS = 10.0


class StreamHealth:
    def __init__(self) -> None:
        self._damage = Trouble(Reason.DAMAGED, window=20, least=0.5)
        self._stalls = Trouble(Reason.STALLING, window=60, least=4)
        self._strain = Trouble(Reason.OVERLOADED, window=40, least=8)
        self._overload = Trouble(Reason.OVERLOADED, window=30, least=24, grade=Grade.UNWATCHED)
        self._time: float | None = None
        self._stalled, self._repeating = 0.0, False  # the seconds of the last stall, and whether it goes on
        self._stopped_at: float | None = None

    def observe(self, frame: Frame, scene: Scene, waited: float, walking: bool) -> None:
        """`waited` is how long a live frame lay in the queue, and `walking` whether someone was just seen to."""
        time, seconds = frame.time, 0.0 if self._time is None else min(frame.time - self._time, MAX_GAP)
        self._time = time
        if frame.picture and frame.picture.damaged:
            self._damage.add(time, seconds)
        if waited > BEHIND_SECONDS:
            self._strain.add(time, seconds)
            self._overload.add(time, seconds)
        if scene.stopped and walking:  # people do not stop dead
            self._stopped_at = scene.motion.last_moved
        elif self._stopped_at is not None and scene.motion.last_moved > self._stopped_at:
            self._stopped_at, self._stalled = None, max(self._stalled, 1)
        if scene.repeated:
            self._stalled = (self._stalled if self._repeating else 0) + seconds
        self._repeating = scene.repeated

    def check(self, time: float, anyone: bool) -> None:
        """Takes whether the detector has just found someone known. If not, a still picture was only an empty room."""
        if anyone and self._stalled >= _LEAST_STALL and self._stopped_at is None:
            self._stalls.add(time, self._stalled)
        self._stalled, self._stopped_at = 0.0, self._stopped_at if anyone else None

    def verdicts(self, time: float) -> list[Verdict]:
        frozen = GOOD
        if self._stopped_at is not None and time - self._stopped_at > _FROZEN_SECONDS:
            frozen = Verdict(Grade.UNWATCHED, Reason.FROZEN, self._stopped_at)
        return [frozen, *(each.verdict(time) for each in (self._overload, self._strain, self._damage, self._stalls))]
