"""A table of tracks as a notebook shows it: a summary, and a plot of some paths."""

from html import escape

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mot.config.counting import CountingSettings
from mot.core.records import Anchor
from mot.counting.places import counting_points
from mot.drawing.tracks import colour_of
from mot.formats.playback import boxes_in, members_in

_MOST_SOURCES, _MOST_PATHS, _MOST_POINTS = 10, 200, 100


def summary_html(table: pa.Table) -> str:
    figures = [("id", "count_distinct"), ("id", "count"), ("time", "min"), ("time", "max")]
    sources = table.group_by("source", use_threads=False).aggregate(figures)
    cells = [
        ("source", "tracks", "rows", "from (s)", "to (s)"),
        *(row.values() for row in sources[:_MOST_SOURCES].to_pylist()),
    ]
    rows = "".join("<tr>" + "".join(f"<td>{escape(str(cell))}</td>" for cell in row) + "</tr>" for row in cells)
    plot = _paths(table, sources["source"][0]) if len(table) else ""
    return f"<p>{len(table):,} rows from {len(sources):,} sources</p><table>{rows}</table>{plot}"


def _paths(table: pa.Table, source: pa.Scalar) -> str:
    own = pc.equal(table["source"], source)
    ids = table["id"].filter(own).unique()
    table = table.filter(pc.and_(own, pc.is_in(table["id"], ids[:: len(ids) // _MOST_PATHS + 1])))
    boxes, ids = boxes_in(table), table["id"].to_numpy()
    points = counting_points(boxes, Anchor(members_in(table["anchor"], Anchor)[-1]), CountingSettings())
    width, height = (
        table[name][0].as_py() or boxes[:, side].max() for name, side in (("frame_width", 2), ("frame_height", 3))
    )
    lines = []
    for identity in np.unique(ids):
        path = points[ids == identity]
        drawn = " ".join(f"{x:.0f},{y:.0f}" for x, y in path[:: len(path) // _MOST_POINTS + 1])
        colour = f"rgb{colour_of(identity)[::-1]}"
        lines.append(f'<polyline points="{drawn}" stroke="{colour}" vector-effect="non-scaling-stroke"/>')
    style = "max-width:640px;background:#1c2230;fill:none;stroke-width:1.5"
    return f'<svg viewBox="0 0 {width} {height}" style="{style}">{"".join(lines)}</svg>'
