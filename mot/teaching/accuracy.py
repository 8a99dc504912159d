"""An audit against the installer's tally, for the page and for the customer."""

import math
from collections.abc import Sequence
from datetime import date
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from mot.core.records import Crossing
from mot.evaluation.counts import audit_counts, position
from mot.teaching.notes import Notes

TOLERANCE = 2.0
REPORT_FILE = "accuracy.html"


def audit_of(counted: Sequence[Crossing], notes: Notes, begins: float = 0.0) -> dict[str, Any]:
    """Of the tallied lines, in what was watched from `begins` on. Pairs are made first, so an edge splits none."""
    true = notes.crossings()
    tallied = {crossing.line for crossing in true} or {line.name for line in notes.shapes.lines}
    whole = audit_counts([crossing for crossing in counted if crossing.line in tallied], true, TOLERANCE)
    missed, true = ([c for c in group if c.time >= begins] for group in (whole.missed, true))
    extra = [c for c in whole.extra if c.time >= begins and notes.tally.covers(c.time)]
    found = list(true)
    for crossing in missed:
        found.remove(crossing)
    audit, count = audit_counts(found + extra, true, 0), max(len(true), 1)
    wrong = sorted([(c, "missed") for c in missed] + [(c, "extra") for c in extra], key=lambda pair: pair[0].time)
    return audit.scores() | {
        "tallied": len(true),
        "counted": len(found) + len(extra),
        "error": round(100 * (len(extra) - len(missed)) / count, 1),
        # Mistakes are taken as independent, and so as Poisson counts. With none, the rule of three sets the margin.
        "margin": round(100 * max(1.96 * math.sqrt(len(wrong)), 3) / count, 1),
        "watched": position(sum(max(end - max(start, begins), 0) for start, end in notes.tally.watched)),
        "totals": [[line, way, *pair] for (line, way), pair in audit.totals.items()],
        "disagreements": [
            {"time": c.time, "position": position(c.time), "line": c.line, "direction": c.direction, "kind": kind}
            for c, kind in wrong
        ],
    }


def render_report(video: str, audit: dict[str, Any], comparison: dict[str, Any] | None) -> bytes:
    templates = Environment(loader=PackageLoader("mot.teaching"), autoescape=True, undefined=StrictUndefined)
    page = templates.get_template(REPORT_FILE).render(video=video, day=date.today(), audit=audit, comparison=comparison)
    return page.encode()
