"""The table of tracks as steps again, one for each frame that has tracks."""

from collections.abc import Iterable, Iterator
from enum import IntEnum

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mot.core.records import Anchor, Array, FirstSighting, Frame, Origin, Step, Tracks
from mot.errors import SettingsError, SourceError
from mot.formats.table import class_number


class Playback:
    """`class_names` fills as the classes are met."""

    def __init__(
        self,
        parts: Iterable[pa.Table],
        name: str,
        size: tuple[int, int] | None = None,
        class_names: dict[int, str] | None = None,
    ) -> None:
        self._parts, self._name, self._size = parts, name, size
        self.class_names = {} if class_names is None else class_names

    def __iter__(self) -> Iterator[Step]:
        last_time, sources = -np.inf, set()
        for part in _with_whole_frames(self._parts):
            sources.update(part["source"].unique().to_pylist())
            if len(sources) > 1:
                raise SourceError(f"{self._name} holds the tracks of several sources; take one at a time")
            for step in self._steps(part):
                if not step.frame.time >= last_time:
                    raise SourceError(f"{self._name} is not in time order, from frame {step.frame.index} on")
                last_time = step.frame.time
                yield step

    def _steps(self, part: pa.Table) -> Iterator[Step]:
        if part["time"].null_count:
            raise SettingsError(f"{self._name} has rows without a time; give the frame rate as --fps")
        frames, times, ids, widths, heights = (
            part[name].to_numpy() for name in ("frame", "time", "id", "frame_width", "frame_height")
        )
        if not (ids >= 0).all():
            raise SourceError(f"{self._name} has rows without an id; it must hold tracks, not detections")
        boxes, scores = boxes_in(part), part["score"].fill_null(1.0).to_numpy()
        names, which = _coded(part["class"], "0")
        classes = np.array([class_number(name, self.class_names) for name in names], int)[which]
        origins, anchors = members_in(part["origin"], Origin), members_in(part["anchor"], Anchor)
        firsts = np.column_stack([part[name].to_numpy() for name in ("first_time", "first_x", "first_y")])
        debuts: dict[int, dict[int, FirstSighting]] = {}  # by frame and id
        for row in np.flatnonzero(np.isfinite(firsts).all(axis=1)):
            debuts.setdefault(frames[row], {})[int(ids[row])] = FirstSighting(*firsts[row].tolist())
        for span in runs_of(frames):
            width, height = widths[span.start], heights[span.start]
            size = (int(width), int(height)) if width > 0 and height > 0 else self._size
            frame = Frame(None, float(times[span.start]), int(frames[span.start]), size)
            yield Step(
                frame,
                Tracks(
                    ids[span],
                    boxes[span],
                    scores[span],
                    classes[span],
                    origins[span],
                    anchors[span.start],
                    debuts.get(frame.index),
                ),
            )


def boxes_in(table: pa.Table) -> Array:
    return np.column_stack([table[side].to_numpy() for side in ("x1", "y1", "x2", "y2")])


def members_in(column: pa.ChunkedArray, kind: type[IntEnum]) -> Array:
    """The values of a column of names. An empty cell is the first member."""
    names, which = _coded(column, kind(0).name)
    return np.array([kind[name.upper()] for name in names], int)[which]


def runs_of(values: Array) -> Iterator[slice]:
    """The stretches of equal values."""
    starts = np.flatnonzero(np.diff(values, prepend=np.nan) != 0).tolist()
    return map(slice, starts, [*starts[1:], len(values)])


def _with_whole_frames(parts: Iterable[pa.Table]) -> Iterator[pa.Table]:
    """Moves the rows of each part's last frame, which the next part may continue, into that one."""
    held = None
    for part in filter(len, parts):
        part = part if held is None else pa.concat_tables([held, part])
        frames = part["frame"].to_numpy()
        cut = int(np.flatnonzero(frames != frames[-1]).max(initial=-1)) + 1
        yield part[:cut]
        held = part[cut:]
    if held is not None:
        yield held


def _coded(column: pa.ChunkedArray, default: str) -> tuple[list[str], Array]:
    filled = column.fill_null(default)
    names = filled.unique()
    return names.to_pylist(), pc.index_in(filled, names).to_numpy()
