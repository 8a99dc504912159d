#!/usr/bin/env python3
"""Run `mot serve` on 720p RTSP cameras, then kill it and their server over and over.

Needs Linux, ffmpeg, mediamtx and mosquitto, and an otherwise idle machine.
"""

import argparse
import itertools
import random
import re
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

import mot
from benchmarking.running import print_markdown
from benchmarking.servers import Broker, CameraServer, RunningSite, wait_for
from mot.service import store

_FPS, _FILE_LAPS = 15, 2
Rows = list[list[str]]


def make_clip(video: Path, clip: Path) -> float:
    """Encodes it as an IP camera would, and returns its seconds."""
    encoding = f"-vf scale=1280:720,setsar=1,fps={_FPS} -c:v libx264 -preset veryfast -b:v 2M -g 30 -bf 0 -an"
    subprocess.run(["ffmpeg", "-v", "error", "-i", video, *encoding.split(), clip], check=True)
    with mot.track(clip) as run:
        return (run.length or 0) / _FPS


def crossings_per_lap(clip: Path, lap: float, lines: Path) -> float:
    """Read as a file that repeats as the stream does. The first lap has no lap before it, and is left out."""
    repeated = clip.with_name("repeated.mp4")
    command: list[Any] = ["ffmpeg", "-v", "error", "-stream_loop", str(_FILE_LAPS + 1), "-i", clip, "-c", "copy"]
    subprocess.run([*command, repeated], check=True)
    times = [
        crossing.time
        for step in mot.track(repeated, ["entrance", lines, {"counts_only": True}])
        for crossing in step.crossings
    ]
    return sum(lap <= moment < (_FILE_LAPS + 1) * lap for moment in times) / _FILE_LAPS


def stored_events(site: RunningSite) -> list[dict[str, Any]]:
    with store.reading(site.store) as connection:
        return store.events_after(connection, 0, 10**9)


def soak(site: RunningSite, seconds: float, lap: float, expected: float) -> Rows:
    began, samples, megabytes = time.time(), [site.get("/health")["cameras"]], []
    while time.time() < began + seconds + 3:
        for _ in range(5):  # as an open page does
            time.sleep(1)
            for camera in samples[0]:
                site.read(f"/api/cameras/{camera['name']}/picture.jpg")
        samples.append(site.get("/health")["cameras"])
        status = Path(f"/proc/{site.processes[0].pid}/status").read_text()
        megabytes.append(int(re.findall(r"VmRSS:\s+(\d+)", status)[0]) / 1024)
    laps, quarter = int(seconds // lap), max(len(megabytes) // 4, 1)
    counts = Counter(e["camera"] for e in stored_events(site) if began <= e["time"] < began + laps * lap)
    frames, dropped, detections, postponed = (
        sum(last[key] - first[key] for first, last in zip(samples[0], samples[-1], strict=True))
        for key in ("frames", "dropped_frames", "detections", "postponed_detections")
    )
    lags = [camera["lag"] for sample in samples for camera in sample]
    memory = (
        f"{statistics.mean(megabytes[k * quarter : (k + 1) * quarter]):.0f}" for k in range(min(len(megabytes), 4))
    )
    return [
        ["Lag: the worst, and the median of each 10 s's worst", f"{max(lags):.2f} s, {statistics.median(lags):.2f} s"],
        ["Frames dropped", f"{dropped} of {frames + dropped} ({dropped / (frames + dropped):.2%})"],
        [
            "Detections a second for each camera",
            f"{detections / frames * _FPS:.1f}; {postponed / detections:.0%} put off",
        ],
        ["Memory in each quarter of the run, and its peak", f"{', '.join(memory)} MB; {max(megabytes):.0f} MB"],
        [f"Crossings in {laps} laps at the file's rate", f"{expected * laps:.0f}"],
        [
            "Live, for each camera",
            ", ".join(f"{counts[c]} ({counts[c] / expected / laps - 1:+.1%})" for c in sorted(counts)),
        ],
    ]


def kill_repeatedly(site: RunningSite, cameras: CameraServer, kills: int) -> Rows:
    chance, returns, lost, began = random.Random(0), [], 0, len(stored_events(site))
    for victim in [site, cameras] * kills:
        time.sleep(chance.uniform(2, 5))
        committed = stored_events(site)
        victim.kill()
        if victim is cameras:
            wait_for(lambda: site.all_cameras("offline"))
            time.sleep(chance.uniform(0, 5))
        restarted = time.monotonic()
        victim.start()
        wait_for(lambda: site.all_cameras("online"))
        if victim is cameras:
            returns.append(time.monotonic() - restarted)
        after = {event["id"]: event for event in stored_events(site)}
        lost += sum(after.get(event["id"]) != event for event in committed)
    events = sorted((e["camera"], e["place"], e["direction"], e["track"], e["time"]) for e in stored_events(site))
    doubled = sum(a[:4] == b[:4] and b[4] - a[4] < 0.05 for a, b in itertools.pairwise(events))
    return [
        [f"Crossings during {kills} kills each of the service and the camera server", f"{len(events) - began}"],
        ["Committed crossings lost, and doubled", f"{lost}, {doubled}"],
        ["The slowest return of all cameras after their server's start", f"{max(returns):.1f} s"],
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sequence", type=Path, help="a folder with video.mp4 and lines.yaml")
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--kills", type=int, default=10)
    parser.add_argument("--cameras", type=int, default=8)
    options = parser.parse_args()
    names = [f"camera{number}" for number in range(options.cameras)]
    with tempfile.TemporaryDirectory() as name:
        folder, lines = Path(name), (options.sequence / "lines.yaml").resolve()
        lap = make_clip(options.sequence / "video.mp4", folder / "clip.mp4")
        expected = crossings_per_lap(folder / "clip.mp4", lap, lines)
        with CameraServer(folder, dict.fromkeys(names, folder / "clip.mp4")) as cameras, Broker(folder) as broker:
            entries = [{"name": camera, "source": cameras.url(camera)} for camera in names]
            with RunningSite(
                folder, {"config": str(lines), "cameras": entries, "mqtt": {"host": "127.0.0.1", "port": broker.port}}
            ) as site:
                wait_for(lambda: site.all_cameras("online"))
                time.sleep(lap)
                print_markdown(["Steady", "Measured"], soak(site, 60 * options.minutes, lap, expected))
                if options.kills:
                    print_markdown(["Kills", "Measured"], kill_repeatedly(site, cameras, options.kills))


if __name__ == "__main__":
    main()
