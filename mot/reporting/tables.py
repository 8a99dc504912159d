"""A report's rows as cells, for people and for CSV."""

import csv
import io
import itertools
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from mot.core.quality import Reason
from mot.core.versions import REPORT
from mot.formats.table import as_text
from mot.reporting.report import ReportRow

ROWS_AT_ONCE = 100
FIGURES = ("in", "out", "occupancy", "peak", "corrections", "closing_balance", "mean_dwell")


def figures(row: ReportRow) -> list[float | None]:
    dwell = None if row.mean_dwell is None else round(row.mean_dwell, 1)
    return [row.entered, row.left, row.occupancy, row.peak, row.corrections, row.closing_balance, dwell]


def percent(share: float | None) -> str:
    """Never rounded to 0% or 100%, which say that nothing or everything was seen."""
    if share is None:
        return ""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 0.9995 else f"{share:.0%}"


def without_unobserved_ends(rows: Sequence[ReportRow]) -> list[ReportRow]:
    moments = [row.period.timestamp() for row in rows if row.entered is not None or set(row.reasons) - {Reason.OFFLINE}]
    first, last = min(moments, default=0), max(moments, default=0)
    return [row for row in rows if first <= row.period.timestamp() <= last]


def readable(rows: Sequence[ReportRow]) -> tuple[list[str], list[list[object]]]:
    """A header and cells for one place, without the columns that do not apply to it."""
    kept = [i for i in range(len(FIGURES)) if i < 2 or any(figures(row)[i] is not None for row in rows)]
    header = ["period", *(FIGURES[i].replace("_", " ").replace("dwell", "dwell (s)") for i in kept), "coverage"]
    cells: list[list[object]] = [
        [r.period.isoformat(" ", "minutes"), *(figures(r)[i] for i in kept), percent(r.coverage)] for r in rows
    ]
    if not any(row.reasons for row in rows):
        return header, cells
    return [*header, "problems"], [
        [*line, problems(r.doubtful, r.reasons)] for line, r in zip(cells, rows, strict=True)
    ]


def problems(doubtful: float | None, reasons: Sequence[Reason]) -> str:
    causes = "; ".join(reason.cause for reason in reasons)
    return f"{percent(doubtful)} doubtful: {causes}" if doubtful and causes else causes


def title(row: ReportRow) -> str:
    return "Whole site" if row.name == row.scope == "site" else f"{row.scope.capitalize()}: {row.name}"


def as_record(row: ReportRow) -> dict[str, Any]:
    """Ready for JSON."""
    heading = {"period": row.period.isoformat(), "scope": row.scope, "name": row.name}
    quality = {"coverage": row.coverage, "quality": row.quality, "doubtful": row.doubtful, "reasons": list(row.reasons)}
    return heading | dict(zip(FIGURES, figures(row), strict=True)) | quality


def as_json(rows: Iterable[ReportRow]) -> Iterator[bytes]:
    """One list, in small pieces."""
    remaining, before = map(as_record, rows), "["
    while part := list(itertools.islice(remaining, ROWS_AT_ONCE)):
        yield (before + json.dumps(part)[1:-1]).encode()
        before = ","
    yield b"]" if before == "," else b"[]"


def as_csv(rows: Iterable[ReportRow]) -> Iterator[bytes]:
    """In small pieces."""
    remaining = map(_cells, rows)
    part: list[list[Any]] = [
        ["period", "scope", "name", *FIGURES, "coverage", "format_version", "quality", "doubtful", "reasons"]
    ]
    while part:
        csv.writer(text := io.StringIO()).writerows(part)
        yield text.getvalue().encode()
        part = list(itertools.islice(remaining, ROWS_AT_ONCE))


def _cells(row: ReportRow) -> list[Any]:
    coverage, doubtful = (
        None if share is None else f"{share:.6f}".rstrip("0").rstrip(".") for share in (row.coverage, row.doubtful)
    )
    heading = row.period.isoformat(), row.scope, as_text(row.name)
    return [*heading, *figures(row), coverage, REPORT.version, row.quality, doubtful, " ".join(row.reasons)]
