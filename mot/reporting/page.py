"""A report as one HTML file, with no script and no outside asset."""

from collections.abc import Sequence
from datetime import tzinfo

from jinja2 import Environment, PackageLoader, StrictUndefined

from mot.core.records import Array
from mot.reporting.charts import counts_chart, heat_map, paths_map
from mot.reporting.footprints import Footprints
from mot.reporting.recordings import Recording
from mot.reporting.report import ReportRow
from mot.reporting.tables import by_place, readable, title, without_unobserved_ends


def render_page(
    rows: Sequence[ReportRow], recordings: Sequence[Recording], zone: tzinfo, background: Array | None
) -> bytes:
    days = " to ".join(dict.fromkeys(f"{row.period:%Y-%m-%d}" for row in (rows[0], rows[-1])))
    views: dict[object, list[Footprints]] = {}
    for recording in recordings:
        if recording.footprints:  # recordings with the same lines and zones are of one camera
            views.setdefault((recording.counting.lines, recording.counting.zones), []).append(recording.footprints)
    picture = background if len(views) == 1 else None
    maps = [(paths_map(view, picture), heat_map(view, picture)) for view in views.values()]
    templates = Environment(
        loader=PackageLoader("mot.reporting", ""),
        autoescape=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
        finalize=lambda value: "" if value is None else value,
    )
    places = [_place_section(place) for place in by_place(rows)]
    return templates.get_template("page.html").render(days=days, zone=zone, places=places, maps=maps).encode()


def _place_section(rows: list[ReportRow]) -> dict[str, object]:
    seen = [row for row in rows if row.entered is not None]
    totals: dict[str, object] = {
        "In": sum(row.entered or 0 for row in seen),
        "Out": sum(row.left or 0 for row in seen),
        "Peak occupancy": max((row.peak or 0 for row in seen), default=0),
    }
    if seen and seen[-1].closing_balance is not None:
        totals["Last closing balance"] = seen[-1].closing_balance
    if ended := sum(row.left or 0 for row in seen if row.mean_dwell is not None):
        totals["Mean dwell"] = f"{sum((row.mean_dwell or 0) * (row.left or 0) for row in seen) / ended:.1f} s"
    header, cells = readable(without_unobserved_ends(rows) or rows)
    totals = totals if seen else dict.fromkeys(totals)
    return {"title": title(rows[0]), "totals": totals, "chart": counts_chart(rows), "header": header, "cells": cells}
