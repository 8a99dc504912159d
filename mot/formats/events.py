"""Crossings and zone visits as CSV files, written as they happen and read back."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from mot.core.files import writing
from mot.core.records import Crossing, Visit
from mot.core.versions import EVENTS
from mot.formats.sheets import Row, read_sheet
from mot.formats.table import as_text, class_number, from_text

_CROSSING_COLUMNS = ("time", "line", "direction", "id", "class", "format_version")
_VISIT_COLUMNS = ("start", "end", "dwell", "zone", "id", "class", "format_version")


class EventFiles:
    """A file for crossings and one for visits; either may be None. Each row is flushed as it is written."""

    def __init__(self, crossings: Path | None, visits: Path | None, class_names: Mapping[int, str]) -> None:
        self._class_names = class_names
        self._paths = [path.expanduser() if path else None for path in (crossings, visits)]
        for path, header in zip(self._paths, (_CROSSING_COLUMNS, _VISIT_COLUMNS), strict=True):
            _append(path, [header], "w")

    def write(self, crossings: Sequence[Crossing], visits: Sequence[Visit]) -> None:
        _append(self._paths[0], [(round(c.time, 3), c.line, c.direction, *self._tail(c)) for c in crossings])
        times = (tuple(round(value, 3) for value in (v.start, v.end, v.dwell)) for v in visits)
        _append(self._paths[1], [(*period, v.zone, *self._tail(v)) for period, v in zip(times, visits, strict=True)])

    def _tail(self, event: Crossing | Visit) -> tuple[int, str, int]:
        return event.id, self._class_names.get(event.class_id, str(event.class_id)), EVENTS.version


def _append(path: Path | None, rows: Sequence[Sequence[Any]], mode: str = "a") -> None:
    if path and rows:
        with writing(path), path.open(mode, encoding="utf-8", errors="replace", newline="") as file:
            csv.writer(file).writerows(map(as_text, row) for row in rows)


def read_crossings(path: Path, class_names: dict[int, str] | None = None) -> list[Crossing]:
    """In time order. `class_names` gains the classes that are met."""
    spellings: dict[str, str] = {}  # names that differ only in case are one line
    crossings, names = [], {} if class_names is None else class_names
    for row in _rows(path, ("time", "line", "direction")):
        name = from_text(row.text("line"))
        line = spellings.setdefault(name.casefold(), name)
        crossings.append(Crossing(row.number("time"), line, _direction(row), _id(row), _class(row, names)))
    return sorted(crossings, key=lambda crossing: crossing.time)


def read_visits(path: Path, class_names: dict[int, str]) -> list[Visit]:
    return [
        Visit(from_text(row.text("zone")), row.number("start"), row.number("end"), _id(row), _class(row, class_names))
        for row in _rows(path, ("start", "end", "zone"))
    ]


def _class(row: Row, names: dict[int, str]) -> int:
    return class_number(from_text(row.text("class")) if row.has("class") else "0", names)


def _rows(path: Path, columns: Sequence[str]) -> Iterable[Row]:
    for row in read_sheet(path, required=columns):
        if row.has("format_version"):
            EVENTS.check(row.number("format_version"), path)
        yield row


def _direction(row: Row) -> Literal["in", "out"]:
    word = row.text("direction").lower()
    if word not in ("in", "out"):
        raise row.error(f"the direction '{word}' is neither in nor out")
    return "in" if word == "in" else "out"


def _id(row: Row) -> int:
    return int(row.number("id")) if row.has("id") else 0
