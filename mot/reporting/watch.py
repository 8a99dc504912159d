"""How much of each quarter hour a place was watched, and how well."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from mot.core.quality import Grade, Reason, Stretch
from mot.core.records import Array
from mot.reporting.totals import seconds_within

_LEAST_SECONDS = 1.0  # of a quarter hour, for a reason to be named
_GOOD_SHARE = 0.99


class Watch(NamedTuple):
    """Each has a value for each quarter hour."""

    watched: Array  # seconds
    doubtful: Array  # those of them in which people were probably missed
    reasons: Array  # a bit for each `Reason`

    @property
    def trusted(self) -> Array:
        return self.watched - self.doubtful


def watch_of(stretches: Iterable[Stretch], edges: Array) -> Watch:
    spans: dict[tuple[Grade, Reason | None], list[tuple[float, float]]] = {}
    for start, end, grade, reason in stretches:
        spans.setdefault((grade, reason), []).append((start, end))

    def seconds(*grades: Grade) -> Array:
        chosen = [span for (grade, _), own in spans.items() if grade in grades for span in own]
        return seconds_within(np.array(chosen).reshape(-1, 2), edges) if chosen else np.zeros(len(edges) - 1)

    reasons = np.zeros(len(edges) - 1, int)
    for (_, reason), own in spans.items():
        if reason:
            reasons |= (seconds_within(np.array(own), edges) >= _LEAST_SECONDS) << list(Reason).index(reason)
    return Watch(seconds(Grade.GOOD, Grade.DOUBTFUL), seconds(Grade.DOUBTFUL), reasons)


def combined(watches: Sequence[Watch], weight: Array | float) -> Watch:
    """Returns the weighted sum of several cameras' seconds, with all their reasons."""
    watched, doubtful, reasons = map(np.array, zip(*watches, strict=True))
    return Watch(watched.sum(axis=0) * weight, doubtful.sum(axis=0) * weight, np.bitwise_or.reduce(reasons))


def reasons_in(bits: int) -> tuple[Reason, ...]:
    return tuple(reason for index, reason in enumerate(Reason) if bits >> index & 1) if bits else ()


def grade_of(coverage: float | None, doubtful: float | None) -> Grade | None:
    """Takes shares of a period. One that was only partly watched is doubtful, as its figures are too low."""
    if coverage is None:
        return None
    return Grade.GOOD if coverage - (doubtful or 0) >= _GOOD_SHARE else Grade.DOUBTFUL if coverage else Grade.UNWATCHED
