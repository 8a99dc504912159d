"""A run's detections as CSV, to be replayed."""

import csv
from pathlib import Path

from mot.core.records import Step
from mot.core.versions import TABLE
from mot.formats.table import Described, as_text

_COLUMNS = ("frame_index", "x1", "y1", "x2", "y2", "score", "class", "anchor", "detector_run", "format_version")


class DetectionWriter:
    """A frame in which the detector found nothing has one empty box, which tells it from a frame that it skipped."""

    def __init__(self, path: Path, run: Described) -> None:
        self._file, self._names, self._runs = path.open("w", encoding="utf-8", newline=""), run.class_names, 0
        self._csv = csv.writer(self._file)
        self._csv.writerow(_COLUMNS)

    def write(self, step: Step) -> None:
        if (found := step.detections) is not None:
            self._runs += 1
            names = (as_text(self._names.get(kind, str(kind))) for kind in found.classes.tolist())
            rows = [
                (*box, score, name)
                for box, score, name in zip(
                    found.boxes.round(3).tolist(), found.scores.round(5).tolist(), names, strict=True
                )
            ]
            tail = step.tracks.anchor.name.lower(), self._runs, TABLE.version
            self._csv.writerows((step.frame.index, *row, *tail) for row in rows or [(0, 0, 0, 0, 0, "")])
            self._file.flush()

    def close(self) -> None:
        self._file.close()
