"""How far a camera's counts can be trusted at each moment, and why."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

MAX_GAP = 5.0  # seconds without a frame, in which someone could pass unseen


class Grade(StrEnum):
    GOOD = "good"
    DOUBTFUL = "doubtful"  # people are counted, and some are probably missed
    UNWATCHED = "unwatched"  # it lowers the coverage

    @property
    def severity(self) -> int:
        return list(Grade).index(self)


class Reason(StrEnum):
    """Stores and summaries hold these words."""

    OFFLINE = "offline"
    DARK = "dark"
    BLANK = "blank"
    BLURRED = "blurred"
    FROZEN = "frozen"
    MOVED = "moved"
    PANNING = "panning"
    OVERLOADED = "overloaded"
    DAMAGED = "damaged"
    STALLING = "stalling"
    SPARSE = "sparse"
    COMPRESSED = "compressed"
    TOO_FAST = "too_fast"
    UNEXPLAINED = "unexplained"

    @property
    def cause(self) -> str:
        return _WORDS[self][0]

    @property
    def remedy(self) -> str:
        return _WORDS[self][1]


_WORDS = {
    Reason.OFFLINE: ("no pictures arriving", "Check the camera's power and its network."),
    Reason.DARK: ("too dark to see", "Check the light, and that nothing covers the lens."),
    Reason.BLANK: ("a covered lens, or no video", "Check the lens, and the cable to the recorder."),
    Reason.BLURRED: ("a blurred picture", "Clean the lens, and check its focus."),
    Reason.FROZEN: ("a frozen picture", "Restart the camera or the recorder."),
    Reason.MOVED: ("the camera was turned", "Turn it back, or draw the lines for the new view."),
    Reason.PANNING: ("the camera keeps moving", "Fix it in place, and turn off any patrol."),
    Reason.OVERLOADED: ("the computer cannot keep up", "Use smaller streams, or fewer cameras on it."),
    Reason.DAMAGED: ("damaged video", "Check the network, or copy the recording again."),
    Reason.STALLING: ("the video keeps stalling", "Check the network and the recorder's load."),
    Reason.SPARSE: ("too few frames a second", "Set the camera to 10 or more."),
    Reason.COMPRESSED: ("video too compressed for this many people", "Raise the camera's bit rate."),
    Reason.TOO_FAST: ("people move too fast for the stated frame rate", "If it is a time lapse, give --fps."),
    Reason.UNEXPLAINED: (
        "movement across a line with nobody tracked there",
        "People may be too small, too dark or hidden; see the guide to placing the camera.",
    ),
}


class Verdict(NamedTuple):
    """A fault takes a while to be sure of, so `since` is when it began."""

    grade: Grade = Grade.GOOD
    reason: Reason | None = None
    since: float = float("inf")


GOOD = Verdict()


class Stretch(NamedTuple):
    start: float
    end: float
    grade: Grade = Grade.GOOD
    reason: Reason | None = None

    def later(self, seconds: float) -> "Stretch":
        return self._replace(start=self.start + seconds, end=self.end + seconds)


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    """Returns the first of the worst grade."""
    return max([GOOD, *verdicts], key=lambda verdict: verdict.grade.severity)


def with_frame(last: Stretch | None, time: float, verdict: Verdict) -> tuple[Stretch | None, Stretch | None]:
    """Takes a camera's last stretch and its next frame. Returns that stretch as it now stands, and any new one.

    A verdict that is worse than the last stretch takes it over, back to when the fault began.
    """
    if last is None or not 0 <= time - last.end <= MAX_GAP:
        return last, Stretch(time, time, verdict.grade, verdict.reason)
    if (last.grade, last.reason) == verdict[:2]:
        return Stretch(last.start, time, last.grade, last.reason), None
    worse = verdict.grade.severity > last.grade.severity
    change = max(last.start, min(verdict.since, last.end)) if worse else last.end
    if change == last.start:
        return Stretch(change, time, verdict.grade, verdict.reason), None
    return last._replace(end=change), Stretch(change, time, verdict.grade, verdict.reason)
