import shutil
import subprocess
import sys

import pytest

import mot
from mot.config.settings import DetectorSettings
from mot.core.geometry import iou
from mot.demo.cutouts import photo_path
from mot.detection.loading import load_detector
from mot.detection.ultralytics_models import silence_ultralytics
from mot.networks.openvino import import_openvino
from mot.video.images import read_image
from tests.scenes import TEN_FPS, walk, write_video


@pytest.mark.parametrize(("kind", "dynamic"), [("onnx", False), ("onnx", True), ("openvino", False)])
def test_an_export_finds_what_its_checkpoint_does_without_torch(yolo, tmp_path, kind, dynamic):
    silence_ultralytics()
    import_openvino()
    from ultralytics import YOLO

    model, photo = YOLO(shutil.copy(yolo, tmp_path)), read_image(photo_path())
    expected = model.predict(photo, imgsz=320, classes=[0], conf=0.6, verbose=False)[0].boxes.xyxy.numpy()
    path = str(model.export(format=kind, imgsz=320, dynamic=dynamic, **({"simplify": False} if kind == "onnx" else {})))
    found = load_detector(DetectorSettings(name=path, size=320), "cpu").detect(photo)
    assert len(expected) > 1 and iou(expected, found.boxes).max(axis=1).min() > 0.85
    video = write_video(tmp_path / "walk.mp4", walk(8))
    job = "import sys, mot; rows = mot.track(sys.argv[1], detector=sys.argv[2]).table()"
    job += "; print(len(rows) > 0, 'torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", job, video, path], text=True).split() == ["True", "False"]


def test_models_are_given_by_name_or_path_and_a_wrong_one_fails_at_once(yolo, tmp_path):
    models = mot.track(walk(3), TEN_FPS, detector=yolo, follower="flow", embedder="none").summary()["models"]
    assert (models["detector"]["name"], models["follower"]["name"]) == ("yolo11n.pt", "flow")
    (tmp_path / "broken.onnx").write_text("no model")
    with pytest.raises(mot.MotError, match=r"broken\.onnx"):
        mot.track(walk(3), detector=tmp_path / "broken.onnx")
    video = write_video(tmp_path / "walk.mp4", walk(3))
    batch = mot.batch([video], tmp_path / "out", follower="flow", workers=1)
    assert batch.ok and batch.read().runs["walk.mp4"]["models"]["follower"]["name"] == "flow"
