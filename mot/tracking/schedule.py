"""When the detector runs."""

from mot.records import Frame

TIME_SLACK = 0.004  # keeps a deadline off the frame times, where jitter in the stamps would decide it
_MIN_FRAMES = 3


class Schedule:
    """Every `every` frames if that is given; otherwise every `interval` seconds, on at most a third of the frames."""

    def __init__(self, every: int | None, interval: float) -> None:
        self._frames = every or _MIN_FRAMES
        self._seconds = 0.0 if every else interval
        self._last: tuple[int, float] | None = None

    def due(self, frame: Frame) -> bool:
        """Whether to detect on this frame. Call it once for each frame, in order."""
        if self._last is not None and not frame.spliced:
            index, time = self._last
            if frame.index - index < self._frames or frame.time - time < self._seconds - TIME_SLACK:
                return False
        self._last = frame.index, frame.time
        return True
