"""A report as one HTML file, with no script and no outside asset."""

from collections.abc import Sequence
from datetime import tzinfo
from html import escape
from pathlib import Path

from mot.records import Array
from mot.reporting.charts import counts_chart, heat_map, paths_map
from mot.reporting.footprints import Footprints
from mot.reporting.recordings import Recording
from mot.reporting.report import ReportRow
from mot.reporting.tables import by_place, readable, title, without_unobserved_ends

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_LEGEND = (
    '<p class="legend"><span class="in">■</span> in &nbsp; <span class="out">■</span> out &nbsp; '
    "━ occupancy &nbsp; grey: not observed</p>"
)


def render_page(
    rows: Sequence[ReportRow], recordings: Sequence[Recording], zone: tzinfo, background: Array | None
) -> bytes:
    days = " to ".join(dict.fromkeys(f"{row.period:%Y-%m-%d}" for row in (rows[0], rows[-1])))
    sections = [_place_section(place) for place in by_place(rows)]
    views: dict[object, list[Footprints]] = {}
    for recording in recordings:
        if recording.footprints:  # recordings with the same lines and zones are of one camera
            views.setdefault((recording.counting.lines, recording.counting.zones), []).append(recording.footprints)
    sections[1:1] = [_maps_section(view, background if len(views) == 1 else None) for view in views.values()]
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>Visitor counts, {days}</title>
<style>{Path(__file__).with_suffix(".css").read_text()}</style>
<h1>Visitor counts</h1>
<p>{days}, {escape(str(zone))}. Occupancy starts each day at 0. The closing balance is the day's ins less its outs:
once the place is empty, anything but 0 is drift.</p>
{"".join(sections)}
</html>
""".encode()


def _place_section(rows: list[ReportRow]) -> str:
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
    cards = "".join(f"<div><dt>{name}</dt><dd>{value if seen else ''}</dd></div>" for name, value in totals.items())
    header, cells = readable(without_unobserved_ends(rows) or rows)
    table = _table_row("th", header) + "".join(_table_row("td", row) for row in cells)
    return (
        f"<section><h2>{escape(title(rows[0]))}</h2><dl>{cards}</dl>"
        f'<div class="scroll">{counts_chart(rows)}</div>{_LEGEND}'
        f'<details><summary>Table</summary><div class="scroll"><table>{table}</table></div></details></section>\n'
    )


def _table_row(tag: str, cells: Sequence[object]) -> str:
    return "<tr>" + "".join(f"<{tag}>{'' if cell is None else escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"


def _maps_section(views: list[Footprints], background: Array | None) -> str:
    return (
        '<section><h2>Where people walked</h2><div class="maps">'
        f"<figure>{paths_map(views, background)}<figcaption>Some paths. Arrows point inside.</figcaption></figure>"
        f"<figure>{heat_map(views, background)}<figcaption>Time spent: brighter is longer.</figcaption></figure>"
        "</div></section>\n"
    )
