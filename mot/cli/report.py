"""mot report"""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from mot.cli.console import print_table, say
from mot.cli.options import ConfigOption, LineOption, given, local_files, settings_with_lines
from mot.errors import SettingsError, SourceError
from mot.reporting.periods import Length

_SITE_ENDINGS = (".yaml", ".yml", ".db", ".sqlite", ".sqlite3")


def report(
    files: Annotated[
        list[Path],
        typer.Argument(
            help="A site.yaml or its store; or, for each recording, tracks (.parquet), summary or crossings."
        ),
    ],
    by: Annotated[Length, typer.Option(case_sensitive=False, help="The length of a row.")] = Length.HOUR,
    timezone: Annotated[str | None, typer.Option(help="Such as Europe/Berlin. Default: this machine's.")] = None,
    start: Annotated[
        list[str] | None, typer.Option(help="When a file began, as 2026-03-01T09:30:00. One for each file, in order.")
    ] = None,
    output: Annotated[list[Path] | None, typer.Option(help="A .csv or .html. Repeatable.")] = None,
    config: ConfigOption = None,
    line: LineOption = None,
    day_starts: Annotated[int | None, typer.Option(min=0, max=23, help="The hour at which occupancy resets.")] = None,
    first: Annotated[datetime | None, typer.Option("--from", formats=["%Y-%m-%d"], help="A store's first day.")] = None,
    last: Annotated[datetime | None, typer.Option("--to", formats=["%Y-%m-%d"], help="A store's last day.")] = None,
    classes: Annotated[str | None, typer.Option(help="Count only these, such as car,bus.")] = None,
    by_class: Annotated[bool, typer.Option("--by-class", help="Add each line and zone for each class.")] = False,
    background: Annotated[Path | None, typer.Option(help="A picture of the scene, to draw the maps on.")] = None,
) -> None:
    """Report in, out and occupancy over time, for each line and the whole site."""
    from mot.core.files import check_ending, check_outputs, write_whole
    from mot.reporting import tables
    from mot.reporting.classes import only_classes, split_by_class
    from mot.reporting.page import render_page
    from mot.reporting.periods import time_zone
    from mot.reporting.recordings import read_recordings
    from mot.reporting.report import build_report
    from mot.service.history import read_history
    from mot.video.images import read_image

    zone, outputs, files = time_zone(timezone), local_files(output or []), local_files(files)
    if start and len(start) != len(files):
        raise SettingsError(f"there are {len(files)} files and {len(start)} of --start; give one for each, in order")
    for path in outputs:
        check_ending(path, (".csv", ".html"))
    picture = read_image(background.expanduser()) if background else None
    if background and picture is None:
        raise SourceError(f"the background '{background}' is not a readable image")
    check_outputs(outputs, local_files([*files, *(config or [])]))
    if any(path.suffix.lower() in _SITE_ENDINGS for path in files):
        if len(files) > 1 or start or config or line:
            raise SettingsError("a store is reported on by itself, with its own times and lines")
        days = first and first.date(), last and last.date()
        recordings, zone, day_starts, span = read_history(files[0], timezone, day_starts, *days)
    else:
        if first or last:
            raise SettingsError("--from and --to are for a store; of recordings, name the ones that you want")
        starts = [{"source": given(start=start[i] if start else None)} for i in range(len(files))]
        recordings = read_recordings(
            [(p, settings_with_lines(line, config, s)) for p, s in zip(files, starts, strict=True)], zone
        )
        span = None
    check_outputs(outputs, [path for recording in recordings for path in recording.files])
    if classes:
        recordings = only_classes(recordings, [name.strip() for name in classes.replace(";", ",").split(",")])
    recordings = split_by_class(recordings) if by_class else recordings
    rows = build_report(recordings, by, zone, day_starts or 0, span)
    if not rows:
        raise SourceError("the files name no line and hold no crossing; report on the run's summary or tracks")
    for path in outputs:  # before the tables, which a closed pipe may cut short
        is_page = path.suffix.lower() == ".html"
        write_whole(path, render_page(rows, recordings, zone, picture) if is_page else tables.as_csv(rows))
        say(f"Wrote {path}")
    for place in tables.by_place(tables.without_unobserved_ends(rows)):
        print(f"\n{tables.title(place[0])}")
        print_table(*tables.readable(place))
    if any(recording.observed is None for recording in recordings):
        say("Crossings alone do not tell when the camera ran. For coverage, report on the run's summary or tracks.")
