"""Counting from above, beside ByteTrack with supervision's LineZone."""

from pathlib import Path

from benchmarking.crossings import counter_events, line_zone_events, score_crossings
from benchmarking.running import OURS, PEER, print_markdown, run_once

_LINE_ZONES = {"at its defaults": None, "centre and two frames": "CENTER", "feet and two frames": "BOTTOM_CENTER"}


def print_doors(folder: Path, weights: Path, scorer: Path, scratch: Path) -> None:
    """`folder` holds a folder for each door, with a video, lines.yaml and tally.csv."""
    doors = sorted(path.parent for path in folder.glob("*/tally.csv"))
    ours, peers, seconds = [], [], [0.0, 0.0]
    for door in doors:  # taking turns on each video spreads the machine's drift over both
        video, tracks, events = (
            next(door.glob("video.*")),
            scratch / f"{door.name}.txt",
            scratch / f"{door.name}-ours.csv",
        )
        counting = "--config", "entrance", "--config", door / "lines.yaml", "--events", events
        seconds[0] += run_once((*OURS, *counting), weights, video, tracks).seconds
        seconds[1] += run_once((*PEER, "bytetrack", "--size", "640"), weights, video, tracks).seconds
        ours.append(events)
        peers.append(tracks)

    def row(title: str, events: list[Path], speed: float) -> list[object]:
        pairs = list(zip(doors, events, strict=True))
        scores, each = score_crossings(scorer, pairs), (score_crossings(scorer, [pair])["F1"] for pair in pairs)
        return [title, scores["F1"], f"{scores['count_error_percent']}%", f"{speed:.1f}x", *each]

    rows = [row("mot entrance", ours, seconds[1] / seconds[0])]
    for title, point in _LINE_ZONES.items():
        counted = [line_zone_events(door, tracks, point) for door, tracks in zip(doors, peers, strict=True)]
        rows.append(row(f"ByteTrack + LineZone, {title}", counted, 1))
    rows.append(row("ByteTrack + mot.Counter", list(map(counter_events, doors, peers)), 1))
    print_markdown(["Counter", "F1", "Count error", "Speed", *(door.name for door in doors)], rows)
