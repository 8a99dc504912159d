#!/usr/bin/env python3
"""Measure accuracy, speed and memory beside other trackers, in one run. Use an otherwise idle Linux machine."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import av

from mot.detection.loading import DEFAULT
from mot.detection.weights import locate_yolo
from mot.evaluation.tracks import score_tracks

OURS = (sys.executable, str(Path(__file__).with_name("track_mot.py")))
PEER = (sys.executable, str(Path(__file__).with_name("peers.py")))
REFERENCE = "`YOLO.track` as installed"
CONTESTANTS = {
    REFERENCE: (*PEER, "yolo-track"),
    "mot": OURS,
    "mot `--detect-every 10`": (*OURS, "--detect-every", "10"),
    "mot `--detect-every 10 --follower none`": (*OURS, "--detect-every", "10", "--follower", "none"),
}


def run_once(command: tuple[str, ...], weights: Path, video: Path, output: Path) -> dict[str, Any]:
    """The run's summary, with the peak memory of its process."""
    summary = output.with_suffix(".json")
    files = ["--detector", str(weights), "--source", str(video), "--output", str(output), "--summary", str(summary)]
    with tempfile.TemporaryFile("w+") as log:
        process = subprocess.Popen([*command, *files], stdout=log, stderr=log)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        if process.returncode:
            log.seek(0)
            sys.exit(log.read())
    return json.loads(summary.read_text()) | {"megabytes": usage.ru_maxrss / 1024}


def repeat_video(video: Path, times: int, output: Path) -> None:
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


def compare(sequences: list[Path], weights: Path, rounds: int, scratch: Path) -> None:
    runs: dict[str, list[list[dict[str, Any]]]] = {name: [] for name in CONTESTANTS}
    results = {name: [(s, scratch / f"{i}-{s.name}.txt") for s in sequences] for i, name in enumerate(CONTESTANTS)}
    for _ in range(rounds):  # taking turns spreads the machine's drift over all of them
        for name, command in CONTESTANTS.items():
            runs[name].append([run_once(command, weights, s / "video.mp4", output) for s, output in results[name]])
    frames = sum(run["frames"] for run in runs[REFERENCE][0])
    speed = {name: frames / statistics.median(sum(r["seconds"] for r in lap) for lap in runs[name]) for name in runs}
    print("| Tracker | HOTA | IDF1 | MOTA | Frames detected | Frames/s | Speed | Peak MB |\n" + "|---" * 8 + "|")
    for name, (first, *_) in runs.items():
        scores = score_tracks(results[name])[0]
        print(
            f"| {name} | {scores['HOTA']} | {scores['IDF1']} | {scores['MOTA']} "
            f"| {sum(run['detector_calls'] for run in first) / frames:.0%} | {speed[name]:.0f} "
            f"| {speed[name] / speed[REFERENCE]:.1f}x | {max(run['megabytes'] for run in first):.0f} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds sequence folders, each with video.mp4 and gt/gt.txt")
    parser.add_argument("--detector", default=DEFAULT)
    parser.add_argument("--rounds", type=int, default=1, help="speeds are the median of this many")
    options = parser.parse_args()
    sequences = sorted(path.parent for path in options.folder.glob("*/video.mp4"))
    if not sequences:
        parser.error(f"{options.folder} holds no */video.mp4")
    weights, video = locate_yolo(options.detector), sequences[0] / "video.mp4"
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        repeat_video(video, 10, scratch / "long.mp4")
        # The first of these runs also converts the models.
        first, short, long = (
            run_once(OURS, weights, clip, scratch / "memory.txt") for clip in (video, video, scratch / "long.mp4")
        )
        compare(sequences, weights, options.rounds, scratch)
    print(
        f"\nPeak memory on {sequences[0].name}: {first['megabytes']:.0f} MB on the first run, "
        f"{short['megabytes']:.0f} MB on the second, {long['megabytes']:.0f} MB on the video ten times over."
    )


if __name__ == "__main__":
    main()
