#!/usr/bin/env python3
"""Measure accuracy, speed and memory beside other trackers, in one run. Use an otherwise idle Linux machine."""

import argparse
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarking.ablations import print_ablations, print_boxes_only
from benchmarking.counting_race import print_counting_race
from benchmarking.crossings import print_crossings
from benchmarking.overheads import print_overheads
from benchmarking.race import plot_race, print_race, race
from benchmarking.smoothing import print_smoothing
from mot import track
from mot.detection.loading import DEFAULT
from mot.detection.weights import locate_yolo


def prepare_models(weights: Path, sequences: list[Path]) -> None:
    """Convert and compile what a first start would, as the peers' exports are made before their clocks start."""
    next(track(sequences[0] / "video.mp4", {"detector": {"side": str(weights)}}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, nargs="?", default=Path("../shared/data/bench"), help="holds */video.mp4 and */gt/gt.txt")
    add("--detector", default=DEFAULT)
    add("--parts", nargs="*", choices=("race", "overheads", "ablations", "smoothing"), default=("race", "overheads"))
    add("--rounds", type=int, default=1, help="the main speeds are the median of this many")
    add("--all-peers", action="store_true", help="add boxmot's and roboflow's trackers, and larger inputs")
    add("--scorer", type=Path, help="a score.py for crossings; adds the table of counting")
    add("--boxes-only", type=Path, metavar="FOLDER", help="sequences with det/det.txt, to score association alone")
    add("--doors", type=Path, metavar="FOLDER", help="clips from above, with tallies; it needs --scorer")
    add("--plot", type=Path, help="where to save HOTA against speed")
    options = parser.parse_args()
    sequences = sorted(path.parent for path in options.folder.glob("*/video.mp4"))
    if options.doors and not options.scorer:
        parser.error("--doors needs --scorer")
    if not sequences:
        parser.error(f"{options.folder} holds no */video.mp4")
    weights, video = locate_yolo(options.detector), sequences[0] / "video.mp4"
    with ProcessPoolExecutor(1) as elsewhere:  # a child's peak memory starts from its parent's
        elsewhere.submit(prepare_models, weights, sequences).result()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        if "race" in options.parts:
            entries = race(sequences, weights, scratch, options.rounds, options.all_peers)
            print_race(entries)
            if options.plot:
                plot_race(entries, options.plot)
            if options.scorer:
                print_crossings(entries, options.scorer)
                print_counting_race(options.folder, weights, options.scorer, scratch, options.rounds)
        if "overheads" in options.parts:
            print_overheads(video, weights, scratch)
        if "ablations" in options.parts:
            print_ablations(sequences, weights, scratch)
        if "smoothing" in options.parts:
            print_smoothing(sequences, weights, options.scorer, scratch)
        if options.doors:
            print_counting_race(options.doors, weights, options.scorer, scratch, options.rounds)
        if options.boxes_only:
            print_boxes_only(options.boxes_only)


if __name__ == "__main__":
    main()
