"""Reading saved tracks back, frame by frame."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.csv
import pyarrow.json
import pyarrow.parquet as pq

from mot.config import SourceSettings
from mot.errors import SettingsError, SourceError, first_line
from mot.geometry import from_xywh
from mot.records import Array, Frame, Origin, Step, Tracks
from mot.results.delimited import read_numbers
from mot.results.parquet import SUMMARY_KEY
from mot.results.table import COLUMNS, FORMAT_VERSION, from_text

ENDINGS = (".parquet", ".csv", ".jsonl", ".txt")


class SavedTracks:
    """A table of tracks, or MOTChallenge text. Only Parquet has a `summary`, and only text needs `source`."""

    def __init__(self, path: Path, source: SourceSettings) -> None:
        if path.suffix.lower() not in ENDINGS:
            raise SourceError(f"the tracks '{path}' must end in {' or '.join(ENDINGS)}")
        if not path.is_file():
            raise SourceError(f"the tracks '{path}' do not exist")
        self._path, self._source = path, source
        self.summary: dict[str, Any] = {}
        self.class_names: dict[int, str] = {}  # filled as the classes are met
        if path.suffix.lower() == ".parquet":
            try:
                self.summary = json.loads((pq.read_metadata(path).metadata or {}).get(SUMMARY_KEY.encode(), "{}"))
            except (pa.ArrowException, OSError, ValueError) as error:
                raise SourceError(f"cannot read {path}: {first_line(error)}") from error

    def steps(self) -> Iterator[Step]:
        """One step for each frame that has tracks, in order."""
        try:
            yield from self._text_steps() if self._path.suffix.lower() == ".txt" else self._table_steps()
        except (pa.ArrowException, OSError, KeyError) as error:
            raise SourceError(f"{self._path} is not a table of tracks: {first_line(error)}") from error

    def _text_steps(self) -> Iterator[Step]:
        if self._source.fps is None:
            raise SettingsError(f"the frame rate of {self._path} is unknown; give --fps")
        rows = read_numbers(self._path, least_columns=6)
        if not np.isfinite(rows[:, :2]).all() or (rows[:, 1] < 0).any():
            raise SourceError(f"{self._path} has rows without an id; it must hold tracks, not detections")
        rows = rows[np.argsort(rows[:, 0], kind="stable")]
        for span in _runs(rows[:, 0]):
            index = int(rows[span.start, 0]) - 1
            frame = Frame(None, index / self._source.fps, index, self._source.size)
            yield Step(frame, Tracks(rows[span, 1], from_xywh(rows[span, 2:6])))

    def _table_steps(self) -> Iterator[Step]:
        last_time = -np.inf
        for table in self._tables():
            for name in ("frame", "time", "id", "origin", "class"):
                if table[name].null_count:
                    raise SourceError(f"{self._path} has rows without a {name}")
            column = {name: table[name].to_numpy(zero_copy_only=False) for name in COLUMNS if name != "source"}
            if (column["format_version"] > FORMAT_VERSION).any():
                raise SourceError(f"{self._path} was written by a newer version of mot")
            boxes = np.column_stack([column[side] for side in ("x1", "y1", "x2", "y2")])
            names, which = np.unique(column["class"].astype(str), return_inverse=True)
            classes = np.array([self._class_number(from_text(str(name))) for name in names], int)[which]
            origins = np.array([Origin[origin.upper()] for origin in column["origin"]])
            for span in _runs(column["frame"]):
                index, time, width, height = (
                    column[k][span.start] for k in ("frame", "time", "frame_width", "frame_height")
                )
                if not time >= last_time:
                    raise SourceError(f"{self._path} is not one recording in time order, from frame {index} on")
                last_time, size = time, (int(width), int(height)) if width > 0 and height > 0 else self._source.size
                tracks = Tracks(column["id"][span], boxes[span], column["score"][span], classes[span], origins[span])
                yield Step(Frame(None, float(time), int(index), size), tracks)

    def _tables(self) -> Iterator[Any]:
        schema, ending = pa.schema(COLUMNS.items()), self._path.suffix.lower()
        if ending == ".parquet":
            with pq.ParquetFile(self._path) as file:
                yield from file.iter_batches()
        elif ending == ".csv":
            options = pyarrow.csv.ConvertOptions(column_types=schema, include_columns=list(COLUMNS))
            yield pyarrow.csv.read_csv(self._path, convert_options=options).sort_by("frame")
        elif self._path.stat().st_size:
            options = pyarrow.json.ParseOptions(explicit_schema=schema)
            yield pyarrow.json.read_json(self._path, parse_options=options).sort_by("frame")

    def _class_number(self, name: str) -> int:
        number = next((key for key, known in self.class_names.items() if known == name), len(self.class_names))
        self.class_names[number] = name
        return number


def _runs(values: Array) -> Iterator[slice]:
    """The stretches of equal values."""
    starts = np.flatnonzero(np.diff(values, prepend=np.nan) != 0).tolist()
    return map(slice, starts, [*starts[1:], len(values)])
