import csv
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mot.errors import SourceError
from mot.reporting.periods import Length
from mot.service import store
from mot.service.history import StoredHistory
from mot.service.recorder import Recorder
from tests.scenes import DOOR
from tests.service.shop import BACK, DAY, HOUR, MONDAY, TEN, TILL, Shop


def test_an_outage_shows_as_coverage_and_minutes_to_come_do_not(open_shop, cli):
    shop = open_shop()
    shop.record("front", "door", "in")
    for seconds, names in ((900, None), (1800, ()), (900, None), (HOUR, ()), (600, None)):
        shop.watch(seconds, names)
    assert [(row.entered, row.coverage) for row in shop.rows(Length.HOUR)[10:14]] == [
        (1, 0.5),
        (None, 0),
        (0, 1),
        (None, None),
    ]
    assert cli("report", shop.path, "--timezone", "UTC", "--output", shop.path.with_suffix(".html"))[0] == 0
    assert (
        "front was not watching from Mon 2 Mar, 10:15 to Mon 2 Mar, 10:45" in shop.path.with_suffix(".html").read_text()
    )


def test_counts_follow_a_renamed_line_and_camera(open_shop):
    shop = open_shop()
    shop.record("front", "door", "in")
    shop.watch(60)
    shop.edit("front", lines=[DOOR | {"name": "gate"}, BACK | {"name": "door"}])
    shop.watch(60)
    shop.start(porch=shop.listed["front"], front=("b", {"lines": [DOOR]}))
    found = shop.entered()
    assert (found["porch / gate"], found["porch / door"], found["front / door"]) == (1, 0, None)


def test_a_change_of_the_file_leaves_the_drawn_shapes(open_shop):
    shop = open_shop()
    shop.edit("front", lines=[DOOR | {"entrance": False}, BACK], zones=[])
    shop.start(front=("a", {"lines": [DOOR | {"end": [0.9, 0.5]}], "zones": [TILL], "masks": [TILL]}))
    shapes = shop.cameras["front"].shapes
    assert [(line.name, line.entrance, line.end[0]) for line in shapes.lines] == [
        ("door", False, 0.9),
        ("back", True, 0.6875),
    ]
    assert (len(shapes.zones), len(shapes.masks)) == (0, 1)


def test_an_open_visit_outlasts_a_kill_and_belongs_to_both_its_days(open_shop):
    shop = open_shop()
    shop.watch(14 * HOUR + 1800)
    shop.recorder.record("front", [], [shop.event("front", "till", dwell=HOUR)])
    monday = shop.rows()[-1]
    shop.kill()
    shop.time += 600
    shop.start()
    tuesday = shop.rows(first=date(2026, 3, 3), last=date(2026, 3, 3))[-1]
    assert shop.rows()[-1] == monday and (monday.entered, monday.left, monday.occupancy) == (1, 0, 1)
    assert (tuesday.entered, tuesday.left, tuesday.occupancy, tuesday.mean_dwell) == (0, 1, 0, HOUR)


@pytest.mark.parametrize("wrong", [-TEN, -HOUR, HOUR, 365 * DAY, -365 * DAY])
def test_events_move_with_a_clock_that_is_set(open_shop, caplog, wrong):
    shop = open_shop(wrong=wrong)
    shop.record("front", "door", "in")
    shop.watch(6)
    shop.recorder.flush()
    shop.wrong = 0
    shop.watch(54)
    (row,) = [row for row in shop.rows(Length.HOUR) if row.scope == "site" and row.entered is not None]
    assert (row.period.hour, row.entered, row.coverage) == (10, 1, 1) and "clock was set" in caplog.text
    with store.reading(shop.path) as connection:
        assert StoredHistory(connection, "UTC").days() == (MONDAY, MONDAY)


def test_a_clock_that_was_right_for_days_moves_no_finished_day(open_shop):
    shop = open_shop()
    shop.record("front", "door", "in")
    shop.watch(60)
    shop.time += 3 * DAY
    before = shop.rows()
    shop.wrong = 365 * DAY
    assert shop.rows() == before


def test_old_events_go_and_their_totals_stay(open_shop):
    shop = open_shop(keep_days=2)
    for _ in range(5):
        shop.record("front", "door", "in")
        shop.watch(60)
        shop.recorder.flush()
        shop.time += DAY
    assert shop.entered(length=Length.WEEK)["site"] == 5
    with store.reading(shop.path) as connection:
        assert len(store.events_after(connection, 0, 10)) == 1


@pytest.mark.parametrize("replaced", [False, True])
def test_a_store_that_is_moved_loses_nothing(open_shop, tmp_path, replaced):
    shop = open_shop()
    shop.record("front", "door", "in")
    with shop.recorder._commit_lock:
        shop.path.rename(tmp_path / "moved.db")
        if replaced:
            shop.path.write_text("another file")
    shop.record("front", "door", "in")
    assert shop.entered()["site"] == 2 and "moved" in shop.recorder.notice
    assert [path.read_text() for path in tmp_path.glob("site-*.db")] == ["another file"] * replaced


def test_a_full_disk_at_the_start_or_later_loses_nothing(open_shop, monkeypatch):
    def connect(path, **options):
        connection = real(path, **options)
        connection.execute(f"PRAGMA max_page_count = {1 if path != ':memory:' else 1000}")  # it fails as on a full disk
        return connection

    real = sqlite3.connect
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect)
        shop = open_shop()
        shop.record("front", "door", "in")
        assert "disk is full" in shop.recorder.problem
    assert shop.entered()["site"] == 1
    with shop.recorder._commit_lock, shop.recorder._writer.transaction() as connection:
        connection.execute("PRAGMA max_page_count = 1")
    shop.recorder.record("front", [shop.event("front", "door", "in")] * 500, [])
    shop.recorder._try_to_flush()
    assert "disk is full" in shop.recorder.problem and shop.recorder.waiting_events == 500
    with shop.recorder._commit_lock:
        connection.execute("PRAGMA max_page_count = 1000000")
    assert shop.entered()["site"] == 501


def test_a_backup_of_a_store_in_use_is_whole_and_is_read_where_nothing_may_be_written(open_shop, cli, tmp_path):
    shop = open_shop()
    shop.record("front", "door", "in")
    shop.watch(60)
    shop.recorder.flush()
    assert (
        cli("backup", shop.path, tmp_path / "copy.db")[0] == 0
        and "also an input" in cli("backup", shop.path, shop.path)[2]
    )
    with closing(sqlite3.connect(tmp_path / "copy.db")) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
    (tmp_path / "copy.db-shm").mkdir()  # no index can be made, as in a folder that is not the reader's
    assert cli("report", tmp_path / "copy.db", "--by", "month", "--output", tmp_path / "r.csv")[0] == 0
    assert next(csv.DictReader((tmp_path / "r.csv").read_text().splitlines()))["in"] == "1"


def test_foreign_and_newer_databases_are_left_alone(tmp_path):
    Recorder(tmp_path / "new.db").close()
    for name, change, cause in (
        ("new", "PRAGMA user_version = 4", "newer"),
        ("other", "CREATE TABLE t (a)", "another"),
    ):
        with closing(sqlite3.connect(tmp_path / f"{name}.db")) as connection:
            connection.execute(change)
        before = (tmp_path / f"{name}.db").read_bytes()
        with pytest.raises(SourceError, match=cause):
            Recorder(tmp_path / f"{name}.db")
        assert (tmp_path / f"{name}.db").read_bytes() == before


LINES = st.lists(
    st.builds(
        lambda place, name, entrance: place | {"name": name, "entrance": entrance},
        st.sampled_from([DOOR, BACK]),
        st.sampled_from("xyz"),
        st.booleans(),
    ),
    max_size=2,
    unique_by=lambda line: line["name"],
)
CAMERAS = st.dictionaries(
    st.sampled_from("abc"),
    st.tuples(st.sampled_from("123"), LINES.map(lambda lines: {"lines": lines})),
    min_size=1,
    max_size=2,
)
DEEDS = st.one_of(
    st.tuples(st.just("walk"), st.lists(st.sampled_from(["in", "in", "out"]), min_size=1, max_size=4)),
    st.tuples(st.just("wait"), st.sampled_from([400, 2000, 30_000])),
    st.tuples(st.just("edit"), LINES),
    st.tuples(st.just("restart"), CAMERAS),
)


@settings(max_examples=30)
@given(CAMERAS, st.lists(DEEDS, min_size=6, max_size=16))
def test_a_finished_period_never_changes_and_equals_a_recount_of_its_events(cameras, deeds):
    with tempfile.TemporaryDirectory() as folder, closing(Shop(folder, **cameras)) as shop:
        finished, expected = {}, {}
        for deed, detail in [*deeds, ("wait", DAY)]:
            if deed == "walk":
                for direction, (name, camera) in zip(detail * 2, list(shop.cameras.items()) * 4, strict=False):
                    shop.watch(200, [name])
                    for line in camera.shapes.lines:
                        shop.record(name, line.name, direction)
                        hour = shop.time // HOUR * HOUR
                        expected[hour] = expected.get(hour, 0) + (line.entrance and direction == "in")
                shop.watch(5)
            elif deed == "wait":
                shop.time += detail
            elif deed == "edit":
                shop.edit(next(iter(shop.cameras)), lines=detail)
            else:
                shop.start(**detail)
            today = datetime.fromtimestamp(shop.time, UTC).date()
            for first, last in ((MONDAY, today), (MONDAY, MONDAY), (date(2026, 2, 27), date(2026, 3, 12))):
                for row in shop.rows(Length.HOUR, first, last):
                    if row.scope == "site" and row.period.timestamp() // DAY < shop.time // DAY:
                        assert finished.setdefault(row.period.timestamp(), row) == row
        assert {hour: row.entered for hour, row in finished.items() if row.entered} == {
            h: n for h, n in expected.items() if n
        }
