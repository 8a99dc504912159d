"""Choosing the writer of a table of tracks by the file's ending."""

from pathlib import Path
from typing import Protocol

from mot.records import Step
from mot.results.table import Described
from mot.results.text import CsvWriter, JsonLinesWriter, MotChallengeWriter

TABLE_ENDINGS = (".txt", ".csv", ".jsonl", ".parquet")


class StepWriter(Protocol):
    def write(self, step: Step) -> None: ...

    def close(self) -> None: ...


def table_writer(path: Path, run: Described) -> StepWriter:
    match path.suffix.lower():
        case ".txt":
            return MotChallengeWriter(path, run)
        case ".csv":
            return CsvWriter(path, run)
        case ".jsonl":
            return JsonLinesWriter(path, run)
    from mot.results.parquet import ParquetWriter  # pyarrow is slow to import

    return ParquetWriter(path, run)
