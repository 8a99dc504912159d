"""Reading the crossings that a user tallied in a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Literal

from mot.core.records import Crossing
from mot.errors import SourceError
from mot.formats.sheets import Row, read_sheet
from mot.formats.table import from_text

MAX_PEOPLE_IN_A_ROW = 1000
_SYNONYMS = {
    **dict.fromkeys(("time", "seconds", "sec", "timestamp", "video_time", "time_s", "when"), "time"),
    **dict.fromkeys(("direction", "dir", "in_out", "way"), "direction"),
    **dict.fromkeys(("line", "door", "entrance", "line_name"), "line"),
    **dict.fromkeys(("count", "people", "persons", "number"), "count"),
    "in": "in",
    "out": "out",
}
_DIRECTIONS: dict[str, Literal["in", "out"]] = {
    **dict.fromkeys(("in", "i", "enter", "enters", "entered", "entry", "+", "+1", "1"), "in"),
    **dict.fromkeys(("out", "o", "exit", "exits", "exited", "leave", "leaves", "left", "-", "-1"), "out"),
}
_CLOCK = re.compile(r"(?:(\d+):)?(\d+):([0-5]\d(?:\.\d+)?)\s*([ap]m)?")
_DAY = 86400


def parse_position(text: str) -> float:
    """Seconds from 75.5, 1:15.5 or 0:01:15.5. Raises ValueError for anything else."""
    text = text.strip().lower().replace(",", ".")
    if match := _CLOCK.fullmatch(text):
        hours, minutes, seconds, half = match.groups()
        if half and hours is None:
            raise ValueError(text)
        hour = int(hours) % 12 + 12 * (half == "pm") if half else int(hours or 0)
        return hour * 3600 + int(minutes) * 60 + float(seconds)
    if not re.fullmatch(r"\d+(\.\d*)?\s*s?|\.\d+", text):
        raise ValueError(text)
    return float(text.removesuffix("s"))


def read_tally(path: Path, lines: Sequence[str], start: datetime | None) -> list[Crossing]:
    """`lines` are the run's own names. With a `start`, times of day are read as the clock's."""
    rows = [row for row in read_sheet(path, ["time"], _SYNONYMS) if not _is_total(row) and _says_something(row)]
    if not rows:
        raise SourceError(f"{path} has no crossings under its header; it needs a direction column, or in and out")
    written = [_time_text(row) for row in rows]
    # A spreadsheet reads 0:12 as 12 minutes, but 0:12.5 as seconds. By chance, one time in sixty is a whole minute.
    whole = {text for text in written if re.fullmatch(r"\d+:\d\d:\d\d([.,]0*)?", text)}
    minutes = {text for text in whole if re.search(r":00([.,]0*)?$", text) and set(text) - set("0:.,")}
    if len(minutes) >= 2 and len(minutes) > len(whole) / 2:
        raise SourceError(
            f"the times in {path} end in :00, such as {min(minutes)}, as when a spreadsheet turns 1:15 into 1:15:00; "
            "type them in full, as 0:01:15, or in seconds"
        )
    return [
        Crossing(_seconds(row, text, start), _line(row, lines), direction, 0)
        for row, text in zip(rows, written, strict=True)
        for direction in _directions(row)
    ]


def _is_total(row: Row) -> bool:
    return str(next(iter(row.cells.values()))).lower().rstrip(":s") in ("total", "sum") and not row.has("direction")


def _says_something(row: Row) -> bool:
    """A row with neither a time nor a crossing is a note."""
    return any(row.has(column) for column in ("direction", "in", "out")) or (
        row.has("time") and _time_text(row)[0].isdigit()
    )


def _time_text(row: Row) -> str:
    value = row.cells.get("time")
    if isinstance(value, timedelta):
        minutes, seconds = divmod(value.total_seconds(), 60)
        return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:09.6f}".removesuffix(".000000")
    return value.isoformat() if isinstance(value, time | datetime) else row.text("time")


def _seconds(row: Row, text: str, start: datetime | None) -> float:
    try:
        moment = datetime.fromisoformat(text) if "-" in text[1:] else None
        position = 0.0 if moment else parse_position(text)
    except ValueError:
        raise row.error(f"write the time '{text}' as 75.5, 1:15, 0:01:15 or 2026-03-01 09:31:15") from None
    if start is None:
        if moment or text.lower().endswith("m"):
            raise row.error(f"'{text}' is a time on the clock; give the recording's --start")
        return position
    if moment:
        if moment.tzinfo and not start.tzinfo:
            raise row.error(f"'{text}' has an offset, so --start needs one too")
        return ((moment if moment.tzinfo else moment.replace(tzinfo=start.tzinfo)) - start).total_seconds()
    if text.count(":") < 2:
        raise row.error(f"with --start, '{text}' must be a time on the clock with its seconds, such as 09:31:15")
    return (position - (start.hour * 3600 + start.minute * 60 + start.second + start.microsecond / 1e6)) % _DAY


def _line(row: Row, lines: Sequence[str]) -> str:
    if not row.has("line"):
        if len(lines) > 1:
            raise row.error(f"say in a column 'line' which one was crossed: {', '.join(lines)}")
        return lines[0] if lines else "line"
    name = from_text(row.text("line"))
    return next((line for line in lines if line.casefold() == name.casefold()), name)


def _directions(row: Row) -> Iterator[Literal["in", "out"]]:
    """One for each person. Either a direction column with an optional count, or a column each for in and out."""
    if row.has("in") or row.has("out"):
        for column in ("in", "out"):
            yield from [_DIRECTIONS[column]] * (_people(row, column) if row.has(column) else 0)
        return
    word = row.text("direction").lower()
    if word not in _DIRECTIONS:
        raise row.error(f"the direction '{word}' is neither in nor out")
    yield from [_DIRECTIONS[word]] * (_people(row, "count") if row.has("count") else 1)


def _people(row: Row, column: str) -> int:
    number = 1 if row.text(column).lower() == "x" else row.number(column)
    if number != int(number) or not 0 <= number <= MAX_PEOPLE_IN_A_ROW:
        raise row.error(f"'{row.text(column)}' is not a number of people from 0 to {MAX_PEOPLE_IN_A_ROW}")
    return int(number)
