#!/usr/bin/env python3
"""Time every command and public function on a small and a large input, each in a new process. Needs ffmpeg."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from benchmarking.job_inputs import FPS, SCALES, make_inputs
from benchmarking.running import print_markdown
from benchmarking.servers import free_port, wait_for

_TABLE = "mot.read('tracks.parquet')"
_BOXES = "[step.tracks for step in mot.read('results/a.txt').steps()]"
_KEPT = "mot.track('video.mp4', {'embedder': {'keep': True}}).table()"
_TEXT = f"--fps {FPS} --frame-size 1920x1080"
# Each group's first job is the least that any program must do with that input, and the others are ratios to it.
JOBS = {
    "video": [
        "import av; [None for _ in av.open('video.mp4').decode(video=0)]",
        "mot track --source video.mp4 --output out/a.txt",
        "mot track --source video.mp4 --config entrance --config shapes.yaml --events out/a.csv",
        "mot track --source video.mp4 --output out/a.mp4",
        "mot track --source video.mp4 --refine --output out/a.parquet",
        "mot follow --source video.mp4 --box 600,300,80,200 --output out/a.txt",
        "mot batch clips --output-dir out",
        "mot probe video.mp4 --output out/a.png",
        "list(mot.track('video.mp4'))",
        "list(mot.follow('video.mp4', [[600, 300, 680, 500]]))",
        "mot.batch('clips', 'out')",
        f"table = {_KEPT}; mot.link(table, table)",
    ],
    "tracks": [
        "import pandas; pandas.read_csv('tracks.txt', header=None)",
        "mot count tracks.parquet --config shapes.yaml --events out/a.csv --visits out/b.csv",
        f"mot count tracks.txt {_TEXT} --config shapes.yaml --events out/a.csv",
        "mot refine tracks.parquet --output out/a.parquet",
        "mot report tracks.parquet --config shapes.yaml --start 2026-03-02T09:00 --output out/a.html",
        "mot evaluate counts crossings.csv tally.csv",
        f"mot.read('tracks.txt', fps={FPS}).to_pandas()",
        f"{_TABLE}.to_pandas()",
        *(f"{_TABLE}.{name}('shapes.yaml')" for name in ("trajectories", "crossings", "visits", "flows", "on_floor")),
        *(f"{_TABLE}.save('out/a.{ending}')" for ending in ("txt", "csv", "jsonl")),
        "mot.refine('tracks.parquet')",
    ],
    "labelled sequences": [
        "import pandas; [pandas.read_csv(f'dataset/{name}/gt/gt.txt', header=None) for name in 'ab']",
        "mot sequences dataset --own-detections --output-dir out",
        "mot evaluate tracks dataset results",
        "mot tune dataset --own-detections --trials 2 --output out/a.yaml",
        "mot.evaluate('dataset', 'results')",
        f"tracker = mot.Tracker(); [tracker.update(None, each.boxes) for each in {_BOXES}]",
        "counter = mot.Counter('shapes.yaml'); "
        f"[counter.update(each, n / {FPS}, (1920, 1080)) for n, each in enumerate({_BOXES})]",
    ],
    "store": [
        "import sqlite3; sqlite3.connect('site.db').execute('SELECT * FROM events').fetchall()",
        "mot backup site.yaml out/a.db",
        "mot report site.yaml --by day --output out/a.html",
        "mot.report('site.yaml', by='hour').to_pandas()",
        "mot serve site.yaml --port PORT",
    ],
    "nothing": [
        "import numpy, cv2",
        "mot --help",
        "mot demo --output-dir out",
        "mot render out --sequences 1",
        "mot train people --start shipped --steps 2 --output out/a.safetensors",
        "mot teach video.mp4 --output out --port PORT",
    ],
}


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(job: str, folder: Path) -> Cost:
    """A server is timed to its first page."""
    shutil.rmtree(folder / "out", ignore_errors=True)
    (folder / "out").mkdir()
    port, started = free_port(), time.perf_counter()
    if job.startswith("mot "):
        command = ["-m", *job.replace("PORT", str(port)).split()]
    else:
        command = ["-c", job if job.startswith("import ") else f"import mot; {job}"]
    with tempfile.TemporaryFile("w+") as log:
        process = subprocess.Popen([sys.executable, *command], cwd=folder, stdout=log, stderr=log)
        served = _wait_for_page(port) if "PORT" in job else None
        if served:
            process.terminate()
        _, process.returncode, usage = os.wait4(process.pid, 0)
        if process.returncode and not served:
            log.seek(0)
            raise RuntimeError(f"{job} failed:\n{log.read()[-2000:]}")
    return Cost((served or time.perf_counter()) - started, usage.ru_maxrss / 1024)


def _wait_for_page(port: int) -> float:
    def answers() -> bool:
        with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/"):
            return True
        return False

    wait_for(answers)
    return time.perf_counter()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("video", type=Path, help="any clip of people; it is looped, at 720p and 15 frames a second")
    parser.add_argument("--inputs", nargs="+", choices=JOBS, default=list(JOBS))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, name) for name in SCALES]
        with ProcessPoolExecutor(1) as pool:  # a child would be charged with this process's peak memory
            list(pool.map(make_inputs, folders, [options.video.resolve()] * len(folders), SCALES.values()))
        for kind in options.inputs:
            costs = {job: [cost_of(job, folder) for folder in folders] for job in JOBS[kind]}
            floor = costs[JOBS[kind][0]][1].seconds
            rows = [
                [
                    f"`{job}`",
                    f"{small.seconds:.1f}",
                    f"{large.seconds:.1f}",
                    f"{large.seconds / floor:.1f}x",
                    f"{large.megabytes:.0f}",
                ]
                for job, (small, large) in costs.items()
            ]
            print_markdown([f"On {kind}", "Small, s", "Large, s", "Over the first", "Peak MB"], rows)


if __name__ == "__main__":
    main()
