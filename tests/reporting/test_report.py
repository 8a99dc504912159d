from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mot
from mot.core.quality import Stretch
from mot.counting.tally import Tally
from mot.errors import MotError
from mot.health.log import QualityLog
from mot.reporting.file_names import start_in_name
from mot.reporting.overview import overview_of
from mot.reporting.periods import Calendar, Length, time_zone
from mot.reporting.recorded_history import RecordedHistory
from mot.reporting.recording import Recording
from mot.reporting.report import Report
from tests.scenes import DOOR

HOUR = 3600
BERLIN = time_zone("europe/berlin")


def recording(start, observed, crossings=(), **line):
    line = DOOR | line
    counting = mot.load_settings({"counting": {"lines": [line]}}).counting
    events = [mot.Crossing(time, line["name"], direction, 1) for time, direction in crossings]
    return Recording(
        "a.parquet", datetime.fromisoformat(start), counting, [Stretch(*each) for each in observed], events
    )


def report(recordings, length=Length.HOUR, zone=BERLIN, day_starts=0):
    history = RecordedHistory(recordings, Calendar(zone, day_starts))
    return list(Report(history, length, *history.days()))


def site(*given, **options):
    return [row for row in report(*given, **options) if row.scope == "site"]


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
    observed = QualityLog()
    for second in (*range(900), *range(2700, 2 * HOUR)):
        observed.add(second)
    rows = site([recording("2026-05-01T10:00", observed.stretches(), [(5, "in")])])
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
    occupancies = {row.name: row.occupancy for row in report(doors, Length.DAY)}
    assert occupancies == {"site": 0, "front": None, "back": None, "aisle": 1}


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


@given(st.lists(st.tuples(st.integers(0, 4 * HOUR), st.booleans()), max_size=60))
def test_occupancy_from_quarter_hours_equals_a_walk_through_the_events(events):
    rows = site(
        [recording("2026-05-01T00:00", [[0, 5 * HOUR]], [(t, "in" if inward else "out") for t, inward in events])]
    )
    tally = Tally()
    for hour, row in enumerate(rows[:5]):
        peak, corrected = tally.occupancy, tally.corrections
        for _, inward in sorted((e for e in events if e[0] // HOUR == hour), key=lambda e: (e[0], not e[1])):
            tally.add(inward)
            peak = max(peak, tally.occupancy)
        assert (row.occupancy, row.peak, row.corrections) == (tally.occupancy, peak, tally.corrections - corrected)


@pytest.mark.parametrize(("day", "begins"), [(date(2026, 4, 5), "03:00+13:45"), (date(2026, 9, 27), "03:45+13:45")])
def test_a_day_that_starts_at_an_hour_which_comes_twice_or_never(day, begins):
    calendar = Calendar(time_zone("Pacific/Chatham"), 3)
    periods = calendar.periods(Length.QUARTER, day, day)
    assert periods[0].start.isoformat(timespec="minutes")[11:] == begins
    assert {calendar.day_at(period.begins) for period in periods} == {day} != {calendar.day_at(periods[0].begins - 1)}


def test_a_managers_questions():
    def shop(day, visitors):
        stays = [(2 * HOUR + 10 * k + after, way) for k in range(visitors) for after, way in ((0, "in"), (600, "out"))]
        return recording(f"2026-03-{day:02}T09:00", [[0, 8 * HOUR]], stays)

    history = RecordedHistory([shop(3, 10), shop(10, 12), shop(11, 3)], Calendar(BERLIN))
    week = overview_of(history, date(2026, 3, 9), date(2026, 3, 15))
    assert (week.site.entered, week.mean_stay) == (15, pytest.approx(600))
    assert (week.comparison.entered, week.comparison.entered_before) == (12, 10)  # only a Tuesday was seen in both
    assert f"{week.busiest.period:%A %H}" == "Tuesday 11" and week.grid == {11: [None, 12, 3, *[None] * 4]}


@pytest.mark.parametrize(
    ("name", "camera"),
    [
        ("ch01_20260302090000.mp4", "ch01"),
        ("2026-03-02_09-00-00.mp4", None),
        ("front/2026-03-02 09.00.00.264", "front"),
        ("NVR_ch2_main_20260302090000_20260302100000.dav", "NVR_ch2_main"),
        ("door/2026-03-02/09.00.00-09.15.00[R][0@0][0].dav", "door"),
        ("2026-03-02/cam 3-20260302-090000-0007.mkv", "cam 3"),
        ("20260302T090000_ch04.ts", "ch04"),
    ],
)
def test_start_times_as_recorders_write_them(name, camera):
    assert start_in_name(name) == (datetime(2026, 3, 2, 9), camera)


def test_a_name_that_could_mean_two_days_is_refused_and_one_with_no_time_has_none():
    with pytest.raises(MotError, match="day first or month first"):
        start_in_name("door_02-03-2026_09-00-00.mp4")
    assert start_in_name("door_13-03-2026_09-00-00.mp4")[0] == datetime(2026, 3, 13, 9)
    assert start_in_name("MOT17-09/00010000123.mp4") == (None, None)
