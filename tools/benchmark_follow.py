#!/usr/bin/env python3
"""Score and time every method of `mot follow`, in one pass from each first box. Use an otherwise idle machine."""

import argparse
import time
from collections.abc import Mapping
from pathlib import Path

import numpy as np

import mot
from benchmarking.running import print_markdown
from mot.config import FollowerSettings
from mot.evaluation.single import OVERLAP_THRESHOLDS, precision, success_curve
from mot.following.loading import METHODS, load_follower
from mot.geometry import from_xywh
from mot.records import Array
from mot.results.delimited import read_numbers

STILL = "a box that never moves"


def run(method: str, truths: Mapping[Path, Array]) -> tuple[list[Array], float]:
    """The boxes for each sequence, and the frames per second with decoding and without loading the model."""
    follower, started = load_follower(FollowerSettings(name=method), "cpu"), time.perf_counter()
    found = [np.array([r.boxes[0] for r in mot.follow(path, truth[0], follower)]) for path, truth in truths.items()]
    return found, sum(map(len, found)) / (time.perf_counter() - started)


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
        rows.append([name, f"{curves[name].mean():.3f}", f"{near:.3f}", f"{speed:.0f}" if speed else ""])
    print_markdown(["Method", "Success AUC", "Precision", "Frames/s"], rows)
    if options.plot:
        plot(curves, options.plot)


if __name__ == "__main__":
    main()
