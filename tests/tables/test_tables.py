import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mot
from mot.errors import SourceError
from mot.formats.playback import Playback
from mot.pipeline.outputs import TrackOutputs
from tests.scenes import DOOR, TEN_FPS, BlobDetector, box, picture, rows, seen, walk, write_detections, write_video

REPLAY = {"source": {"fps": 10, "size": [640, 480]}}
LEFT = {"name": "left", "points": [[0, 0], [0.25, 0], [0.25, 1], [0, 1]]}


@pytest.fixture
def saved(tmp_path):
    run = mot.track(config=[REPLAY, {"counting": {"zones": [LEFT]}}], detections=write_detections(tmp_path / "det.txt"))
    with TrackOutputs(run, [tmp_path / f"t.{ending}" for ending in ("parquet", "csv", "jsonl", "txt")]) as outputs:
        for step in run:
            outputs.write(step)
    return tmp_path


def test_every_format_reads_as_the_same_table(saved):
    table = mot.read(saved / "t.parquet")
    assert mot.read(saved / "t.csv").to_arrow() == mot.read(saved / "t.jsonl").to_arrow() == table.to_arrow()
    text, columns = mot.read(saved / "t.txt", fps=10).to_pandas(), ["frame", "time", "id", "x1", "y2", "score"]
    assert np.allclose(text[columns], table.to_polars()[columns].to_numpy(), atol=0.011)
    assert mot.read(saved / "t.txt").to_arrow()["time"].null_count == len(table) == 19


@pytest.mark.parametrize("name", ["t.csv", "t.txt"])
def test_a_table_that_went_through_a_spreadsheet(saved, name):
    clean, lines = mot.read(saved / name).to_arrow().drop_columns("source"), (saved / name).read_text().splitlines()
    header = [lines.pop(0).upper()] if name == "t.csv" else []
    text = "\r\n".join(["My tracks", "", *header, *reversed(lines), ",,,"]).replace(",", ";").replace(".", ",")
    (saved / "edited.csv").write_text(text, "utf-8-sig")
    assert mot.read(saved / "edited.csv").to_arrow().drop_columns("source") == clean


def test_mistakes_name_their_row(saved):
    (saved / "bad.csv").write_text((saved / "t.csv").read_text().replace(",0.3,", ",inf,"))
    with pytest.raises(SourceError, match="row 4: the time 'inf' is not a number"):
        mot.read(saved / "bad.csv")
    with pytest.raises(SourceError, match="both hold tracks"):
        mot.read([saved / "t.csv", saved / "t.jsonl"])


def test_a_track_is_summarised(saved):
    (row,) = mot.read(saved / "t.parquet").trajectories().to_arrow().to_pylist()
    assert (row["first_seen"], row["last_seen"], row["zones"]) == (0.1, 1.9, ["left"])
    assert (row["path_length"], row["speed"], row["speed_in_heights"]) == pytest.approx((144, 80, 0.8), rel=0.03)


def test_an_empty_run_gives_empty_tables():
    table = mot.track([picture({})] * 3, detector=BlobDetector()).table()
    assert len(table) == len(table.trajectories().to_pandas()) == len(table.crossings()) == 0


def test_detections_of_other_libraries_give_the_same_tracks():
    from mot.detection.ultralytics_models import silence_ultralytics

    silence_ultralytics()
    import supervision
    import torch
    from ultralytics.engine.results import Results

    def as_result(table):
        return [Results(picture({}), "", {2: "car"}, boxes=torch.tensor(table))]

    forms = [
        lambda t: mot.Detections(t[:, :4], t[:, 4], t[:, 5]),
        np.asarray,
        np.ndarray.tolist,
        torch.tensor,
        as_result,
    ]
    forms.append(lambda table: supervision.Detections.from_ultralytics(as_result(table)[0]))
    results = []
    for form in forms:
        tracker = mot.Tracker(TEN_FPS)
        assert not len(tracker.update(None, form(np.empty((0, 6)))))
        tracks = [tracker.update(None, form(np.array([[*box(x, 300), 0.75, 2]]))) for x in (100, 104, 108)][-1]
        back = tracks.to_supervision()
        results.append([column.tolist() for column in (back.tracker_id, back.class_id, back.confidence, back.xyxy)])
    assert results[0][:3] == [[1], [2], [0.75]] and all(result == results[0] for result in results)
    with pytest.raises(TypeError, match=r"shape \(2, 7\)"):
        tracker.update(None, np.ones((2, 7)))


def test_frames_may_come_from_one_reused_buffer():
    def reused(buffer):
        for image in walk():
            buffer[:] = image
            yield buffer

    expected = rows(mot.track(walk(), TEN_FPS, detector=BlobDetector()))
    assert rows(mot.track(reused(picture({})), TEN_FPS, detector=BlobDetector())) == expected and expected[-1][1] == [1]
    with pytest.raises(SourceError, match="item 0 of the source is a str"):
        list(mot.track(["a.jpg"], detector=BlobDetector()))


@given(st.integers(0, 25))
def test_a_tracker_that_was_saved_carries_on_as_if_it_had_not_been(tmp_path_factory, cut):
    path, whole, resumed = tmp_path_factory.getbasetemp() / "t.state", mot.Tracker(TEN_FPS), mot.Tracker(TEN_FPS)
    for index in range(26):
        if index == cut:
            resumed.save(path)
            resumed = mot.Tracker.load(path)
        found = None if index % 3 else seen((100 + 5 * index, 300), *[(500, 200)] * (index > 9))
        first, second = whole.update(None, found), resumed.update(None, found)
        assert first.ids.tolist() == second.ids.tolist() and (first.boxes == second.boxes).all()
    assert first.ids.tolist() == [1, 2]


@pytest.mark.parametrize("cut", [4, 10, 17])
def test_consecutive_recordings_equal_one_long_one(tmp_path, cut):
    images = [picture({1: (320, 160 + 9 * i), 2: (60 + 5 * i, 400)}) for i in range(26)]
    config = [TEN_FPS, {"counting": {"lines": [DOOR], "zones": [LEFT]}}]

    def results(steps, offset=0.0):
        return [
            (
                s.tracks.ids.tolist(),
                s.tracks.boxes.round(4).tolist(),
                [round(c.time + offset, 4) for c in s.crossings],
                [round(visit.dwell, 4) for visit in s.visits],
            )
            for s in steps
        ]

    whole, parts = results(mot.track(images, config, detector=BlobDetector())), []
    for part, offset in ((images[:cut], 0), (images[cut:], cut / 10)):
        parts += results(mot.track(part, config, detector=BlobDetector(), state=tmp_path / "state"), offset)
    assert parts == whole and sum(len(step[2]) + len(step[3]) for step in whole) == 2


def test_a_wrong_state_is_refused_and_kept(tmp_path):
    clip, state = write_video(tmp_path / "a.mp4", walk()), tmp_path / "state"
    morning = {"source": {"start": "2026-03-01T09:00"}}
    list(mot.track(clip, morning, detector=BlobDetector(), state=state))
    before = state.read_bytes()
    with pytest.raises(mot.MotError, match="before"):
        mot.track(clip, {"source": {"start": "2026-03-01T08:00"}}, detector=BlobDetector(), state=state)
    with pytest.raises(SourceError, match="not a saved state"):
        mot.track(clip, detector=BlobDetector(), state=clip)
    assert state.read_bytes() == before


def test_corners_under_other_names_are_not_taken_for_a_width_and_height(tmp_path):
    (tmp_path / "t.csv").write_text("Frame,ID,xmin,ymin,xmax,ymax\n0,1,10,20,30,40\n")
    assert mot.read(tmp_path / "t.csv").to_arrow()["x2"].to_pylist() == [30]


def test_a_frame_that_is_split_between_two_parts_of_a_file_is_one_step():
    table = mot.track([picture({1: (100, 300), 2: (400, 300)})] * 9, detector=BlobDetector()).table().to_arrow()
    steps = list(Playback([table[:3], table[3:]], "parts"))
    assert {len(step.tracks) for step in steps} == {2} and len(steps) == len(table) / 2


def test_a_tracks_zones_are_those_of_its_visits(tmp_path):
    """Track 1 is in the zone only by prediction, and track 2 while it is masked."""
    rows = [f"{i},{i / 10},1,30,100,70,200,predicted,640,480" for i in range(5)]
    rows += [
        f"{i},{i / 10},{who},30,{y - 100},70,{y},detected,640,480" for i in range(20) for who, y in ((2, 470), (3, 300))
    ]
    (tmp_path / "t.csv").write_text("\n".join(["frame,time,id,x1,y1,x2,y2,origin,frame_width,frame_height", *rows]))
    config = {"counting": {"zones": [LEFT], "masks": [{"points": [[0, 0.9], [1, 0.9], [1, 1], [0, 1]]}]}}
    table = mot.read(tmp_path / "t.csv")
    assert table.trajectories(config).to_arrow()["zones"].to_pylist() == [[], [], ["left"]]
    assert [visit.id for visit in mot.Counter(config).count_all(table.steps()).visits] == [3]


def test_ids_carry_on_when_the_networks_have_changed(tmp_path):
    class Colours:
        def embed(self, image, boxes):
            return np.ones((len(boxes), 3))

    list(mot.track(walk()[:10], TEN_FPS, detector=BlobDetector(), embedder=Colours(), state=tmp_path / "state"))
    steps = mot.track(walk()[10:], [TEN_FPS, {"follower": "kcf"}], detector=BlobDetector(), state=tmp_path / "state")
    assert all(step.tracks.ids.tolist() == [1] for step in steps)
