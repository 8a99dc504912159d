"""Tracks as lines of text. Each frame is flushed, so a killed run leaves whole rows."""

import csv
import json
from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path

from mot.core.geometry import to_xywh
from mot.core.records import Step
from mot.core.rows import TrackRows
from mot.formats.table import COLUMNS, Described, as_text, cells_of


class TextWriter(ABC):
    def __init__(self, path: Path, run: Described) -> None:
        self._run = run
        self._file = path.open("w", encoding="utf-8", errors="replace", newline="")

    def write(self, step: Step) -> None:
        self.write_rows(TrackRows.of(step))
        self._file.flush()

    @abstractmethod
    def write_rows(self, rows: TrackRows) -> None: ...

    def close(self) -> None:
        self._file.close()


def mot_challenge_lines(rows: TrackRows) -> Iterator[str]:
    columns = rows.frames + 1, rows.ids, *to_xywh(rows.boxes).T, rows.scores
    return map("{},{},{:.2f},{:.2f},{:.2f},{:.2f},{:.3f},-1,-1,-1\n".format, *(column.tolist() for column in columns))


class MotChallengeWriter(TextWriter):
    def write_rows(self, rows: TrackRows) -> None:
        self._file.writelines(mot_challenge_lines(rows))


class CsvWriter(TextWriter):
    def __init__(self, path: Path, run: Described) -> None:
        super().__init__(path, run)
        self._csv = csv.writer(self._file)
        self._csv.writerow(COLUMNS)

    def write_rows(self, rows: TrackRows) -> None:
        self._csv.writerows(map(as_text, row) for row in cells_of(rows, self._run))


class JsonLinesWriter(TextWriter):
    def write_rows(self, rows: TrackRows) -> None:
        for row in cells_of(rows, self._run):
            self._file.write(json.dumps(dict(zip(COLUMNS, row, strict=True))) + "\n")
