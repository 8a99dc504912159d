"""Tracks as Parquet, with the run's summary in the file's metadata."""

import json
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from mot.pipeline import Run
from mot.records import Step
from mot.results.table import COLUMNS, rows_of

SUMMARY_KEY = "mot.summary"
_GROUP_ROWS = 20_000


class ParquetWriter:
    def __init__(self, path: Path, run: Run) -> None:
        self._run, self._schema = run, pa.schema(COLUMNS.items())
        self._source = run.source_name.encode(errors="replace").decode()  # a file name need not be valid Unicode
        self._file = path.open("wb")
        self._writer = pq.ParquetWriter(self._file, self._schema, compression="zstd")
        self._rows: list[tuple[Any, ...]] = []

    def write(self, step: Step) -> None:
        self._rows.extend(rows_of(step, self._source, self._run.class_names))
        if len(self._rows) >= _GROUP_ROWS:
            self._flush()

    def close(self) -> None:
        with self._file, self._writer:
            self._flush()
            self._writer.add_key_value_metadata({SUMMARY_KEY: json.dumps(self._run.summary())})

    def _flush(self) -> None:
        if self._rows:
            self._writer.write_table(pa.table(list(zip(*self._rows, strict=True)), schema=self._schema))
            self._rows = []
