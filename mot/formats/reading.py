"""Reading saved boxes of any format, as the one table of tracks or as plain rows."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import numpy as np
import pyarrow as pa

from mot.config.settings import SourceSettings
from mot.core.versions import TABLE
from mot.errors import SourceError, first_line
from mot.formats.boxes import BoxRows, boxes_in_columns, read_boxes, sequence_of
from mot.formats.parquet import SCHEMA, journal_of, read_parts, read_summary
from mot.formats.playback import boxes_in

ENDINGS = (".parquet", ".csv", ".jsonl", ".txt", ".xlsx")


class SavedTracks:
    """Only Parquet has a `summary`. `source` and `name` supply what a file does not state."""

    def __init__(self, path: Path, source: SourceSettings, name: str | None = None) -> None:
        if path.suffix.lower() not in ENDINGS:
            raise SourceError(f"the tracks '{path}' must end in {' or '.join(ENDINGS)}")
        if not (path.is_file() or journal_of(path).is_file()):
            raise SourceError(f"the tracks '{path}' do not exist")
        self.path, self._source, self._name = path, source, name or path.name
        self.summary = read_summary(path) if path.suffix.lower() == ".parquet" else {}

    def parts(self) -> Iterator[pa.Table]:
        """Parquet comes in parts. A spreadsheet may have reordered the other formats, so they are sorted."""
        try:
            if self.path.suffix.lower() == ".parquet":
                yield from read_parts(self.path)
            else:
                yield self._sorted
        except (pa.ArrowException, OSError, KeyError) as error:
            raise SourceError(f"{self.path} is not a table of tracks: {first_line(error)}") from error

    @cached_property
    def _sorted(self) -> pa.Table:
        rows, info = with_ids(read_boxes(self.path, self._source.size).considered(), self.path), sequence_of(self.path)
        return _as_table(rows, self._name, self._source.fps or info.fps, self._source.size or info.size)


def tracks_in(table: pa.Table, source: SourceSettings) -> pa.Table:
    """From a table in memory, whose columns may have any of the names that a file's may."""
    plain = (
        column.cast(column.type.value_type) if pa.types.is_dictionary(column.type) else column
        for column in table.columns
    )
    named = {name: column.to_numpy() for name, column in zip(table.column_names, plain, strict=True)}
    rows = with_ids(boxes_in_columns(named, source.size).considered(), Path("the table"))
    return _as_table(rows, "table", source.fps, source.size)


def _as_table(rows: BoxRows, name: str, fps: float | None, size: tuple[int, int] | None) -> pa.Table:
    known = rows.columns | {"frame": rows.frames} | dict(zip(("x1", "y1", "x2", "y2"), rows.boxes.T, strict=True))
    width, height = size or (None, None)
    stated = {"source": name, "frame_width": width, "frame_height": height, "format_version": TABLE.version}
    if fps:
        known["time"] = np.where(np.isnan(known.get("time", np.nan)), rows.frames / fps, known.get("time", 0))
    columns = []
    for key, kind in zip(SCHEMA.names, SCHEMA.types, strict=True):
        column = pa.array(known[key], from_pandas=True).cast(kind) if key in known else pa.nulls(len(rows.frames), kind)
        columns.append(column if stated.get(key) is None else column.fill_null(stated[key]))
    return pa.table(columns, schema=SCHEMA).sort_by([("source", "ascending"), ("frame", "ascending")])


def read_rows(path: Path, size: tuple[int, int] | None = None) -> BoxRows:
    """One source's detections, labels or tracks, in any format."""
    if path.suffix.lower() != ".parquet":
        rows = read_boxes(path, size, corners_from_zero=False)
    else:
        table = pa.concat_tables([SCHEMA.empty_table(), *SavedTracks(path, SourceSettings()).parts()])
        columns = {name: table[name].to_numpy() for name in ("source", "id", "class", "score")}
        rows = BoxRows(table["frame"].to_numpy(), boxes_in(table), columns)
    if len(set(rows.columns.get("source", ()))) > 1:
        raise SourceError(f"{path} holds the boxes of several sources; take one at a time")
    return rows


def with_ids(rows: BoxRows, path: Path) -> BoxRows:
    """The rows that belong to a track. Some trackers also write unconfirmed boxes, with a negative id or none."""
    tracked = rows.columns.get("id", np.full(len(rows.frames), -1)) >= 0
    if len(tracked) and not tracked.any():
        raise SourceError(f"{path} has no ids; it must hold tracks, not detections")
    if not np.isfinite(rows.boxes).all():
        raise SourceError(f"{path} has a box that is not finite")
    return rows.select(tracked)
