"""Writing the report of one site or several."""

from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from mot.core.files import check_ending, check_outputs, replacing, write_whole
from mot.core.records import Array
from mot.reporting.history import History
from mot.reporting.page import render_page
from mot.reporting.periods import Length
from mot.reporting.report import Report, ReportRow
from mot.reporting.tables import as_csv


def check_report_files(outputs: Sequence[Path], inputs: Sequence[Path]) -> None:
    for path in outputs:
        check_ending(path, (".csv", ".html"))
    check_outputs(outputs, inputs)


def days_of(sites: Sequence[History], first: date | None, last: date | None) -> tuple[date, date]:
    """Those asked for, or else all that any site knows of."""
    firsts, lasts = zip(*(site.days() for site in sites), strict=True)
    last = last or max(*lasts, first or date.min)
    return first or min(*firsts, last), last


def rows_of(sites: Sequence[History], length: Length, first: date, last: date) -> Iterator[ReportRow]:
    """Where there are several sites, each one's name takes the place of 'site', and goes before its places' names."""
    for site in sites:
        for row in Report(site, length, first, last):
            name = site.name if row.scope == "site" else f"{site.name} / {row.name}"
            yield row._replace(name=name) if len(sites) > 1 else row


def write_report(
    path: Path, sites: Sequence[History], length: Length, first: date, last: date, background: Array | None = None
) -> None:
    if path.suffix.lower() == ".html":
        write_whole(path, render_page(sites, length, first, last, background))
        return
    with replacing(path) as unfinished, unfinished.open("wb") as file:
        file.writelines(as_csv(rows_of(sites, length, first, last)))
