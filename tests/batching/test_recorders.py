"""Folders as recorders leave them."""

import csv
import json
import re
import shutil
import subprocess
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mot
from mot.batching.cameras import find_cameras
from mot.errors import MotError
from mot.reporting.file_names import start_in_name
from mot.reporting.periods import time_zone
from mot.reporting.timeline import Dated, instants_of
from tests.doors import BUS, METRO, crossings, line_of
from tests.scenes import DOOR, BlobDetector, picture, write_video

WALK = [picture({1: (320, 150 + 6 * index)}) for index in range(30)]
CONFIG = {"counting": {"lines": [DOOR]}}
BERLIN = time_zone("Europe/Berlin")


@pytest.mark.parametrize(
    ("name", "start", "camera"),
    [
        ("RecM01_20201222_075939_080140_6D28808_1A468F9.mp4", "2020-12-22T07:59:39", "RecM01"),
        ("2024-08-27/RecM0A_DST20240827_090302_090334_0_800_033C820000_61B6F0.mp4", "2024-08-27T09:03:02", "RecM0A"),
        ("20260302AM/Door-20260302-090000-1772442000000-7.mp4", "2026-03-02T09:00:00+00:00", "Door"),
        ("20210712_141048_5E30.mkv", "2021-07-12T14:10:48", None),
        (
            "a/20210712/14/20210712_141048_9F2A_ACCC8E123456/20210712_14/20210712_141048_5E30.mkv",
            "2021-07-12T14:10:48",
            "a/ACCC8E123456",
        ),
        ("2026-03-02/09/front_door/15.20.mp4", "2026-03-02T09:15:20+00:00", "front_door"),
        ("2026-05-27/001/dav/14/14.19.38-14.22.00[M][0@0][0].dav", "2026-05-27T14:19:38", "001"),
        ("G5 Flex 12-30-2025, 21.00.00 GMT+1 - x.mp4", "2025-12-30T21:00:00+01:00", "G5 Flex"),
        ("Till 2 1-2-2026, 9.00.00 GMT-5 - 1-2-2026, 9.05.00 GMT-5.mp4", "2026-01-02T09:00:00-05:00", "Till 2"),
        ("PXL_20220831_003137144.mp4", "2022-08-31T00:31:37+00:00", "PXL"),
        ("door 2026-03-02 09.00.00-0500.mp4", "2026-03-02T09:00:00-05:00", "door"),
        ("door-20260302-090000-0500.mp4", "2026-03-02T09:00:00", "door"),
        ("door_2026-03-02_09-00-00_UTC.mp4", "2026-03-02T09:00:00+00:00", "door"),
        ("door 2026-03-02 01.05.09pm.mp4", "2026-03-02T13:05:09", "door"),
        ("door 2026-03-02 at 12.05.09 AM (2).mov", "2026-03-02T00:05:09", "door"),
        ("20260302090000_ch1.mp4", "2026-03-02T09:00:00", "ch1"),
        ("NVR_20260302090000_2.mp4", "2026-03-02T09:00:00", "NVR_2"),
    ],
)
def test_n1_n2_n3_the_common_recorders_names(name, start, camera):
    found, whose = start_in_name(name)
    assert (found.isoformat(), whose) == (start, camera)


@given(
    st.datetimes(datetime(2020, 1, 1), datetime(2060, 1, 1)),
    st.sampled_from(["{camera}/%d.%m.%y/%H%M%S", "%m%d%Y [{camera}] %I-%M-%S %p*", "%Y/%m/%d/{camera}+%Hh%Mm%Ss.mp4"]),
)
def test_n2_any_other_layout_by_one_pattern(start, pattern):
    name = format(start, pattern).replace("{camera}", "back door").replace("*", "_7").removesuffix(".mp4") + ".mp4"
    assert start_in_name(name, pattern) == (start.replace(microsecond=0), "back door")


@pytest.mark.parametrize(
    ("pattern", "cause"), [("%Y%m%d", "the date and the hour"), ("%Q", "has %Q"), ("%s", "no file")]
)
def test_a_wrong_pattern_is_one_clear_line(cli, tmp_path, door_clip, pattern, cause):
    code, _, said = cli("batch", door_clip, "--output-dir", tmp_path, "--names", pattern)
    assert code == 1 and cause in said


def batched(folder, output, config=CONFIG, **options):
    return mot.batch(folder, output, config, detector=BlobDetector(), **options)


def site_rows(output, **options):
    rows = mot.report(output, **{"by": "day", "timezone": "UTC"} | options).to_arrow().to_pylist()
    return [row for row in rows if row["scope"] == "site" and row["in"] is not None]


def test_n3_a_phone_states_the_end_and_a_gopros_chapters_share_a_start(tmp_path):
    (tmp_path / "in").mkdir()
    for name, part in (("GH010042.MP4", WALK[:15]), ("GH020042.MP4", WALK[15:])):
        write_video(tmp_path / "in" / name, part, created="2026-03-02T09:00:00Z")
    second = batched(tmp_path / "in", tmp_path / "out", timezone="UTC").outcomes[1]
    assert second.start == "2026-03-02T09:00:01.500000+00:00" and site_rows(tmp_path / "out")[0]["in"] == 1
    tags = ["-metadata", "creation_time=2026-03-02T09:00:00Z", "-metadata", "com.android.version=14"]
    copy = ["ffmpeg", "-v", "error", "-i", tmp_path / "in/GH010042.MP4", "-c", "copy", "-movflags", "use_metadata_tags"]
    if shutil.which("ffmpeg"):
        subprocess.run([*copy, *tags, tmp_path / "phone.mp4"], check=True)
        created = mot.track(tmp_path / "phone.mp4", detector=BlobDetector()).save()["created"]
        assert created == "2026-03-02T08:59:58.500000+00:00"


@given(st.sampled_from([60, 300, 431, 1800, 3600]), st.integers(0, 3599), st.randoms())
def test_n4_the_order_of_a_nights_files_settles_the_hour_that_comes_twice(length, phase, random):
    first = datetime(2026, 10, 24, 22, tzinfo=UTC).timestamp() + phase
    starts, files = [first + k * length for k in range(5 * 3600 // length)], []
    for instant in starts:
        local = datetime.fromtimestamp(instant, BERLIN)
        files.append(
            (instant, Dated(f"{local:%H%M%S}{' (2)' * local.fold}", local.replace(tzinfo=None), lambda: length))
        )
    random.shuffle(files)
    assert instants_of([dated for _, dated in files], BERLIN) == [instant for instant, _ in files]


def test_n4_a_file_that_nothing_settles_is_left_out_and_named(tmp_path, caplog):
    (tmp_path / "in").mkdir()
    for time in ("013000", "023000", "033000"):
        write_video(tmp_path / "in" / f"ch1_20261025{time}.mp4", WALK)
    batched(tmp_path / "in", tmp_path / "out", timezone="Europe/Berlin")
    assert site_rows(tmp_path / "out", timezone="Europe/Berlin")[0]["in"] == 2
    assert "ch1_20261025023000.mp4" in caplog.text


def cut_up(video, folder, camera, seconds, overlap=0):
    """Without loss, as a recorder cuts one stream: encoding the pieces again would itself change the counts."""
    folder.mkdir(exist_ok=True)
    for begins in range(0, seconds, 10):
        name = f"{camera}_{datetime(2026, 3, 2, 9) + timedelta(seconds=begins):%Y%m%d%H%M%S}.mp4"
        span = "-ss", str(begins), "-t", str(10 + overlap), "-preset", "ultrafast", "-qp", "0"
        subprocess.run(["ffmpeg", "-v", "error", "-i", video, *span, folder / name], check=True)


CAMERAS = {"ch1": (BUS, "null", 45), "ch2": (METRO, "split[a][b];[a][b]concat", 60)}


@pytest.mark.parametrize(("overlap", "cameras"), [(0, ["ch1", "ch2"]), (2, ["ch2"]), (5, ["ch1"])])
def test_n5_n6_cameras_in_ten_second_files_count_as_uncut(data, spoilt, cli, tmp_path, overlap, cameras):
    uncut, options = {}, []
    for camera in cameras:
        clip, graph, seconds = CAMERAS[camera]
        video, line = spoilt(graph, clip, name=f"{camera}.mp4"), line_of(data, clip)
        uncut[camera] = len(crossings(video, line))
        cut_up(video, tmp_path / "in", f"NVR_{camera}_main", seconds, overlap)
        (tmp_path / f"{camera}.yaml").write_text(json.dumps({"counting": {"lines": [line | {"name": camera}]}}))
        options += ["--camera", f"{camera}={tmp_path / camera}.yaml"]
    code, _, said = cli("batch", tmp_path / "in", "--output-dir", tmp_path / "out", "--config", "entrance", *options)
    rows = {row["name"][-3:]: row for row in mot.report(tmp_path / "out", by="day").to_arrow().to_pylist()}
    for camera in cameras:
        assert code == 0 and re.search(
            rf"NVR_{camera}_main: \d recordings from 2026-03-02 09:00:00 to .*own lines", said
        )
        assert rows[camera]["in"] + rows[camera]["out"] == pytest.approx(uncut[camera], abs=2)
        assert rows[camera]["coverage"] * 86400 == pytest.approx(CAMERAS[camera][2], abs=1)


def in_pieces(folder, *seconds):
    folder.mkdir(exist_ok=True)
    for second in seconds:
        write_video(folder / f"ch1_2026030209000{second}.mp4", WALK[10 * second : 10 * second + 10])


@pytest.mark.parametrize("options", [{"workers": 2}, {"engine": "ray", "workers": 2}])
def test_tracks_carry_on_and_a_rerun_does_only_what_is_new(tmp_path, options):
    in_pieces(tmp_path / "in", 0, 1)
    batched(tmp_path / "in", tmp_path / "out", **options)
    in_pieces(tmp_path / "in", 2)
    (tmp_path / "in" / "ch1_20260302090000.mp4").unlink()  # the recorder has needed the room
    assert [each.skipped for each in batched(tmp_path / "in", tmp_path / "out", **options).outcomes] == [True, False]
    table = mot.read(tmp_path / "out").to_pandas()
    assert set(table.id) == {1} and table.groupby("source").size().tolist()[1:] == [10, 10]
    assert (
        len((tmp_path / "out" / "_status.csv").read_text().splitlines()) == 4
        and site_rows(tmp_path / "out")[0]["in"] == 1
    )
    states = [json.loads(path.read_text()) for path in (tmp_path / "out" / ".cameras").glob("*/*")]
    assert [(state["motion"], state["tracker"]["camera_motion"]) for state in states] == [(None, None)] * 2


def test_a_camera_that_is_not_there_is_refused(tmp_path):
    in_pieces(tmp_path / "in", 0)
    with pytest.raises(MotError, match="'ch10' names no camera; the cameras are ch1"):
        batched(tmp_path / "in", tmp_path / "out", cameras={"ch10": CONFIG})


def test_s6_a_blurred_clip_is_marked_in_the_status_on_the_screen_and_in_each_report(data, spoilt, cli, tmp_path):
    video = spoilt("trim=0:12,gblur=sigma=5,eq=contrast=0.4", METRO, name="ch1_20260302090000.mp4")
    said = cli("batch", video, "--output-dir", tmp_path / "out", "--line", "0,0.5,1,0.5")[2]
    (status,) = csv.DictReader((tmp_path / "out" / "_status.csv").read_text().splitlines())
    assert (status["quality"], status["coverage"]) == ("unwatched", "0.0") and "blurred" in status["warnings"]
    files = tmp_path / "r.csv", tmp_path / "r.html"
    summed = cli("report", tmp_path / "out", "--output", files[0], "--output", files[1])[1]
    shown = said, cli("report", tmp_path / "out")[1], summed, *(file.read_text() for file in files)
    assert ["blurred" in text for text in shown] == [True] * 5


@pytest.mark.parametrize(
    ("names", "cameras"),
    [
        ([f"door-177244200{k}.12345{k}-abc12{k}" for k in (0, 4, 8)], {"door": 3}),
        ([f"10.0.0.9_01_2026030209000{4 * k}_2026030209001{k}_{k}" for k in range(3)], {"10.0.0.9_01": 3}),
        (["cam_2026-03-02_09.00-09.30", "cam_2026-03-02_09.30-10.00"], {"cam": 2}),
        ([f"cam_2026030209000{k}_{n}01" for k in (0, 5) for n in (1, 2)], {"cam_101": 2, "cam_201": 2}),
        (["20260302_090000_ch1", "20260302_090700_ch2"], {"ch1": 1, "ch2": 1}),
        (["Door (1)/20260302_090000", "Door (2)/20260302_090002"], {"Door (1)": 1, "Door (2)": 1}),
        (["shop201234/20260302_090000", "shop201235/20260302_090000"], {"shop201234": 1, "shop201235": 1}),
        ([f"Rec{stream}02_20260302_090000_090005_6d28808_1a468f9" for stream in "MS"], {"RecM02": 1}),
        (["ch1_20260302090000", "ch1_20260302090000 (1)"], {"ch1": 1}),
    ],
)
def test_n1_the_files_tell_channels_from_serial_numbers_and_copies(tmp_path, door_clip, names, cameras):
    files = {f"{name}.mp4": tmp_path / f"{name}.mp4" for name in names}
    for path in files.values():
        path.parent.mkdir(exist_ok=True)
        shutil.copy(door_clip, path)
    assert {each.name: len(each.recordings) for each in find_cameras(files, None, UTC).cameras} == cameras


def test_a_fault_that_is_found_after_a_cut_is_marked_back_into_the_file_before(spoilt, tmp_path):
    video = spoilt("trim=0:20,drawbox=c=blue:t=fill:enable='gte(t,7)'", METRO, name="whole.mp4")
    cut_up(video, tmp_path / "in", "ch1", 20)
    batched(tmp_path / "in", tmp_path / "out")
    assert site_rows(tmp_path / "out")[0]["coverage"] * 86400 == pytest.approx(7, abs=1.5)
