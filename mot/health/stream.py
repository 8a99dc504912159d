"""Whether the frames arrive whole and in time, and are tracked in time."""

from collections import deque

from mot.core.quality import MAX_GAP, Grade, Reason, Verdict
from mot.core.records import Frame, Step
from mot.core.timing import BEHIND_SECONDS
from mot.health.trouble import Trouble
from mot.scene.scene import Movement

_LEAST_STALL = 0.35  # seconds; a recorder that doubles each frame loses nobody
_FROZEN_SECONDS = 10.0
_MOVES, _MOVING_SECONDS = 4, 2.5  # frames with motion that end a freeze; a key frame or a clock makes fewer
_LONGEST_INTERVAL = 0.3  # seconds between frames


class StreamHealth:
    def __init__(self) -> None:
        self._damage = Trouble(Reason.DAMAGED, window=20, least=0.5)
        self._stalls = Trouble(Reason.STALLING, window=60, least=4)
        self._strain = Trouble(Reason.OVERLOADED, window=40, least=8)
        self._overload = Trouble(Reason.OVERLOADED, window=30, least=24, grade=Grade.UNWATCHED)
        self._sparseness = Trouble(Reason.SPARSE, window=60, least=4)
        self.troubles = self._damage, self._stalls, self._sparseness  # those that last across a cut
        self._time: float | None = None
        self._stalled, self._repeating = 0.0, False  # the seconds of the last stall, and whether it goes on
        self.stopped_at: float | None = None
        self._moved_at: deque[float] = deque(maxlen=_MOVES)
        self._interval = 0.0

    def observe(self, frame: Frame, movement: Movement, waited: float, walking: bool) -> None:
        """`waited` is how long a live frame lay in the queue, and `walking` whether someone was just seen to."""
        time, seconds = frame.time, 0.0 if self._time is None else min(frame.time - self._time, MAX_GAP)
        self._time = time
        if frame.picture and frame.picture.damaged:
            self._damage.add(time, seconds)
        if waited > BEHIND_SECONDS:
            self._strain.add(time, seconds)
            self._overload.add(time, seconds)
        if movement.last_moved == time:
            self._moved_at.append(time)
        if movement.stopped and walking and self.stopped_at is None:  # people do not stop dead
            self.stopped_at = time - 1
            self._moved_at.clear()
        elif (
            self.stopped_at is not None and len(self._moved_at) == _MOVES and time - self._moved_at[0] < _MOVING_SECONDS
        ):
            self.stopped_at, self._stalled = None, max(self._stalled, 1)
        if movement.repeated:
            self._stalled = (self._stalled if self._repeating else 0) + seconds
        self._repeating, self._interval = movement.repeated, seconds

    def check(self, step: Step, moving: bool) -> None:
        """Takes a step in which the detector ran. If it found nobody known, a still picture was only an empty room."""
        time, sparse = step.frame.time, self._interval > _LONGEST_INTERVAL
        if self._stalled or self.stopped_at is not None:
            anyone = (step.tracks.detection_rows >= 0).any()
            if anyone and self._stalled >= _LEAST_STALL and self.stopped_at is None:
                self._stalls.add(time, self._stalled)
            if not anyone and not self._frozen(time):
                self.stopped_at = None
            self._stalled = 0.0
        if moving and (sparse or self._sparseness.spells) and step.detections and step.detections.scores.max() > 0.5:
            self._sparseness.add(time, self._interval * (1 if sparse else -3))

    def verdicts(self, time: float) -> list[Verdict]:
        return [*self._frozen(time), *(each.verdict(time) for each in (self._overload, self._strain, *self.troubles))]

    def _frozen(self, time: float) -> list[Verdict]:
        since = self.stopped_at
        return (
            [] if since is None or time - since <= _FROZEN_SECONDS else [Verdict(Grade.UNWATCHED, Reason.FROZEN, since)]
        )
