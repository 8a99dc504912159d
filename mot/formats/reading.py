"""Reading saved tracks, in any of our formats or as MOTChallenge text, as parts of the one table."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from mot.config.settings import SourceSettings
from mot.core.records import Anchor, Origin
from mot.core.versions import TABLE
from mot.errors import SourceError, first_line
from mot.formats.delimited import MAX_BYTES
from mot.formats.mot_challenge import read_mot_challenge, sequence_of
from mot.formats.parquet import SCHEMA, SUMMARY_KEY, table_of
from mot.formats.sheets import Row, read_sheet
from mot.formats.table import COLUMNS, from_text

ENDINGS = (".parquet", ".csv", ".jsonl", ".txt", ".xlsx")
_REQUIRED = ("frame", "id", "x1", "y1", "x2", "y2")
_CORNERS = ("xmin", "ymin", "xmax", "ymax"), ("x_min", "y_min", "x_max", "y_max"), ("left", "top", "right", "bottom")
_SYNONYMS = {name: ours for names in _CORNERS for name, ours in zip(names, _REQUIRED[2:], strict=True)}
_PART_ROWS = 50_000


class SavedTracks:
    """Only Parquet has a `summary`. `source` and `name` supply what a file does not state."""

    def __init__(self, path: Path, source: SourceSettings, name: str | None = None) -> None:
        if path.suffix.lower() not in ENDINGS:
            raise SourceError(f"the tracks '{path}' must end in {' or '.join(ENDINGS)}")
        if not path.is_file():
            raise SourceError(f"the tracks '{path}' do not exist")
        self.path, self._source, self._name = path, source, name or path.name
        self.summary = read_summary(path) if path.suffix.lower() == ".parquet" else {}

    def parts(self) -> Iterator[pa.Table]:
        """Parquet comes in parts. A spreadsheet may have reordered the other formats, so they are sorted."""
        try:
            if self.path.suffix.lower() == ".parquet":
                yield from self._parquet_parts()
            else:
                yield self._whole().sort_by([("source", "ascending"), ("frame", "ascending")])
        except (pa.ArrowException, OSError, KeyError, UnicodeDecodeError) as error:
            raise SourceError(f"{self.path} is not a table of tracks: {first_line(error)}") from error

    def _parquet_parts(self) -> Iterator[pa.Table]:
        with pq.ParquetFile(self.path) as file:
            for batch in file.iter_batches(_PART_ROWS):
                for version in batch["format_version"].drop_null().unique().to_pylist():
                    TABLE.check(version, self.path)
                table = pa.table(batch)
                if "anchor" not in table.column_names:
                    table = table.append_column("anchor", pa.nulls(len(table), pa.string()))
                yield table.select(list(COLUMNS)).cast(SCHEMA)

    def _whole(self) -> pa.Table:
        ending = self.path.suffix.lower()
        if ending == ".jsonl":
            return table_of(map(self._values, _json_rows(self.path)))
        if ending == ".xlsx" or (ending == ".csv" and _names_its_columns(self.path)):
            return table_of(map(self._values, read_sheet(self.path, _REQUIRED, _SYNONYMS, MAX_BYTES)))
        return self._from_mot_challenge()

    def _values(self, row: Row) -> tuple[Any, ...]:
        values: dict[str, Any] = dict.fromkeys(COLUMNS) | {"source": self._name}
        for name, kind in COLUMNS.items():
            if name in _REQUIRED or row.has(name):
                read = row.text if kind == "string" else row.number if kind == "float64" else row.whole_number
                values[name] = read(name)
        TABLE.check(values["format_version"] or 1, self.path)
        if self.path.suffix.lower() != ".jsonl":
            values |= {name: values[name] and from_text(values[name]) for name in ("source", "class")}
        for name, choices in (("origin", Origin.__members__), ("anchor", Anchor.__members__)):
            values[name] = values[name] and values[name].strip().lower()
            if values[name] and values[name].upper() not in choices:
                raise row.error(f"the {name} '{values[name]}' is none of {', '.join(choices).lower()}")
        if values["time"] is None and self._source.fps:
            values["time"] = values["frame"] / self._source.fps
        return tuple((values | {"format_version": TABLE.version}).values())

    def _from_mot_challenge(self) -> pa.Table:
        rows, info = read_mot_challenge(self.path), sequence_of(self.path)
        if (rows.frames % 1).any() or (rows.ids % 1).any() or not np.isfinite(rows.boxes).all():
            raise SourceError(f"{self.path} has a frame or id that is not a whole number, or a box that is not finite")
        fps, size = self._source.fps or info.fps, self._source.size or info.size or (None, None)
        frames = rows.frames.astype(np.int64) - (rows.frames.min(initial=1) > 0)  # some tools count from 0
        known = {
            "frame": frames,
            "time": frames / fps if fps else None,
            "id": rows.ids.astype(np.int64),
            **dict(zip(_REQUIRED[2:], rows.boxes.round(6).T, strict=True)),
            "score": rows.scores,
        }
        same = {"source": self._name, "frame_width": size[0], "frame_height": size[1]}
        same["format_version"] = TABLE.version
        columns = [
            pa.repeat(pa.scalar(same.get(name), kind), len(frames)) if known.get(name) is None else known[name]
            for name, kind in zip(SCHEMA.names, SCHEMA.types, strict=True)
        ]
        return pa.table(columns, schema=SCHEMA)


def read_summary(path: Path) -> dict[str, Any]:
    """That of the run that wrote a Parquet file."""
    try:
        return json.loads((pq.read_metadata(path).metadata or {}).get(SUMMARY_KEY.encode(), "{}"))
    except (pa.ArrowException, OSError, ValueError) as error:
        raise SourceError(f"cannot read {path}: {first_line(error)}") from error


def _names_its_columns(path: Path) -> bool:
    """With a box's far corner among them. Otherwise it is MOTChallenge text that a spreadsheet saved as CSV."""
    with path.open("rb") as file:
        return re.search(rb"(?i)\b(x2|x_?max|right)\b", file.read(4096)) is not None


def _json_rows(path: Path) -> Iterator[Row]:
    if path.stat().st_size > MAX_BYTES:
        raise SourceError(f"{path} is larger than the limit of 2 GiB")
    with path.open(encoding="utf-8-sig") as file:
        for number, line in enumerate(file, start=1):
            try:
                cells = json.loads(line).items() if line.strip() else None
            except (ValueError, AttributeError, RecursionError) as error:
                raise SourceError(f"{path}, line {number}: it is not one JSON object") from error
            if cells:
                yield Row(f"{path}, line {number}", {key: value for key, value in cells if value is not None})
