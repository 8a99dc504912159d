"""Files that version 1 of each format wrote. They must open in every later version, so never rewrite them."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import mot
from mot.service.recorder import Recorder
from tests.scenes import DOOR, SIZE

STORED = Path(__file__).with_name("stored")
CONFIG = {"source": {"fps": 10, "size": SIZE}, "counting": {"lines": [DOOR]}}


def test_a_table(cli):
    table = mot.read(STORED / "tracks-1.parquet")
    assert len(table) == 8 and len(table.trajectories()) == 1
    assert "line1" in cli("report", STORED / "tracks-1.parquet", "--line", "0,0.4,1,0.4")[1]


def test_a_state(tmp_path):
    """It was saved with someone a step before the door."""
    state = shutil.copy(STORED / "state-1.json", tmp_path)
    (tmp_path / "det.txt").write_text("".join(f"{i + 1},-1,300,{141 + 9 * i},40,100,0.9\n" for i in range(8)))
    steps = list(mot.track(config=CONFIG, detections=tmp_path / "det.txt", state=state))
    assert steps[0].tracks.ids.tolist() == [1] and sum(len(step.crossings) for step in steps) == 1


def test_a_store(cli, tmp_path):
    with closing(sqlite3.connect(tmp_path / "site.db")) as connection:
        connection.executescript((STORED / "store-1.sql").read_text())
    Recorder(tmp_path / "site.db").close()
    assert cli("report", tmp_path / "site.db", "--timezone", "UTC", "--output", tmp_path / "r.csv")[0] == 0
    assert "2026-03-02T10:00:00+00:00,line,front / door,1,0,1,1,0,1,,0.5,1" in (tmp_path / "r.csv").read_text()
