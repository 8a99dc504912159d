"""Counting each crossing once where two trackers saw the same seconds."""

from collections import deque

from mot.core.records import Crossing

_KEPT_SECONDS = 10.0
_SAME_SECONDS = 1.5  # a person's head and feet pass a line within this time of each other


class Overlap:
    def __init__(self) -> None:
        self._recent: deque[Crossing] = deque()
        self._unclaimed: list[Crossing] = []

    def begin(self) -> None:
        """The crossings so far are the earlier tracker's. The new one may find each of them again, once."""
        self._unclaimed = list(self._recent)

    def repeats(self, crossing: Crossing) -> bool:
        """Call it for every crossing."""
        for earlier in self._unclaimed:
            same_way = (earlier.line, earlier.direction) == (crossing.line, crossing.direction)
            if same_way and abs(earlier.time - crossing.time) <= _SAME_SECONDS:
                self._unclaimed.remove(earlier)
                return True
        self._recent.append(crossing)
        while crossing.time - self._recent[0].time > _KEPT_SECONDS:
            self._recent.popleft()
        return False
