"""Tracks as lines of text. Each frame is flushed, so a killed run leaves whole rows."""

import csv
import json
from collections.abc import Iterator
from pathlib import Path

from mot.core.records import Step
from mot.formats.table import COLUMNS, Described, as_text, rows_of


class TextWriter:
    def __init__(self, path: Path, run: Described) -> None:
        self._run = run
        self._file = path.open("w", encoding="utf-8", errors="replace", newline="")

    def close(self) -> None:
        self._file.close()


def mot_challenge_rows(step: Step) -> Iterator[str]:
    tracks = step.tracks
    for identity, (x1, y1, x2, y2), score in zip(tracks.ids, tracks.boxes.tolist(), tracks.scores, strict=True):
        yield f"{step.frame.index + 1},{identity},{x1:.2f},{y1:.2f},{x2 - x1:.2f},{y2 - y1:.2f},{score:.3f},-1,-1,-1\n"


class MotChallengeWriter(TextWriter):
    def write(self, step: Step) -> None:
        self._file.writelines(mot_challenge_rows(step))
        self._file.flush()


class CsvWriter(TextWriter):
    def __init__(self, path: Path, run: Described) -> None:
        super().__init__(path, run)
        self._csv = csv.writer(self._file)
        self._csv.writerow(COLUMNS)

    def write(self, step: Step) -> None:
        self._csv.writerows(map(as_text, row) for row in rows_of(step, self._run))
        self._file.flush()


class JsonLinesWriter(TextWriter):
    def write(self, step: Step) -> None:
        for row in rows_of(step, self._run):
            self._file.write(json.dumps(dict(zip(COLUMNS, row, strict=True))) + "\n")
        self._file.flush()
