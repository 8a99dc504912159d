"""A report's rows as cells, for people and for CSV."""

import csv
import io
import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from mot.core.versions import REPORT
from mot.formats.table import as_text
from mot.reporting.report import ReportRow

FIGURES = ("in", "out", "occupancy", "peak", "corrections", "closing_balance", "mean_dwell")


def figures(row: ReportRow) -> list[float | None]:
    dwell = None if row.mean_dwell is None else round(row.mean_dwell, 1)
    return [row.entered, row.left, row.occupancy, row.peak, row.corrections, row.closing_balance, dwell]


def percent(share: float | None) -> str:
    """Never rounded to 0% or 100%, which say that nothing or everything was seen."""
    if share is None:
        return "unknown"
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 0.9995 else f"{share:.0%}"


def by_place(rows: Sequence[ReportRow]) -> Iterator[list[ReportRow]]:
    return (list(group) for _, group in itertools.groupby(rows, lambda row: (row.scope, row.name)))


def without_unobserved_ends(rows: Sequence[ReportRow]) -> list[ReportRow]:
    moments = [row.period.timestamp() for row in rows if row.entered is not None]
    first, last = min(moments, default=0), max(moments, default=0)
    return [row for row in rows if first <= row.period.timestamp() <= last]


def readable(rows: Sequence[ReportRow]) -> tuple[list[str], list[list[object]]]:
    """A header and cells for one place, without the columns that do not apply to it."""
    kept = (0, 1, 2, 3, 6) if rows[0].scope == "zone" else range(6)
    header = ["period", *(FIGURES[i].replace("_", " ").replace("dwell", "dwell (s)") for i in kept), "coverage"]
    return header, [
        [r.period.isoformat(" ", "minutes"), *(figures(r)[i] for i in kept), percent(r.coverage)] for r in rows
    ]


def title(row: ReportRow) -> str:
    return "Whole site" if row.scope == "site" else f"{row.scope.capitalize()}: {row.name}"


def as_record(row: ReportRow) -> dict[str, Any]:
    """Ready for JSON."""
    heading = {"period": row.period.isoformat(), "scope": row.scope, "name": row.name}
    return heading | dict(zip(FIGURES, figures(row), strict=True)) | {"coverage": row.coverage}


def as_csv(rows: Sequence[ReportRow]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["period", "scope", "name", *FIGURES, "coverage", "format_version"])
    for row in rows:
        coverage = None if row.coverage is None else f"{row.coverage:.6f}".rstrip("0").rstrip(".")
        writer.writerow([row.period.isoformat(), row.scope, as_text(row.name), *figures(row), coverage, REPORT.version])
    return text.getvalue().encode()
