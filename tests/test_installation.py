import os
import subprocess
import sys

from tests.scenes import ROOT, walk, write_detections, write_video

# Runs at the start of every Python process, the converters included. It logs and refuses any use of the network.
WATCHER = """
import os, sys

def watch(event, arguments):
    installs = event == "subprocess.Popen" and "install" in str(arguments[1]).split("'") + str(arguments[1]).split()
    if installs or event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "urllib.Request"):
        print(event, arguments, file=open(os.environ["WATCH_LOG"], "a"))
        raise OSError("refused")

sys.addaudithook(watch)
print("watching", file=open(os.environ["WATCH_LOG"], "a"))
"""


def test_a_first_run_opens_no_socket_and_installs_nothing(yolo, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(WATCHER)
    # Both ultralytics and OpenVINO go quiet when they see CI or pytest, so the environment is a clean one.
    environment = {key: os.environ[key] for key in ("PATH", "MOT_MODELS")} | {
        "HOME": str(tmp_path),
        "PYTHONPATH": str(tmp_path),
        "WATCH_LOG": str(tmp_path / "log"),
    }
    clip = write_video(tmp_path / "walk.mp4", walk(6))
    subprocess.run([sys.executable, "-m", "mot", "track", "--source", clip], env=environment, check=True)
    lines = (tmp_path / "log").read_text().splitlines()
    assert set(lines) == {"watching"} and len(lines) > 1
    assert not (tmp_path / "intel").exists()  # where OpenVINO keeps its client id


def test_the_people_detector_runs_as_it_comes_with_no_network_and_no_torch(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(f"{WATCHER}\nsys.modules['torch'] = None")
    environment = {"PYTHONPATH": str(tmp_path), "HOME": str(tmp_path), "WATCH_LOG": str(tmp_path / "log")}
    options = (
        "--line",
        "0.25,1,0.25,0",
        "--follower",
        "none",
        "--embedder",
        "none",
        "--source",
        write_video(tmp_path / "a.mp4", walk()),
    )
    printed = subprocess.check_output([sys.executable, "-m", "mot", "track", *options], env=environment, text=True)
    assert printed.split()[-4:-2] == ["1", "0"] and (tmp_path / "log").read_text().split() == ["watching"]


def test_a_built_wheel_runs_outside_the_checkout(tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", tmp_path, ROOT], check=True)
    subprocess.run([*pip, "install", "--no-deps", "--target", tmp_path / "site", *tmp_path.glob("*.whl")], check=True)
    write_video(tmp_path / "walk.mp4", walk())
    write_detections(tmp_path / "det.txt")
    code = "import mot; print(mot.__file__, list(mot.track('walk.mp4', 'fast', detections='det.txt'))[-1].tracks.ids)"
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=environment, text=True)
    assert printed.strip() == f"{tmp_path / 'site' / 'mot' / '__init__.py'} [1]"
