"""The table of tracks that the CSV, JSON Lines and Parquet files all hold."""

from collections.abc import Iterator, Mapping
from typing import Any, Protocol

import numpy as np

from mot.core.records import Anchor, Array, Origin
from mot.core.rows import TrackRows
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
_ORIGINS, _ANCHORS = (np.array([member.name.lower() for member in kind], object) for kind in (Origin, Anchor))


class Described(Protocol):
    """What a writer needs to know of the run whose steps it gets."""

    source_name: str
    class_names: Mapping[int, str]

    def summary(self) -> dict[str, Any]: ...


def columns_of(rows: TrackRows, run: Described) -> list[Array]:
    """Those of `COLUMNS`. An empty cell is None, or NaN in a column of fractions."""
    source = run.source_name.encode(errors="replace").decode()  # a file name need not be valid Unicode
    kinds, which = np.unique(rows.classes, return_inverse=True)
    names = np.array([run.class_names.get(kind, str(kind)) for kind in kinds.tolist()], object)[which]
    sizes = (
        rows.frame_sizes if rows.frame_sizes.all() else np.where(rows.frame_sizes > 0, rows.frame_sizes, np.array(None))
    )
    return [
        np.array([source], object).repeat(len(rows)),
        rows.frames,
        rows.times.round(6),
        rows.ids,
        names,
        *rows.boxes.round(2).T,
        rows.scores.round(3),
        _ORIGINS[rows.origins],
        *sizes.T,
        np.full(len(rows), TABLE.version),
        _ANCHORS[rows.anchors],
        rows.first_seen[:, 0].round(6),
        *rows.first_seen[:, 1:].round(2).T,
    ]


def cells_of(rows: TrackRows, run: Described) -> Iterator[list[Any]]:
    """Row by row, with None in each empty cell."""
    for row in zip(*(column.tolist() for column in columns_of(rows, run)), strict=True):
        yield [cell if cell == cell else None for cell in row]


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
