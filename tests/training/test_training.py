import re
from itertools import pairwise

import cv2
import numpy as np
import pytest

import mot
from mot.config.settings import DetectorSettings
from mot.networks.parts import load_part
from mot.training.datasets import frames_of
from mot.training.self_labelling import Labeller
from tests.scenes import TEN_FPS, BlobDetector, box, picture, walk, write_video


def crowd(index):
    return {who: (80 + 130 * who + 3 * index, 150 + 90 * who) for who in range(4)}


@pytest.fixture
def footage(tmp_path):
    (tmp_path / "walk" / "gt").mkdir(parents=True)
    write_video(tmp_path / "walk" / "video.mp4", [picture(crowd(index)) for index in range(30)])
    labels = (
        f"{i + 1},{who + 1},{x - 20},{y - 100},40,100,1,1,1\n" for i in range(30) for who, (x, y) in crowd(i).items()
    )
    (tmp_path / "walk" / "gt" / "gt.txt").write_text("".join(labels))
    return tmp_path / "walk"


@pytest.mark.parametrize("network", ["follower", "embedder"])
def test_training_is_seeded_and_its_weights_track(cli, footage, tmp_path, network):
    paths = [tmp_path / f"{name}.safetensors" for name in "abc"]
    for path, seed in zip(paths, (1, 1, 2), strict=True):
        assert cli("train", network, "--data", footage, "--steps", 3, "--seed", seed, "--output", path)[0] == 0
    assert paths[0].read_bytes() == paths[1].read_bytes() != paths[2].read_bytes()
    assert "3 steps with seed 1" in paths[0].with_suffix(".md").read_text()
    run = mot.track(footage, {network: str(paths[0])}, detector=BlobDetector())
    assert len(list(run)) == 30 and run.summary()["models"][network]["name"] == str(paths[0])


def test_a_short_training_already_improves_on_the_starting_box(cli, footage, tmp_path):
    words = cli("train", "follower", "--data", footage, "--steps", 80, "--output", tmp_path / "a.safetensors")[2]
    trained, start = map(float, re.findall(r"mean IoU.*: ([\d.]+)", words))
    assert trained > start + 0.03


@pytest.mark.parametrize("network", ["siamfc-alexnet", "goturn", "mdnet"])
def test_the_other_followers_train_and_their_weights_load(cli, footage, tmp_path, network, request):
    if network == "mdnet":
        request.getfixturevalue("backbone")
    path = tmp_path / "a.safetensors"
    assert cli("train", network, "--data", footage, "--steps", 2, "--output", path)[0] == 0
    module, example = load_part(
        {"siamfc-alexnet": "alexnet-search", "goturn": "goturn-current"}.get(network, network), path
    )
    assert module(*example).isfinite().all() and "held-back" in path.with_suffix(".md").read_text()


def test_self_labelling_gives_each_person_one_identity(footage):
    labeller = Labeller(DetectorSettings(), "cpu")
    labeller.detector = BlobDetector()
    rows = labeller.label(footage / "video.mp4", frames_of(footage))
    identities = np.unique(rows["id"])
    assert len(identities) == 4
    for identity in identities:
        track = rows[rows["id"] == identity]["box"]
        assert np.abs(track[0] - [box(*feet) for feet in crowd(0).values()]).max(axis=1).min() < 15
        assert all(0 < after[0] - before[0] < 20 for before, after in pairwise(track))


def test_the_smoother_learns_from_the_pipelines_own_tracks(yolo, cli, footage, tmp_path):
    path = tmp_path / "smoother.safetensors"
    code, _, words = cli("train", "smoother", "--data", footage, "--steps", 40, "--output", path)
    assert code == 0 and float(re.findall(r"box error, bidirectional.*: ([\d.]+)", words)[0]) < 1
    config = {"smoother": {"causal": True, "weights": str(path)}}
    assert len(list(mot.track(footage, config, detector=BlobDetector()))[-1].tracks) == 4


def test_the_people_detector_carries_on_from_a_seed_and_its_weights_run(cli, tmp_path):
    for folder in ("images", "labels", "masks"):
        (tmp_path / "photos" / folder).mkdir(parents=True)
    cv2.imwrite(tmp_path / "photos" / "images" / "a.jpg", picture({1: (320, 300)}))
    body, head = f"0 0.5 {250 / 480} {40 / 640} {100 / 480}", f"1 0.5 {208 / 480} {14 / 640} {16 / 480}"
    (tmp_path / "photos" / "labels" / "a.txt").write_text(f"{body}\n{head}")
    outline = cv2.ellipse2Poly((320, 250), (20, 50), 0, 0, 360, 30) / (640, 480)
    (tmp_path / "photos" / "masks" / "a.txt").write_text("0 " + " ".join(map(str, outline.ravel())))
    paths = [tmp_path / f"{name}.safetensors" for name in "ab"]
    for path in paths:
        assert (
            cli("train", "people", "--data", tmp_path / "photos", "--start", "shipped", "--steps", 2, "--output", path)[
                0
            ]
            == 0
        )
    assert (
        paths[0].read_bytes() == paths[1].read_bytes()
        and "carried on from people" in paths[0].with_suffix(".md").read_text()
    )
    for config in ({"detector": str(paths[0])}, {"detector": "heads", "heads": {"weights": str(paths[0])}}):
        run = mot.track(walk(), [TEN_FPS, config])
        assert len(list(run)[-1].tracks) == 1 and run.summary()["models"]["detector"]["name"] == str(paths[0])


def test_heads_train_from_the_trunk_with_no_data(cli, tmp_path):
    code, _, said = cli("train", "heads", "--steps", 1, "--output", tmp_path / "a.safetensors")
    if "from Hugging Face" in said:
        pytest.skip("needs the model hub")
    assert code == 0 and "from a pretrained trunk" in (tmp_path / "a.md").read_text()


def test_rendered_sequences_train_the_smoother_with_no_detector(cli, tmp_path):
    assert cli("render", tmp_path / "walks", "--sequences", 2)[0] == 0
    path = tmp_path / "smoother.safetensors"
    assert cli("train", "smoother", "--data", tmp_path / "walks", "--steps", 2, "--output", path)[0] == 0
    assert "rendered-0-0001" in path.with_suffix(".md").read_text()
