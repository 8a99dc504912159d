"""Tracks as Parquet, with the run's summary in the file's metadata.

A Parquet file's index comes last, so a killed run would leave nothing. Rows therefore go to a journal beside it, an
Arrow stream that can be read up to any point, and become the Parquet file when the run ends.
"""

import json
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from mot.core.files import replacing
from mot.core.records import Step
from mot.core.rows import TrackRows
from mot.core.versions import TABLE
from mot.errors import SourceError, first_line
from mot.formats.lines import say_cut
from mot.formats.playback import PART_ROWS
from mot.formats.table import COLUMNS, Described, columns_of

SUMMARY_KEY = "mot.summary"
SCHEMA = pa.schema(COLUMNS.items())
_GROUP_ROWS = 20_000
_FLUSH_SECONDS = 4.0  # of the video, or on the clock


def batch_of(rows: TrackRows, run: Described) -> pa.RecordBatch:
    columns = zip(columns_of(rows, run), SCHEMA.types, strict=True)
    return pa.record_batch([pa.array(column, kind, from_pandas=True) for column, kind in columns], schema=SCHEMA)


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.unfinished")


class ParquetWriter:
    def __init__(self, path: Path, run: Described) -> None:
        self._path, self._run = path, run
        self.notes: dict[str, Any] = {}  # added to the summary
        self._file = journal_of(path).open("wb", buffering=0)
        self._journal = pa.ipc.new_stream(self._file, SCHEMA, options=pa.ipc.IpcWriteOptions(compression="zstd"))
        self._rows: list[TrackRows] = []
        self._journalled: dict[str, Any] = {}
        self._flushed_at = -_FLUSH_SECONDS, 0.0
        if not path.exists():  # so that a folder's listing shows it
            self._publish([])

    def write(self, step: Step) -> None:
        self._rows.append(TrackRows.of(step))
        now = step.frame.time, time.monotonic()
        if max(now[0] - self._flushed_at[0], now[1] - self._flushed_at[1]) >= _FLUSH_SECONDS:
            self._flushed_at = now
            self._flush()

    def write_rows(self, rows: TrackRows) -> None:
        self._rows.append(rows)
        self._flush()

    def close(self) -> None:
        with self._file:
            self._flush()
        self._publish(batch for batch, _ in _journal_entries(self._path))
        journal_of(self._path).unlink()

    def _flush(self) -> None:
        """Each batch carries the parts of the summary that have changed."""
        summary, rows, self._rows = self._run.summary() | self.notes, self._rows, []
        changes = {key: value for key, value in summary.items() if self._journalled.get(key, ...) != value}
        batch = batch_of(TrackRows.joined(rows), self._run)
        self._journal.write_batch(batch, custom_metadata={SUMMARY_KEY: json.dumps(changes)})
        self._journalled = summary

    def _publish(self, batches: Iterable[pa.RecordBatch]) -> None:
        with (
            replacing(self._path) as unfinished,
            unfinished.open("wb") as file,
            pq.ParquetWriter(file, SCHEMA, compression="zstd") as writer,
        ):
            for group in _grouped(batches):
                writer.write_table(group)
            writer.add_key_value_metadata({SUMMARY_KEY: json.dumps(self._run.summary() | self.notes)})


def read_summary(path: Path) -> dict[str, Any]:
    """That of the run that wrote a Parquet file, or that was writing it when it was cut short."""
    try:
        if not journal_of(path).is_file():
            return json.loads((pq.read_metadata(path).metadata or {}).get(SUMMARY_KEY.encode(), "{}"))
        summary: dict[str, Any] = {}
        for _, changes in _journal_entries(path):
            summary |= json.loads(changes)
        return summary | {"status": "partial"}
    except (pa.ArrowException, OSError, ValueError) as error:
        raise SourceError(f"cannot read {path}: {first_line(error)}") from error


def read_parts(path: Path) -> Iterator[pa.Table]:
    """The rows, a part at a time. Columns that were added since the file was written, or that it lost, are null."""
    if journal_of(path).is_file():
        say_cut(path, f"as its run has not finished, and its rows are still in {journal_of(path).name}")
        yield from map(_completed, _grouped(batch for batch, _ in _journal_entries(path)))
        return
    with pq.ParquetFile(path, pre_buffer=False) as file:
        for batch in file.iter_batches(PART_ROWS):
            for version in batch["format_version"].drop_null().unique().to_pylist():
                TABLE.check(version, path)
            yield _completed(pa.table(batch))


def _completed(table: pa.Table) -> pa.Table:
    for field in list(SCHEMA)[SCHEMA.get_field_index("anchor") :]:
        if field.name not in table.column_names:
            table = table.append_column(field, pa.nulls(len(table), field.type))
    return table.select(SCHEMA.names).cast(SCHEMA)


def _journal_entries(path: Path) -> Iterator[tuple[pa.RecordBatch, bytes]]:
    """Up to the last whole one."""
    with journal_of(path).open("rb") as file, suppress(pa.ArrowException, OSError):
        for batch, metadata in pa.ipc.open_stream(file).iter_batches_with_custom_metadata():
            yield batch, metadata[SUMMARY_KEY]


def _grouped(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.Table]:
    group, rows = [], 0
    for batch in filter(len, batches):
        group.append(batch)
        if (rows := rows + len(batch)) >= _GROUP_ROWS:
            yield pa.Table.from_batches(group)
            group, rows = [], 0
    if group:
        yield pa.Table.from_batches(group)
