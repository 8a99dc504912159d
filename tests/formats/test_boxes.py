"""Tables of boxes from other tools, and our own after a fault."""

import json
import shutil
import signal
import subprocess
import sys

import numpy as np
import pytest

import mot
from benchmarking.servers import wait_for
from mot.errors import SourceError
from tests.scenes import TEN_FPS, box, write_detections

WALK = [(index, *box(320, 160 + 9 * index)) for index in range(20)]
COUNT = ("--line", "0.3,0.5,0.7,0.5", "--fps", 10, "--frame-size", "640x480")


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("frame,id,x1,y1,x2,y2,score", "{n},7,{x1},{y1},{x2},{y2},0.9"),
        ("frame,track_id,class_id,x,y,w,h", "{n},7,0,{x1},{y1},40,100"),
        ("Track ID;Height;Width;Top;Left;Frame", "7;100;40;{y1};{x1};{n}"),
        ("frame id cx cy w h conf", "{n} 7 320 {cy} 40 100 0.9"),
        ("frame,id,bb_left,bb_top,bb_width,bb_height,conf,x,y,z", "{n},7,{x1},{y1},40,100,0.9,-1,-1,-1"),
        ("frame_index,id,xc,yc,width,height", "{i},7,0.5,{fraction},0.0625,0.208333333333"),
    ],
)
def test_a_header_decides_what_a_column_means_for_tracks_and_for_detections(tmp_path, header, row):
    lines = [
        row.format(i=i, n=i + 1, x1=x1, y1=y1, x2=x2, y2=y2, cy=y1 + 50, fraction=(y1 + 50) / 480)
        for i, x1, y1, x2, y2 in WALK
    ]
    (path := tmp_path / "boxes.txt").write_text("\n".join(["My boxes", header, *lines]))
    table = mot.read(path, frame_size=(640, 480)).to_pandas()
    assert np.allclose(table[["x1", "y1", "x2", "y2"]], np.array(WALK)[:, 1:]) and set(table.id) == {7}
    steps = list(mot.track(config={"source": {"fps": 10, "size": (640, 480)}}, detections=path))
    assert np.allclose([step.detections.boxes[0] for step in steps], np.array(WALK)[:, 1:])


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ("frame,id,a,b,c,d", "frame, id, a, b, c, d do not tell the box"),
        ("frame,id,x1,xmin,x2,y2", "more than one column for the left: x1, xmin"),
        ("bild,nr,links,oben,breite,hoehe", "bild, nr, links, oben, breite, hoehe do not tell"),
    ],
)
def test_an_ambiguous_header_is_an_error_that_names_the_columns(tmp_path, header, message):
    (tmp_path / "t.csv").write_text(f"{header}\n1,1,10,20,30,40\n")
    with pytest.raises(SourceError, match=message):
        mot.read(tmp_path / "t.csv")


def test_supervisions_csv_sink_counts_as_our_table_does(cli, tmp_path):
    import supervision

    with supervision.CSVSink(str(tmp_path / "sink.csv")) as sink:
        for index, *corners in WALK:
            found = mot.Tracks([3, -1], [corners, box(50, 400)], 0.9).to_supervision()
            sink.append(found, {"frame_index": index})
    code, printed, _ = cli("count", tmp_path / "sink.csv", *COUNT)
    assert code == 0 and printed.split()[-5:] == ["line1", "1", "0", "1", "0"]


@pytest.fixture
def labelled(tmp_path):
    """A CVAT export: a car, a person, and a person who is marked to be ignored."""
    (tmp_path / "clip" / "gt").mkdir(parents=True)
    (tmp_path / "clip" / "gt" / "labels.txt").write_text("car\nperson\n")
    rows = ((1, 10, 1, 1), (2, 300, 1, 2), (3, 500, 0, 2))
    text = "".join(
        f"{i + 1},{who},{x},{y},40,100,{flag},{kind},1.0\n" for i, _, y, _, _ in WALK for who, x, flag, kind in rows
    )
    (tmp_path / "clip" / "gt" / "gt.txt").write_text(text)
    return tmp_path / "clip"


def test_cvats_labels_score_100_against_themselves_and_ignored_rows_are_left_out(cli, labelled, tmp_path):
    for result in (labelled / "gt" / "gt.txt", shutil.copy(labelled / "gt" / "gt.txt", tmp_path)):
        assert json.loads(cli("evaluate", f"{labelled}={result}", "--json")[1])["HOTA"] == 100
    table = mot.read(labelled / "gt" / "gt.txt").to_pandas()
    assert dict(zip(table.id, table["class"], strict=True)) == {1: "car", 2: "person"}


def test_every_format_of_ours_scores_the_same(cli, labelled, tmp_path):
    (tmp_path / "det.txt").write_text("".join(f"{i + 1},-1,300,{y},40,100,0.9\n" for i, _, y, _, _ in WALK))
    paths = [tmp_path / f"t.{ending}" for ending in ("txt", "csv", "jsonl", "parquet")]
    cli("track", "--detections", tmp_path / "det.txt", "--fps", 10, *(f"--output={path}" for path in paths))
    (score,) = {json.loads(cli("evaluate", f"{labelled}={path}", "--json")[1])["HOTA"] for path in paths}
    assert score > 85


def test_mot17s_labels_hold_26_people(data):
    assert len(mot.read(data / "bench" / "MOT17-09" / "gt" / "gt.txt").trajectories()) == 26


@pytest.mark.parametrize("ending", ["txt", "csv", "jsonl"])
@pytest.mark.parametrize("lost", [9, 20, 33])
def test_a_file_cut_in_mid_row_is_read_up_to_there(cli, tmp_path, caplog, ending, lost):
    path = tmp_path / f"t.{ending}"
    cli("track", "--detections", write_detections(tmp_path / "det.txt"), "--fps", 10, "--output", path)
    whole = mot.read(path).to_arrow()
    path.write_bytes(path.read_bytes()[:-lost])
    assert mot.read(path).to_arrow() == whole[:-1] and "is cut short" in caplog.text


def long_run(tmp_path, *options, before=""):
    frames = range(400_000)
    (tmp_path / "det.txt").write_text("".join(f"{i + 1},-1,300,{abs(i * 9 % 720 - 360)},40,100,0.9\n" for i in frames))
    code = f"{before}\nfrom mot.cli.app import main; main()"
    command = [sys.executable, "-c", code, "track", "--detections", "det.txt", *map(str, COUNT), *options]
    return subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(("name", "status"), [("SIGHUP", "interrupted"), ("SIGKILL", "partial")])
def test_parquet_survives_a_hang_up_and_a_kill(tmp_path, name, status):
    with long_run(tmp_path, "--output", "t.parquet", "--output", "t.txt") as process:
        wait_for(lambda: (tmp_path / "t.txt").exists() and (tmp_path / "t.txt").stat().st_size > 20_000)
        process.send_signal(getattr(signal, name))
    table, text = mot.read(tmp_path / "t.parquet"), mot.read(tmp_path / "t.txt")
    assert len(text) - len(table) <= (0 if name == "SIGHUP" else 5 * TEN_FPS["source"]["fps"])
    assert next(iter(table.runs.values()))["status"] == status and len(mot.read(tmp_path)) == len(table)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits")
@pytest.mark.parametrize("ending", ["txt", "csv", "jsonl", "parquet"])
def test_a_disk_that_fills_leaves_a_readable_file_and_the_totals(tmp_path, ending):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))"
    with long_run(tmp_path, "--output", f"t.{ending}", before=limit) as process:
        printed, said = process.communicate()
    assert process.returncode == 1 and "cannot write" in said and "Traceback" not in said and "line1" in printed
    assert len(mot.read(tmp_path / f"t.{ending}")) > 100
