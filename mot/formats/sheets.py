"""Reading tables with named columns, as spreadsheets save them: CSV in any common dialect, or .xlsx."""

import csv
import itertools
import math
import re
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mot.errors import SourceError, first_line
from mot.formats.lines import whole_lines

MAX_BYTES = 2**28
_MAX_HEADING_ROWS = 30


@dataclass(frozen=True)
class Row:
    place: str  # the file and row, for messages
    cells: Mapping[str, Any]  # without the empty ones

    def has(self, column: str) -> bool:
        return self.cells.get(column) is not None

    def text(self, column: str) -> str:
        if not self.has(column):
            raise self.error(f"the {column} is missing")
        return str(self.cells[column])

    def number(self, column: str) -> float:
        text = self.text(column)
        try:
            if math.isfinite(value := float(text.replace(",", "."))):
                return value
        except ValueError:
            pass
        raise self.error(f"the {column} '{text}' is not a number")

    def whole_number(self, column: str) -> int:
        value = self.number(column)
        if not value.is_integer() or abs(value) > 2**53:
            raise self.error(f"the {column} '{self.text(column)}' is not a whole number")
        return int(value)

    def error(self, problem: str) -> SourceError:
        return SourceError(f"{self.place}: {problem}")


def read_sheet(
    path: Path, required: Sequence[str], synonyms: Mapping[str, str] | None = None, max_bytes: int = MAX_BYTES
) -> Iterator[Row]:
    """The rows under the first header that has the required columns. Titles and empty rows are passed over."""
    try:
        if path.stat().st_size > max_bytes:
            raise SourceError(f"{path} is larger than the limit of {max_bytes >> 20} MiB")
        for table in _workbook_tables(path) if path.suffix.lower() == ".xlsx" else _text_tables(path):
            numbered = enumerate(table, start=1)
            for _, cells in itertools.islice(numbered, _MAX_HEADING_ROWS):
                header = [(synonyms or {}).get(name, name) for name in map(column_name, cells)]
                if set(required) <= set(header):
                    yield from _rows(path, header, numbered, known={*required, *(synonyms or {}).values()})
                    return
    except OSError as error:
        raise SourceError(f"cannot read {path}: {error.strerror or error}") from error
    except UnicodeDecodeError as error:
        raise SourceError(f"{path} is not UTF-8 text; save it as CSV UTF-8 or as .xlsx") from error
    except csv.Error as error:
        raise SourceError(f"cannot read {path}: {error}") from error
    raise SourceError(f"{path} has no header row with the column{'s' * (len(required) > 1)} {', '.join(required)}")


def workbook_header(path: Path, is_header: Callable[[list[str]], bool]) -> list[str]:
    """The first row of column names that `is_header` accepts."""
    for table in _workbook_tables(path):
        for cells in itertools.islice(table, _MAX_HEADING_ROWS):
            if is_header(names := [column_name(cell) for cell in cells]):
                return names
    raise SourceError(f"{path} has no header row that names its columns")


def _rows(path: Path, header: list[str], rows: Iterator[tuple[int, Sequence[Any]]], known: set[str]) -> Iterator[Row]:
    for name in known:
        if header.count(name) > 1:
            raise SourceError(f"{path} has more than one column for the {name}")
    for number, values in rows:
        tidy = [value.strip() if isinstance(value, str) else value for value in values]
        row = Row(
            f"{path}, row {number}", {k: v for k, v in zip(header, tidy, strict=False) if k and v not in (None, "")}
        )
        if any(value not in (None, "") for value in tidy[len(header) :]):
            raise row.error("it has more cells than the header; a comma inside a cell needs quotes around it")
        if len(row.cells) > 1 or (row.cells and not str(tidy[0]).startswith("#")):
            yield row


def column_name(cell: Any) -> str:
    """'Time (s)' and ' TIME: ' are both 'time', and 'Track ID' is 'track_id'."""
    return "_".join(re.findall(r"[^\W_]+", re.sub(r"[(\[].*", "", str(cell or "")).casefold()))


def _text_tables(path: Path) -> Iterator[Iterator[Sequence[Any]]]:
    """The file under each separator in turn: the right one is the one that shows the header."""
    with path.open(encoding="utf-8-sig") as file:
        head = list(itertools.islice(file, _MAX_HEADING_ROWS))
    for separator in ";\t|,":
        if separator == "," or any(separator in line and "," not in line.split(separator)[0] for line in head):
            with closing(whole_lines(path)) as lines:
                yield csv.reader(lines, delimiter=separator, skipinitialspace=True)
    if path.suffix.lower() == ".txt":
        with closing(whole_lines(path)) as lines:
            yield (line.split() for line in lines)


def _workbook_tables(path: Path) -> Iterator[Iterator[Sequence[Any]]]:
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise SourceError(f"{path} unpacks to more than the limit of 256 MiB")
        workbook = openpyxl.load_workbook(path, read_only=True, data_only=True)
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise SourceError(f"{path} is not a readable .xlsx workbook: {first_line(error)}") from error
    try:
        for sheet in workbook.worksheets:
            sheet.reset_dimensions()  # some programs state a wrong size
            yield sheet.iter_rows(values_only=True)
    finally:
        workbook.close()
