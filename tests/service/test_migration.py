"""Stores of versions 1 and 2."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import mot
from mot.service import store
from mot.service.recorder import Recorder

STORED = Path(__file__).parent.with_name("stored")
KILLED = """
import os, sys
from pathlib import Path
from mot.service import migrations, store
migrations.create_derived = lambda _: os._exit(9)
store.open_for_writing(Path(sys.argv[1]))
"""


def stored(folder, version, change=""):
    with closing(sqlite3.connect(folder / "site.db")) as connection:
        connection.executescript((STORED / f"store-{version}.sql").read_text() + change)
    return folder / "site.db"


def figures(path):
    rows = mot.report(path, by="day", timezone="UTC").to_arrow().to_pylist()
    return [(row["name"], row["in"], row["out"], row["peak"]) for row in rows]


# As version 2 itself reported them, but that the visit which its kill left open has ended.
VERSION_2 = [
    ("site", 5, 2, 4),
    ("site", 1, 0, 1),
    ("front / door", 4, 2, None),
    ("front / door", 1, 0, 1),
    ("front / back", 6, 0, None),
    ("front / back", 0, 0, 0),
    ("front / till", 6, 6, 1),
    ("front / till", 1, 1, 1),
]


@pytest.mark.parametrize(
    "change",
    [
        "",
        "DELETE FROM events;",
        "UPDATE totals SET quarters = x'0102' WHERE rowid = 1;",
        "UPDATE totals SET quarters = 7;",
    ],
)
def test_version_2_gives_its_figures_before_and_after_even_without_its_events_or_with_damaged_totals(tmp_path, change):
    path = stored(tmp_path, 2, change)
    before = path.read_bytes()
    assert figures(path) == VERSION_2 and path.read_bytes() == before
    Recorder(path).close()
    assert figures(path) == VERSION_2


def test_the_doors_of_a_migrated_store_sum_to_the_site(tmp_path):
    with closing(store.open_for_writing(stored(tmp_path, 2))) as connection:
        by_door = connection.execute("SELECT place, sum(ins) FROM counts WHERE entrance GROUP BY place").fetchall()
    assert by_door == [("back", 1), ("door", 5)]


@pytest.mark.parametrize("version", [1, 2])
def test_a_migration_that_is_killed_loses_nothing_and_ends_in_the_schema_of_a_new_store(tmp_path, version):
    def columns(path):
        with closing(store.open_for_writing(path)) as connection:
            query = "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c ORDER BY m.name, cid"
            return connection.execute(query).fetchall()

    before = figures(path := stored(tmp_path, version))
    assert subprocess.run([sys.executable, "-c", KILLED, path], check=False).returncode == 9
    assert figures(path) == before and columns(path) == columns(tmp_path / "new.db") and figures(path) == before
