import os
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

from benchmarking.servers import CameraServer, find_program
from mot.demo import scene
from mot.video import encoding
from tests.scenes import DATA, MODELS, picture, write_video

settings.register_profile("seeded", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Conversions are made afresh, and the user's own caches are left alone."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MOT_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("YOLO_CONFIG_DIR", str(tmp_path_factory.mktemp("ultralytics")))
        patch.setenv("MOT_MODELS", str(Path(os.environ.get("MOT_MODELS", MODELS)).resolve()))
        yield


def model_file(name):
    path = Path(os.environ["MOT_MODELS"], name)
    if not path.is_file():
        pytest.skip(f"needs {name} in the folder that MOT_MODELS names")
    return path


@pytest.fixture(scope="session")
def yolo(private_cache):
    return model_file("yolo11n.pt")


@pytest.fixture(scope="session")
def osnet(private_cache):
    return model_file("osnet_x0_25_msmt17.onnx")


@pytest.fixture(scope="session")
def detr(private_cache):
    from mot.config.settings import DetectorSettings
    from mot.detection.loading import FALLBACK, load_detector
    from mot.errors import ModelError

    try:
        return load_detector(DetectorSettings(name=FALLBACK), "cpu")
    except ModelError as error:
        pytest.skip(f"needs the model hub: {error}")


@pytest.fixture(scope="session")
def backbone(private_cache):
    from mot.errors import ModelError
    from mot.networks.mdnet import Backbone

    try:
        Backbone()
    except ModelError as error:
        pytest.skip(f"needs the model hub: {error}")


@pytest.fixture(scope="session")
def data():
    if not DATA.is_dir():
        pytest.skip("needs the labelled footage in ../shared/data")
    return DATA


@pytest.fixture(scope="session")
def shop_clip(tmp_path_factory):
    path = tmp_path_factory.mktemp("shop") / "shop.mp4"
    encoding.write_video(path, scene.frames(), scene.FPS)
    return path


@pytest.fixture(scope="session")
def door_clip(tmp_path_factory):
    """Two seconds in which one person goes in through `DOOR`."""
    images = [picture({1: (320, 160 + 9 * index)}) for index in range(20)]
    return write_video(tmp_path_factory.mktemp("door") / "door.mp4", images)


def need_programs(*names):
    if missing := [name for name in names if not find_program(name)]:
        pytest.skip(f"needs {' and '.join(missing)}; .ci/run shows how to install it")


@pytest.fixture
def spoilt(data, tmp_path):
    """Runs an ffmpeg filter graph on some clips, which it numbers from 0."""
    need_programs("ffmpeg")

    def make(graph, *clips, codec="libx264 -preset ultrafast -crf 16", name="a.mp4"):
        inputs = [word for clip in clips for word in ("-i", data / clip / "video.mp4")]
        options = ["-filter_complex", graph, "-an", "-c:v", *codec.split()]
        subprocess.run(["ffmpeg", "-v", "error", "-y", *inputs, *options, tmp_path / name], check=True)
        return tmp_path / name

    return make


@pytest.fixture
def camera_server(tmp_path, door_clip):
    need_programs("mediamtx", "ffmpeg")
    with CameraServer(tmp_path, {"door": door_clip}) as server:
        yield server


@pytest.fixture
def cli(capsys):
    """Runs `mot` in this process and returns its exit code, stdout and stderr."""
    from mot.cli.app import main

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        return ended.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def page():
    """A phone with a touch screen, and a mouse."""
    from playwright.sync_api import expect, sync_playwright

    need_programs("chromium")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=find_program("chromium"), args=[only_loopback])
        context, errors = browser.new_context(viewport={"width": 390, "height": 720}, has_touch=True), []
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
        browser.close()
        assert not errors
