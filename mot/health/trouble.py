"""How much of the last moments a fault took up."""

from collections import deque

from mot.core.quality import GOOD, Grade, Reason, Verdict


class Trouble:
    """The fault counts once it has taken `least` seconds of the last `window`, and clears as those pass."""

    def __init__(self, reason: Reason, window: float, least: float, grade: Grade = Grade.DOUBTFUL) -> None:
        self._reason, self._window, self._least, self._grade = reason, window, least, grade
        self._spells: deque[tuple[float, float]] = deque()
        self._total = 0.0

    def add(self, time: float, seconds: float) -> None:
        """The fault took up that many seconds before that time. Seconds that speak against it are negative."""
        self._spells.append((time, seconds))
        self._total += seconds

    def verdict(self, time: float) -> Verdict:
        while self._spells and self._spells[0][0] < time - self._window:
            self._total -= self._spells.popleft()[1]
        if not self._spells or self._total < self._least:
            return GOOD
        end, seconds = self._spells[0]
        return Verdict(self._grade, self._reason, end - abs(seconds))
