"""The quality of one run's time, so that 'nobody came' differs from 'nobody could be seen'."""

from collections.abc import Mapping, Sequence
from typing import Any

from mot.core.quality import GOOD, Grade, Reason, Stretch, Verdict, with_frame


class QualityLog:
    """`fault_since` is when a fault began that the recording opens with, if that was in the one before it."""

    def __init__(self) -> None:
        self.fault_since: float | None = None
        self._stretches: list[Stretch] = []
        self._step = 0.0

    def add(self, time: float, verdict: Verdict = GOOD) -> None:
        before = self._stretches.pop() if self._stretches else None
        last, new = with_frame(before, time, verdict)
        if before and last and new and new.start > last.end:
            last = last._replace(end=last.end + self._step)
        self._step = time - before.end if before and not (new and new.start == time) else 0.0
        self._stretches += filter(None, (last, new))
        if len(self._stretches) == 1 and (before is None or before[2:] != verdict[:2]):
            self.fault_since = round(verdict.since, 3) if verdict.since < self._stretches[0].start else None

    def stretches(self) -> list[Stretch]:
        """A frame stands for as long as the one before it. Gaps between frames are left out."""
        last = [each._replace(end=each.end + self._step) for each in self._stretches[-1:]]
        return [
            each._replace(start=round(each.start, 3), end=round(each.end, 3)) for each in self._stretches[:-1] + last
        ]


def quality_summary(stretches: Sequence[Stretch]) -> dict[str, Any]:
    """Returns a summary's `observed`, `coverage` and `quality`."""
    observed: list[list[float]] = []
    listed: list[Stretch] = []
    for each in stretches:
        if listed and each.start > listed[-1].end:
            listed.append(Stretch(listed[-1].end, each.start, Grade.UNWATCHED, Reason.OFFLINE))
        listed.append(each)
        if each.grade != Grade.UNWATCHED:
            joins = observed and observed[-1][1] == each.start
            observed.append([observed.pop()[0] if joins else each.start, each.end])
    seconds = listed[-1].end - listed[0].start if listed else 0
    coverage = round(sum(end - start for start, end in observed) / seconds, 4) if seconds else None
    records = [
        each._asdict() | {"grade": each.grade.value, "reason": each.reason and each.reason.value} for each in listed
    ]
    return {"observed": observed, "coverage": coverage, "quality": records}


def stretches_in(summary: Mapping[str, Any]) -> list[Stretch] | None:
    """Returns None if a run's summary does not say when its camera ran. Without `quality`, what it saw was good."""
    if "quality" in summary:
        return [
            Stretch(each["start"], each["end"], Grade(each["grade"]), each["reason"] and Reason(each["reason"]))
            for each in summary["quality"]
        ]
    return None if summary.get("observed") is None else [Stretch(*span) for span in summary["observed"]]


def warnings_of(stretches: Sequence[Stretch]) -> list[str]:
    """Returns a sentence for each kind of fault, the worst first."""
    kinds: dict[tuple[Grade, Reason], list[Stretch]] = {}
    for each in sorted(stretches, key=lambda each: -each.grade.severity):
        if each.reason:
            kinds.setdefault((each.grade, each.reason), []).append(each)
    sentences = []
    for (grade, reason), own in kinds.items():
        what = "Not watched" if grade == Grade.UNWATCHED else "Counts are doubtful"
        seconds = sum(each.end - each.start for each in own)
        sentences.append(f"{what} for {seconds:.0f} s, from {own[0].start:.0f} s: {reason.cause}. {reason.remedy}")
    return sentences
