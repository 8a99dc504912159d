"""Turning timestamps into clocks that only rise."""

import heapq
import math
from collections import deque
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
_MAX_REORDER = 20.0  # seconds
_RESTART = 0.5  # seconds that a stamp must fall behind to count as a new recording
_LEAST_STEP = 0.001
_SLOWEST, _FASTEST = 0.95, 1.002  # how a live clock is steered; frames are often late, but never truly early
_MAX_LEAD, _MAX_DELAY = 1.0, 3.0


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


class LiveClock:
    """Keeps a camera's own frame spacing, and steers it gently so that days of drift never part it from real time."""

    def __init__(self) -> None:
        self.origin: float | None = None  # the monotonic time of the first frame
        self._time = -_LEAST_STEP
        self._stamp: float | None = None
        self._steered = True

    def restart(self, steered: bool) -> None:
        """A new connection begins. A recording is not steered: it is played at its own pace."""
        self._stamp, self._steered = None, steered

    def tick(self, stamp: float, now: float) -> tuple[float, float]:
        """The frame's seconds from the first, and how long to hold it back, as some streams come in bursts."""
        self.origin = now if self.origin is None else self.origin
        elapsed = now - self.origin
        step = 0.0 if self._stamp is None else stamp - self._stamp
        late = elapsed - self._time - step
        if self._stamp is None or late > _MAX_DELAY or (self._steered and step > _MAX_DELAY):
            time = elapsed
        else:
            time = self._time + step * ((_SLOWEST if late < 0 else _FASTEST) if self._steered else 1)
        self._time, self._stamp = max(time, self._time + _LEAST_STEP), stamp
        return self._time, max(0.0, self._time - elapsed - (_MAX_LEAD if self._steered else 0))

    def age(self, time: float, now: float) -> float:
        """How long ago a frame's time was, at the monotonic time `now`."""
        return now - (now if self.origin is None else self.origin) - time


def with_sorted_stamps(stamped: Iterable[tuple[Item, float | None]], depth: int) -> Iterator[tuple[Item, float | None]]:
    """Items stay in their order, and their stamps are sorted among the next `depth`.

    AVI and some recorders stamp B-frames in decoding order. A stamp that lies further back than that is a restart.
    """
    items: deque[Item] = deque()
    stamps: list[float] = []
    given = -math.inf
    for item, stamp in stamped:
        if stamp is None or stamp < given or stamp < max(stamps, default=stamp) - _MAX_REORDER:
            while items:
                yield items.popleft(), heapq.heappop(stamps)
            given = -math.inf
        if stamp is None:
            yield item, None
            continue
        items.append(item)
        heapq.heappush(stamps, stamp)
        if len(items) > depth:
            yield items.popleft(), (given := heapq.heappop(stamps))
    yield from zip(items, sorted(stamps), strict=True)
