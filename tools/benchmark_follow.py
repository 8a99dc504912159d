#!/usr/bin/env python3
"""Score and time every method of `mot follow`, in one pass from each first box. Use an otherwise idle machine."""

import argparse
import time
from collections.abc import Mapping
from contextlib import closing
from itertools import islice
from pathlib import Path

import numpy as np

import mot
from benchmarking.running import print_markdown
from mot.config.settings import FollowerSettings
from mot.core.geometry import from_xywh, grown
from mot.core.records import Array
from mot.evaluation.single import OVERLAP_THRESHOLDS, precision, success_curve
from mot.following.loading import METHODS, load_follower
from mot.formats.delimited import read_numbers
from mot.video.sources import open_source

STILL = "a box that never moves"
HIDDEN = slice(20, 60)


def run(method: str, truths: Mapping[Path, Array]) -> tuple[list[Array], float]:
    """The boxes for each sequence, and the frames per second with decoding and without loading the model."""
    follower, started = load_follower(FollowerSettings(name=method), "cpu"), time.perf_counter()
    found = [np.array([r.boxes[0] for r in mot.follow(path, truth[0], follower)]) for path, truth in truths.items()]
    return found, sum(map(len, found)) / (time.perf_counter() - started)


def loss_noticed(method: str, truths: Mapping[Path, Array]) -> float:
    """The share of frames that are reported as lost while the target is painted over with the frame's mean colour."""
    follower, lost = load_follower(FollowerSettings(name=method), "cpu"), []
    for path, truth in truths.items():
        with closing(open_source(path)) as source:
            frames = list(islice(source.frames(), HIDDEN.stop))
        for frame, box in zip(frames[HIDDEN], grown(truth[HIDDEN], 1.3).clip(0).astype(int), strict=True):
            assert frame.image is not None
            frame.image[box[1] : box[3], box[0] : box[2]] = frame.image.mean(axis=(0, 1))
        lost += [result.lost[0] for result in mot.follow(frames, truth[0], follower)][HIDDEN]
    return float(np.mean(lost))


def plot(curves: Mapping[str, Array], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7.5, 5), layout="constrained")
    axes = figure.subplots()
    for name, curve in sorted(curves.items(), key=lambda item: -item[1].mean()):
        axes.plot(OVERLAP_THRESHOLDS, curve, "k:" if name == STILL else "-", label=f"{name} ({curve.mean():.3f})")
    axes.set(xlabel="Overlap threshold", ylabel="Share of frames above it", xlim=(0, 1), ylim=(0, 1))
    axes.grid(alpha=0.3)
    axes.legend(loc="upper right", fontsize=8)
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds */video.mp4 and */groundtruth_rect.txt")
    parser.add_argument("--methods", nargs="+", default=list(METHODS))
    parser.add_argument("--plot", type=Path, help="where to save the success plot")
    options = parser.parse_args()
    labels = sorted(options.folder.glob("*/groundtruth_rect.txt"))
    if not labels:
        parser.error(f"{options.folder} holds no */groundtruth_rect.txt")
    truths = {path.parent: from_xywh(read_numbers(path, least_columns=4)) for path in labels}
    results = {method: run(method, truths) for method in options.methods}
    results[STILL] = [np.tile(truth[0], (len(truth), 1)) for truth in truths.values()], 0.0
    curves, rows = {}, []
    for name, (found, speed) in results.items():
        curves[name] = np.mean(list(map(success_curve, found, truths.values())), axis=0)
        near = np.mean(list(map(precision, found, truths.values())))
        running = ["", ""] if name == STILL else [f"{speed:.0f}", f"{loss_noticed(name, truths):.0%}"]
        rows.append([name, f"{curves[name].mean():.3f}", f"{near:.3f}", *running])
    print_markdown(["Method", "Success AUC", "Precision", "Frames/s", "Loss noticed"], rows)
    if options.plot:
        plot(curves, options.plot)


if __name__ == "__main__":
    main()
