import csv
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

import mot
from benchmarking.servers import wait_for
from mot.config.counting import Shapes
from mot.errors import SourceError
from mot.service import store
from mot.service.recorder import Recorder, layout_id
from tests.scenes import DOOR

TEN = datetime(2026, 3, 2, 10, tzinfo=UTC).timestamp()
SHAPES = Shapes(lines=[DOOR], zones=[{"name": "till", "points": [[0, 0], [1, 0], [1, 1]]}])


@pytest.fixture
def recorder(tmp_path):
    with closing(Recorder(tmp_path / "site.db")) as opened:
        opened.register({"front": SHAPES})
        yield opened


def report(cli, recorder, *options):
    wait_for(lambda: not (recorder._events or recorder._updates))
    output = recorder.path.with_suffix(".csv")
    assert cli("report", recorder.path, "--timezone", "UTC", "--output", output, *options)[0] == 0
    return {(row["name"], row["period"][8:13]): row for row in csv.DictReader(output.read_text().splitlines())}


def test_an_outage_shows_as_coverage_and_a_renamed_line_costs_none(cli, recorder):
    renamed = Shapes(lines=[DOOR | {"name": "gate"}])
    recorder.save_shapes("front", renamed)
    for name, shapes, start, end in (("a", SHAPES, 0, 15), ("b", SHAPES, 45, 60), ("c", renamed, 120, 180)):
        recorder.set_period(name, "front", layout_id(shapes), TEN + 60 * start, TEN + 60 * end)
    recorder.set_period("clock set back", "front", layout_id(SHAPES), TEN + 60, TEN + 600)
    recorder.add_event("front", mot.Crossing(60, "door", "in", 1), TEN, "person")
    rows = report(cli, recorder)
    figures = [(rows["site", f"02T{hour}"]["in"], rows["site", f"02T{hour}"]["coverage"]) for hour in (10, 11, 12)]
    assert figures == [("1", "0.5"), ("", "0"), ("0", "1")]


def test_a_visit_over_midnight_belongs_to_both_days(cli, recorder):
    recorder.set_period("a", "front", layout_id(SHAPES), TEN, TEN + 86400)
    recorder.add_event("front", mot.Visit("till", 13.5 * 3600, 14.5 * 3600, 1), TEN, "person")
    before = report(cli, recorder, "--to", "2026-03-02")["front / till", "02T23"]
    after = report(cli, recorder, "--from", "2026-03-03")["front / till", "03T00"]
    assert [(row["in"], row["out"], row["occupancy"]) for row in (before, after)] == [("1", "0", "1"), ("0", "1", "0")]


def test_a_full_disk_is_reported_and_loses_nothing(recorder):
    def limit_pages(count):
        with recorder._commit_lock:
            recorder._connection.execute(f"PRAGMA max_page_count = {count}")

    limit_pages(1)  # SQLite now fails as it does on a full disk
    for number in range(500):
        recorder.add_event("front", mot.Crossing(number, "door", "in", number), TEN, "person")
    assert "disk is full" in wait_for(lambda: recorder.problem) and recorder.waiting_events
    limit_pages(10**6)
    wait_for(lambda: not recorder.problem)
    with store.reading(recorder.path) as connection:
        assert [event["track"] for event in store.events_after(connection, 0, 1000)] == list(range(500))
        assert connection.execute("PRAGMA integrity_check").fetchone()[0] == "ok"


def test_foreign_and_newer_databases_are_left_alone(tmp_path):
    Recorder(tmp_path / "new.db").close()
    for name, change, cause in (
        ("new", "PRAGMA user_version = 2", "newer"),
        ("other", "CREATE TABLE t (a)", "another"),
    ):
        with closing(sqlite3.connect(tmp_path / f"{name}.db")) as connection:
            connection.execute(change)
        before = (tmp_path / f"{name}.db").read_bytes()
        with pytest.raises(SourceError, match=cause):
            Recorder(tmp_path / f"{name}.db")
        assert (tmp_path / f"{name}.db").read_bytes() == before
