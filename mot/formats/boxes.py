"""The one reader of detections, tracks and labels in text and in workbooks.

A header decides what each column means. Without one, the columns are MOTChallenge's: frame, id, left, top, width,
height, score and, in labels, class and visibility.
"""

import itertools
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from mot.core.geometry import from_xywh
from mot.core.records import Anchor, Array, Origin
from mot.core.versions import TABLE
from mot.errors import SourceError
from mot.formats.box_columns import Layout, is_header, layout_of
from mot.formats.delimited import MAX_BYTES, cells_of, looks_like_data, read_numbers
from mot.formats.lines import whole_lines
from mot.formats.sheets import Row, column_name, read_sheet, workbook_header
from mot.formats.table import COLUMNS, from_text
from mot.video.sequence import SequenceInfo, read_sequence_info

_LABEL_COLUMNS = 9  # since MOT16; results and detections have up to 7, or 10
_MAX_HEADING_LINES = 30
_CHOICES = {"origin": Origin.__members__, "anchor": Anchor.__members__}
_WHOLE = ("frame", "id", "frame_width", "frame_height", "format_version")
_PART_ROWS = 50_000


@dataclass(frozen=True)
class BoxRows:
    """`columns` holds those that the file has, by meaning. An empty cell is NaN, or None in a column of text."""

    frames: Array  # from 0
    boxes: Array
    columns: dict[str, Array]

    def select(self, rows: Array) -> "BoxRows":
        return BoxRows(
            self.frames[rows], self.boxes[rows], {name: values[rows] for name, values in self.columns.items()}
        )

    def with_class_names(self, beside: Path) -> "BoxRows":
        """Class numbers are replaced by the names in a labels.txt beside that file, which CVAT numbers from 1."""
        if "class" not in self.columns or not (listing := beside.with_name("labels.txt")).is_file():
            return self
        lines = filter(None, map(str.strip, listing.read_text("utf-8-sig", "replace").splitlines()))
        names = {str(number): name for number, name in enumerate(lines, start=1)}
        classes = np.array([names.get(number, number) for number in self.columns["class"]], object)
        return BoxRows(self.frames, self.boxes, self.columns | {"class": classes})

    def considered(self) -> "BoxRows":
        """Without the labels that are marked to be ignored."""
        return self.select(self.columns["considered"] != 0) if "considered" in self.columns else self


def read_boxes(path: Path, size: tuple[int, int] | None = None, corners_from_zero: bool = True) -> BoxRows:
    """Frames count from 1, as in MOTChallenge, unless one is 0 or the columns are like those of our own table.

    With `corners_from_zero`, a box given by its corners is enough for that. `size` scales boxes given in fractions.
    """
    try:
        layout, rows = _named_rows(path)
        columns = _by_position(path) if layout is None else _by_name(path, layout, rows)
    except OSError as error:
        raise SourceError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise SourceError(f"{path} is not UTF-8 text; save it as UTF-8") from error
    return _box_rows(path, layout, columns, size, corners_from_zero)


def boxes_in_columns(named: Mapping[str, Array], size: tuple[int, int] | None) -> BoxRows:
    """The same from columns in memory, in which an empty cell is NaN or None."""
    origin, named = Path("the table"), {column_name(name): values for name, values in named.items()}
    layout, columns = layout_of(list(named), origin), {}
    for meaning, name in layout.columns.items():
        if COLUMNS.get(meaning) == "string":
            values = named[name]
            columns[meaning] = values if values.dtype == object else values.astype(str).astype(object)
        else:
            try:
                columns[meaning] = named[name].astype(float)
            except (TypeError, ValueError):
                raise SourceError(f"the column '{name}' must hold numbers") from None
    columns.pop("format_version", None)
    return _box_rows(origin, layout, columns, size, corners_from_zero=True)


def _box_rows(
    path: Path, layout: Layout | None, columns: dict[str, Array], size: tuple[int, int] | None, corners_from_zero: bool
) -> BoxRows:
    boxes = columns.pop("box") if layout is None else layout.boxes({name: columns.pop(name) for name in layout.form})
    frames = columns.pop("frame")
    if (frames % 1).any() or (frames < 0).any() or (np.nan_to_num(columns.get("id", 0)) % 1).any():
        raise SourceError(f"{path} has a frame or id that is not a whole number, or a negative frame")
    from_zero = layout and (layout.from_zero or (corners_from_zero and "right" in layout.form))
    frames = frames.astype(np.int64) - (not from_zero and frames.min(initial=1) > 0)
    if 0 < np.abs(boxes).max(initial=0) <= 1.5:
        if (size := size or sequence_of(path).size) is None:
            raise SourceError(f"the boxes of {path} are fractions of the frame; give its size, as --frame-size")
        boxes = boxes * np.tile(size, 2)
    if "score" in columns and (columns["score"] == -1).all():
        del columns["score"]
    table = BoxRows(frames, boxes, columns)
    return table.with_class_names(path) if "visibility" in columns else table


def holds_boxes(path: Path) -> bool:
    """Whether a text file has a header that names a box's columns."""
    try:
        return bool(layout_of(_text_header(path) or [], path))
    except (OSError, UnicodeDecodeError, SourceError):
        return False


def sequence_of(path: Path) -> SequenceInfo:
    """What is known of the sequence that a file of labels, detections or tracks lies in."""
    folder = path.resolve().parent
    return read_sequence_info(folder.parent if folder.name in ("gt", "det") else folder)


def _by_position(path: Path) -> dict[str, Array]:
    rows = read_numbers(path, least_columns=6)
    columns = {"frame": rows[:, 0], "id": rows[:, 1], "box": from_xywh(rows[:, 2:6]).round(6)}
    if rows.shape[1] > 6:
        columns["score"] = rows[:, 6]
    if rows.shape[1] == _LABEL_COLUMNS and (rows[:, 7] > 0).all():
        columns |= {"class": rows[:, 7].astype(int).astype(str).astype(object), "visibility": rows[:, 8]}
    return _with_flag(path, columns)


def _with_flag(path: Path, columns: dict[str, Array]) -> dict[str, Array]:
    """In labels, the score's place holds a flag: 0 marks a box to be ignored."""
    are_labels = "visibility" in columns or path.stem.lower() == "gt"
    if are_labels and "score" in columns and np.isin(columns["score"], (0, 1)).all():
        columns["considered"] = columns.pop("score")
    return columns


def _named_rows(path: Path) -> tuple[Layout | None, Iterator[Row]]:
    if path.suffix.lower() == ".jsonl":
        rows = _json_rows(path)
        first = next(rows, Row("", dict.fromkeys(COLUMNS)))
        return layout_of(list(first.cells), path), itertools.chain([first] if first.place else [], rows)
    header = workbook_header(path, is_header) if path.suffix.lower() == ".xlsx" else _text_header(path)
    if header is None:
        return None, iter(())
    layout = layout_of(header, path)
    return layout, read_sheet(path, list(layout.columns.values()), max_bytes=MAX_BYTES)


def _text_header(path: Path) -> list[str] | None:
    above: list[str] = []
    with path.open(encoding="utf-8-sig") as file:
        for cells in filter(None, map(cells_of, itertools.islice(file, _MAX_HEADING_LINES))):
            if is_header(names := [column_name(cell) for cell in cells]):
                return names
            if looks_like_data(cells):  # words above it, one for each column, are a header that we do not know
                return above if len(above) == len(cells) and not all(map(str.isdecimal, above)) else None
            above = names
    return None


def _by_name(path: Path, layout: Layout, rows: Iterator[Row]) -> dict[str, Array]:
    kinds = {meaning: object if COLUMNS.get(meaning) == "string" else float for meaning in layout.columns}
    parts: dict[str, list[Array]] = {meaning: [np.empty(0, kind)] for meaning, kind in kinds.items()}
    escaped = path.suffix.lower() != ".jsonl"
    while part := list(itertools.islice(rows, _PART_ROWS)):  # as Python objects, rows take ten times the room
        for meaning, name in layout.columns.items():
            required = meaning == "frame" or meaning in layout.form
            values = (
                _texts(part, meaning, name, escaped)
                if kinds[meaning] is object
                else _numbers(part, meaning, name, required)
            )
            parts[meaning].append(np.array(values, kinds[meaning]))
    columns = {meaning: np.concatenate(arrays) for meaning, arrays in parts.items()}
    for version in np.unique(np.nan_to_num(columns.pop("format_version", []), nan=1)).tolist():
        TABLE.check(version, path)
    return _with_flag(path, columns)


def _numbers(rows: Sequence[Row], meaning: str, name: str, required: bool) -> list[float]:
    read = Row.whole_number if meaning in _WHOLE else Row.number
    return [read(row, name) if required or row.has(name) else np.nan for row in rows]


def _texts(rows: Sequence[Row], meaning: str, name: str, escaped: bool) -> list[str | None]:
    known: dict[Any, str | None] = {None: None}
    for row in rows:
        if (cell := row.cells.get(name)) not in known:
            text = known[cell] = row.text(name).lower() if meaning in _CHOICES else row.text(name)
            if meaning in _CHOICES and text.upper() not in _CHOICES[meaning]:
                raise row.error(f"the {meaning} '{text}' is none of {', '.join(_CHOICES[meaning]).lower()}")
            known[cell] = from_text(text) if escaped else text
    return [known[row.cells.get(name)] for row in rows]


def _json_rows(path: Path) -> Iterator[Row]:
    if path.stat().st_size > MAX_BYTES:
        raise SourceError(f"{path} is larger than the limit of 2 GiB")
    for number, line in enumerate(whole_lines(path, lambda line, _: not line.rstrip().endswith("}")), start=1):
        try:
            cells = json.loads(line).items() if line.strip() else None
        except (ValueError, AttributeError, RecursionError) as error:
            raise SourceError(f"{path}, line {number}: it is not one JSON object") from error
        if cells:
            yield Row(
                f"{path}, line {number}", {key.lower(): str(v) if isinstance(v, list | dict) else v for key, v in cells}
            )
