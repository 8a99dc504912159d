"""Decoding on a thread of its own, ahead of the tracker."""

import math
import threading
import time
from collections import deque
from collections.abc import Iterator
from typing import Self

from mot.core.records import Frame
from mot.core.timing import TIME_SLACK
from mot.errors import SourceError
from mot.video.live import LiveSource
from mot.video.sources import Source

_MAX_FRAMES, _MAX_LIVE_FRAMES = 24, 64
_MAX_BYTES = 2**27
_MAX_WAIT = 0.5  # seconds; a live frame that has waited longer gives way to a newer one
_CLOSE_SECONDS = 2.0


class FrameReader:
    """Takes over a source. A recording never loses a frame; a live source drops its oldest when the tracker lags.

    `waited` is how long the last live frame lay ready before it was taken.
    """

    def __init__(self, source: Source, begin: float = 0.0, end: float | None = None) -> None:
        self.dropped, self.waited = 0, 0.0
        self._source, self._begin, self._end = source, begin, math.inf if end is None else end
        self._frames: deque[tuple[Frame, float]] = deque()  # each with its time of arrival
        self._promised, self._held_bytes = False, 0
        self._changed = threading.Condition()
        self._error: Exception | None = None
        self._finished = self._closing = False
        self._thread = threading.Thread(target=self._read, name="mot-reader", daemon=True)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Frame:
        with self._changed:
            if not self.has_next():
                error, self._error = self._error, None
                raise error if error and not self._closing else StopIteration
            while self._source.live and len(self._frames) > 1 and time.monotonic() - self._frames[0][1] > _MAX_WAIT:
                self._drop_oldest()
            (frame, arrival), self._promised = self._take(), False
            self.waited = time.monotonic() - arrival if self._source.live else 0.0
            self._changed.notify_all()
        return frame

    def has_next(self, timeout: float | None = None) -> bool:
        """Waits to see whether another frame follows. One that does is delivered even after `stop`."""
        with self._changed:
            if self._thread.ident is None and not self._closing:
                self._thread.start()
            self._changed.wait_for(lambda: self._frames or self._finished or self._closing, timeout)
            self._promised |= bool(self._frames) and not self._closing
            return self._promised

    def peek(self, position: int) -> Frame | None:
        """Waits for a later frame of a recording, and leaves it in its place. The next one has the position 0.

        Returns None if the recording ends before it, or if too many frames lie in between to be held.
        """
        with self._changed:
            self._changed.wait_for(lambda: position < len(self._frames) or self.ended or self._full())
            return self._frames[position][0] if position < len(self._frames) and not self._closing else None

    @property
    def ended(self) -> bool:
        return self._finished or self._closing

    def stop(self) -> None:
        """End the iteration. Safe in a signal handler."""
        with self._changed:
            first, self._closing = not self._closing, True
            if first and isinstance(self._source, LiveSource):
                self._source.interrupt()
            self._changed.notify_all()

    def close(self) -> None:
        self.stop()
        if self._thread.ident is None:
            self._source.close()
        elif self._thread is not threading.current_thread():  # the garbage collector may run on any thread
            self._thread.join(_CLOSE_SECONDS)  # a stalled stream ends by its own timeout

    def _read(self) -> None:
        frames = self._source.frames()
        try:
            for frame in self._within_span(frames):
                with self._changed:
                    while not self._source.live and self._full() and not self._closing:
                        self._changed.wait()
                    if self._closing:
                        return
                    self._frames.append((frame, time.monotonic()))
                    self._held_bytes += _bytes_of(frame)
                    while self._source.live and len(self._frames) > 1 and self._full():
                        self._drop_oldest()
                    self._changed.notify_all()
        except Exception as error:
            self._error = error
        finally:
            frames.close()
            self._source.close()  # FFmpeg crashes if another thread closes it in mid-read
            with self._changed:
                self._finished = True
                self._changed.notify_all()

    def _within_span(self, frames: Iterator[Frame]) -> Iterator[Frame]:
        found = False
        for frame in frames:
            if self._closing or frame.time >= self._end - TIME_SLACK:
                break
            if not self._begin or frame.time >= self._begin - TIME_SLACK:
                found = True
                yield frame
        if self._begin and not found:
            raise SourceError(f"{self._source.name} has no frame from {self._begin:g} s on, within the span asked for")

    def _drop_oldest(self) -> None:
        self.dropped += 1
        if self._take()[0].spliced:
            frame, arrival = self._frames[0]
            self._frames[0] = Frame(frame.picture, frame.time, frame.index, frame.size, spliced=True), arrival

    def _take(self) -> tuple[Frame, float]:
        self._held_bytes -= _bytes_of(self._frames[0][0])
        return self._frames.popleft()

    def _full(self) -> bool:
        most_frames = _MAX_LIVE_FRAMES if self._source.live else _MAX_FRAMES
        return len(self._frames) >= most_frames or self._held_bytes >= _MAX_BYTES


def _bytes_of(frame: Frame) -> int:
    return 3 * frame.size[0] * frame.size[1] if frame.size else 0
