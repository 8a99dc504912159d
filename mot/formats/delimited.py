"""Reading tables of numbers, such as MOTChallenge text, as other tools and spreadsheets save them."""

import re
from array import array
from contextlib import closing
from pathlib import Path

import numpy as np

from mot.core.records import Array
from mot.errors import SourceError
from mot.formats.lines import whole_lines

MAX_BYTES = 2**31
_MAX_HEADING_LINES = 20
_PADDING = " \t\r\n\"'\u00a0"


def read_numbers(path: Path, least_columns: int) -> Array:
    """A row for each line of numbers. Titles and headers above them, comments and empty rows are passed over."""
    values, width, headings = array("d"), 0, []
    try:
        if path.stat().st_size > MAX_BYTES:
            raise SourceError(f"{path} is larger than the limit of 2 GiB")
        with closing(whole_lines(path)) as file:
            for number, line in enumerate(file, start=1):
                cells = cells_of(line)
                if not cells or cells[0].startswith("#"):
                    continue
                try:
                    row = [float(cell) for cell in cells]
                    if len(row) < max(width, least_columns) or (width and len(row) > width):
                        raise ValueError(f"expected {width or least_columns} numbers, found {len(row)}")
                except ValueError as error:
                    headings.append(f"{path}, line {number}: {error}")
                    if width or looks_like_data(cells) or len(headings) > _MAX_HEADING_LINES:
                        raise SourceError(headings[-1]) from error
                    continue
                width = len(row)
                values.extend(row)
    except OSError as error:
        raise SourceError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise SourceError(f"{path} is not UTF-8 text; save it as UTF-8") from error
    if headings and not width:
        raise SourceError(headings[0])
    return np.array(values).reshape(-1, width or least_columns)


def cells_of(line: str) -> list[str]:
    separator = next((mark for mark in ";\t|," if mark in line.strip()), None)
    if separator != ",":
        line = line.replace(",", ".")  # beside another separator, a comma is a decimal mark
    cells = [cell.strip(_PADDING) for cell in line.split(separator)]
    while cells and not cells[-1]:
        cells.pop()
    while cells and not cells[0]:
        cells.pop(0)
    return cells


def looks_like_data(cells: list[str]) -> bool:
    return len(cells) > 1 and sum(re.fullmatch(r"[-+.\deE]+", cell) is not None for cell in cells) > len(cells) / 2
