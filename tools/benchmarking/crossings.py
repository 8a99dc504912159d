"""Counting, beside supervision's LineZone on the peers' tracks."""

import itertools
import json
import subprocess
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

import mot
from benchmarking.race import BASELINE, FLOOR, Entry
from benchmarking.running import print_markdown
from mot.formats.events import EventFiles
from mot.video.sources import open_source


def line_zone_events(sequence: Path, tracks: Path, point: str | None) -> Path:
    """LineZone at its defaults, or set to that one of supervision's positions, and two frames."""
    import supervision as sv

    fps, size = _rate_and_size(sequence)
    zones, crossings = {}, []
    options = {"triggering_anchors": [sv.Position[point]], "minimum_crossing_threshold": 2} if point else {}
    for line in mot.load_settings(sequence / "lines.yaml").counting.lines:
        ends = np.array([line.start, line.end]) * size
        # LineZone's inside is to the left of its direction.
        zones[line.name] = sv.LineZone(
            *(sv.Point(*end) for end in ends[:: -1 if line.handedness > 0 else 1]), **options
        )
    for step in mot.read(tracks, fps=fps).steps():
        ids, time = step.tracks.ids, step.frame.time
        found = sv.Detections(step.tracks.boxes, tracker_id=ids, class_id=step.tracks.classes)
        for name, zone in zones.items():
            entered, left = zone.trigger(found)
            crossings += [mot.Crossing(time, name, "in", identity) for identity in ids[entered]]
            crossings += [mot.Crossing(time, name, "out", identity) for identity in ids[left]]
    return _saved(crossings, tracks)


def counter_events(sequence: Path, tracks: Path) -> Path:
    """mot's own counter, on a peer's tracks."""
    fps, size = _rate_and_size(sequence)
    steps = mot.read(tracks, fps=fps, frame_size=size).steps()
    return _saved(mot.Counter(sequence / "lines.yaml").count_rows(steps.rows()).crossings, tracks)


def _rate_and_size(sequence: Path) -> tuple[float, Any]:
    with closing(open_source(sequence)) as source:
        first, second = itertools.islice(source.frames(), 2)
    return 1 / second.time, first.size


def _saved(crossings: Sequence[mot.Crossing], tracks: Path) -> Path:
    EventFiles(tracks.with_suffix(".csv"), None, {}).write(crossings, [])
    return tracks.with_suffix(".csv")


def score_crossings(scorer: Path, events: Iterable[tuple[Path, Path]]) -> dict[str, float]:
    pairs = [f"{sequence}={path}" for sequence, path in events]
    return json.loads(subprocess.check_output([sys.executable, str(scorer), "crossings", *pairs]))


def print_crossings(entries: dict[str, Entry], scorer: Path) -> None:
    sequences = [sequence for sequence in entries["mot"].results if (sequence / "lines.yaml").exists()]

    def row(title: str, entry: Entry, events: list[Path]) -> list[object]:
        scores = score_crossings(scorer, zip(sequences, events, strict=True))
        speed = sum(entries[BASELINE].seconds[s] for s in sequences) / sum(entry.seconds[s] for s in sequences)
        return [
            title,
            scores["F1"],
            scores["precision"],
            scores["recall"],
            f"{scores['count_error_percent']}%",
            f"{speed:.1f}x",
        ]

    ours = entries["mot entrance"]
    rows = [row("mot entrance", ours, [ours.results[s].tracks.with_suffix(".csv") for s in sequences])]
    for name, entry in entries.items():
        if not name.startswith("mot") and name != FLOOR and "px" not in name:
            for feet in (False, True):
                events = [
                    line_zone_events(s, entry.results[s].tracks, "BOTTOM_CENTER" if feet else None) for s in sequences
                ]
                rows.append(row(f"{name} + LineZone{', feet and two frames' * feet}", entry, events))
            events = [counter_events(s, entry.results[s].tracks) for s in sequences]
            rows.append(row(f"{name} + mot.Counter", entry, events))
    print_markdown(["Counter", "F1", "Precision", "Recall", "Count error", f"Over {BASELINE}"], rows)
