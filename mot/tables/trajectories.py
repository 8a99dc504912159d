"""A summary of each track."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mot.config.settings import Settings
from mot.core.records import Anchor, Array
from mot.core.rows import run_starts, runs_of
from mot.core.timing import DEFAULT_FPS
from mot.counting.counter import Counter
from mot.counting.floor import on_floor
from mot.counting.places import counting_points, statures
from mot.errors import SettingsError
from mot.formats.playback import PART_ROWS, Playback, boxes_in, coded, frame_sizes_in, in_parts, members_in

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
        "path_metres": pa.float64(),
        "speed_mps": pa.float64(),
    }
)
FLOOR_COLUMNS = ("floor_x", "floor_y", "speed_mps")
_STRIDE_SECONDS = 0.5  # summed frame by frame, a box's jitter would count as walking
_STILL_REACH, _LEAST_STRIDE, _LEAST_SPEED = 0.3, 0.12, 0.08  # in heights; the last is heights a second


class _Track(NamedTuple):
    rows: Array  # of the table, in time order
    times: Array
    pixels: Array
    metres: Array
    heights: Array

    @property
    def still(self) -> bool:
        """It stayed where it was, and only its box moved."""
        away = np.linalg.norm(self.pixels - np.median(self.pixels, axis=0), axis=1)
        reach = np.median(self.heights) * np.fmin(_STILL_REACH, _LEAST_SPEED * (self.times[-1] - self.times[0]) / 2)
        return bool(np.sort(away)[len(away) * 19 // 20] < reach)

    def waypoints(self) -> list[int]:
        """A row for each half second, without those in which it stayed put."""
        timed, kept = np.isfinite(self.times).all(), [0]
        strides = np.flatnonzero(run_starts(self.times // _STRIDE_SECONDS)) if timed else np.arange(len(self.rows))
        last, least = self.pixels[0].tolist(), _LEAST_STRIDE * float(np.median(self.heights))
        for row, point in zip(strides.tolist(), self.pixels[strides].tolist(), strict=True):
            if math.dist(point, last) >= least:
                kept.append(row)
                last = point
        return [0] if self.still else [*kept, len(self.rows) - 1]


def describe_trajectories(table: pa.Table, settings: Settings) -> pa.Table:
    """`table` holds one source. Without times, the figures in seconds are null and the path uses every frame."""
    visited, source, rows = _zones_visited(table, settings), table["source"][0].as_py(), []
    (names, classes), ids, frames = coded(table["class"], "0"), table["id"].to_numpy(), table["frame"].to_numpy()
    for track in _tracks(table, ids, frames, settings):
        kept, seconds = track.waypoints(), float(track.times[-1] - track.times[0]) or math.nan
        length, metres = (
            float(np.linalg.norm(np.diff(each[kept], axis=0), axis=1).sum()) for each in (track.pixels, track.metres)
        )
        metres = metres if np.isfinite(track.metres).any() else math.nan
        identity, kind = int(ids[track.rows[0]]), names[np.bincount(classes[track.rows]).argmax()]
        ends = *frames[track.rows[[0, -1]]].tolist(), *track.times[[0, -1]].tolist()
        speeds = length / seconds, length / seconds / max(float(track.heights.mean()), 1e-9)
        rows.append(
            (source, identity, kind, *ends, length, *speeds, visited.get(identity, []), metres, metres / seconds)
        )
    columns = zip(zip(*rows, strict=True), TRAJECTORY_SCHEMA.types, strict=True)
    return pa.table([pa.array(column, kind, from_pandas=True) for column, kind in columns], schema=TRAJECTORY_SCHEMA)


def with_floor(table: pa.Table, settings: Settings) -> pa.Table:
    """Adds each row's place in metres, and its speed over the second around it."""
    columns = np.full((3, len(table)), np.nan)
    for track in _tracks(table, table["id"].to_numpy(), table["frame"].to_numpy(), settings):
        before, after = (
            (track.times + shift).clip(*track.times[[0, -1]]) for shift in (-_STRIDE_SECONDS, _STRIDE_SECONDS)
        )
        moves = [
            np.interp(after, track.times, k) - np.interp(before, track.times, k)
            for k in (*track.pixels.T, *track.metres.T)
        ]
        seconds = np.where(after > before, after - before, np.nan)
        resting = track.still | (np.hypot(*moves[:2]) / seconds < _LEAST_SPEED * track.heights)
        columns[:, track.rows] = *track.metres.T, np.where(resting, 0, np.hypot(*moves[2:]) / seconds)
    table = table.drop_columns([name for name in FLOOR_COLUMNS if name in table.column_names])
    for name, values in zip(FLOOR_COLUMNS, columns, strict=True):
        table = table.append_column(name, pa.array(values.round(3), from_pandas=True))
    return table


def _tracks(table: pa.Table, ids: Array, frames: Array, settings: Settings) -> Iterator[_Track]:
    order, times = np.lexsort((frames, ids)), table["time"].to_numpy()
    spans, points = list(runs_of(ids[order])), np.empty((len(table), 5), np.float32)
    for start, part in zip(itertools.count(0, PART_ROWS), in_parts(table), strict=False):
        points[start : start + len(part)] = _points(part, settings)
    for span in spans:
        own = points[rows := order[span]].astype(float)
        yield _Track(rows, times[rows], own[:, :2], own[:, 2:4], own[:, 4])


def _points(part: pa.Table, settings: Settings) -> Array:
    """Each row's counting point, in pixels and in metres, and its stature."""
    boxes, anchors, points = boxes_in(part), members_in(part["anchor"], Anchor), np.empty((len(part), 5))
    for anchor in map(Anchor, np.unique(anchors)):
        own = anchors == anchor
        points[own, :2], points[own, 4] = (
            counting_points(boxes[own], anchor, settings.counting),
            statures(boxes[own], anchor),
        )
    sizes = frame_sizes_in(part, settings.source.size)
    if settings.counting.floor and not sizes.all():
        raise SettingsError("the floor's points need the frame's size; give frame_size to mot.read")
    points[:, 2:4] = on_floor(points[:, :2] / np.maximum(sizes, 1), settings.counting)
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
