"""The start time and the camera in a recording's path, as recorders write them."""

import re
from datetime import UTC, datetime
from pathlib import PurePosixPath

from mot.errors import SourceError

_YEAR, _TWO, _MARK = r"(?P<year>20\d\d)", r"\d\d", r"[-_./]"
_TIME = (
    rf"(?:[-_ T./]{{0,3}}| at )(?P<hour>{_TWO})[-_.:h]?(?P<minute>{_TWO})"
    rf"(?:[-_.:m]?(?P<second>{_TWO})(?:[._]?\d{{3}}(?!\d))?)?"
    r"(?: ?(?P<half>[AP]M))?(?P<offset>Z(?![a-z])|\+[01]\d:?[03]0)?(?!\d)"
)
_YEAR_FIRST = re.compile(rf"(?<!\d){_YEAR}{_MARK}?(?P<month>{_TWO}){_MARK}?(?P<day>{_TWO}){_TIME}")
_YEAR_LAST = re.compile(rf"(?<!\d)(?P<day>{_TWO}){_MARK}(?P<month>{_TWO}){_MARK}{_YEAR}{_TIME}")
_UNIX = re.compile(r"(?<!\d)(1[5-9]\d{8})(?:\d{3})?(?!\d)")
_DATE_FOLDER = re.compile(rf"(?<!\d)20\d\d{_MARK}?{_TWO}{_MARK}?{_TWO}(?:/{_TWO})?/")
_END_TIME = re.compile(r"^[-_ ~]+\d\d[-_.:]?\d\d[-_.:]?\d\d(?!\d)")
_NOISE = re.compile(r"\[[^]]*]|\(\d+\)")  # a recorder's notes on why it recorded, and a copy's number
_RAW = ("264", "265", "3gp", "3g2")
_LONGEST_RECORDING = 86400


def start_in_name(source: str) -> tuple[datetime | None, str | None]:
    """The first frame's time, and what is left of the path, which names the camera. A second time is the end."""
    path = PurePosixPath(source.replace("\\", "/"))
    text = _NOISE.sub(
        "", str(path.with_suffix("")) if path.suffix[1:2].isalpha() or path.suffix[1:] in _RAW else str(path)
    )
    name_begins = text.rfind("/") + 1
    found = [m for pattern in (_YEAR_FIRST, _YEAR_LAST) for m in pattern.finditer(text, name_begins)]
    found = found or [
        m for pattern in (_YEAR_FIRST, _YEAR_LAST) for m in pattern.finditer(text) if m.end() > name_begins
    ]
    timed = [(match, time) for match in found if (time := _time_of(match, source))]
    timed = timed or [(m, datetime.fromtimestamp(int(m[1]), UTC)) for m in _UNIX.finditer(text, name_begins)]
    if not timed:
        return None, None
    (first, start), (last, end) = timed[0], timed[-1]
    if (
        len(timed) > 2
        or not 0 <= (end.replace(tzinfo=None) - start.replace(tzinfo=None)).total_seconds() <= _LONGEST_RECORDING
    ):
        raise SourceError(f"the name {source} holds several times, and which is its start is unclear; give --start")
    rest = _END_TIME.sub("", text[last.end() :])
    if first.start() > name_begins:  # after a camera's name and a time, digits only number the files
        rest = re.sub(r"[-_]+\d{3,}$", "", rest)
    camera = _DATE_FOLDER.sub("", text[: first.start()]).rstrip("-_ .") + rest
    return start, camera.strip("-_ ./") or None


def _time_of(match: re.Match[str], source: str) -> datetime | None:
    year, month, day, hour, minute, second = (
        int(match[part] or 0) for part in ("year", "month", "day", "hour", "minute", "second")
    )
    if match.re is _YEAR_LAST:
        if day != month and max(day, month) <= 12:
            raise SourceError(
                f"the date in {source} may be day first or month first; put the year first, or give --start"
            )
        month, day = sorted((month, day))
    if match["half"]:
        hour = hour % 12 + 12 * (match["half"] == "PM")
    try:
        return datetime.fromisoformat(
            f"{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}{match['offset'] or ''}"
        )
    except ValueError:
        return None  # a serial number
