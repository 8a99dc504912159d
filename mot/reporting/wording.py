"""A report's figures in a manager's words."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from mot.core.quality import Grade
from mot.reporting.history import Outage
from mot.reporting.overview import Overview
from mot.reporting.periods import Calendar, Length, whole
from mot.reporting.tables import percent

_NEARLY_ALL = 0.9995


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


def change(overview: Overview) -> str:
    _, _, entered, before, _ = overview.comparison
    return f"{round(entered / before - 1, 2) + 0:+.0%}" if before else number(None)


def comparison(overview: Overview) -> str:
    first, last, entered, before, share = overview.comparison
    when = days_name(first, last)
    if not share:
        return f"Nothing to compare with: no quarter hour was watched well both now and in {when}."
    lead = f"{change(overview)} against" if before else "Before:"
    fact = f"{lead} {number(before)} for {when}{', up to the last full quarter hour' * overview.unfinished}."
    if share < _NEARLY_ALL:
        only = f"Only the {percent(share)} of the time that was watched well in both is compared"
        return f"{fact} {only}; it had {number(entered)} this time."
    return fact if entered == overview.site.entered else f"{fact} That compares with {number(entered)} now."


def quality(overview: Overview) -> str:
    """Returns the headline of what was not watched well, if anything."""
    site, so_far = overview.site, " so far" * overview.unfinished
    parts = []
    if site.coverage is not None and site.coverage < _NEARLY_ALL:
        parts.append(f"{percent(site.coverage)} watched{so_far}; whoever came in the rest is missing.")
    if site.doubtful:
        parts.append(f"For {percent(site.doubtful)} of the time{so_far}, people were probably missed.")
    return " ".join(parts)


def left_out(overview: Overview) -> str:
    if not (days := overview.stay_days_left_out):
        return ""
    return f"The mean stay leaves out {days} day{'s' * (days > 1)} on which the doors were not watched well throughout."


def balance(overview: Overview) -> str:
    """Returns why the number inside is not those who came less those who left, if it is not."""
    parts = []
    if overview.corrections:
        parts.append(
            f"{number(overview.corrections)} left while the count inside was already 0, so they had come in unseen. "
            "The number inside never goes below 0."
        )
    if overview.left_inside:
        parts.append(f"{number(overview.left_inside)} were not seen to leave. Each day begins with nobody inside.")
    return " ".join(parts)


def outage(gaps: Sequence[Outage], calendar: Calendar) -> str:
    """Takes those of cameras that failed together."""
    gap, names = gaps[0], " and ".join(each.camera for each in gaps)
    start, end = (period_name(calendar.local(moment), Length.HOUR) for moment in (gap.start, gap.end))
    what = f"{'were' if gaps[1:] else 'was'} not watching" if gap.grade == Grade.UNWATCHED else "probably missed people"
    when = f"from {start} to {end}" if gap.end - gap.start >= 60 else f"for {duration(gap.end - gap.start)} on {start}"
    return f"{names} {what} {when}: {gap.reason.cause}."


def outages(overview: Overview, calendar: Calendar, most: int) -> list[str]:
    """Returns a sentence for each of the longest, and one for the rest."""
    together: dict[object, list[Outage]] = {}
    for gap in sorted(overview.outages, key=lambda gap: gap.start - gap.end):
        key = gap.start // 60, gap.end // 60, gap.grade, gap.reason
        again = any(each.camera == gap.camera for each in together.get(key, ()))
        together.setdefault(gap if again else key, []).append(gap)
    groups = list(together.values())
    most += len(groups) == most + 1
    seconds = sum(gaps[0].end - gaps[0].start for gaps in groups[most:])
    rest = f"There were {len(groups) - most} shorter ones too, of {duration(seconds)} in all."
    return [outage(gaps, calendar) for gaps in groups[:most]] + [rest] * (len(groups) > most)
