"""What each part is worth. The detector runs once on every frame, and all variants share its boxes."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any

import mot
from benchmarking.running import print_markdown
from mot.appearance.loading import load_embedder
from mot.core.rows import TrackRows
from mot.detection.loading import load_detector
from mot.evaluation.tracks import score_tracks
from mot.following.loading import load_follower
from mot.formats.text import mot_challenge_lines
from mot.video.sources import open_source

_SIZE, _EVERY = 960, range(1, 11)
_NETWORKS: dict[str, dict[str, Any]] = {
    "Both": {},
    "No follower": {"follower": "none"},
    "No embedder": {"embedder": "none"},
    "Neither": {"follower": "none", "embedder": "none"},
}
_PARTS_EVERY = 5
_PARTS: dict[str, dict[str, Any]] = {
    "No camera motion": {"motion": {"camera": False}},
    "No hidden tracks shown": {"tracker": {"hidden_seconds": 0}},
    "No wobble in the filter": {"motion": {"wobble": 0, "size_wobble": 0}},
    "No guard against occluders": {"follower": {"max_cover": 1}},
}


def print_ablations(sequences: list[Path], weights: Path, scratch: Path) -> None:
    variants = {(name, every): config for name, config in _NETWORKS.items() for every in _EVERY}
    variants |= {(name, _PARTS_EVERY): config for name, config in _PARTS.items()}
    settings = mot.load_settings({"detector": {"name": str(weights), "size": _SIZE}})
    detector = load_detector(settings.detector, "cpu")
    follower, embedder = load_follower(settings.follower, "cpu"), load_embedder(settings.embedder, "cpu")
    files = {key: [(s, scratch / f"{s.name} {key[0]} {key[1]}.txt") for s in sequences] for key in variants}
    for position, sequence in enumerate(sequences):
        with ExitStack() as stack:
            outputs = {key: stack.enter_context(files[key][position][1].open("w")) for key in variants}
            trackers = {
                key: mot.Tracker(
                    config,
                    follower=None if config.get("follower") == "none" else follower,
                    embedder=None if config.get("embedder") == "none" else embedder,
                )
                for key, config in variants.items()
            }
            for frame in open_source(sequence).frames():
                assert frame.image is not None
                found = detector.detect(frame.image)
                for key, tracker in trackers.items():
                    tracks = tracker.update(frame, None if frame.index % key[1] else found)
                    outputs[key].writelines(mot_challenge_lines(TrackRows.of(mot.Step(frame, tracks))))
    cells = {key: "{HOTA} / {IDF1}".format(**score_tracks(pairs)[0]) for key, pairs in files.items()}
    print_markdown(["n", *_NETWORKS], ([every, *(cells[name, every] for name in _NETWORKS)] for every in _EVERY))
    print_markdown([f"At n = {_PARTS_EVERY}", "HOTA / IDF1"], ([name, cells[name, _PARTS_EVERY]] for name in _PARTS))


def print_boxes_only(folder: Path) -> None:
    """Association alone, on published detections."""
    rows = []
    for preset in (None, "mot17", "bytetrack"):
        tables = {
            path.parents[1].name: mot.track(config=preset, detections=path).table()
            for path in sorted(folder.glob("*/det/det.txt"))
        }
        scores = {name: score for name, score in mot.evaluate(folder, tables).items() if name != "sequences"}
        rows.append([f"mot `--config {preset}`" if preset else "mot", *scores.values()])
    print_markdown(["Boxes only", *scores], rows)
