import json
import os
import shutil
import subprocess
import sys
from collections import OrderedDict
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import mot
from mot.core.geometry import centres, from_xywh, iou, sizes
from mot.errors import ModelError, SettingsError, SourceError
from mot.evaluation.single import precision, success_curve
from mot.following.loading import METHODS
from mot.following.single_object import MIN_SIDE, SingleObjectTracker, follow_all
from mot.formats.delimited import read_numbers
from mot.networks.alexnet import AlexNetNetwork
from mot.networks.files import SHIPPED
from mot.networks.stored import load_weights
from mot.pipeline.models import load_models
from mot.video.sources import open_source
from tests.scenes import TEN_FPS, BlobDetector, box, picture, walk, write_video

FIRST = box(100, 300)


@pytest.fixture(params=METHODS)
def method(request):
    if request.param == "mdnet":
        request.getfixturevalue("backbone")
    return request.param


@pytest.fixture
def clip(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_video(tmp_path / "walk.mp4", walk())


def overlap(found, *feet):
    return iou(np.atleast_2d(found), np.array([box(*point) for point in feet])).diagonal()


def test_each_method_follows_two_targets_and_repeats_itself(method):
    images = [picture({1: (100 + 5 * index, 300), 2: (500, 200 + 6 * index)}) for index in range(12)]
    once, again = (list(mot.follow(images, [FIRST, box(500, 200)], method, config=TEN_FPS)) for _ in range(2))
    assert len(once) == 12 and not any(result.lost.any() for result in once)
    assert overlap(once[-1].boxes, (155, 300), (500, 266)).min() > 0.55
    assert np.array_equal(once[-1].boxes, again[-1].boxes)


def test_each_method_says_when_the_target_is_lost_and_finds_it_again(method):
    images = walk(4) + [picture({})] * 6 + [picture({1: (215, 330)})] * 40
    results = list(mot.follow(images, FIRST, method, config=TEN_FPS))
    assert all(result.lost[0] and result.confidences[0] < 0.5 for result in results[5:10])
    assert np.array_equal(results[9].boxes, results[5].boxes)
    assert not results[-1].lost[0] and overlap(results[-1].boxes, (215, 330))[0] > 0.4


def test_each_method_follows_between_detections(method):
    config = [TEN_FPS, {"follower": method, "embedder": "none", "detector": {"every": 3}}]
    steps = list(mot.track(walk(), config, detector=BlobDetector()))
    assert all(step.tracks.ids.tolist() == [1] for step in steps[3:])
    assert sum(step.tracks.origins[0] == mot.Origin.FOLLOWED for step in steps[3:]) >= 6


def test_the_default_holds_a_real_target_through_an_occlusion(data):
    folder = data / "single" / "bench" / "OTB-Jogging-1"
    truth = from_xywh(read_numbers(folder / "groundtruth_rect.txt", 4))
    found = np.array([result.boxes[0] for result in mot.follow(folder, truth[0])])
    assert success_curve(found, truth).mean() > 0.6 and precision(found, truth) > 0.85


def test_success_is_the_share_of_frames_above_each_of_21_overlaps():
    truth = np.array([[0, 0, 100, 100]] * 2)
    found = np.array([[0, 0, 100, 52], [200, 0, 300, 100]])
    assert success_curve(found, truth).tolist() == [0.5] * 11 + [0.0] * 10
    assert precision(found, truth) == 0 and precision(truth + 14, truth) == 1


class WildFollower:
    def __init__(self, answers):
        self.answers = answers

    def templates(self, image, boxes):
        return [None] * len(boxes)

    def follow(self, image, templates, boxes):
        *found, score = self.answers[int(image[0, 0, 0])]
        return [found] * len(boxes), [score] * len(boxes)


COORDINATE = st.floats(-1e4, 1e4, width=32) | st.just(np.nan)


@given(st.lists(st.tuples(*[COORDINATE] * 4, st.floats(0, 1)), min_size=1, max_size=20))
def test_whatever_a_follower_answers_the_box_stays_usable(answers):
    tracker = SingleObjectTracker(
        WildFollower(answers), np.zeros((48, 64, 3), np.uint8), np.array([10.0, 10, 30, 30]), 0.0
    )
    for index in range(len(answers)):
        follow_all([tracker], np.full((48, 64, 3), index, np.uint8), (index + 1) / 10, np.eye(1, dtype=bool))
        assert (sizes(tracker.box) >= MIN_SIDE - 1e-6).all()
        assert (np.abs(centres(tracker.box) - (32, 24)) <= (32.001, 24.001)).all()


def test_the_box_follows_a_change_of_frame_size():
    images = walk(3) + [walk(3)[-1][::2, ::2]] * 2
    assert overlap(2 * list(mot.follow(images, FIRST, "siamfc"))[-1].boxes, (116, 300))[0] > 0.7


def test_the_command_writes_a_line_for_each_frame(cli, clip):
    outputs = ["--output", "a.txt", "--output", "a.CSV", "--output", "a.mp4", "--summary", "a.json"]
    assert (
        cli("follow", "--source", clip, "--follower", "SiamFC", "--box", "(96, 200; 40 100)", "--frame", 2, *outputs)[0]
        == 0
    )
    rows = np.loadtxt("a.txt", delimiter=",")
    assert rows.shape == (20, 4) and np.isnan(rows[:2]).all() and rows[2].tolist() == [96, 200, 40, 100]
    assert overlap(from_xywh(rows[-1]), (252, 300))[0] > 0.7
    assert mot.read("a.CSV").to_pandas()["frame"].tolist() == list(range(2, 20))
    assert len(list(open_source("a.mp4").frames())) == json.loads(Path("a.json").read_text())["frames"] == 18


def test_the_command_tells_of_losing_and_finding(cli, tmp_path):
    clip = write_video(tmp_path / "gone.mp4", walk(4) + [picture({})] * 6 + [picture({1: (500, 200)})] * 30)
    words = cli("follow", "--source", clip, "--follower", "siamfc", "--box", "80,200,40,100")[2]
    assert "Target 1 was lost at frame 4" in words and "Target 1 was found again" in words


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--box", "80,200,0,100"], "box 1 is empty"),
        (["--box", "80,200,40,100", "--box", "700,200,40,100"], "box 2 is off the frame, which is 640 x 480"),
        (["--box", "0.1,0.2,0.3,0.4"], "each side needs at least 4"),
        (["--box", "80,200,40"], "left, top, width and height"),
        (["--box", "80,200,nan,100"], "finite"),
        (["--box", "80,200,40,100", "--frame", 20], "ends before"),
        (["--box", "80,200,40,100", "--follower", "none"], "cannot be 'none'"),
        (["--box", "80,200,40,100", "--follower", "kfc"], "unknown follower 'kfc'"),
        (["--box", "80,200,40,100", "--output", "walk.mp4"], "also an input"),
    ],
)
def test_a_mistake_is_one_line_and_touches_no_file(cli, clip, arguments, cause):
    Path("a.txt").write_text("earlier")
    code, _, words = cli("follow", "--source", clip, "--follower", "flow", "--output", "a.txt", *arguments)
    assert code == 1 and cause in words and len(words.splitlines()) == 1
    assert Path("a.txt").read_text() == "earlier"


def test_mistakes_surface_before_iterating(clip):
    with pytest.raises(SettingsError, match="four finite numbers"):
        mot.follow(clip, [], "flow")
    with pytest.raises(SourceError, match="does not exist"):
        mot.follow("missing.mp4", FIRST, "flow")


MOUSE = """
"$@" & window=$(xdotool search --sync --onlyvisible --name '^mot$' | tail -1); sleep 1
xdotool mousemove --window $window 120 300 mousedown 1 sleep 0.3 mousemove --window $window 80 200 sleep 0.3 mouseup 1
xdotool sleep 0.3 windowfocus $window sleep 0.3 key Return; wait
"""


@pytest.mark.skipif(not (shutil.which("xvfb-run") and shutil.which("xdotool")), reason="needs xvfb-run and xdotool")
def test_a_box_is_drawn_with_the_mouse(clip):
    command = [sys.executable, "-m", "mot", "follow", "--source", clip, "--follower", "flow", "--output", "a.txt"]
    subprocess.run(["xvfb-run", "-a", "timeout", "90", "bash", "-c", MOUSE, "bash", *command], check=True)
    rows = np.loadtxt("a.txt", delimiter=",")
    assert len(rows) == 20 and overlap(from_xywh(rows[0]), (100, 300))[0] > 0.6


def test_a_siamfc_pytorch_checkpoint_follows_as_the_same_weights_do(tmp_path):
    load_weights(network := AlexNetNetwork(), SHIPPED / "siamfc-alexnet.safetensors")
    blocks = {0: "1.0", 1: "1.1", 4: "2.0", 5: "2.1", 8: "3.0", 9: "3.1", 11: "4.0", 12: "4.1", 14: "5.0"}
    tensors = ((name.split("."), tensor) for name, tensor in network.trunk.state_dict().items())
    torch.save(
        OrderedDict((f"backbone.conv{blocks[int(at)]}.{key}", t) for (at, key), t in tensors), tmp_path / "e50.pth"
    )
    theirs, ours = (
        list(mot.follow(walk(4), FIRST, name))[-1] for name in (str(tmp_path / "e50.pth"), "siamfc-alexnet")
    )
    assert np.array_equal(theirs.boxes, ours.boxes)


class MakesAFolder:
    def __init__(self, path):
        self.path = str(path)

    def __reduce__(self):
        return os.mkdir, (self.path,)


def test_code_in_a_checkpoint_never_runs(tmp_path):
    torch.save({"weight": MakesAFolder(tmp_path / "ran")}, tmp_path / "odd.pth")
    with pytest.raises(ModelError, match="not a checkpoint of plain tensors"):
        mot.follow(walk(2), FIRST, str(tmp_path / "odd.pth"))
    assert not (tmp_path / "ran").exists()


def test_a_weights_file_names_its_method_and_kcf_is_told_from_siamfc():
    assert list(mot.follow(walk(3), FIRST, str(SHIPPED / "goturn.safetensors")))[-1].confidences[0] > 0.5
    names = "siamfc", "kcf", f"kcf:{SHIPPED / 'follower.safetensors'}", "flow", "meanshift"
    marks = [load_models(mot.load_settings({"follower": n}), BlobDetector()).fingerprints()["follower"] for n in names]
    assert marks[1] == marks[2] and len(set(marks)) == 4
