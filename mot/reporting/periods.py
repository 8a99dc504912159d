"""Cutting time into the quarter hours, hours, days, weeks and months of a time zone."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from tzlocal import get_localzone

from mot.errors import SettingsError

MAX_DAYS = 3700
QUARTER = 900  # every zone's offset and every change of clocks is a multiple of this many seconds
_DAY = timedelta(days=1)


class Length(StrEnum):
    QUARTER = "15min"
    HOUR = "hour"
    DAY = "day"
    WEEK = "week"
    MONTH = "month"


class Period(NamedTuple):
    start: datetime  # local, with its offset
    begins: int  # Unix times
    ends: int


def time_zone(name: str | None) -> tzinfo:
    """The zone of this IANA name, in any letter case, or the machine's own."""
    if name is None:
        return get_localzone()
    known = _zone_names()
    if (key := name.strip().replace(" ", "_").casefold()) not in known:
        raise SettingsError(f"unknown time zone '{name}'; use a name such as Europe/Berlin or UTC")
    return ZoneInfo(known[key])


@cache
def _zone_names() -> dict[str, str]:
    return {zone.casefold(): zone for zone in available_timezones()}


def whole(length: Length, day: date) -> tuple[date, date]:
    """The first and last day of the week or month that holds a day, or else that day. Weeks begin on Monday."""
    if length == Length.WEEK:
        return day - day.weekday() * _DAY, day + (6 - day.weekday()) * _DAY
    if length == Length.MONTH:
        return day.replace(day=1), (day.replace(day=28) + 4 * _DAY).replace(day=1) - _DAY
    return day, day


def check_days(first: date, last: date) -> None:
    if not (date(1971, 1, 1) <= first <= last < date(9000, 1, 1) and (last - first).days < MAX_DAYS):
        raise SettingsError(
            f"the days from {first} to {last} must be in order, after 1970, and within the limit of {MAX_DAYS} days"
        )


@dataclass(frozen=True)
class Calendar:
    """A day begins when the clock first reaches the hour `day_starts`, or jumps past it."""

    zone: tzinfo
    day_starts: int = 0
    earlier: tuple[tuple[date, int], ...] = ()  # in order: up to each of these days, days began at that hour

    def begins(self, day: date) -> int:
        hour = next((hour for last, hour in self.earlier if day <= last), self.day_starts)
        wanted = datetime.combine(day, time(hour))
        moment = int(min(wanted.replace(tzinfo=self.zone, fold=fold).timestamp() for fold in (0, 1)))
        while self.local(moment).replace(tzinfo=None) < wanted:
            moment += QUARTER
        return moment

    def local(self, moment: float) -> datetime:
        return datetime.fromtimestamp(moment, self.zone)

    def day_at(self, moment: float) -> date:
        day = self.local(moment).date()
        return next(each for each in (day + _DAY, day, day - _DAY) if self.begins(each) <= moment)

    def periods(self, length: Length, first: date, last: date) -> list[Period]:
        """Those of these days. Weeks and months are taken whole, so that each has one figure in any range."""
        check_days(first, last)
        first, last = whole(length, first)[0], whole(length, last)[1]
        days = [first + number * _DAY for number in range((last - first).days + 2)]
        edges = [self.begins(day) for day in days if day == whole(length, day)[0]]
        if length in (Length.QUARTER, Length.HOUR):
            edges = [*itertools.chain(*(self._within(*day, length) for day in itertools.pairwise(edges))), edges[-1]]
        return [Period(self.local(begins), begins, ends) for begins, ends in itertools.pairwise(edges) if ends > begins]

    def _within(self, begins: int, ends: int, length: Length) -> Iterator[int]:
        def hour(moment: int) -> object:
            return (local := self.local(moment)).hour, local.utcoffset()

        quarters = itertools.groupby(range(begins, ends, QUARTER), hour if length == Length.HOUR else None)
        return (next(group) for _, group in quarters)
