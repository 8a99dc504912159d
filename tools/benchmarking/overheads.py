"""What mot itself costs: memory, starting, a still scene, and crowds."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

import av
import cv2
import numpy as np

import mot
from benchmarking.running import OURS, PEER, print_markdown, run_once
from mot.demo.cutouts import cut_out_people
from mot.demo.scene import backdrop
from mot.video.encoding import VideoEncoder

_FPS, _FULL_HD = 30, (1920, 1080)


def print_overheads(video: Path, weights: Path, scratch: Path) -> None:
    tracks = scratch / "overheads.txt"
    _repeat_video(video, 10, scratch / "long.mp4")
    short, long = (run_once(OURS, weights, clip, tracks).megabytes for clip in (video, scratch / "long.mp4"))
    _write_empty_scene(scratch / "empty.mp4")
    laps = [
        [run_once(c, weights, scratch / "empty.mp4", tracks).seconds for c in (OURS, (*PEER, "decoding"))]
        for _ in range(3)
    ]
    few, many = _milliseconds_per_frame(50), _milliseconds_per_frame(500)
    first_result = f"import mot; next(mot.track({str(video)!r}, {{'detector': {str(weights)!r}}}))"
    plain, drawn = (
        run_once((*OURS, *more), weights, video, tracks).seconds for more in ((), ("--output", scratch / "a.mp4"))
    )
    rows = [
        ["Writing an `.mp4` as well, over the run without", f"{drawn / plain:.2f}x"],
        ["Peak memory on one video, and on it ten times over", f"{short:.0f} MB, {long:.0f} MB"],
        ["A still, empty scene, over its decoding alone", f"{statistics.median(a / b for a, b in laps):.2f}x"],
        ["All but decoding and the detector, 50 people", f"{few:.1f} ms a frame"],
        ["The same with 500 people", f"{many / few:.1f} times that"],
        ["A new process, to its first result and exit", f"{_seconds_to_run(first_result):.2f} s"],
        ["A new process, to `import mot` and exit", f"{_seconds_to_run('import mot'):.2f} s"],
    ]
    print_markdown(["Cost", "Measured"], rows)


def _seconds_to_run(code: str) -> float:
    times = []
    for _ in range(5):
        started = time.perf_counter()
        subprocess.run([sys.executable, "-c", code], check=True)
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def _repeat_video(video: Path, times: int, output: Path) -> None:
    with av.open(output, "w") as target:
        with av.open(video) as source:
            stream = target.add_stream_from_template(source.streams.video[0])
            duration = source.streams.video[0].duration or 0
        for lap in range(times):
            with av.open(video) as source:
                for packet in source.demux(video=0):
                    if packet.pts is not None and packet.dts is not None:
                        packet.pts, packet.dts = packet.pts + lap * duration, packet.dts + lap * duration
                        packet.stream = stream
                        target.mux(packet)


def _write_empty_scene(path: Path) -> None:
    """A minute of the demo's shop front, with a sensor's noise."""
    random, scene, encoder = np.random.default_rng(0), cv2.resize(backdrop(), _FULL_HD), VideoEncoder(path)
    noisy = [(scene + random.normal(0, 2, (*scene.shape[:2], 1))).clip(0, 255).astype(np.uint8) for _ in range(7)]
    for index in range(60 * _FPS):
        encoder.write(noisy[index % len(noisy)], index / _FPS)
    encoder.close()


def _milliseconds_per_frame(people: int) -> float:
    """Tracking and counting figures that walk in rows across a full-HD frame, detected on every fifth."""
    figures = [cv2.resize(person, (28, 70), interpolation=cv2.INTER_AREA) for person in cut_out_people()]
    config = {"counting": {"lines": [{"name": "a", "start": (0.5, 0), "end": (0.5, 1), "inside": (1, 0.5)}]}}
    tracker, counter, times = mot.Tracker(config), mot.Counter(config), []
    places = np.random.default_rng(0).permutation(40 * 13)[:people]
    for index in range(150):
        corners = np.column_stack([places % 40 * 42 + index, places // 40 * 80 + 10])
        image = np.full((*_FULL_HD[::-1], 3), 150, np.uint8)
        for number, (x, y) in enumerate(corners):
            figure = figures[number % len(figures)]
            np.copyto(image[y : y + 70, x : x + 28], figure[..., :3], where=figure[..., 3:] > 127)
        found = None if index % 5 else mot.Detections(np.hstack([corners, corners + np.array([28, 70])]), 0.9)
        started = time.perf_counter()
        tracks = tracker.update(image, found, index / _FPS)
        counter.update(tracks, index / _FPS, _FULL_HD)
        times.append(time.perf_counter() - started)
    assert len(tracks) == people
    return 1000 * statistics.mean(times[10:])
