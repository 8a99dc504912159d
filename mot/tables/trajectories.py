"""A summary of each track."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mot.config.settings import Settings
from mot.core.records import Anchor
from mot.core.timing import DEFAULT_FPS
from mot.counting.counter import Counter
from mot.counting.places import counting_points, statures
from mot.formats.playback import Playback, boxes_in, runs_of

TRAJECTORY_SCHEMA = pa.schema(
    {
        "source": pa.string(),
        "id": pa.int64(),
        "class": pa.string(),
        "first_frame": pa.int64(),
        "last_frame": pa.int64(),
        "first_seen": pa.float64(),
        "last_seen": pa.float64(),
        "path_length": pa.float64(),
        "speed": pa.float64(),
        "speed_in_heights": pa.float64(),
        "zones": pa.list_(pa.string()),
    }
)
_STRIDE_SECONDS = 0.5  # summed frame by frame, a box's jitter would count as walking


def describe_trajectories(table: pa.Table, settings: Settings) -> pa.Table:
    """`table` holds one source. Without times, the figures in seconds are null and the path uses every frame."""
    visited = _zones_visited(table, settings)
    table = table.sort_by([("id", "ascending"), ("frame", "ascending")])
    boxes, times, rows = boxes_in(table), table["time"].to_numpy(), []
    for span in runs_of(table["id"].to_numpy()):
        first, last = table.take([span.start, span.stop - 1]).to_pylist()
        anchor = Anchor[(first["anchor"] or Anchor.BOTTOM.name).upper()]
        points, timed = counting_points(boxes[span], anchor, settings.counting), np.isfinite(times[span]).all()
        kept = np.unique(times[span] // _STRIDE_SECONDS, return_index=True)[1] if timed else np.arange(len(points))
        length = float(np.hypot(*np.diff(points[[*kept, -1]], axis=0).T).sum())
        speed = length / (last["time"] - first["time"]) if timed and last["time"] > first["time"] else None
        ends = first["frame"], last["frame"], first["time"], last["time"]
        in_heights = speed and speed / max(float(statures(boxes[span], anchor).mean()), 1e-9)
        zones = visited.get(first["id"], [])
        votes = table["class"][span].value_counts()
        kind = votes[int(np.argmax(votes.field("counts")))]["values"].as_py()
        values = first["source"], first["id"], kind, *ends, length, speed, in_heights, zones
        rows.append(dict(zip(TRAJECTORY_SCHEMA.names, values, strict=True)))
    return pa.Table.from_pylist(rows, TRAJECTORY_SCHEMA)


def _zones_visited(table: pa.Table, settings: Settings) -> dict[int, list[str]]:
    """The zones of each id's visits, as the counter reports them, in the order of its first visit to each."""
    if not settings.counting.zones:
        return {}
    times = pc.coalesce(table["time"], pc.divide(table["frame"].cast(pa.float64()), DEFAULT_FPS))
    timed = table.set_column(table.schema.get_field_index("time"), "time", times)
    visits = Counter(settings).count_all(Playback([timed], "the table", settings.source.size)).visits
    zones: dict[int, dict[str, None]] = {}
    for visit in sorted(visits, key=lambda visit: visit.start):
        zones.setdefault(visit.id, {})[visit.zone] = None
    return {identity: list(names) for identity, names in zones.items()}
