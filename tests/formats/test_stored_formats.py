"""Files that earlier versions of each format wrote. They must open in every later version, so never rewrite them."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import mot
from mot.demo import overhead
from mot.errors import MotError, SourceError
from mot.service.recorder import Recorder
from tests.scenes import DOOR, SIZE, BlobDetector, picture

STORED = Path(__file__).parent.with_name("stored")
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
    for _ in ("as it is", "migrated"):
        before = (tmp_path / "site.db").read_bytes()
        assert cli("report", tmp_path / "site.db", "--timezone", "UTC", "--output", tmp_path / "r.csv")[0] == 0
        for place in ("site,site", "line,front / door"):
            assert f"2026-03-02T10:00:00+00:00,{place},1,0,1,1,0,1,,0.5,1" in (tmp_path / "r.csv").read_text()
        assert (tmp_path / "site.db").read_bytes() == before
        with closing(Recorder(tmp_path / "site.db")) as recorder:
            assert recorder.site_id == "9744a29bc7d9"


def test_a_state_with_embeddings_templates_a_visit_and_a_held_crossing(tmp_path):
    """It was saved after the first 16 of these frames."""
    images = [picture({1: (320, 160 + 9 * i), 2: (60 + 3 * i + 7 * max(i - 15, 0), 400)}) for i in range(26)]
    zone = {"name": "left", "points": [[0, 0], [0.25, 0], [0.25, 1], [0, 1]]}
    config = [
        CONFIG,
        {"counting": {"zones": [zone], "u_turns": "cancel", "u_turn_seconds": 1}, "smoother": {"causal": True}},
    ]
    state = Path(shutil.copy(STORED / "camera-state-1.json", tmp_path))
    steps = list(mot.track(images[16:], config, detector=BlobDetector(), state=state))
    assert all(step.tracks.ids.tolist() == [1, 2] for step in steps)
    assert [(c.id, c.direction, round(c.time, 1)) for step in steps for c in step.crossings] == [(1, "in", -0.7)]
    assert [(v.id, round(v.dwell)) for step in steps for v in step.visits] == [(2, 2)]
    assert json.loads(state.read_text())["format_version"] == 3


ABOVE = ["entrance", {"source": {"fps": overhead.FPS}, "counting": {"lines": [overhead.DOOR]}}]


def test_a_state_of_version_2_keeps_its_view(tmp_path):
    """It was saved after 62 frames of the demo from above, in which one had gone in and one out."""
    state = shutil.copy(STORED / "camera-state-2.json", tmp_path)
    steps = list(mot.track(list(overhead.frames())[62:], ABOVE, state=state))
    assert steps[0].tracks.anchor == mot.Anchor.HEAD and len(steps[0].tracks)
    assert [crossing.direction for step in steps for crossing in step.crossings] == ["in", "in", "out"]


def test_a_detector_that_was_taught_on_the_head_network_counts_as_it_did():
    run = mot.track(
        overhead.frames(), [*ABOVE, {"detector": {"taught": str(STORED / "taught-detector-1.safetensors")}}]
    )
    crossings = [crossing for step in run for crossing in step.crossings]
    assert [crossing.direction for crossing in crossings] == ["in", "out", "in", "in", "out"]
    assert [crossing.time for crossing in crossings] == pytest.approx([2.0, 3.6, 5.6, 5.7, 8.2], abs=0.15)
    assert run.summary()["models"]["detector"]["name"] == "taught-detector-1.safetensors"


def test_a_saved_tracker():
    tracker, image = mot.Tracker.load(STORED / "tracker-state-1.json"), picture({1: (140, 300)})
    assert (tracker.settings.source.fps, tracker.settings.tracker.lost_seconds) == (10, 7)
    assert tracker.update(image, BlobDetector().detect(image)).ids.tolist() == [1]


def test_a_state_is_validated_and_does_not_depend_on_todays_settings_keys(tmp_path):
    mot.Tracker.load(STORED / "tracker-state-1.json").save(path := tmp_path / "state")
    saved = json.loads(path.read_text())
    path.write_text(json.dumps(saved | {"settings": saved["settings"] | {"tracker.gone": 1}}, sort_keys=True))
    assert mot.Tracker.load(path).settings.tracker.lost_seconds == 7
    saved["tracker"]["tracks"][0]["kalman"]["value"].pop()
    path.write_text(json.dumps(saved))
    with pytest.raises(SourceError, match=r"tracker\.tracks\.0\.kalman\.value"):
        mot.Tracker.load(path)


@pytest.mark.parametrize(
    ("name", "content", "read"),
    [
        ("state", '{"format": "mot state", "format_version": 99}', mot.Tracker.load),
        ("t.csv", "frame,id,x1,y1,x2,y2,format_version\n0,1,1,1,5,5,99", mot.read),
        ("s.yaml", "version: 99", mot.load_settings),
    ],
)
def test_a_newer_version_is_refused(tmp_path, name, content, read):
    (tmp_path / name).write_text(content)
    with pytest.raises(MotError, match=f"{name}.* newer version"):
        read(tmp_path / name)
