"""What an analyst asks of tracks."""

import json
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
import supervision
from pycocotools.coco import COCO

import mot
from mot.detection.ultralytics_models import silence_ultralytics
from mot.rendering.camera import Camera
from mot.rendering.people import Person
from mot.rendering.stage import Pose, Stage
from mot.rendering.textures import Textures
from tests.scenes import TEN_FPS, BlobDetector, box, picture, walk, write_video

KEEP = [TEN_FPS, {"embedder": {"keep": True}}]


def table_of(boxes):
    frame = pd.DataFrame(boxes, columns=["x1", "y1", "x2", "y2"]).assign(id=1, frame_index=range(len(boxes)))
    return mot.read(frame, fps=10, frame_size=(640, 480))


@pytest.mark.parametrize("heading", [0, 0.8, 1.57])
def test_a_rendered_walkers_speed_is_within_five_percent(heading):
    random, camera = np.random.default_rng(0), Camera((640, 480), 3.5, 1.15, 520)
    textures = Textures(random)
    stage, person = Stage(camera, textures, random, clutter=0), Person(random, len(textures.patterns))
    way = np.array([np.cos(heading), np.sin(heading)])
    poses = [Pose(person, way * 0.13 * (step - 15) + (0, 1), heading, step * 0.55, 1.0) for step in range(31)]
    marks = np.array([[-2, 0, 0], [2, 0, 0], [2, 4, 0], [-2, 4, 0]])
    floor = [
        {"at": list(at), "metres": list(m)}
        for at, m in zip(camera.project(marks) / camera.size, marks[:, :2] * 1.0, strict=True)
    ]
    table = table_of([stage.shoot([pose]).bodies[0] for pose in poses])
    assert table.trajectories({"counting": {"floor": floor}}).to_pandas().speed_mps[0] == pytest.approx(1.3, rel=0.05)


def test_a_thing_whose_box_only_jitters_has_no_speed():
    boxes = box(300, 300) + np.random.default_rng(0).normal(0, 3, (130, 4))
    assert table_of(boxes).trajectories().to_pandas()[["path_length", "speed"]].to_numpy().tolist() == [[0, 0]]


def test_visits_and_flows_follow_the_walk():
    zones = [
        {"name": name, "points": [[x, 0], [x + 0.2, 0], [x + 0.2, 1], [x, 1]]} for name, x in (("a", 0.1), ("b", 0.6))
    ]
    table, config = table_of([box(20 + 10 * step, 300) for step in range(60)]), {"counting": {"zones": zones}}
    visits = table.visits(config).to_pandas()
    assert list(visits.zone) == ["a", "b"] and np.allclose(visits.dwell, 1.28, atol=0.25)
    assert table.flows(config).to_pandas()[["origin", "destination", "count"]].to_numpy().tolist() == [["a", "b", 1]]
    assert "<svg" in table._repr_html_() or "<img" in table._repr_html_()


def test_people_are_linked_by_their_looks_and_not_by_their_places():
    def run(upper, lower):
        images = [picture({upper: (100 + 8 * index, 200), lower: (500 - 8 * index, 400)}) for index in range(15)]
        table = mot.track(images, KEEP, detector=BlobDetector()).table()
        return table, table.to_pandas().groupby("id").y2.mean().sort_values().index.tolist()

    (first, ours), (second, theirs) = run(0, 1), run(1, 0)
    links = mot.link(first, second, offset=3).to_pandas()
    assert set(zip(links.first_id, links.second_id, strict=True)) == set(zip(ours, theirs[::-1], strict=True))
    assert links.confidence.min() > 0.5 and first.finished[0].crop.shape[0] > 50
    assert not len(mot.link(first, second, offset=500))
    with pytest.raises(mot.MotError, match=r"embedder\.keep"):
        mot.link(first, table_of([box(300, 300)]))


def test_seeking_and_given_frames_keep_their_times(tmp_path):
    video = write_video(tmp_path / "walk.mp4", walk(40))
    steps = list(mot.track(video, {"source": {"begin": 1.5, "end": 3}}, detector=BlobDetector()))
    assert (steps[0].frame.index, steps[0].frame.time) == (15, pytest.approx(1.5)) and len(steps) in (15, 16)
    assert steps[5].tracks.boxes[0, ::2].mean() == pytest.approx(100 + 8 * 20, abs=8)
    frames = [mot.Frame(image, 100 + index / 10) for index, image in enumerate(walk(3))]
    assert [step.frame.time for step in mot.track(frames, detector=BlobDetector())] == [100, 100.1, 100.2]


def test_coco_and_cvat_hold_the_tables_boxes(tmp_path):
    paths = [tmp_path / name for name in ("a.parquet", "a.json", "a.xml")]
    mot.track(walk(), TEN_FPS, detector=BlobDetector()).save(*paths, summary=tmp_path / "run.json")
    rows, coco = mot.read(paths[0]).to_pandas(), COCO(paths[1])
    assert np.allclose([a["bbox"][:2] for a in coco.loadAnns(coco.getAnnIds())], rows[["x1", "y1"]], atol=0.02)
    assert (
        len(coco.getImgIds()) == rows.frame.nunique()
        and json.loads((tmp_path / "run.json").read_text())["frames"] == 20
    )
    shown = ElementTree.parse(paths[2]).findall("track/box[@outside='0']")
    assert np.allclose([(int(b.get("frame")), float(b.get("xtl"))) for b in shown], rows[["frame", "x1"]], atol=0.02)


def test_a_detections_mask_and_data_travel_with_its_track():
    tracker, boxes = mot.Tracker(TEN_FPS), np.array([box(100, 200), box(400, 200)])
    masks = np.arange(2)[:, None, None] == np.arange(2)
    for order in ([0, 1], [0, 1], [1, 0]):
        data = {"who": np.array(["left", "right"])[order]}
        found = supervision.Detections(boxes[order], masks[order], np.full(2, 0.9), np.zeros(2, int), data=data)
        tracks = tracker.update(None, found)
    assert tracks.detection_rows.tolist() == [1, 0]
    assert (
        tracks.to_supervision()["who"].tolist() == ["left", "right"] and (tracks.to_supervision().mask == masks).all()
    )


def test_ultralytics_rotated_boxes_are_tracked_and_come_back():
    silence_ultralytics()
    import torch
    from ultralytics.engine.results import Results

    result = Results(picture({}), "", {0: "ship"}, obb=torch.tensor([[200, 200, 100, 20, 0.5, 0.9, 0]]))
    tracker = mot.Tracker(TEN_FPS)
    tracks = [tracker.update(None, result) for _ in range(2)][-1]
    assert np.allclose(tracks.to_supervision()["xyxyxyxy"], result.obb.xyxyxyxy)
