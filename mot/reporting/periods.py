"""Cutting time into the quarter hours, hours and days of a time zone."""

import itertools
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from functools import partial
from zoneinfo import ZoneInfo, available_timezones

from tzlocal import get_localzone

from mot.errors import SettingsError

MAX_DAYS = 3700
_QUARTER = 900  # every zone's offset and every change of clocks is a multiple of this many seconds


class Length(StrEnum):
    QUARTER = "15min"
    HOUR = "hour"
    DAY = "day"


@dataclass(frozen=True)
class Period:
    start: datetime  # local, with its offset
    begins: float  # Unix times
    ends: float
    day: date


def time_zone(name: str | None) -> tzinfo:
    """The zone of this IANA name, in any letter case, or the machine's own."""
    if name is None:
        return get_localzone()
    known = {zone.casefold(): zone for zone in available_timezones()}
    if (key := name.strip().replace(" ", "_").casefold()) not in known:
        raise SettingsError(f"unknown time zone '{name}'; use a name such as Europe/Berlin or UTC")
    return ZoneInfo(known[key])


def day_at(moment: float, zone: tzinfo, day_starts: int) -> date:
    return (datetime.fromtimestamp(moment, zone) - timedelta(hours=day_starts)).date()


def span_of_days(first: date, last: date, zone: tzinfo, day_starts: int) -> tuple[float, float]:
    """The Unix times at which the first day begins and the last one ends."""
    if not (date(1971, 1, 1) <= first <= last < date(9000, 1, 1) and (last - first).days < MAX_DAYS):
        raise SettingsError(f"the days from {first} to {last} must be in order, after 1970, and at most {MAX_DAYS}")
    begins, ends = (datetime.combine(day, time(day_starts), zone) for day in (first, last + timedelta(days=1)))
    return begins.timestamp(), ends.timestamp()


def periods_between(first: float, last: float, length: Length, zone: tzinfo, day_starts: int = 0) -> list[Period]:
    """The periods of every local day from that of `first` to that of `last`. A day starts at the hour `day_starts`."""
    if last - first > MAX_DAYS * 86400:
        raise SettingsError(f"the recordings span more than the limit of {MAX_DAYS} days; check their start times")

    day_of = partial(day_at, zone=zone, day_starts=day_starts)

    def period_of(moment: int) -> object:
        if length == Length.DAY:
            return day_of(moment)
        local = datetime.fromtimestamp(moment, zone)
        return moment if length == Length.QUARTER else (local.date(), local.hour, local.utcoffset())

    margin, first_day, last_day = 2 * 86400, day_of(first), day_of(last)
    around = range(int(first) // _QUARTER * _QUARTER - margin, int(last) + margin, _QUARTER)
    quarters = (moment for moment in around if first_day <= day_of(moment) <= last_day)
    groups = (list(group) for _, group in itertools.groupby(quarters, period_of))
    return [Period(datetime.fromtimestamp(g[0], zone), g[0], g[-1] + _QUARTER, day_of(g[0])) for g in groups]
