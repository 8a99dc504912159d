"""Choosing the writer of a table of tracks by the file's ending."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Protocol

from mot.core.files import writing
from mot.core.rows import TrackRows
from mot.formats.annotations import CocoWriter, CvatWriter
from mot.formats.table import Described
from mot.formats.text import CsvWriter, JsonLinesWriter, MotChallengeWriter

FULL_TABLE_ENDINGS = (".csv", ".jsonl", ".parquet")
TABLE_ENDINGS = (".txt", *FULL_TABLE_ENDINGS, ".json", ".xml")


class Writer(Protocol):
    def write(self, result: Any, /) -> None: ...

    def close(self) -> None: ...


class TableWriter(Writer, Protocol):
    def write_rows(self, rows: TrackRows) -> None: ...


def table_writer(path: Path, run: Described) -> TableWriter:
    match path.suffix.lower():
        case ".txt":
            return MotChallengeWriter(path, run)
        case ".csv":
            return CsvWriter(path, run)
        case ".json":
            return CocoWriter(path, run)
        case ".xml":
            return CvatWriter(path, run)
        case ".jsonl":
            return JsonLinesWriter(path, run)
    from mot.formats.parquet import ParquetWriter  # pyarrow is slow to import

    return ParquetWriter(path, run)


@contextmanager
def open_table(path: Path, run: Described) -> Iterator[TableWriter]:
    with writing(path), closing(table_writer(path, run)) as writer:
        yield writer
