from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mot
from mot.counting.coverage import ObservedPeriods
from mot.errors import MotError
from mot.reporting.periods import Length, time_zone
from mot.reporting.recordings import Recording
from mot.reporting.report import build_report
from tests.scenes import DOOR

HOUR = 3600
BERLIN = time_zone("europe/berlin")


def recording(start, observed, crossings=(), **line):
    line = DOOR | line
    counting = mot.load_settings({"counting": {"lines": [line]}}).counting
    events = [mot.Crossing(time, line["name"], direction, 1) for time, direction in crossings]
    return Recording("a.parquet", datetime.fromisoformat(start), counting, observed, events)


def site(recordings, length=Length.HOUR, zone=BERLIN, **options):
    return [row for row in build_report(recordings, length, zone, **options) if row.scope == "site"]


@pytest.mark.parametrize(("day", "hours", "changes"), [("2026-10-25", 25, (2, 1)), ("2026-03-29", 23, (1, 2))])
def test_the_days_that_clocks_change(day, hours, changes):
    rows = site([recording(day, [[0, hours * HOUR]], [(hour * HOUR + 5, "in") for hour in range(hours)])])
    assert [(row.entered, row.coverage) for row in rows] == [(1, 1)] * hours
    assert tuple(row.period.utcoffset().seconds // HOUR for row in (rows[0], rows[-1])) == changes
    assert len({row.period.isoformat() for row in rows}) == hours


def test_rows_start_on_local_hours_in_kolkata():
    rows = site([recording("2026-05-01T04:45:00+00:00", [[0, 60]], [(1, "in")])], zone=time_zone("Asia/Kolkata"))
    assert [row.period.isoformat() for row in rows if row.entered] == ["2026-05-01T10:00:00+05:30"]


def test_not_observed_differs_from_nobody_came():
    observed = ObservedPeriods()
    for second in (*range(900), *range(2700, 2 * HOUR)):
        observed.add(second)
    rows = site([recording("2026-05-01T10:00", observed.as_list(), [(5, "in")])])
    assert [(row.entered, row.coverage) for row in rows[9:13]] == [(None, 0), (1, 0.5), (0, 1), (None, 0)]


def test_occupancy_resets_daily_and_shows_the_closing_balance():
    crossings = [(10, "out"), (20, "out"), (30, "in"), (HOUR + 10, "in")]
    night = [recording("2026-05-01T23:00", [[0, 2 * HOUR]], crossings)]
    figures = [(r.entered, r.left, r.occupancy, r.corrections, r.closing_balance) for r in site(night, Length.DAY)]
    assert figures == [(1, 2, 1, 2, -1), (1, 0, 1, 0, 1)]
    assert [row.occupancy for row in site(night, Length.DAY, day_starts=4)] == [2]


def test_the_site_sums_entrances_only():
    doors = [
        recording("2026-05-01T10:00", [[0, HOUR]], [(5, "in")], name="front"),
        recording("2026-05-01T10:00", [[0, HOUR / 2]], [(9, "out")], name="back"),
        recording("2026-05-01T10:00", [[0, HOUR]], [(7, "in")], name="aisle", entrance=False),
    ]
    row = site(doors)[10]
    assert (row.entered, row.left, row.peak, row.occupancy, row.coverage) == (1, 1, 1, 0, 0.75)


@pytest.mark.parametrize(
    ("starts", "message"),
    [
        (["2026-05-01T10:00", "2026-05-01T10:30"], "count twice"),
        (["2026-10-25T02:30"], "twice or never"),
        (["1970-01-01T00:00", "2026-05-01T10:30"], "limit of 3700 days"),
    ],
)
def test_doubtful_start_times_are_refused(starts, message):
    with pytest.raises(MotError, match=message):
        site([recording(start, [[0, HOUR]]) for start in starts])


@given(
    st.lists(st.tuples(st.floats(0, 50 * HOUR), st.sampled_from(["in", "out"]))),
    st.sampled_from(Length),
    st.sampled_from([BERLIN, time_zone("Australia/Lord_Howe"), time_zone("America/Santiago")]),
    st.sampled_from(["2026-04-04T12:07", "2026-10-24T12:00", "2026-09-05T09:00"]),
)
def test_no_crossing_is_lost_or_doubled(crossings, length, zone, start):
    rows = site([recording(start, [[0, 50 * HOUR]], crossings)], length, zone)
    inward = sum(direction == "in" for _, direction in crossings)
    assert (sum(r.entered or 0 for r in rows), sum(r.left or 0 for r in rows)) == (inward, len(crossings) - inward)
    assert sum(row.closing_balance or 0 for row in rows) == 2 * inward - len(crossings)
    assert all((row.occupancy or 0) >= 0 and 0 <= row.coverage <= 1 + 1e-9 for row in rows)
