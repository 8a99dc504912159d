import json
import os
import socket
import subprocess
import sys

import cv2
import numpy as np
import pytest

from mot.config.settings import DetectorSettings
from mot.core.geometry import iou
from mot.demo.cutouts import photo_path
from mot.detection.classes import class_numbers
from mot.detection.loading import load_detector
from mot.detection.ultralytics_models import silence_ultralytics
from mot.detection.yolo import load as load_yolo
from mot.errors import ModelError, SettingsError
from mot.video.images import read_image
from tests.scenes import walk, write_video

TWO_MEN = np.array([[50, 400, 245, 900], [224, 407, 344, 858]])


@pytest.fixture(scope="module")
def photo():
    return read_image(photo_path())


@pytest.fixture
def firewall(monkeypatch, tmp_path):
    """No YOLO file here, and downloads meet a proxy on loopback that never answers."""
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{proxy.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        monkeypatch.setattr("urllib.request._opener", None)  # it remembers the proxies
        monkeypatch.setenv("MOT_MODELS", str(tmp_path))
        monkeypatch.chdir(tmp_path)
        yield


def ultralytics_boxes(model, photo, **options):
    return model.predict(photo, verbose=False, **options)[0].boxes.data.numpy()


def test_yolo_agrees_with_ultralytics_on_both_runtimes(yolo, photo):
    silence_ultralytics()
    from ultralytics import YOLO

    expected = ultralytics_boxes(YOLO(yolo), photo, conf=0.5, classes=[0, 5])
    for device, precision in (("cpu", "float"), ("cpu", "int8"), ("cpu:0", "auto")):  # the last name means torch
        settings = DetectorSettings(size=640, min_score=0.5, classes="Person, BUS", precision=precision)
        found = load_yolo(str(yolo), settings, device).detect(photo)
        overlap = iou(expected[:, :4], found.boxes)
        assert len(found) == len(expected) and (overlap.max(axis=1) > (0.9 if precision == "int8" else 0.95)).all()
        assert np.array_equal(found.classes[overlap.argmax(axis=1)], expected[:, 5])


@pytest.mark.parametrize("device", ["cpu", "cpu:0"])
def test_without_its_finest_level_yolo_finds_large_people_and_not_tiny_ones(yolo, photo, device):
    detector = load_yolo(str(yolo), DetectorSettings(min_score=0.4), device)
    assert (iou(TWO_MEN, detector.detect_large_at(photo, 480).boxes).max(axis=1) > 0.8).all()
    distant = np.tile(cv2.resize(photo, (72, 96), interpolation=cv2.INTER_AREA), (5, 6, 1))
    assert len(detector.detect_large_at(distant, 480)) < len(detector.detect_at(distant, 480)) / 2


@pytest.mark.parametrize("design", ["yolov9e", "yolo26n", "yolov10n", "yolov8n-pose", "yolov8n-rtdetr"])
def test_other_ultralytics_designs_are_read_as_ultralytics_reads_them(design, photo, tmp_path):
    """Random weights are enough to compare the arithmetic, though they would magnify bfloat16's rounding."""
    silence_ultralytics()
    import torch
    from ultralytics import RTDETR, YOLO

    torch.manual_seed(0)
    family, square = RTDETR if "rtdetr" in design else YOLO, photo[380:1020, :640].copy()
    model = family(f"{design}.yaml")
    with torch.no_grad():
        for module in model.model.modules():
            if isinstance(module, torch.nn.BatchNorm2d):
                module.momentum = 1.0
        model.model.train()(torch.from_numpy(square).permute(2, 0, 1)[None] / 255)  # or the activations vanish
    model.save(tmp_path / "own.pt")
    expected = ultralytics_boxes(family(tmp_path / "own.pt"), square, conf=0.001)[:3]
    settings = DetectorSettings(size=640, min_score=0.001, nms_iou=1, classes="all", precision="float32")
    for device in ("cpu", "cpu:0"):
        found = load_yolo(str(tmp_path / "own.pt"), settings, device).detect(square)
        assert len(expected) and (iou(expected[:, :4].clip(0, 640), found.boxes).max(axis=1) > 0.8).all()


def test_the_hugging_face_detector_finds_people_only(detr, photo):
    found = detr.detect(photo)
    assert {detr.names[kind] for kind in found.classes} == {"person"}
    assert (iou(TWO_MEN, found.boxes[found.scores > 0.8]).max(axis=1) > 0.8).all()


def test_a_default_detector_that_is_out_of_reach_is_replaced_and_recorded(detr, firewall, tmp_path):
    clip = write_video(tmp_path / "walk.mp4", walk(4))
    command = [sys.executable, "-m", "mot", "track", "--source", clip, "--summary", "run.json"]
    said = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stderr
    assert said.startswith("Using the people detector, because yolo11n.pt was not found")
    assert json.loads((tmp_path / "run.json").read_text())["models"]["detector"]["name"] == "people"
    command += ["--classes", "dog"]
    ended = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120)
    assert ended.stderr.startswith("Using the slower hf:facebook/detr-resnet-50, because yolo11n.pt was not found")
    assert json.loads((tmp_path / "run.json").read_text())["models"]["detector"] == {
        "name": "hf:facebook/detr-resnet-50",
        "sha256": detr.sha256,
    }


@pytest.mark.parametrize("name", ["yolo11n.pt", "mine.pt"])
def test_a_named_detector_is_never_replaced(firewall, name):
    with pytest.raises(ModelError, match=f"{name}.* was not found.*MOT_MODELS"):
        load_detector(DetectorSettings(name=name), "cpu")


def test_a_checkpoint_cannot_run_code(tmp_path):
    import torch

    class Payload:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    torch.save({"model": Payload()}, tmp_path / "mine.pt")
    with pytest.raises(ModelError, match=r"cannot load the detector .*mine\.pt"):
        load_detector(DetectorSettings(name=str(tmp_path / "mine.pt")), "cpu")
    assert not (tmp_path / "ran").exists()


def test_classes_by_name_or_number():
    names = {0: "Person", 1: "car", 2: "traffic light"}
    assert class_numbers(None, names) == [0]
    assert class_numbers(None, {0: "head", 1: "helmet"}) == [0, 1]
    assert class_numbers([" CAR", "2"], names) == [1, 2]
    with pytest.raises(SettingsError, match="did you mean 'car'"):
        class_numbers(["cars"], names)
