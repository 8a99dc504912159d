import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import pytest

import mot
from mot.config.settings import DetectorSettings
from mot.demo.cutouts import photo_path
from mot.detection.ultralytics_models import load_checkpoint
from mot.detection.yolo import load
from mot.errors import OutputError, SettingsError
from mot.networks import cache, runtime
from mot.networks.files import SHIPPED
from mot.video.images import read_image
from tests.scenes import TEN_FPS, BlobDetector, rows, walk, write_video


def test_an_emptied_cache_heals(tmp_path, monkeypatch):
    monkeypatch.setenv("MOT_CACHE", str(tmp_path))
    own = shutil.copy(SHIPPED / "embedder.safetensors", tmp_path)  # the shipped file needs no cache
    config = [TEN_FPS, {"follower": "none", "embedder": str(own)}]
    before = rows(mot.track(walk(), config, detector=BlobDetector()))
    (weights,) = tmp_path.rglob("model.bin")
    weights.write_bytes(b"")
    assert rows(mot.track(walk(), config, detector=BlobDetector())) == before and weights.stat().st_size


@pytest.mark.parametrize("damage", [lambda stored: b"", lambda stored: stored[:-2], lambda stored: bytes(len(stored))])
def test_a_damaged_cached_file_is_made_again(tmp_path, damage):
    path = tmp_path / "a.blob"
    assert cache.cached_bytes(path, lambda: b"first") == cache.cached_bytes(path, lambda: b"second") == b"first"
    path.write_bytes(damage(path.read_bytes()))
    assert cache.cached_bytes(path, lambda: b"third") == b"third"


def test_a_full_cache_disk_costs_only_a_warning(tmp_path, monkeypatch, caplog):
    def full(path, content):
        raise OutputError(f"cannot write {path}: No space left on device")

    monkeypatch.setattr(cache, "write_whole", full)
    assert cache.cached_bytes(tmp_path / "a.blob", lambda: b"made") == b"made" and "No space left" in caplog.text


def test_a_gpu_that_does_not_work_is_passed_over_with_one_line(monkeypatch, caplog):
    import torch

    if torch.cuda.is_available():
        pytest.skip("needs a machine on which torch cannot use CUDA")
    monkeypatch.setattr(runtime, "_gpu_driver_present", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    assert [runtime.choose_device("auto") for _ in range(3)] == ["cpu"] * 3 and len(caplog.records) == 1
    with pytest.raises(SettingsError, match="'cuda' does not work"):
        runtime.choose_device("cuda")


def test_threads_share_a_torch_model_in_a_folder_with_an_apostrophe(yolo, tmp_path):
    (tmp_path / "O'Brien").mkdir()
    detector = load(shutil.copy(yolo, tmp_path / "O'Brien" / "best.pt").as_posix(), DetectorSettings(), "cpu:0")
    photo, sizes = read_image(photo_path()), [96, 128, 160]
    expected = [detector.detect_at(photo, size).boxes.tolist() for size in sizes]
    with ThreadPoolExecutor(3) as pool:
        assert [
            found.boxes.tolist() for found in pool.map(detector.detect_at, [photo] * 60, sizes * 20)
        ] == expected * 20


def test_yolo_in_half_precision_scores_its_cells_as_in_full(yolo):
    module, batch = load_checkpoint(yolo)[0], cv2.resize(read_image(photo_path()), (96, 128))[None]
    full, half = (runtime.TorchNetwork(module, "cpu:0", half)(batch) for half in (False, True))
    assert half.dtype == full.dtype and 0 < abs(half - full).max() < 0.3


def test_counting_needs_no_conversion_and_no_torch(tmp_path):
    job = "import sys, mot; list(mot.track(sys.argv[1], detector='people')); print('torch' in sys.modules)"
    command = [sys.executable, "-c", job, write_video(tmp_path / "walk.mp4", walk(8))]
    assert subprocess.check_output(command, env=os.environ | {"MOT_CACHE": str(tmp_path)}).strip() == b"False"
    assert not (tmp_path / "openvino").exists()


def test_a_replaced_file_stays_private(tmp_path):
    mot.Tracker().save(path := tmp_path / "state")
    path.chmod(0o600)
    mot.Tracker().save(path)
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_name_that_the_console_cannot_show(tmp_path):
    Path(tmp_path, "t.txt").write_text("1,1,10,10,40,100\n")
    Path(tmp_path, "a.yaml").write_text(
        "counting: {lines: [{name: 入口, start: [0, 0.5], end: [1, 0.5], inside: [0, 1]}]}", "utf-8"
    )
    command = [
        sys.executable,
        "-m",
        "mot",
        "count",
        "t.txt",
        "--config",
        "a.yaml",
        "--fps",
        "5",
        "--frame-size",
        "64x48",
    ]
    printed = subprocess.check_output(command, cwd=tmp_path, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert b"\\u5165" in printed
