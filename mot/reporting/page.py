"""A site's figures as HTML: a part of the service's page, or one file with no script and no outside asset."""

import itertools
from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from mot.core.records import Array
from mot.reporting import wording
from mot.reporting.charts import counts_chart, floor_plan, heat_map, paths_map
from mot.reporting.history import History
from mot.reporting.overview import WEEKDAYS, overview_of, total_of
from mot.reporting.periods import Length
from mot.reporting.report import Report, ReportRow
from mot.reporting.tables import percent, problems, readable, title, without_unobserved_ends

FIGURES_STYLE = Path(__file__).with_name("templates") / "figures.css"
_MOST_ROWS = 3000  # more would be neither read nor printed; the CSV has them
_MOST_OUTAGES, _MOST_FLOWS = 3, 20
_MOST_PRINTED = 31  # a longer table is folded away


def render_overview(history: History, length: Length, first: date, last: date, width: int) -> str:
    """The chart has a bar for each period of that `length`."""
    site = _site(history, length, first, last, width, every_place=False)
    return _templates().get_template("overview.html").render(site=site)


def render_page(sites: Sequence[History], length: Length, first: date, last: date, background: Array | None) -> bytes:
    sections = [_site(history, length, first, last, 900, every_place=True) for history in sites]
    picture = background if sum(len(history.footprints) for history in sites) == 1 else None
    for section, history in zip(sections, sites, strict=True):
        section["maps"] = [
            (paths_map(view, picture), heat_map(view, picture), floor_plan(view)) for view in history.footprints
        ]
        section["flows"] = list(history.flows.items())[:_MOST_FLOWS]
    name = sites[0].name if len(sites) == 1 else f"{len(sites)} sites"
    days = wording.days_name(sections[0]["first"], sections[0]["last"])
    return _templates().get_template("page.html").render(name=name, days=days, sites=sections).encode()


def _site(history: History, length: Length, first: date, last: date, width: int, every_place: bool) -> dict[str, Any]:
    report = Report(history, length, first, last)
    overview, places, totals = overview_of(history, report.first, report.last), [], []
    # A single bar says nothing, so a lone week or month is drawn by the day.
    drawn = report
    if len(report.periods) == 1 or len(report.periods) > _MOST_ROWS:
        drawn = Report(history, Length.HOUR if report.first == report.last else Length.DAY, report.first, report.last)
    for series in drawn.series():
        totals.append(total_of(series, drawn.quarter_edges, history.until))
        if every_place or series.scope == "site":
            places.append(_place(list(drawn.rows_of(series)), drawn.length, width, every_place))
    return {
        "name": history.name,
        "first": report.first,
        "last": report.last,
        "zone": history.calendar.zone,
        "overview": overview,
        "places": places,
        "totals": [total for total in totals if total.scope != "site"],
        "outages": wording.outages(overview, history.calendar, _MOST_OUTAGES) if overview else [],
        "highest": max(filter(None, itertools.chain(*overview.grid.values())), default=1) if overview else 1,
    }


def _place(rows: list[ReportRow], length: Length, width: int, printed: bool) -> dict[str, object]:
    shown = without_unobserved_ends(rows) or rows
    header, cells = readable(shown)
    for row, line in zip(shown, cells, strict=True):
        line[0] = wording.period_name(row.period, length)
    unfolded = printed and rows[0].scope == "site" and len(cells) <= _MOST_PRINTED
    chart = counts_chart(rows, length, width)
    return {"title": title(rows[0]), "chart": chart, "header": header, "cells": cells, "unfolded": unfolded}


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("mot.reporting"),
        autoescape=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
        finalize=lambda value: "" if value is None else value,
    )
    templates.globals.update(words=wording, percent=percent, problems=problems, weekdays=WEEKDAYS)
    return templates
