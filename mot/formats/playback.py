"""The table of tracks as columns or steps again. Frames without tracks have no rows, and so no steps."""

from collections.abc import Iterable, Iterator
from enum import IntEnum

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mot.core.records import Anchor, Array, Origin, Step
from mot.core.rows import TrackRows
from mot.errors import SettingsError, SourceError
from mot.formats.table import class_number

PART_ROWS = 100_000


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
        return (step for rows in self.rows() for step in rows.steps())

    def rows(self) -> Iterator[TrackRows]:
        """In parts of whole frames."""
        last_time, sources = -np.inf, set()
        for part in filter(len, _with_whole_frames(piece for whole in self._parts for piece in in_parts(whole))):
            sources.update(part["source"].unique().to_pylist())
            if len(sources) > 1:
                raise SourceError(f"{self._name} holds the tracks of several sources; take one at a time")
            rows = self._rows(part)
            if len(back := rows.frames[~(np.diff(rows.times, prepend=last_time) >= 0)]):
                raise SourceError(f"{self._name} is not in time order, from frame {back[0]} on")
            last_time = rows.times[-1]
            yield rows

    def _rows(self, part: pa.Table) -> TrackRows:
        if part["time"].null_count:
            raise SettingsError(f"{self._name} has rows without a time; give the frame rate as --fps")
        if not ((ids := part["id"].to_numpy()) >= 0).all():
            raise SourceError(f"{self._name} has rows without an id; it must hold tracks, not detections")
        names, which = coded(part["class"], "0")
        return TrackRows(
            frames=part["frame"].to_numpy(),
            times=part["time"].to_numpy(),
            frame_sizes=frame_sizes_in(part, self._size),
            anchors=members_in(part["anchor"], Anchor),
            ids=ids,
            boxes=boxes_in(part),
            scores=part["score"].fill_null(1.0).to_numpy(),
            classes=np.array([class_number(name, self.class_names) for name in names], int)[which],
            origins=members_in(part["origin"], Origin),
            first_seen=np.column_stack([part[name].to_numpy() for name in ("first_time", "first_x", "first_y")]),
        )


def in_parts(table: pa.Table) -> Iterator[pa.Table]:
    return (table.slice(start, PART_ROWS) for start in range(0, len(table), PART_ROWS))


def boxes_in(table: pa.Table) -> Array:
    return np.column_stack([table[side].to_numpy() for side in ("x1", "y1", "x2", "y2")])


def frame_sizes_in(table: pa.Table, stated: tuple[int, int] | None) -> Array:
    sides = zip(("frame_width", "frame_height"), stated or (0, 0), strict=True)
    return np.column_stack([table[name].fill_null(side).to_numpy() for name, side in sides])


def members_in(column: pa.ChunkedArray, kind: type[IntEnum]) -> Array:
    """The values of a column of names. An empty cell is the first member."""
    names, which = coded(column, kind(0).name)
    return np.array([kind[name.upper()] for name in names], int)[which]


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


def coded(column: pa.ChunkedArray, default: str) -> tuple[list[str], Array]:
    """The different names in a column, and which of them each row has."""
    filled = column.fill_null(default)
    names = filled.unique()
    return names.to_pylist(), np.zeros(len(column), int) if len(names) == 1 else pc.index_in(filled, names).to_numpy()
