"""What the installer has done so far: the lines, the tally and the labels. Each change is saved at once."""

import csv
import hashlib
import io
import json
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from mot.config.counting import Shapes
from mot.core.files import write_whole
from mot.core.records import Crossing
from mot.core.versions import LESSON_NOTES
from mot.errors import SourceError, first_line
from mot.formats.table import as_text
from mot.service.layouts import as_json

NOTES_FILE, TALLY_FILE, LINES_FILE = "notes.json", "tally.csv", "lines.yaml"
Seconds = Annotated[float, Field(ge=0, le=1e6)]
Share = Annotated[float, Field(ge=-1, le=2)]
Boxes = Annotated[list[tuple[Share, Share, Share, Share]], Field(max_length=1000)]  # in fractions of the frame


class Mark(BaseModel):
    time: Seconds
    line: Annotated[str, Field(max_length=220)]  # its id
    direction: Literal["in", "out"]


class Tally(BaseModel):
    marks: Annotated[list[Mark], Field(max_length=10_000)] = []
    watched: Annotated[list[tuple[Seconds, Seconds]], Field(max_length=10_000)] = []  # the stretches that were played

    def covers(self, time: float) -> bool:
        return any(start <= time <= end for start, end in self.watched)


class Notes(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    format_version: int = LESSON_NOTES.version
    video: str  # a hash of its beginning
    shapes: Shapes = Shapes()
    tally: Tally = Tally()
    labels: dict[int, Boxes] = {}  # by the frame's index

    @classmethod
    def open(cls, folder: Path, video: Path, shapes: Shapes) -> "Notes":
        with video.open("rb") as file:
            stamp = hashlib.sha256(file.read(2**22)).hexdigest()
        if not (path := folder / NOTES_FILE).exists():
            return cls(video=stamp, shapes=shapes)
        try:
            LESSON_NOTES.check((saved := json.loads(path.read_bytes()))["format_version"], path)
            notes = cls.model_validate(saved)
        except (OSError, ValueError, KeyError, TypeError, ValidationError) as error:
            raise SourceError(f"cannot read {path}: {first_line(error)}") from error
        if notes.video != stamp:
            raise SourceError(f"{folder} holds the work on another video; give another folder as --output")
        return notes

    def crossings(self) -> list[Crossing]:
        names = {line.key: line.name for line in self.shapes.lines}
        marks = sorted(self.tally.marks, key=lambda mark: mark.time)
        return [Crossing(mark.time, names[mark.line], mark.direction, 0) for mark in marks if mark.line in names]

    def save(self, folder: Path) -> None:
        write_whole(folder / NOTES_FILE, self.model_dump_json().encode())
        write_whole(folder / LINES_FILE, f'{{"counting": {as_json(self.shapes)}}}\n'.encode())
        rows = [(round(each.time, 2), each.direction, as_text(each.line)) for each in self.crossings()]
        csv.writer(text := io.StringIO()).writerows([("time", "direction", "line"), *rows])
        write_whole(folder / TALLY_FILE, text.getvalue().encode())
