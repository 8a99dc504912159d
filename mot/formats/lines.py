"""The lines of a text file that may have been cut in mid-row, as by a full disk."""

import logging
from collections.abc import Callable, Generator
from pathlib import Path

_SEPARATORS = ",;\t|"


def has_fewer_cells(line: str, previous: str) -> bool:
    """Than the row before it. Narrow tables are typed by people, who leave empty cells off."""
    separator = max(_SEPARATORS, key=previous.count)
    return previous.count(separator) > max(line.count(separator), 3)


def whole_lines(path: Path, is_cut: Callable[[str, str], bool] = has_fewer_cells) -> Generator[str, None, None]:
    """A last line with no ending is left out, with a warning, if `is_cut` says so of it and the line before."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        previous = ""
        for number, line in enumerate(file, start=1):
            if not line.endswith(("\n", "\r")) and previous and is_cut(line, previous):
                say_cut(path, f"in line {number}")
                return
            yield (previous := line)


def say_cut(path: Path, where: str) -> None:
    logging.getLogger("mot").warning("%s is cut short %s; what comes before that was read", path, where)
