"""Which stretches of time were watched, so that 'nobody came' differs from 'not observed'."""

MAX_GAP = 5.0  # seconds without a frame, in which someone could pass unseen


class ObservedPeriods:
    def __init__(self) -> None:
        self._periods: list[list[float]] = []
        self._last = 0.0

    def add(self, time: float) -> None:
        if self._periods and time - self._last <= MAX_GAP:
            self._periods[-1][1] = 2 * time - self._last  # a frame stands for as long as the one before it
        else:
            self._periods.append([time, time])
        self._last = time

    def as_list(self) -> list[list[float]]:
        return [[round(start, 3), round(end, 3)] for start, end in self._periods]
