"""The start time and the camera in a recording's path, as recorders write them."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from pathlib import PurePosixPath
from typing import NamedTuple

from mot.errors import SettingsError, SourceError

_CODES = {
    "%Y": r"(?P<year>20\d\d)",
    "%y": r"(?P<year>\d\d)",
    "%m": r"(?P<month>\d\d?)",
    "%d": r"(?P<day>\d\d?)",
    "%H": r"(?P<hour>\d\d?)",
    "%I": r"(?P<hour>\d\d?)",
    "%M": r"(?P<minute>\d\d)",
    "%S": r"(?P<second>\d\d)",
    "%p": r"(?P<half>[AP]M)",
    "%z": r"(?P<offset>Z|(?:UTC|GMT)?(?:[-+]\d\d?(?::?\d\d)?)?)",
    "%s": r"(?P<unix>\d{10})(?:\d{3})?",
    "{camera}": r"(?P<camera>[^/]+?)",
    "*": r"[^/]*",
}
_MOST_WILDCARDS = 4
# Layouts that the general rules below would misread, and the zone that each implies.
_RECORDERS: tuple[tuple[str, tzinfo | None], ...] = (
    ("%Y-%m-%d/%H/{camera}/%M.%S", UTC),  # Frigate
    ("%Y-%m-%d/{camera}/dav/*/%H.%M.%S-*", None),  # Dahua
    ("{camera} %m-%d-%Y, %H.%M.%S %z - *", None),  # UniFi Protect
    ("{camera} %m-%d-%Y, %I.%M.%S%p %z - *", None),
)
_YEAR, _TWO, _MARK = _CODES["%Y"], r"\d\d", r"[-_./]"
_ZONE = (  # in a time with no marks, a minus and four digits are more likely a file's number
    r"Z(?![a-z])|[-_ ]?(?:UTC|GMT)(?:[-+]\d\d?(?::?\d\d)?)?|\+[01]\d:?(?:[03]0|45)"
    r"|(?(spaced)-[01]\d:?[03]0|-[01]\d:[03]0)"
)
_TIME = (
    rf"(?:[-_ T./,]{{0,3}}| at )(?P<hour>{_TWO}|(?<=[-_ ])\d(?=[.:]))(?P<spaced>[.:])?[-_h]?(?P<minute>{_TWO})"
    rf"(?:(?(spaced)[.:]?|[-_.:m]?)(?P<second>{_TWO})(?:\.?\d{{3}}(?!\d))?)?"
    rf"(?:[ _\u202f]?(?P<half>[AP]M)(?![a-z]))?(?P<offset>{_ZONE})?(?!\d)"
)
_YEAR_FIRST = re.compile(rf"(?<!\d){_YEAR}{_MARK}?(?P<month>{_TWO}){_MARK}?(?P<day>{_TWO}){_TIME}", re.I)
_YEAR_LAST = re.compile(rf"(?<!\d)(?P<day>{_TWO}){_MARK}(?P<month>{_TWO}){_MARK}{_YEAR}{_TIME}", re.I)
_UNIX = re.compile(r"(?<!\d)(1[5-9]\d{8})(?:\d{3})?(?!\d)")
_DATE_FOLDER = re.compile(rf"(?<![^/])20\d\d{_MARK}?{_TWO}(?:{_MARK}?{_TWO}(?:[AP]M|_{_TWO}|_\d{{6}}_\w+|/{_TWO})?)?/")
_AXIS_FOLDER = re.compile(r"(?<![^/])20\d{6}_\d{6}_[0-9A-F]{4}_(?P<address>[0-9A-F]{12}/)")
_END_TIME = re.compile(r"^[-_ ~]+\d\d[-_.:]?\d\d[-_.:]?\d\d(?!\d)")
_SERIALS = re.compile(r"(?=.*(?:\d{3}|\d[A-F]|[A-F]\d\w{2}))(?:[-_]+[0-9A-F]+)+", re.I)
_AXIS_SERIAL = re.compile(r"_(?:[0-9A-F]{4}|\d{3})")  # or milliseconds
# A recorder's notes on why it recorded and on summer time, and a copy's number.
_NOISE = re.compile(r"(?:\[[^]/]*]| ?\(\d+\))+$|(?<=_)DST(?=20)")
_RAW = ("264", "265", "3gp", "3g2")
_LONGEST_RECORDING = 86400


class Named(NamedTuple):
    """What a path says. Its `ending`, after the time, may name a channel or only number the file."""

    start: datetime
    beginning: str
    ending: str = ""
    likely_channel: str = ""  # the part of the ending that looks like no serial number

    def camera(self, ending: str | None = None) -> str | None:
        text = self.beginning + (self.likely_channel if ending is None else ending)
        return _DATE_FOLDER.sub("", _AXIS_FOLDER.sub(r"\g<address>", text)).strip("-_ ./") or None


def start_in_name(source: str, pattern: str | None = None) -> tuple[datetime | None, str | None]:
    """Returns the first frame's time, and what is left of the path, which names the camera."""
    named = read_name(source, pattern)
    return (named.start, named.camera()) if named else (None, None)


def read_name(source: str, pattern: str | None = None) -> Named | None:
    """The user's `pattern` is tried first. It has strftime's codes, `{camera}` and `*`."""
    path = PurePosixPath(source.replace("\\", "/"))
    stem = str(path.with_suffix("")) if path.suffix[1:2].isalpha() or path.suffix[1:] in _RAW else str(path)
    text = _NOISE.sub("", stem)
    layouts = [(pattern, None, each) for each in (stem, str(path), text) if pattern]
    for layout, zone, name in [*layouts, *((*each, text) for each in _RECORDERS)]:
        if (match := compiled(layout).search(name)) and (start := _time_of(match, zone)):
            return Named(start, name[: match.start()] + (match.groupdict().get("camera") or ""))
    return _by_general_rules(text, source)


@lru_cache(64)
def compiled(pattern: str) -> re.Pattern[str]:
    """Raises `SettingsError` unless the pattern gives a date and a time."""
    parts = re.split(r"(%.|\{\w*}|\*+)", pattern.strip().replace("\\", "/"))
    codes = [part[:1] if part[:1] == "*" else part for part in parts[1::2]]
    if unknown := [code for code in codes if code not in _CODES]:
        raise SettingsError(f"the pattern of names has {unknown[0]}; it may hold {' '.join(_CODES)}")
    if codes.count("*") > _MOST_WILDCARDS:
        raise SettingsError(f"the pattern of names has more than the limit of {_MOST_WILDCARDS} of *")
    expression = ""
    for text, code in zip(parts[::2], [*codes, ""], strict=True):
        group = _CODES.get(code, "")
        name = re.match(r"\(\?P<\w+>", group)
        expression += re.escape(text) + (group.replace(name[0], "(?:") if name and name[0] in expression else group)
    found = re.compile(rf"(?<![^/]){expression}$", re.I)
    if not ("unix" in found.groupindex or {"year", "month", "day", "hour"} <= found.groupindex.keys()):
        raise SettingsError("the pattern of names must give the date and the hour, as in {camera}_%d.%m.%Y_%H-%M-%S")
    return found


def _by_general_rules(text: str, source: str) -> Named | None:
    """A second time in the name is the end."""
    name_begins, patterns = text.rfind("/") + 1, (_YEAR_FIRST, _YEAR_LAST)
    found = [match for pattern in patterns for match in pattern.finditer(text, name_begins)]
    found = found or [match for pattern in patterns for match in pattern.finditer(text) if match.end() > name_begins]
    zone = UTC if text.startswith("PXL_", name_begins) else None  # Google's phones
    timed = [(match, time) for match in found if (time := _time_of(match, zone))]
    instants = [(match, datetime.fromtimestamp(int(match[1]), UTC)) for match in _UNIX.finditer(text, name_begins)]
    if not (timed := timed or instants):
        return None
    (first, start), (last, end) = timed[0], timed[-1]
    length = (end.replace(tzinfo=None) - start.replace(tzinfo=None)).total_seconds()
    if len(timed) > 2 or not 0 <= length <= _LONGEST_RECORDING:
        raise SourceError(f"the name {source} holds several times, and which is its start is unclear; give --names")
    for _, instant in instants[:1] if start.tzinfo is None else ():  # Synology adds the same moment in Unix time
        offset = (start.replace(tzinfo=UTC) - instant).total_seconds()
        start = instant if abs(offset) <= 14 * 3600 and (offset + 2) % 900 <= 4 else start
    rest = _END_TIME.sub("", text[last.end() :])
    # After a camera's name and a time, numbers only tell the files apart. After a time alone, one may be a channel.
    serials = _SERIALS if first.start() > name_begins else _AXIS_SERIAL
    channel = "" if serials.fullmatch(rest) else re.sub(r"[-_]+\d{3,}$", "", rest) if serials is _SERIALS else rest
    return Named(start, text[: first.start()].rstrip("-_ ."), rest, channel)


def _time_of(match: re.Match[str], zone: tzinfo | None) -> datetime | None:
    parts = match.groupdict()
    if parts.get("unix"):
        return datetime.fromtimestamp(int(parts["unix"]), UTC)
    names = "year", "month", "day", "hour", "minute", "second"
    year, month, day, hour, minute, second = (int(parts.get(name) or 0) for name in names)
    if match.re is _YEAR_LAST:
        if day != month and max(day, month) <= 12:
            raise SourceError(f"the date in {match.string} may be day first or month first; say which with --names")
        month, day = sorted((month, day))
    if parts.get("half"):
        hour = hour % 12 + 12 * (parts["half"].upper() == "PM")
    try:
        zone = _zone_of(parts["offset"]) if parts.get("offset") else zone
        return datetime(2000 + year % 100, month, day, hour, minute, second, tzinfo=zone)
    except ValueError:
        return None  # a serial number


def _zone_of(text: str) -> tzinfo:
    sign, hours, minutes = (re.findall(r"([-+])(\d\d?):?(\d\d)?$", text) or [("+", "0", "0")])[0]
    return timezone(timedelta(hours=int(sign + hours), minutes=int(sign + (minutes or "0"))))
