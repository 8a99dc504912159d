"""Decoding on a thread of its own, ahead of the tracker."""

import threading
from collections import deque
from typing import Self

from mot.records import Frame
from mot.video.sources import Source

_MAX_FRAMES = 8
_MAX_BYTES = 2**27
_CLOSE_SECONDS = 2.0


class FrameReader:
    """Takes over a source. A recording never loses a frame; a live source drops its oldest when the tracker lags."""

    def __init__(self, source: Source) -> None:
        self.dropped = 0
        self._source = source
        self._frames: deque[Frame] = deque()
        self._upcoming: Frame | None = None
        self._changed = threading.Condition()
        self._error: Exception | None = None
        self._finished = self._closing = False
        self._thread = threading.Thread(target=self._read, name="mot-reader", daemon=True)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Frame:
        if self.exhausted():
            error, self._error = self._error, None
            raise error if error and not self._closing else StopIteration
        frame, self._upcoming = self._upcoming, None
        assert frame is not None
        return frame

    def exhausted(self) -> bool:
        """Waits to see whether another frame follows. One that does is delivered even after `stop`."""
        with self._changed:
            if self._thread.ident is None and not self._closing:
                self._thread.start()
            if self._upcoming is None:
                self._changed.wait_for(lambda: self._frames or self._finished or self._closing)
                if self._frames and not self._closing:
                    self._upcoming = self._frames.popleft()
                    self._changed.notify_all()
        return self._upcoming is None

    def stop(self) -> None:
        """End the iteration. Safe in a signal handler."""
        with self._changed:
            self._closing = True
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
            for frame in frames:
                with self._changed:
                    while self._full() and not self._closing:
                        if self._source.live:
                            self._frames.popleft()
                            self.dropped += 1
                        else:
                            self._changed.wait()
                    if self._closing:
                        return
                    self._frames.append(frame)
                    self._changed.notify_all()
        except Exception as error:
            self._error = error
        finally:
            frames.close()
            self._source.close()  # FFmpeg crashes if another thread closes it in mid-read
            with self._changed:
                self._finished = True
                self._changed.notify_all()

    def _full(self) -> bool:
        held = sum(3 * frame.size[0] * frame.size[1] for frame in self._frames if frame.size)
        return len(self._frames) >= _MAX_FRAMES or held >= _MAX_BYTES
