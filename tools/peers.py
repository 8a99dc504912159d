#!/usr/bin/env python3
"""Run another tracker on one video, for tools/benchmark.py. It writes the same two files as `mot track`."""

import argparse
import json
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from mot.detection.ultralytics_models import silence_ultralytics
from mot.records import Array

Rows = Iterator[Array]  # for each frame, rows of x1, y1, x2, y2, id, score


def yolo_track(weights: Path, video: Path) -> Rows:
    """`YOLO.track` with its defaults. The models are loaded and warmed up before the first row is asked for."""
    from ultralytics import YOLO

    model = YOLO(weights)
    model.track(np.zeros((360, 640, 3), np.uint8), classes=[0], verbose=False)
    results = model.track(str(video), stream=True, classes=[0], verbose=False)
    return (r.boxes.data.cpu().numpy()[:, :6] if r.boxes.is_track else np.empty((0, 6)) for r in results)


def main() -> None:
    peers: dict[str, Callable[[Path, Path], Rows]] = {"yolo-track": yolo_track}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", choices=peers)
    for name in ("--detector", "--source", "--output", "--summary"):
        parser.add_argument(name, type=Path, required=True)
    options = parser.parse_args()
    silence_ultralytics()
    rows = peers[options.peer](options.detector, options.source)
    started, frame = time.perf_counter(), 0
    with options.output.open("w") as file:
        for frame, tracks in enumerate(rows, start=1):
            for x1, y1, x2, y2, identity, score in tracks.tolist():
                file.write(
                    f"{frame},{identity:.0f},{x1:.2f},{y1:.2f},{x2 - x1:.2f},{y2 - y1:.2f},{score:.3f},-1,-1,-1\n"
                )
    seconds = time.perf_counter() - started
    options.summary.write_text(json.dumps({"frames": frame, "detector_calls": frame, "seconds": seconds}))


if __name__ == "__main__":
    main()
