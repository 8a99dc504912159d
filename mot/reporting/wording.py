"""A report's figures in a manager's words."""

from datetime import date, datetime, timedelta

from mot.reporting.history import Outage
from mot.reporting.overview import Overview
from mot.reporting.periods import Calendar, Length, whole
from mot.reporting.tables import percent

_COMPARABLE = 0.05  # the most by which two periods' coverage may differ


def number(value: float | None) -> str:
    return "\N{EN DASH}" if value is None else f"{value:,.0f}"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return number(None)
    if seconds < 100:
        return f"{seconds:.0f} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


def day_name(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def days_name(first: date, last: date) -> str:
    if (first, last) == whole(Length.MONTH, first):
        return f"{first:%B %Y}"
    return day_name(first) if first == last else f"{first.day} {first:%B %Y} to {last.day} {last:%B %Y}"


def period_name(start: datetime, length: Length) -> str:
    if length in (Length.QUARTER, Length.HOUR):
        return f"{start:%a} {start.day} {start:%b, %H:%M}"
    return (
        f"{start:%B %Y}"
        if length == Length.MONTH
        else f"{'Week of ' * (length == Length.WEEK)}{start:%a} {start.day} {start:%b %Y}"
    )


def busiest_hour(overview: Overview) -> str:
    if overview.busiest is None:
        return number(None)
    start = overview.busiest.period
    hours = f"{start:%H:%M} to {start + timedelta(hours=1):%H:%M}"
    return hours if overview.first == overview.last else f"{start:%A} {start.day} {start:%b}, {hours}"


def comparison(overview: Overview) -> str:
    now, before, when = overview.site, overview.previous, days_name(*overview.previous_days)
    if before.entered is None:
        return f"Nothing to compare with: {when} was not watched."
    fact = f"{number(before.entered)} for {when}{', up to the same time' * overview.unfinished}"
    if abs((before.coverage or 0) - (now.coverage or 0)) > _COMPARABLE:
        return f"Before: {fact}, with {percent(before.coverage)} watched."
    if not before.entered or now.entered is None:
        return f"Before: {fact}."
    return f"{now.entered / before.entered - 1:+.0%} against {fact}."


def balance(overview: Overview) -> str:
    """Why in less out is not the number inside, if it is not."""
    parts = []
    if overview.corrections:
        parts.append(
            f"{number(overview.corrections)} left while the count inside was already 0, so they had come in unseen. "
            "The number inside never goes below 0, and is therefore not in less out."
        )
    if overview.left_inside and not (overview.unfinished and overview.first == overview.last):
        parts.append(f"{number(overview.left_inside)} were not seen to leave. Each day begins with nobody inside.")
    return " ".join(parts)


def outage(gap: Outage, calendar: Calendar) -> str:
    start, end = (period_name(calendar.local(moment), Length.HOUR) for moment in (gap.start, gap.end))
    return f"{gap.camera} was not watching from {start} to {end}."
