import itertools

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mot
from mot.core.view import View
from mot.demo import overhead, scene
from mot.pipeline.models import load_models
from mot.pipeline.stages import Stages
from mot.video.encoding import write_video
from tests.scenes import DOOR, SIZE, TEN_FPS, box, picture

ABOVE = ["entrance", {"source": {"fps": overhead.FPS}, "counting": {"lines": [overhead.DOOR]}}]


@pytest.fixture(scope="module")
def from_above():
    return list(overhead.frames())


def counted(run):
    list(run)
    return run.counter.site.entered, run.counter.site.left


@pytest.mark.parametrize("zoom", [0.5, 1, 3])
def test_heads_are_counted_at_any_scale_with_no_download(from_above, zoom):
    images = (cv2.resize(image, None, fx=zoom, fy=zoom) for image in from_above)
    run = mot.track(images, [*ABOVE, {"detector": {"view": "above"}}])
    assert counted(run) == overhead.true_counts() and run.summary()["models"]["detector"]["name"] == "heads"


def test_the_view_is_found_and_a_recount_of_the_table_agrees(from_above, tmp_path, cli):
    write_video(tmp_path / "door.mp4", from_above, overhead.FPS)
    options = "--config", "entrance", "--line", "0,0.5,1,0.5"
    _, printed, said = cli("track", "--source", tmp_path / "door.mp4", *options, "--output", tmp_path / "t.csv")
    assert "seen from above" in said and printed.split()[-4:-2] == ["3", "2"]
    assert cli("count", tmp_path / "t.csv", *options)[1] == printed
    assert set(mot.read(tmp_path / "t.csv").to_arrow()["anchor"].to_pylist()[-50:]) == {"head"}


def test_a_live_camera_that_changes_its_mind_loses_and_doubles_nothing(from_above):
    """The first person is already in the picture."""
    settings = mot.load_settings(ABOVE)
    stages = Stages(settings, load_models(settings))
    for index, image in enumerate(from_above[15:]):
        stages.process(mot.Frame(image, index / overhead.FPS, index))
    assert stages.profile.above and (stages.counter.site.entered, stages.counter.site.left) == overhead.true_counts()


@pytest.mark.parametrize("config", [{"name": "yolo11n.pt"}, {"classes": "person,dog"}])
def test_a_choice_of_the_user_is_never_replaced(yolo, from_above, config):
    run = mot.track(from_above[:60], [*ABOVE, {"detector": config}])
    list(run)
    assert run.summary()["models"]["detector"]["name"] == "yolo11n.pt"


@pytest.mark.parametrize("turns", [0, 1, 2])
def test_a_camera_on_its_side_counts_with_lines_drawn_on_its_own_picture(turns):
    def turned(point):
        for _ in range(turns):  # as np.rot90 does
            point = point[1], 1 - point[0]
        return point

    line = {"name": "door"} | {key: turned(getattr(scene.DOOR, key)) for key in ("start", "end", "inside")}
    images = (np.rot90(image, turns) for index, image in enumerate(scene.frames()) if index % 3 == 0)
    run = mot.track(images, ["entrance", {"source": {"fps": scene.FPS / 3}, "counting": {"lines": [line]}}])
    assert counted(run) == scene.true_counts() and run.summary()["view"]["rotate"] == 90 * turns


@given(st.sampled_from([0, 90, 180, 270]), st.integers(0, 30), st.integers(0, 20))
def test_boxes_turn_with_the_picture_and_back(degrees, x, y):
    image, view, boxes = np.zeros((30, 40, 3), np.uint8), View(rotate=degrees), np.array([[x, y, x + 5, y + 9]])
    image[y : y + 9, x : x + 5] = 255
    frame = mot.Frame(image, 0)
    left, top, width, height = cv2.boundingRect(view.upright(frame).image[..., 0].copy())
    assert view.to_upright(boxes, frame).tolist() == [[left, top, left + width, top + height]]
    assert (view.from_upright(view.to_upright(boxes, frame), frame) == boxes).all()


@given(st.integers(1, 58), st.sampled_from([1, -1]), st.booleans())
def test_a_change_of_counting_point_at_any_moment_counts_a_crossing_once_and_keeps_a_visit(switch, way, to_head):
    """The head passes the line 85 pixels after the feet on the way in, and before them on the way out."""
    whole = {"name": "all", "points": [[0, 0], [1, 0], [1, 1], [0, 1]]}
    counter = mot.Counter({"counting": {"lines": [DOOR], "zones": [whole]}})
    for index in range(60):
        y = 280 + way * 5 * (index - 30)
        head, body = mot.Tracks([1], [box(320, y - 77, 16, 16)], anchor=mot.Anchor.HEAD), mot.Tracks([1], [box(320, y)])
        counter.update(head if (index >= switch) == to_head else body, index / 10, SIZE)
    counter.finish()
    assert (counter.site.entered, counter.site.left, counter.zones["all"].left) == (way > 0, way < 0, 1)


def test_the_profile_is_frozen_and_the_next_recording_begins_with_it(from_above, tmp_path):
    first, second = (mot.track(from_above * 2, ABOVE, state=tmp_path / "state").save() for _ in range(2))
    assert (first["view"]["frozen"], first["view"]["calibrations"], first["view"]["counting_point"]) == (
        True,
        1,
        "head",
    )
    assert second["view"] == first["view"] | {"calibrations": 0} and second["counts"] == first["counts"]


def test_another_scene_is_calibrated_afresh(from_above):
    street = (cv2.resize(image, from_above[0].shape[1::-1]) for image in list(scene.frames())[::2])
    run = mot.track(itertools.chain(from_above, street), ABOVE)
    views = [run.summary()["view"] for step in run if step.detections is not None]
    assert any(view["frozen"] and view["from"] == "above" for view in views) and views[-1]["counting_point"] == "feet"


def test_someone_who_walks_in_and_stands_stays_someone_and_a_poster_never_is():
    images = (picture({1: (min(20 + 8 * index, 320), 300), 2: (520, 200)}) for index in range(900))
    zone = {"name": "all", "points": [[0, 0], [1, 0], [1, 1], [0, 1]]}
    steps = list(mot.track(images, [TEN_FPS, {"counting": {"zones": [zone]}}]))
    assert {identity for step in steps for identity in step.tracks.ids} == {1}
    assert [round(visit.dwell, -1) for step in steps for visit in step.visits] == [90]
