"""A summary of each track."""

from typing import Any

import numpy as np
import pyarrow as pa

from mot.config import Settings
from mot.counting.places import PlacedPolygon, anchors, known_size
from mot.geometry import centres, sizes
from mot.records import Array
from mot.results.playback import boxes_in, runs_of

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
    table = table.sort_by([("id", "ascending"), ("frame", "ascending")])
    boxes, times, rows = boxes_in(table), table["time"].to_numpy(), []
    for span in runs_of(table["id"].to_numpy()):
        first, last = table.take([span.start, span.stop - 1]).to_pylist()
        points, timed = centres(boxes[span]), np.isfinite(times[span]).all()
        if settings.counting.anchor == "feet":
            points[:, 1] = boxes[span, 3]
        kept = np.unique(times[span] // _STRIDE_SECONDS, return_index=True)[1] if timed else np.arange(len(points))
        length = float(np.hypot(*np.diff(points[[*kept, -1]], axis=0).T).sum())
        speed = length / (last["time"] - first["time"]) if timed and last["time"] > first["time"] else None
        ends = first["frame"], last["frame"], first["time"], last["time"]
        in_heights = speed and speed / max(float(sizes(boxes[span])[:, 1].mean()), 1e-9)
        zones = _zones_visited(boxes[span], first, settings)
        values = first["source"], first["id"], first["class"], *ends, length, speed, in_heights, zones
        rows.append(dict(zip(TRAJECTORY_SCHEMA.names, values, strict=True)))
    return pa.Table.from_pylist(rows, TRAJECTORY_SCHEMA)


def _zones_visited(boxes: Array, first: dict[str, Any], settings: Settings) -> list[str]:
    """In the order of their first visits. As for the counter, a visit takes two sightings in a row."""
    if not settings.counting.zones:
        return []
    size = known_size((first["frame_width"], first["frame_height"]) if first["frame_width"] else settings.source.size)
    points, entered = anchors(boxes, size, settings.counting.anchor).tolist(), []
    for zone in settings.counting.zones:
        polygon = PlacedPolygon(zone.points, size)
        inside = np.array([polygon.depth(x, y) >= 0 for x, y in points])
        entered += [(row, zone.name) for row in np.flatnonzero(inside[1:] & inside[:-1])[:1]]
    return [name for _, name in sorted(entered)]
