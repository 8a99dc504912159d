import csv
import json
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import av
import numpy as np
import pyarrow.parquet as pq
import pytest

from mot.video.sources import open_source
from tests.scenes import ROOT, walk, write_detections, write_video

REPLAY = ("track", "--source", "walk.mp4", "--detections", "det.txt")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_video(tmp_path / "walk.mp4", walk(), movflags="faststart")
    write_detections(tmp_path / "det.txt")


def outputs(*names):
    return [word for name in names for word in ("--output", name)]


def csv_rows(name):
    with Path(name).open(newline="") as file:
        return list(csv.DictReader(file))


def test_every_format_holds_the_same_tracks(cli):
    code, _, words = cli(
        *REPLAY, "--detect-every", 2, "--summary", "run.json", *outputs("t.txt", "t.CSV", "t.jsonl", "t.parquet")
    )
    table = pq.read_table("t.parquet").to_pylist()
    assert code == 0 and "1 tracks in 20 frames" in words and len(table) == 18
    assert [json.loads(line) for line in Path("t.jsonl").read_text().splitlines()] == table
    assert csv_rows("t.CSV") == [
        {key: "" if value is None else str(value) for key, value in row.items()} for row in table
    ]
    assert [row["origin"] for row in table[:2]] == ["detected", "followed"]
    expected = [[r["frame"] + 1, r["id"], r["x1"], r["y1"], r["x2"] - r["x1"], r["y2"] - r["y1"]] for r in table]
    assert np.allclose(np.loadtxt("t.txt", delimiter=",")[:, :6], expected, atol=0.02)
    summary = json.loads(Path("run.json").read_text())
    assert (summary["frames"], summary["detector_calls"], summary["status"]) == (20, 10, "ok")
    assert len(summary["models"]["follower"]["sha256"]) == 64 and summary["settings"]["detector"]["every"] == 2


def test_rows_and_video_keep_uneven_frame_times(cli, tmp_path):
    times = [0, 0.1, 0.2, 0.23, 0.26, 1.26]
    write_video(tmp_path / "walk.mp4", walk(6), times)
    Path("det.txt").write_text("".join(f"{frame},-1,80,200,40,100,0.9\n" for frame in range(1, 7)))
    assert cli(*REPLAY, *outputs("t.csv", "t.mp4"))[0] == 0
    assert [float(row["time"]) for row in csv_rows("t.csv")] == pytest.approx(times[1:])
    assert [frame.time for frame in open_source("t.mp4").frames()] == pytest.approx(times)


def test_a_source_name_stays_text_in_a_spreadsheet(cli):
    Path("walk.mp4").rename("=1+1.mp4")
    cli("track", "--source", "=1+1.mp4", "--detections", "det.txt", "--output", "t.csv")
    assert csv_rows("t.csv")[0]["source"] == "'=1+1.mp4"


def test_a_cut_file_keeps_its_results_and_fails(cli):
    Path("walk.mp4").write_bytes(Path("walk.mp4").read_bytes()[:-1000])
    code, _, words = cli(*REPLAY, "--output", "t.parquet", "--summary", "run.json")
    assert code == 1 and "error: only" in words and pq.read_table("t.parquet").num_rows > 5
    assert json.loads(Path("run.json").read_text())["status"] == "partial"
    assert json.loads(pq.read_metadata("t.parquet").metadata[b"mot.summary"])["status"] == "partial"


@pytest.mark.parametrize(
    ("source", "cause"),
    [("gone.mp4", "does not exist"), ("empty.mp4", "empty"), ("junk.mp4", "Invalid data"), ("bare", "no images")],
)
def test_a_bad_source_gives_one_line_and_spares_earlier_results(cli, source, cause):
    Path("empty.mp4").touch()
    Path("junk.mp4").write_bytes(b"junk" * 999)
    Path("bare").mkdir()
    Path("t.txt").write_text("earlier")
    code, _, words = cli("track", "--source", source, "--output", "t.txt")
    assert code == 1 and words.count("\n") == 1 and source in words and cause in words
    assert Path("t.txt").read_text() == "earlier"


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("./walk.mp4", "also an input"),
        ("link.mp4", "also an input"),
        ("det.txt", "also an input"),
        ("t.txt", "named twice"),
        ("gone/t.csv", "does not exist"),
        ("t.xlsx", "must end in"),
        ("full/t.csv", "is full"),
    ],
)
def test_a_bad_output_is_refused_before_any_work(cli, monkeypatch, output, cause):
    Path("t.txt").write_text("earlier")
    Path("link.mp4").hardlink_to("walk.mp4")
    Path("full").mkdir()
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0 if path.name == "full" else 2**30))
    before = {path: path.read_bytes() for path in Path().glob("*.*")}
    code, _, words = cli(*REPLAY, *outputs("t.txt", output))
    assert code == 1 and cause in words
    assert {path: path.read_bytes() for path in Path().glob("*.*")} == before


def test_the_video_of_a_sequence_folder_is_not_overwritten(cli):
    code, _, words = cli("track", "--source", ".", "--detections", "det.txt", "--output", "walk.mp4")
    assert code == 1 and "also an input" in words


def signalled_after_ten_seconds_of_video(tmp_path, number, *names):
    images = [np.pad(image, ((0, 1), (0, 1), (0, 0)), mode="edge") for image in walk(50)] * 20
    write_video(tmp_path / "walk.mp4", images, pixel_format="yuv444p")
    Path("det.txt").write_text("".join(f"{frame},-1,80,200,40,100,0.9\n" for frame in range(1, 1001)))
    command = [sys.executable, ROOT / "tools" / "track_mot.py", *REPLAY[1:], *outputs("t.txt", *names)]
    with subprocess.Popen([*command, "--summary", "run.json"], stderr=subprocess.PIPE, text=True) as process:
        while process.poll() is None and not (Path("t.txt").exists() and "\n102," in Path("t.txt").read_text()):
            time.sleep(0.002)
        process.send_signal(number)
        return process.communicate()[1], process.returncode


def test_ctrl_c_leaves_every_output_whole(tmp_path):
    words, code = signalled_after_ten_seconds_of_video(tmp_path, signal.SIGINT, "t.parquet", "t.mp4")
    summary = json.loads(Path("run.json").read_text())
    assert code == 130 and "Traceback" not in words and summary["status"] == "interrupted"
    assert len(list(open_source("t.mp4").frames())) == pq.read_table("t.parquet").num_rows + 1 == summary["frames"]


def test_a_killed_run_leaves_a_video_that_browsers_play(tmp_path):
    assert signalled_after_ten_seconds_of_video(tmp_path, signal.SIGKILL, "t.mp4")[1] == -signal.SIGKILL
    with av.open("t.mp4") as video:
        codec = video.streams.video[0].codec_context
        assert (codec.name, codec.pix_fmt, codec.width, codec.height) == ("h264", "yuv420p", 642, 482)
        assert any(frame.time >= 9 for frame in video.decode(video=0))


@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="needs xvfb-run for a screen")
def test_show_opens_a_window():
    command = ["xvfb-run", "-a", sys.executable, "-m", "mot", *REPLAY, "--show"]
    assert "in 20 frames" in subprocess.check_output(command, stderr=subprocess.STDOUT, text=True, timeout=120)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a screen")
def test_show_without_a_screen_says_so(cli, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    assert "needs a screen" in cli(*REPLAY, "--show")[2]


def test_the_demo_counts_both_doors_right(cli, yolo):
    code, printed, _ = cli("demo")
    assert code == 0 and " ".join(printed.split()).endswith("from the side 2 1 2 1 from above 3 2 3 2")
    lengths = pq.read_table("demo/demo.parquet").to_pandas().groupby("id").size()
    assert (lengths > 100).sum() == 4 and lengths[lengths <= 100].sum() < 12  # a sliver at the edge may get its own id
    assert len(list(open_source("demo/demo.mp4").frames())) == 300
