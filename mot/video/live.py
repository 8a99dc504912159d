"""A camera that outlasts its connections: reconnecting, one clock across the gaps, and a watch for frozen pictures."""

import logging
import math
import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing
from enum import StrEnum
from pathlib import Path

import numpy as np

from mot.core.records import Array, Frame
from mot.core.timing import TIME_SLACK
from mot.errors import RefusedError, SourceError
from mot.video.clock import LiveClock
from mot.video.decoding import DecodedVideo
from mot.video.sources import Source

_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 3.0
_REFUSED_PAUSE = 30.0  # cameras lock an account that keeps trying a wrong password
_LONGEST_REPEAT = 120.0  # seconds; a stamp further back is that of a restarted stream
_STEADY_SECONDS = 10.0  # a connection that lasted this long resets the back-off


class State(StrEnum):
    CONNECTING = "connecting"
    ONLINE = "online"
    UNWATCHED = "unwatched"  # pictures arrive, and nobody can be counted in them
    FROZEN = "frozen"
    OFFLINE = "offline"


class LiveSource:
    """Frames from one connection after another. A recording is looped in real time, to stand in for a camera.

    Given a `first` connection, a failure before the first frame is an error. Otherwise the source is tried for ever.
    """

    live, rate_guessed = True, False
    length: int | None = None

    def __init__(
        self, name: str, connect: Callable[[], Source], frozen_seconds: float, first: Source | None = None
    ) -> None:
        self.name, self._connect, self._first = name, connect, first
        self.files: list[Path] = []
        self.state, self.problem, self.reconnects = State.CONNECTING, "", 0
        self.clock = LiveClock()
        self._watchdog = FreezeWatchdog(frozen_seconds)
        self._stopped = threading.Event()
        self._count, self._last_stamp = 0, -math.inf

    def frames(self) -> Generator[Frame, None, None]:
        must_start, pause = self._first is not None, _FIRST_PAUSE
        while not self._stopped.is_set():
            started, opened, self._first = time.monotonic(), self._first, None
            try:
                with closing(opened or self._connect()) as connection:
                    yield from self._relay(connection)
                continue
            except SourceError as error:
                if must_start and not self._count:
                    raise
                self._change(State.FROZEN if isinstance(error, _FrozenError) else State.OFFLINE, str(error))
                refused = isinstance(error, RefusedError)
            pause = _FIRST_PAUSE if time.monotonic() - started > _STEADY_SECONDS else min(2 * pause, _LONGEST_PAUSE)
            self._stopped.wait(_REFUSED_PAUSE if refused else pause)

    def interrupt(self) -> None:
        """Ends `frames` from another thread, once the read in progress returns."""
        self._stopped.set()

    def close(self) -> None:
        if self._first:  # the others are closed by the thread that reads them
            self._first.close()

    def _relay(self, connection: Source) -> Generator[Frame, None, None]:
        # A playlist's segments come in bursts, and are played at their own pace, as a recording is.
        playlist = (
            connection if isinstance(connection, DecodedVideo) and connection.segmented and connection.live else None
        )
        self.clock.restart(steered=connection.live and not playlist)
        jumped = self._count > 0
        with closing(connection.frames()) as frames:
            for frame in frames:
                if playlist:  # it is joined a few segments back, which may have been seen already
                    stamp = playlist.first_stamp + frame.time
                    if self._last_stamp - _LONGEST_REPEAT < stamp <= self._last_stamp + TIME_SLACK:
                        jumped = False
                        continue
                    self._last_stamp = stamp
                moment, wait = self.clock.tick(frame.time, time.monotonic())
                if self._stopped.wait(wait):
                    return
                if connection.live and self._watchdog.frozen(frame, moment):
                    self._change(State.FROZEN, "its picture has stopped changing")
                    if self._watchdog.time_to_reconnect(moment):
                        raise _FrozenError(self.problem)
                    jumped = True
                    continue
                self._change(State.ONLINE, "")
                yield Frame(frame.picture, moment, self._count, spliced=jumped or frame.spliced)
                self._count, jumped = self._count + 1, False
        if connection.live:
            raise SourceError("the stream ended")

    def _change(self, state: State, problem: str) -> None:
        if state != self.state and (problem or self.state != State.CONNECTING):
            logging.getLogger("mot").warning("%s is %s%s", self.name, state, problem and f": {problem}")
        self.reconnects += state == State.ONLINE and self.state != State.ONLINE and self._count > 0
        self.state, self.problem = state, problem


class _FrozenError(SourceError):
    pass


class FreezeWatchdog:
    """A sensor's noise changes some pixel of even the quietest scene, so identical pictures mean a fault."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._picture: Array | None = None
        self._changed_at = self._reconnected_at = 0.0

    def frozen(self, frame: Frame, moment: float) -> bool:
        if self._picture is None or moment - self._changed_at >= min(1.0, self._seconds / 2):
            picture = frame.picture.thumbnail if frame.picture else None
            if picture is None or self._picture is None or not np.array_equal(picture, self._picture):
                self._picture, self._changed_at = picture, moment
        return moment - self._changed_at >= self._seconds

    def time_to_reconnect(self, moment: float) -> bool:
        if moment - self._reconnected_at < self._seconds:
            return False
        self._reconnected_at = moment
        return True
