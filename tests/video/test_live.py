import http.server
import socket
import threading
import time
import traceback
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mot
from benchmarking.servers import PASSWORD, wait_for
from mot.errors import RefusedError, SourceError
from mot.video.clock import LiveClock
from mot.video.live import FreezeWatchdog, LiveSource
from mot.video.reader import FrameReader
from mot.video.sources import open_source, with_encoded_password
from tests.scenes import BlobDetector, walk

QUICK = {"source": {"timeout": 0.5}}


@contextmanager
def mjpeg_camera(*connections, fps=25):
    """Each connection is a number of frames and then 'close' or 'stall'. The last one repeats."""
    scripts, over = list(connections), threading.Event()
    jpegs = [cv2.imencode(".jpg", image)[1].tobytes() for image in walk(50)]

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            count, ending = scripts.pop(0) if len(scripts) > 1 else scripts[0]
            self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=cut\r\n\r\n")
            try:
                for index in range(count):
                    jpeg = jpegs[0 if ending == "freeze" else index % len(jpegs)]
                    head = f"--cut\r\nContent-Type: image/jpeg\r\nContent-Length: {len(jpeg)}\r\n\r\n"
                    self.wfile.write(head.encode() + jpeg + b"\r\n")
                    if over.wait(1 / fps):
                        return
                if ending == "stall":
                    self.rfile.read()
            except OSError:
                pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/video?password=hunter2"
        over.set()
        server.shutdown()


@contextmanager
def reading(url, frozen_seconds=120):
    source = LiveSource("camera", lambda: open_source(url, timeout=0.5), frozen_seconds)
    with closing(FrameReader(source)) as reader:
        reader.has_next(0)
        yield source, reader


def test_a_slow_consumer_gets_recent_frames_and_the_rest_are_counted():
    with mjpeg_camera((9999, "close")) as url, mot.track(url, detector=BlobDetector()) as run:
        for _ in range(15):
            time.sleep(0.2)
            step = next(run)
        summary = run.summary()
    assert summary["dropped_frames"] == step.frame.index + 1 - 15 > 15
    assert summary["postponed_detections"] > 0 and "hunter2" not in str(summary)


def test_a_stream_without_timestamps_keeps_its_real_pace():
    with mjpeg_camera((9999, "close"), fps=5) as url, reading(url) as (_, reader):
        frames = [next(reader) for _ in range(12)]
    assert frames[-1].time - frames[-6].time > 0.6  # at FFmpeg's made-up 25 a second it would be 0.2


@pytest.mark.parametrize("ending", ["close", "stall"])
def test_a_lost_stream_is_found_again(ending, caplog):
    with mjpeg_camera((30, ending)) as url, mot.track(url, QUICK, detector=BlobDetector()) as run:
        frames = []
        while not (frames and frames[-1].spliced):
            frames.append(next(run).frame)
        assert run.summary()["reconnects"] >= 1
    assert (np.diff([frame.time for frame in frames]) > 0).all()
    assert "offline" in caplog.text and "hunter2" not in caplog.text


def test_a_server_that_sends_nothing_is_never_online():
    with mjpeg_camera((0, "stall")) as url, reading(url) as (source, reader):
        wait_for(lambda: source.state == "offline")
        assert not reader.has_next(1) and source.state == "offline" and "hunter2" not in source.problem


@pytest.mark.skipif(not Path("/proc/self/fd").is_dir(), reason="needs /proc")
def test_fifty_starts_and_stops_on_a_stalled_server_leave_nothing_behind():
    def held():
        return threading.active_count(), len(list(Path("/proc/self/fd").iterdir()))

    with socket.create_server(("127.0.0.1", 0), backlog=200) as silent:
        before, url = held(), f"rtsp://127.0.0.1:{silent.getsockname()[1]}/a"
        for _ in range(50):
            reader = FrameReader(LiveSource("camera", lambda: open_source(url, timeout=0.3), 120))
            reader.has_next(0.01)
            reader.stop()
        wait_for(lambda: all(now <= then for now, then in zip(held(), before, strict=True)), 30)
        assert reader.ended


def test_identical_pictures_are_frozen_and_a_sensors_noise_is_not():
    random, still = np.random.default_rng(0), np.full((48, 64, 3), 100, np.uint8)
    quiet, stuck = FreezeWatchdog(120), FreezeWatchdog(120)
    for second in range(300):
        noisy = still + (random.random((48, 64, 1)) < 0.1).astype(np.uint8)
        assert not quiet.frozen(mot.Frame(noisy, second), second)
        assert stuck.frozen(mot.Frame(still, second), second) == (second >= 120)


def test_a_frozen_camera_is_reported_and_reconnected(caplog):
    with mjpeg_camera((9999, "freeze"), (9999, "close")) as url, reading(url, frozen_seconds=1) as (source, reader):
        while not next(reader).spliced:
            pass
        assert "camera is frozen" in caplog.text and source.state == "online"


@given(st.floats(0.999, 1.001), st.floats(0, 0.3), st.integers(0, 99))
def test_a_live_clock_rises_and_stays_with_real_time(drift, jitter, seed):
    clock, random, last = LiveClock(), np.random.default_rng(seed), -1
    for index, now in enumerate(np.maximum.accumulate(np.arange(2000) + random.uniform(0, jitter, 2000))):
        moment, _ = clock.tick(index * drift, now)
        assert moment > last and abs(moment - index) < 0.5
        last = moment


def test_frames_that_come_in_bursts_keep_their_spacing():
    clock = LiveClock()
    moments, waits = zip(*(clock.tick(index / 10, index // 40 * 4.0) for index in range(120)), strict=True)
    assert np.allclose(np.diff(moments), 0.1, atol=0.006) and max(waits) > 2


def test_rtsp_takes_any_password_and_never_shows_it(camera_server):
    with mot.track(camera_server.url("door", quote(PASSWORD, safe="")), detector=BlobDetector()) as run:
        assert next(run).frame.size == (640, 480) and "s3cr" not in f"{run.summary()} {run!r}"
    wrong = "hunter2%40"
    for url, kind in ((camera_server.url("door", wrong), RefusedError), (f"rtps://a:{wrong}@127.0.0.1/", SourceError)):
        with pytest.raises(kind) as raised:
            mot.track(url)
        assert "hunter2" not in "".join(traceback.format_exception(raised.value))


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("rtsp://me:p@ss#5%@cam/a@b", "rtsp://me:p%40ss%235%25@cam/a@b"),
        ("rtsp://me:p%40ss@cam:554/1", None),
        ("http://cam:80/v?password=a@b", None),
    ],
)
def test_a_password_may_be_typed_as_it_is(typed, sent):
    assert with_encoded_password(typed) == (sent or typed)
