import csv
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import cv2
import pytest
import yaml

import mot
from tests.scenes import DOOR, SHARED, BlobDetector, picture, write_video

HOSTILE = ["=1+1", "<b>door", "<script>document.title='ran'</script>"]
ZONE = {"name": "@till", "points": [[0.25, 0.6], [0.75, 0.6], [0.75, 0.9], [0.25, 0.9]]}
RUN = ("track", "--source", "in.mp4", "--detections", "det.txt", "--config", "lines.yaml")


def entering(heights=range(160, 360, 5)):
    return [picture({1: (320, y)}) for y in heights]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_video(tmp_path / "in.mp4", entering())
    Path("det.txt").write_text("".join(f"{index + 1},-1,300,{60 + 5 * index},40,100,0.9\n" for index in range(40)))
    counting = {"lines": [DOOR | {"name": name} for name in HOSTILE], "zones": [ZONE]}
    Path("lines.yaml").write_text(yaml.safe_dump({"counting": counting}))


def table(name):
    with Path(name).open(newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(("line", "direction"), [("0.3,0.5,0.7,0.5", "in"), ("0.7, 0.5, 0.3, 0.5", "out")])
def test_a_quick_line_counts_at_the_time_of_the_crossing(cli, line, direction):
    assert cli(*RUN[:-2], "--line", line, "--events", "e.csv", "--output", "t.mp4")[0] == 0
    (event,) = table("e.csv")
    assert (event["line"], event["direction"], event["id"]) == ("line1", direction, "1")
    assert float(event["time"]) == pytest.approx(1.6, abs=0.05)


@pytest.mark.parametrize("ending", ["parquet", "csv", "jsonl", "txt"])
def test_a_recount_equals_the_run(cli, ending):
    cli(*RUN, "--output", f"t.{ending}", "--events", "e.csv", "--visits", "v.csv")
    Path("in.mp4").unlink()
    extra = ("--fps", 10, "--frame-size", "640x480") if ending == "txt" else ()
    assert (
        cli("count", f"t.{ending}", "--config", "lines.yaml", "--events", "e2.csv", "--visits", "v2.csv", *extra)[0]
        == 0
    )
    assert [row["line"] for row in table("e2.csv")] == ["'=1+1", *HOSTILE[1:]]
    assert [float(row["time"]) for row in table("e2.csv")] == pytest.approx(
        [float(r["time"]) for r in table("e.csv")], abs=0.002
    )
    assert table("v2.csv") == table("v.csv") and table("v.csv")[0]["zone"] == "'@till"


def test_reports_from_tracks_summary_and_crossings_agree(cli):
    cli(
        *RUN,
        "--start",
        "2026-05-01 10:14:59",
        "--output",
        "t.parquet",
        "--events",
        "e.csv",
        "--visits",
        "v.csv",
        "--summary",
        "run.json",
    )
    for name, options in (("t.parquet", ()), ("run.json", ()), ("e.csv", ("--start", "2026-05-01T10:14:59"))):
        assert (
            cli("report", name, "--by", "15min", "--timezone", "Asia/Kolkata", "--output", f"{name}.csv", *options)[0]
            == 0
        )
    rows = table("t.parquet.csv")
    assert rows == table("run.json.csv") and len(rows) == 96 * 5
    assert [(row["period"][11:], row["in"]) for row in rows[39:42]] == [
        ("09:45:00+05:30", ""),
        ("10:00:00+05:30", "0"),
        ("10:15:00+05:30", "3"),
    ]
    assert {row["name"] for row in rows} == {"site", "'=1+1", *HOSTILE[1:], "'@till"}
    alone = table("e.csv.csv")[41]
    assert (alone["in"], alone["coverage"]) == ("3", "")
    assert "also an input" in cli("report", "run.json", "--output", "e.csv")[2]


def test_a_report_without_a_start_asks_for_one(cli):
    cli(*RUN, "--output", "t.parquet")
    assert "give --start" in cli("report", "t.parquet")[2]
    assert "write the start '01/02/2026 10:00' as" in cli("report", "t.parquet", "--start", "01/02/2026 10:00")[2]


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
def test_the_page_stands_alone_and_names_stay_text_in_a_browser(cli, tmp_path):
    cli(*RUN, "--output", "t.parquet")
    cli("report", "t.parquet", "--start", "2026-05-01T10:00", "--output", "page.html")
    flags = [
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
    ]
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={tmp_path / 'profile'}"]
    flags += ["--no-sandbox"] * (os.geteuid() == 0)
    command = ["chromium", *flags, "--dump-dom", (tmp_path / "page.html").as_uri()]
    page = subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL, timeout=120)
    assert "<h2>Line: &lt;b&gt;door</h2>" in page and "<b>" not in page and "<script" not in page
    assert page.count("<svg") == 7 and 'class="path"' in page and "http" not in page.replace("http-equiv", "")


def test_probe_measures_and_draws(cli, yolo):
    code, printed, _ = cli("probe", "in.mp4", "--line", "0.3,0.55,0.7,0.55")
    assert code == 0 and "640x480" in printed and "10.00 a second" in printed
    assert "View: people are seen from the side, by the detector 'people' at" in printed
    snapshot = cv2.imread("probe.png")
    assert snapshot[round(0.55 * 720), 600].tolist() == snapshot[round(0.55 * 720) + 20, 480].tolist() == [0, 220, 255]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--line", "200,240,440,240"), "'line1'.start: (200, 240) must be fractions"),
        (("--events", "e.csv"), "needs a line"),
    ],
)
def test_mistakes_are_refused_before_tracking(cli, options, message):
    assert message in cli(*RUN[:-2], *options)[2]


def test_what_is_still_open_at_the_end_arrives_with_the_last_step():
    steps = list(mot.track("in.mp4", ["lines.yaml", {"counting": {"u_turns": "cancel"}}], detections="det.txt"))
    assert (len(steps), len(steps[-1].crossings), len(steps[-1].visits)) == (40, 3, 1)


@pytest.mark.parametrize("heights", [range(160, 360, 5), range(215, 266, 2)])
def test_joined_recordings_invent_no_crossing(tmp_path, heights):
    Path("joined.ts").write_bytes(write_video(tmp_path / "a.ts", entering(heights)).read_bytes() * 2)
    steps = mot.track("joined.ts", {"counting": {"lines": [DOOR]}}, detector=BlobDetector())
    assert [crossing.direction for step in steps for crossing in step.crossings] == ["in", "in"]


def test_lines_scale_when_the_picture_does(tmp_path):
    halves = entering()[:16], [cv2.resize(image, (1280, 960)) for image in entering()[16:]]
    Path("both.ts").write_bytes(b"".join(write_video(tmp_path / "a.ts", half).read_bytes() for half in halves))
    steps = mot.track("both.ts", {"counting": {"lines": [DOOR]}}, detector=BlobDetector())
    assert [crossing.direction for step in steps for crossing in step.crossings] == ["in"]


def test_real_footage_is_counted_well(cli, yolo, data):
    sequence = data / "bench" / "PETS09-S2L1"
    cli("track", "--source", sequence, "--config", "entrance", "--config", sequence / "lines.yaml", "--events", "e.csv")
    command = [sys.executable, SHARED / "bench" / "score.py", "crossings", f"{sequence}=e.csv"]
    assert json.loads(subprocess.check_output(command))["F1"] > 93
