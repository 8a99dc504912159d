"""How much of the last moments a fault took up."""

from collections import deque

from mot.core.quality import GOOD, Grade, Reason, Verdict


class Trouble:
    """The fault counts once it has taken `least` seconds of the last `window`, and clears as those pass."""

    def __init__(self, reason: Reason, window: float, least: float, grade: Grade = Grade.DOUBTFUL) -> None:
        self.reason, self._window, self._least, self._grade = reason, window, least, grade
        self.spells: deque[tuple[float, float]] = deque()
        self._total = 0.0

    def add(self, time: float, seconds: float) -> None:
        """The fault took up that many seconds before that time. Seconds that speak against it are negative."""
        self.spells.append((time, seconds))
        self._total += seconds

    def verdict(self, time: float) -> Verdict:
        while self.spells and self.spells[0][0] < time - self._window:
            self._total -= self.spells.popleft()[1]
        if not self.spells or self._total < self._least:
            return GOOD
        end, seconds = self.spells[0]
        return Verdict(self._grade, self.reason, end - abs(seconds))
