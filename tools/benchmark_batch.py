#!/usr/bin/env python3
"""Cut a video into 200 clips, and compare the ways of tracking them. Needs ffmpeg and an otherwise idle machine."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

import mot
from benchmarking.running import print_markdown
from benchmarking.servers import RAY_ENVIRONMENT, RayCluster, wait_for

_CLIPS = 200


def start(*arguments: object) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-m", "mot", *map(str, arguments)]
    return subprocess.Popen(command, env=os.environ | RAY_ENVIRONMENT, stderr=subprocess.DEVNULL)


def measure(*arguments: object) -> tuple[float, float]:
    """The command's seconds from start to exit, and the peak megabytes of all its processes."""
    started, process, peak = time.perf_counter(), start(*arguments), 0
    while process.poll() is None:
        try:
            parent = psutil.Process(process.pid)
            peak = max(peak, sum(each.memory_info().rss for each in (parent, *parent.children())))
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.2)
    if process.returncode:
        sys.exit(f"mot {arguments[0]} failed")
    return time.perf_counter() - started, peak / 2**20


def cut(video: Path, folder: Path, frames: int) -> Path:
    """Writes the clips, and returns the same frames as one file."""
    long = folder.with_suffix(".mp4")
    encoding = f"-frames:v {_CLIPS * frames} -c:v libx264 -preset ultrafast -g {frames} -sc_threshold 0 -an"
    subprocess.run(["ffmpeg", "-v", "error", "-stream_loop", "-1", "-i", video, *encoding.split(), long], check=True)
    folder.mkdir()
    cutting = ["-c", "copy", "-f", "segment", "-segment_time", "0.01", "-reset_timestamps", "1"]
    subprocess.run(["ffmpeg", "-v", "error", "-i", str(long), *cutting, folder / "%03d.mp4"], check=True)
    return long


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("video", type=Path)
    parser.add_argument("--frames", type=int, default=20, help="in each clip")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch, clips = Path(name), Path(name, "clips")
        long = cut(options.video, clips, options.frames)
        measure("batch", clips / "00*", "--output-dir", scratch / "warm-up")
        results = {
            "A tenth of the clips": measure("batch", clips / "0[01]*", "--output-dir", scratch / "tenth"),
            "`mot track` on one long video": measure("track", "--source", long, "--output", scratch / "long.parquet"),
        }
        ways = {"Two workers": ("--workers", 2), "One at a time": ("--workers", 1)}
        results |= {way: measure("batch", clips, "--output-dir", scratch / way, *ways[way]) for way in ways}
        with RayCluster(scratch) as cluster:
            on_ray = "--output-dir", scratch / "Ray, two nodes", "--engine", "ray", "--address", cluster.address
            results["Ray, two nodes"] = measure("batch", clips, *on_ray)
        resumed = scratch / "Killed halfway: the rest"
        doomed = start("batch", clips, "--output-dir", resumed)
        wait_for(lambda: len(list(resumed.glob("*.parquet"))) >= _CLIPS / 2, 3600)
        doomed.kill()
        results[resumed.name] = measure("batch", clips, "--output-dir", resumed)
        reference, unit = mot.read(scratch / "One at a time").to_arrow(), results["`mot track` on one long video"][0]
        rows = []
        for way, (seconds, megabytes) in results.items():
            same = (scratch / way).is_dir() and ("yes" if mot.read(scratch / way).to_arrow() == reference else "NO")
            speed = "" if way in ("A tenth of the clips", resumed.name) else f"{unit / seconds:.0%}"
            rows.append([way, f"{seconds:.0f}", speed, "" if "Ray" in way else f"{megabytes:.0f}", same or ""])
        print_markdown(["Run", "Seconds", "Throughput", "Peak MB", f"Same {reference.num_rows:,} rows"], rows)


if __name__ == "__main__":
    main()
