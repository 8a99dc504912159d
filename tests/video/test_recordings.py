"""Recordings as recorders really write them."""

import functools
import http.server
import itertools
import subprocess
import threading

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mot
from benchmarking.servers import wait_for
from mot.demo import scene
from mot.video.clock import with_sorted_stamps
from mot.video.sources import holds_video, open_source
from tests.conftest import need_programs
from tests.scenes import DOOR, BlobDetector, picture, walk, write_video

SHOP = ["entrance", {"counting": {"lines": [scene.DOOR]}}]


def ffmpeg(source, options, output):
    need_programs("ffmpeg")
    subprocess.run(["ffmpeg", "-v", "error", "-i", source, *options.split(), output], check=True)
    return output


def frames_of(path):
    return list(open_source(path).frames())


@given(st.lists(st.permutations(range(4)), min_size=1, max_size=6))
def test_reordered_stamps_are_sorted_and_a_restart_is_not(groups):
    stamps = [4 * number + offset for number, group in enumerate(groups * 3) for offset in group]
    items, given_stamps = zip(*with_sorted_stamps(enumerate(stamps + stamps), 8), strict=True)
    assert list(items) == list(range(2 * len(stamps)))
    assert len(groups) == 1 or list(given_stamps) == sorted(stamps) * 2


def test_b_frames_in_an_avi_keep_their_times(door_clip, tmp_path):
    frames = frames_of(ffmpeg(door_clip, "-vf fps=5 -c:v libx264 -bf 3 -b_strategy 0", tmp_path / "a.avi"))
    assert [frame.time for frame in frames] == pytest.approx(np.arange(10) / 5) and not any(f.spliced for f in frames)


@pytest.mark.parametrize(("name", "marked"), [("a.mp4", "-disposition:v:0 attached_pic"), ("a.mkv", ""), ("a.mov", "")])
def test_a_cover_picture_is_not_the_video(door_clip, tmp_path, name, marked):
    cv2.imwrite(cover := tmp_path / "cover.jpg", np.zeros((900, 900, 3), np.uint8))
    frames = frames_of(ffmpeg(cover, f"-i {door_clip} -map 0 -map 1 -c copy {marked}", tmp_path / name))
    assert [frame.size for frame in frames] == [(640, 480)] * 20


@pytest.mark.parametrize("filters", ["scale=480:540,setsar=2", "scale=480:540,setsar=1", "scale=704:240,setsar=1"])
def test_squeezed_pixels_count_in_their_own_picture_and_are_shown_in_true_shape(
    yolo, shop_clip, tmp_path, cli, filters
):
    clip = ffmpeg(shop_clip, f"-vf fps=8,{filters} -preset ultrafast", tmp_path / "a.mp4")
    run = mot.track(clip, SHOP)
    steps = list(run)
    assert (run.counter.site.entered, run.counter.site.left) == scene.true_counts()
    assert run.summary()["view"]["pixel_aspect"] == (0.5 if "704" in filters else 2)
    assert max(step.tracks.boxes[:, 0].max(initial=0) for step in steps) < steps[0].frame.size[0]
    if "setsar=2" in filters:
        cli("track", "--source", clip, "--detect-every", 50, "--output", tmp_path / "out.mp4")
        assert frames_of(tmp_path / "out.mp4")[0].size == (960, 540)


def test_a_stated_pixel_aspect_reaches_your_own_detector():
    squeezed = [cv2.resize(image, (320, 480)) for image in walk()]
    step = list(mot.track(squeezed, {"source": {"fps": 10, "pixel_aspect": "2:1"}}, detector=BlobDetector()))[-1]
    assert step.tracks.boxes[0, ::2].mean() == pytest.approx(126, abs=4) and step.frame.size == (320, 480)


@pytest.mark.parametrize(
    "options", ["-flags +ilme+ildct -vf interlace=lowpass=0", "-vf interlace=lowpass=0,setfield=prog", ""]
)
def test_interlacing_is_removed_whether_it_is_flagged_or_not(shop_clip, tmp_path, options):
    frame = frames_of(ffmpeg(shop_clip, f"-t 3 {options} -preset ultrafast", tmp_path / "a.mp4"))[-1]
    grey = frame.image[..., 1].astype(int)
    steps = np.diff(grey, axis=0)
    assert ((steps[:-2] > 20) & (steps[1:-1] < -20) & (steps[2:] > 20)).sum() < 200
    assert frame.picture._interlaced == bool(options)


def test_a_guessed_frame_rate_is_called_a_guess_and_stays_off_the_clock(door_clip, tmp_path, cli):
    raw = ffmpeg(door_clip, "-c:v libx265 -x265-params log-level=0:no-vui-timing-info=1", tmp_path / "a.h265")
    (tmp_path / "det.txt").write_text("1,-1,10,10,40,100,0.9")
    command = (
        "track",
        "--source",
        raw,
        "--detections",
        tmp_path / "det.txt",
        "--line",
        "0,0.5,1,0.5",
        "--start",
        "2026-03-02T09:00",
    )
    assert "is a guess; give the true rate as --fps" in cli(*command, "--output", tmp_path / "t.parquet")[2]
    assert "with --fps" in cli("report", tmp_path / "t.parquet")[2]
    assert "is a guess" not in cli(*command, "--fps", 10, "--output", tmp_path / "t.parquet")[2]
    assert cli("report", tmp_path / "t.parquet")[0] == 0
    assert not open_source(write_video(tmp_path / "stated.h264", walk(3))).rate_guessed


def test_ycgco_video_has_its_colours(tmp_path):
    need_programs("ffmpeg")
    green = bytes([128] * 64 * 64 + [188] * 64 * 64 + [128] * 64 * 64)  # R = Y - Cg, G = Y + Cg, B = Y - Cg
    options = "-f rawvideo -pix_fmt yuv444p -s 64x64 -i - -colorspace ycgco -color_range pc -qp 0"
    subprocess.run(["ffmpeg", "-v", "error", *options.split(), tmp_path / "a.mp4"], input=green, check=True)
    assert frames_of(tmp_path / "a.mp4")[0].image[9, 9].tolist() == pytest.approx([68, 188, 68], abs=3)


def test_a_video_is_known_by_its_content_where_its_ending_is_strange(door_clip, tmp_path):
    (tmp_path / "a.xyz").write_bytes(door_clip.read_bytes())
    (tmp_path / "b.xyz").write_text("some words " * 999)
    assert [holds_video(tmp_path / name) for name in ("a.xyz", "b.xyz", "c.DAV", "d.MTS")] == [True, False, True, True]


def test_a_live_playlist_runs_on_through_an_outage_and_repeats_nothing(tmp_path):
    """One person goes in, in the fourth of ten one-second segments."""
    clip = write_video(tmp_path / "a.mp4", [picture({1: (320, min(max(160, 12 * i - 180), 330))}) for i in range(100)])
    ffmpeg(clip, "-c copy -f segment -segment_time 1", tmp_path / "%d.ts")

    def publish(count):
        entries = "".join(f"#EXTINF:1,\n{number}.ts\n" for number in range(count))
        (tmp_path / "next").write_text(f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXT-X-MEDIA-SEQUENCE:0\n{entries}")
        (tmp_path / "next").replace(tmp_path / "live.m3u8")

    publish(3)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url, config = f"http://127.0.0.1:{server.server_port}/live.m3u8", {"counting": {"lines": [DOOR]}}
        try:
            with mot.track(url, config, detector=BlobDetector()) as run:
                publish(5)

                def outage():
                    wait_for(lambda: run.summary()["frames"] >= 30)
                    (tmp_path / "live.m3u8").unlink()
                    wait_for(lambda: run._source.state == "offline")
                    publish(6)
                    wait_for(lambda: run._source.state == "online")
                    publish(10)

                threading.Thread(target=outage, daemon=True).start()
                steps = list(itertools.takewhile(lambda step: step.frame.index < 75, run))
        finally:
            server.shutdown()
    heights = [step.tracks.boxes[0, 3] for step in steps if len(step.tracks)]
    assert np.diff(heights).min() > -15 and run.summary()["reconnects"] == 1
    assert [crossing.direction for step in steps for crossing in step.crossings] == ["in"]
