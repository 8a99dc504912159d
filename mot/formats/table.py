"""The table of tracks that the CSV, JSON Lines and Parquet files all hold."""

from collections.abc import Iterator, Mapping
from typing import Any, Protocol

from mot.core.records import Origin, Step
from mot.core.versions import TABLE

COLUMNS = {
    "source": "string",
    "frame": "int64",
    "time": "float64",
    "id": "int64",
    "class": "string",
    "x1": "float64",
    "y1": "float64",
    "x2": "float64",
    "y2": "float64",
    "score": "float64",
    "origin": "string",
    "frame_width": "int32",
    "frame_height": "int32",
    "format_version": "int32",
    "anchor": "string",
    "first_time": "float64",
    "first_x": "float64",
    "first_y": "float64",
}


class Described(Protocol):
    """What a writer needs to know of the run whose steps it gets."""

    source_name: str
    class_names: Mapping[int, str]

    def summary(self) -> dict[str, Any]: ...


def rows_of(step: Step, run: Described) -> Iterator[tuple[Any, ...]]:
    source = run.source_name.encode(errors="replace").decode()  # a file name need not be valid Unicode
    tracks, frame = step.tracks, step.frame
    size, anchor = frame.size or (None, None), tracks.anchor.name.lower()
    columns = (tracks.ids, tracks.classes, tracks.boxes.round(2), tracks.scores.round(3), tracks.origins)
    for identity, kind, box, score, origin in zip(*(column.tolist() for column in columns), strict=True):
        name, how = run.class_names.get(kind, str(kind)), Origin(origin).name.lower()
        seen = tracks.first_seen.get(identity)
        first = (round(seen.time, 6), round(seen.x, 2), round(seen.y, 2)) if seen else (None, None, None)
        moment = frame.index, round(frame.time, 6)
        yield source, *moment, identity, name, *box, score, how, *size, TABLE.version, anchor, *first


def as_text(value: Any) -> Any:
    """Keep a spreadsheet from running a cell as a formula."""
    risky = isinstance(value, str) and value.lstrip("'").startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{value}" if risky else value


def from_text(cell: str) -> str:
    """The inverse of `as_text`."""
    return cell[1:] if as_text(cell[1:]) == cell else cell


def class_number(name: str, names: dict[int, str]) -> int:
    """Files name their classes. Each gets the next number when it is first met, and is added to `names`."""
    number = next((key for key, known in names.items() if known == name), len(names))
    names[number] = name
    return number
