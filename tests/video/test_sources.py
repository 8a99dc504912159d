import functools
import http.server
import itertools
import threading
import time

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mot
from mot.errors import SourceError, TruncatedSourceError
from mot.video.clock import RisingClock
from mot.video.reader import FrameReader
from mot.video.sources import display_name, open_source
from tests.scenes import BlobDetector, walk, write_video


def frames_of(source, **options):
    return list(open_source(source, **options).frames())


def looks_like(frames, images):
    return len(frames) == len(images) and all(
        frame.image.shape == image.shape and cv2.absdiff(frame.image, image).max(axis=2).mean() < 5
        for frame, image in zip(frames, images, strict=True)
    )


@given(st.lists(st.none() | st.floats(-1e5, 1e5), min_size=1))
def test_the_clock_starts_at_zero_and_always_rises(stamps):
    clock = RisingClock(0.04)
    times = [clock.tick(stamp) for stamp in stamps]
    assert times[0] == 0 and (np.diff(times) > 0).all()


def test_a_repeated_stamp_leaves_no_drift():
    clock = RisingClock(0.1)
    assert [clock.tick(stamp) for stamp in (7.0, 7.1, 7.1, 7.3)][-1] == pytest.approx(0.3)


def test_raw_h264_and_joined_recordings_get_a_steady_clock(tmp_path):
    piece = write_video(tmp_path / "a.ts", walk()).read_bytes()
    (tmp_path / "joined.ts").write_bytes(piece * 2)
    for path, count in ((write_video(tmp_path / "raw.h264", walk()), 20), (tmp_path / "joined.ts", 40)):
        assert [frame.time for frame in frames_of(path)] == pytest.approx(np.arange(count) / 10)


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_phone_video_is_turned_upright(tmp_path, degrees):
    sideways = [np.rot90(image, -degrees // 90) for image in walk(3)]
    path = write_video(tmp_path / "phone.mp4", sideways, rotation=degrees)
    assert looks_like(frames_of(path), walk(3))
    assert looks_like(frames_of(path)[:1], [cv2.VideoCapture(str(path)).read()[1]])


def test_ten_bit_video(tmp_path):
    assert looks_like(frames_of(write_video(tmp_path / "deep.mkv", walk(3), pixel_format="yuv420p10le")), walk(3))


def test_a_folder_of_mixed_images_is_read_in_numeric_order(tmp_path):
    folder, images = (
        tmp_path / "入口 é",
        [cv2.cvtColor(i[..., 1], cv2.COLOR_GRAY2BGR) + 5 * n for n, i in enumerate(walk(12))],
    )
    folder.mkdir()
    (folder / "notes.txt").write_text("twelve frames")
    (folder / "._1.png").write_bytes(b"left by macOS")
    forms = itertools.cycle(
        [lambda i: i[..., 0], lambda i: cv2.cvtColor(i, cv2.COLOR_BGR2BGRA), lambda i: i * np.uint16(257)]
    )
    for number, image in enumerate(images, start=1):
        cv2.imencode(".png", next(forms)(image))[1].tofile(folder / f"{number}.{'PNG' if number == 12 else 'png'}")
    assert looks_like(frames_of(folder), images)
    assert frames_of(folder, fps=2)[-1].time == 5.5


def test_a_motchallenge_folder_gives_its_frame_rate(tmp_path):
    (tmp_path / "img1").mkdir()
    (tmp_path / "seqinfo.ini").write_text("[Sequence]\nimDir=img1\nframeRate=14\n")
    for number, image in enumerate(walk(2), start=1):
        cv2.imwrite(str(tmp_path / "img1" / f"{number:06}.jpg"), image)
    assert frames_of(tmp_path)[1].time == frames_of(tmp_path / "img1")[1].time == 1 / 14


def test_a_name_with_colons_and_a_title_that_is_not_utf8(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = write_video(tmp_path / "2026-01-01T10:00:00.mp4", walk(3), title="cafXX")
    path.write_bytes(path.read_bytes().replace(b"cafXX", b"caf\xe9\xff"))
    assert looks_like(frames_of(path.name), walk(3))


@pytest.mark.parametrize(("name", "options"), [("a.mp4", {"movflags": "faststart"}), ("a.mkv", {}), ("a.avi", {})])
def test_a_cut_file_yields_what_it_has_then_says_so(tmp_path, name, options):
    path = write_video(tmp_path / name, walk(60), **options)
    assert len(frames_of(path)) == 60
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    frames = []
    with pytest.raises(TruncatedSourceError, match=name):
        frames.extend(open_source(path).frames())
    assert 10 < len(frames) < 55


def test_a_recording_behind_a_url_loses_no_frame_and_ends(tmp_path):
    write_video(tmp_path / "a.mp4", walk(40), movflags="faststart")
    write_video(tmp_path / "a.h264", walk(40))  # it states no length
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        base = f"http://admin:hunter2@127.0.0.1:{server.server_port}"
        try:
            assert len(list(mot.track(f"{base}/a.mp4", detector=BlobDetector()))) == 40
            run = mot.track("stream", {"source": {"stream": f"{base}/a.h264"}}, detector=BlobDetector())
            assert len(list(run)) == 40
            assert "hunter2" not in f"{run.summary()} {run.settings!r}"
            with pytest.raises(SourceError, match="404") as raised:
                open_source(f"{base}/missing.mp4")
            assert "hunter2" not in str(raised.value) and raised.value.__suppress_context__
        finally:
            server.shutdown()


@given(st.text("@#%/:?=&x", max_size=6), st.text("@#%/:?=&x", max_size=6))
def test_no_password_survives_in_a_name(before, after):
    password = f"{before}SECRET{after}"
    for url in (f"rtsp://me:{password}@cam/1", f"http://cam/v?password={password}", f"rtsp://cam/pass={password}"):
        assert "SECRET" not in display_name(url)


@pytest.mark.parametrize("live", [True, False])
def test_only_a_live_source_drops_frames_for_a_slow_reader(tmp_path, live):
    source = open_source(write_video(tmp_path / "a.mp4", walk(60)))
    source.live = live
    reader, indices = FrameReader(source), []
    for frame in reader:
        time.sleep(0 if indices else 1)
        indices.append(frame.index)
    assert indices[-1] == 59 and len(indices) + reader.dropped == 60 and bool(reader.dropped) == live


def test_a_missing_camera_is_named():
    with pytest.raises(SourceError, match="cannot open camera 97"):
        mot.track("stream", {"source": {"stream": 97}})
