"""Tracks as Parquet, with the run's summary in the file's metadata."""

import itertools
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from mot.core.records import Step
from mot.formats.table import COLUMNS, Described, rows_of

SUMMARY_KEY = "mot.summary"
SCHEMA = pa.schema(COLUMNS.items())
_GROUP_ROWS = 20_000


def table_of(rows: Iterable[Sequence[Any]]) -> pa.Table:
    remaining, parts = iter(rows), []
    while part := list(itertools.islice(remaining, 2 * _GROUP_ROWS)):  # as Python objects, rows take ten times the room
        parts.append(pa.table(list(zip(*part, strict=True)), schema=SCHEMA))
    return pa.concat_tables(parts) if parts else SCHEMA.empty_table()


class ParquetWriter:
    def __init__(self, path: Path, run: Described) -> None:
        self._run = run
        self.notes: dict[str, Any] = {}  # added to the summary
        self._file = path.open("wb")
        self._writer = pq.ParquetWriter(self._file, SCHEMA, compression="zstd")
        self._rows: list[tuple[Any, ...]] = []

    def write(self, step: Step) -> None:
        self._rows.extend(rows_of(step, self._run))
        if len(self._rows) >= _GROUP_ROWS:
            self._flush()

    def close(self) -> None:
        with self._file, self._writer:
            self._flush()
            self._writer.add_key_value_metadata({SUMMARY_KEY: json.dumps(self._run.summary() | self.notes)})

    def _flush(self) -> None:
        if self._rows:
            self._writer.write_table(table_of(self._rows))
            self._rows = []
