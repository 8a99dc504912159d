"""Auditing counted crossings against true ones."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from mot.core.records import Crossing


@dataclass(frozen=True)
class Audit:
    totals: dict[tuple[str, str], tuple[int, int]]  # (line, direction): (true, counted)
    missed: list[Crossing]
    extra: list[Crossing]

    def scores(self) -> dict[str, float | None]:
        """In percent. The count error sums each line's and direction's, so that errors cannot cancel across them."""
        true, counted = (sum(pair[k] for pair in self.totals.values()) for k in (0, 1))
        matched, miscount = true - len(self.missed), sum(abs(a - b) for a, b in self.totals.values())
        shares = {
            "precision": (matched, counted),
            "recall": (matched, true),
            "F1": (2 * matched, true + counted),
            "count_error_percent": (miscount, true),
        }
        return {name: round(100 * part / whole, 1) if whole else None for name, (part, whole) in shares.items()}


def audit_counts(counted: Sequence[Crossing], true: Sequence[Crossing], tolerance: float) -> Audit:
    """Pair as many crossings as possible that share a line and direction and are within `tolerance` seconds."""
    groups: dict[tuple[str, str], tuple[list[Crossing], list[Crossing]]] = defaultdict(lambda: ([], []))
    for side, crossings in enumerate((true, counted)):
        for crossing in sorted(crossings, key=lambda crossing: -crossing.time):
            groups[crossing.line, crossing.direction][side].append(crossing)
    audit = Audit({key: (len(ours), len(theirs)) for key, (ours, theirs) in sorted(groups.items())}, [], [])
    for truths, counts in groups.values():
        while truths and counts:  # along one time axis, pairing the earliest first is optimal
            lead = counts[-1].time - truths[-1].time
            if lead > tolerance:
                audit.missed.append(truths.pop())
            elif lead < -tolerance:
                audit.extra.append(counts.pop())
            else:
                del truths[-1], counts[-1]
        audit.missed.extend(truths)
        audit.extra.extend(counts)
    return audit


def position(seconds: float) -> str:
    """As a video player shows it."""
    minutes, tenths = divmod(round(seconds * 10), 600)
    return f"{minutes // 60}:{minutes % 60:02}:{tenths / 10:04.1f}"
