"""The frames of a recording that the tracker can do without, and that then need not be decoded either."""

from collections import deque
from collections.abc import Iterator
from enum import Enum

import av

from mot.core.pictures import LazyPixels, Picture
from mot.core.records import Array


class SpareUse(Enum):
    """What a source gives for a spare frame. The tracks are the same with each."""

    PICTURE = 1
    PLACEHOLDER = 2
    NOTHING = 3


class SpareFrames:
    """A frame is spare if no other is built on it, and the one before it is not spare. `step` is in seconds."""

    def __init__(self, step: float) -> None:
        self.use, self._step = SpareUse.PICTURE, step
        self._stamps: deque[float] = deque()  # of those that are still to be given
        self._last = -float("inf")

    def needs_decoding(self, packet: av.Packet, unreferenced: bool) -> bool:
        """Takes each packet in order."""
        if not unreferenced or packet.pts is None or packet.time_base is None:
            return True
        if 0 <= (stamp := float(packet.pts * packet.time_base)) - self._last < 1.5 * self._step:
            return True
        self._stamps.append(stamp)
        self._last = stamp
        return self.use is SpareUse.PICTURE

    def before(self, stamp: float) -> Iterator[float]:
        """Takes the stamp of each decoded frame, and yields those of the undecoded ones that precede it."""
        while self._stamps and self._stamps[0] < stamp - self._step / 10:
            yield self._stamps.popleft()

    def includes(self, stamp: float) -> bool:
        """Returns whether that decoded frame is spare. Call it after `before`."""
        found = bool(self._stamps) and abs(self._stamps[0] - stamp) <= self._step / 10
        if found:
            self._stamps.popleft()
        return found


class Placeholder(Picture):
    """It stands for a frame that was not decoded, and has the size of its neighbour."""

    spare = True

    def __init__(self, neighbour: Picture) -> None:
        self.size, self.pixel_aspect = neighbour.size, neighbour.pixel_aspect

    @LazyPixels
    def image(self) -> Array:
        raise AssertionError("a frame that was not decoded has no pixels")
