"""mot report"""

import itertools
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mot.cli.console import print_table, say
from mot.cli.options import ConfigOption, LineOption, NamesOption, SetOption, given, local_files, settings_with_lines
from mot.errors import SourceError
from mot.reporting.periods import Length

if TYPE_CHECKING:
    from mot.reporting.history import History

_MOST_OUTAGES = 5


def report(
    files: Annotated[
        list[Path],
        typer.Argument(
            help="Sites: each a site.yaml, a store or a folder of tracks. Or one site's tracks, summaries or crossings."
        ),
    ],
    by: Annotated[Length, typer.Option(case_sensitive=False, help="The length of a row.")] = Length.HOUR,
    timezone: Annotated[str | None, typer.Option(help="Such as Europe/Berlin. Default: this machine's.")] = None,
    start: Annotated[
        list[str] | None, typer.Option(help="When a file began, as 2026-03-01T09:30:00. One for each file, in order.")
    ] = None,
    names: NamesOption = None,
    output: Annotated[list[Path] | None, typer.Option(help="A .csv or .html. Repeatable.")] = None,
    config: ConfigOption = None,
    assigned: SetOption = None,
    line: LineOption = None,
    day_starts: Annotated[int | None, typer.Option(min=0, max=23, help="The hour at which occupancy resets.")] = None,
    first: Annotated[datetime | None, typer.Option("--from", formats=["%Y-%m-%d"], help="The first day.")] = None,
    last: Annotated[datetime | None, typer.Option("--to", formats=["%Y-%m-%d"], help="The last day.")] = None,
    classes: Annotated[str | None, typer.Option(help="Count only these, such as car,bus.")] = None,
    by_class: Annotated[bool, typer.Option("--by-class", help="Add each line and zone for each class.")] = False,
    background: Annotated[Path | None, typer.Option(help="A picture of the scene, to draw the maps on.")] = None,
    name: Annotated[str | None, typer.Option(help="The title. Default: the site's name, or the folder's.")] = None,
) -> None:
    """Report in, out and occupancy over time, for a site and each of its lines, or compare sites."""
    from mot.core.files import check_outputs
    from mot.reporting.history import ClassChoice
    from mot.reporting.output import check_report_files, days_of, write_report
    from mot.service.sites import open_sites
    from mot.video.images import read_image

    outputs, files = local_files(output or []), local_files(files)
    check_report_files(outputs, local_files([*files, *(config or [])]))
    picture = read_image(background.expanduser()) if background else None
    if background and picture is None:
        raise SourceError(f"the background '{background}' is not a readable image")
    choice = ClassChoice([kind.strip() for kind in classes.replace(";", ",").split(",")] if classes else (), by_class)
    settings = None
    if line or config or assigned or names:
        settings = settings_with_lines(line, config, {"source": given(names=names)}, assigned=assigned)
    with open_sites(files, settings, start or (), timezone, day_starts, choice, name) as (sites, files_read):
        check_outputs(outputs, files_read)
        days = days_of(sites, first and first.date(), last and last.date())
        for path in outputs:  # before the tables, which a closed pipe may cut short
            write_report(path, sites, by, *days, picture)
            say(f"Wrote {path}")
        if not outputs:
            _print_rows(sites, by, *days)
        if outputs or len(sites) > 1:
            _print_summary(sites, by, *days)


def _print_rows(sites: list["History"], length: Length, first: date, last: date) -> None:
    from mot.reporting import tables
    from mot.reporting.output import rows_of

    rows = tables.without_unobserved_ends(list(rows_of(sites, length, first, last)))
    for _, group in itertools.groupby(rows, lambda row: (row.scope, row.name)):
        print(f"\n{tables.title((place := list(group))[0])}")
        print_table(*tables.readable(place))
    if any(row.coverage is None and row.entered is not None for row in rows):
        say("These files do not tell when the camera ran. For coverage, report on the run's own summary or tracks.")


def _print_summary(sites: list["History"], length: Length, first: date, last: date) -> None:
    from mot.reporting import wording
    from mot.reporting.overview import overview_of, total_of
    from mot.reporting.report import Report
    from mot.reporting.tables import percent, problems

    rows, notes = [], list[str]()
    for site in sites:
        report = Report(site, length, first, last)
        view = overview_of(site, report.first, report.last)
        for total in (total_of(series, report.quarter_edges, site.until) for series in report.series()):
            whole = view if total.scope == "site" else None
            stay = wording.duration(whole.mean_stay if whole else total.mean_dwell)
            busiest = wording.busiest_hour(whole) if whole else ""
            label = site.name if whole else f"  {total.name}"
            rows.append([label, total.entered, total.left, stay, percent(total.coverage), busiest])
            notes += [f"{label.strip()}: {problems(total.doubtful, total.reasons)}."] * bool(total.reasons and not view)
        notes += wording.outages(view, site.calendar, _MOST_OUTAGES) if view else []
    print(wording.days_name(report.first, report.last))
    print_table(["", "in", "out", "mean stay", "watched", "busiest hour"], rows)
    for note in notes:
        print(note)
