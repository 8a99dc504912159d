"""A summary of each track."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mot.config.settings import Settings
from mot.core.records import Anchor, Array
from mot.core.rows import runs_of
from mot.core.timing import DEFAULT_FPS
from mot.counting.counter import Counter
from mot.counting.places import counting_points, statures
from mot.formats.playback import Playback, boxes_in, coded, in_parts, members_in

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
    visited, source = _zones_visited(table, settings), table["source"][0].as_py()
    (names, classes), ids = coded(table["class"], "0"), table["id"].to_numpy()
    order = np.lexsort((table["frame"].to_numpy(), ids))
    points = np.concatenate([_points(part, settings) for part in in_parts(table)])
    frames, times, rows = table["frame"].to_numpy(), table["time"].to_numpy(), []
    for span in runs_of(ids[order]):
        own = order[span]
        (*path, heights), moments = points[own].T.astype(float), times[own]
        timed = np.isfinite(moments).all()
        kept = np.unique(moments // _STRIDE_SECONDS, return_index=True)[1] if timed else np.arange(len(own))
        length = float(np.hypot(*np.diff(np.array(path)[:, [*kept, -1]])).sum())
        speed = length / (moments[-1] - moments[0]) if timed and moments[-1] > moments[0] else None
        ends = *frames[own[[0, -1]]].tolist(), *(moments[[0, -1]].tolist() if timed else (None, None))
        identity, kind = int(ids[own[0]]), names[np.bincount(classes[own]).argmax()]
        in_heights = speed and speed / max(float(heights.mean()), 1e-9)
        values = source, identity, kind, *ends, length, speed, in_heights, visited.get(identity, [])
        rows.append(dict(zip(TRAJECTORY_SCHEMA.names, values, strict=True)))
    return pa.Table.from_pylist(rows, TRAJECTORY_SCHEMA)


def _points(part: pa.Table, settings: Settings) -> Array:
    """Each row's counting point and stature."""
    boxes, anchors, points = boxes_in(part), members_in(part["anchor"], Anchor), np.empty((len(part), 3), np.float32)
    for anchor in map(Anchor, np.unique(anchors)):
        own = anchors == anchor
        points[own, :2], points[own, 2] = (
            counting_points(boxes[own], anchor, settings.counting),
            statures(boxes[own], anchor),
        )
    return points


def _zones_visited(table: pa.Table, settings: Settings) -> dict[int, list[str]]:
    """The zones of each id's visits, as the counter reports them, in the order of its first visit to each."""
    if not settings.counting.zones:
        return {}
    timed = (
        part.set_column(
            part.schema.get_field_index("time"),
            "time",
            pc.coalesce(part["time"], part["frame"].to_numpy() / DEFAULT_FPS),
        )
        for part in in_parts(table)
    )
    visits = Counter(settings).count_rows(Playback(timed, "the table", settings.source.size).rows()).visits
    zones: dict[int, dict[str, None]] = {}
    for visit in sorted(visits, key=lambda visit: visit.start):
        zones.setdefault(visit.id, {})[visit.zone] = None
    return {identity: list(names) for identity, names in zones.items()}
