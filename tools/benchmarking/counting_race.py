"""Counting with nothing else written, beside the fastest peer with supervision's LineZone."""

import statistics
from pathlib import Path

from benchmarking.crossings import counter_events, line_zone_events, score_crossings
from benchmarking.race import BASELINE, COMMANDS
from benchmarking.running import OURS, print_markdown, run_once

_LINE_ZONES = {"at its defaults": None, "centre and two frames": "CENTER", "feet and two frames": "BOTTOM_CENTER"}


def print_counting_race(folder: Path, weights: Path, scorer: Path, scratch: Path, rounds: int) -> None:
    """`folder` holds a folder for each clip, with a video, lines.yaml and what the scorer takes for the truth."""
    clips = sorted(path.parent for path in folder.glob("*/lines.yaml"))
    ours, peers = ([scratch / f"{clip.name}{ending}" for clip in clips] for ending in ("-ours.csv", ".txt"))
    own_seconds = peer_seconds = 0.0
    for clip, events, tracks in zip(clips, ours, peers, strict=True):
        video, own, peer = next(clip.glob("video.*")), [], []
        counting = *OURS, "--config", "entrance", "--config", clip / "lines.yaml"
        for _ in range(rounds):  # taking turns spreads the machine's drift over both
            own.append(run_once(counting, weights, video, events, "--events").seconds)
            peer.append(run_once(COMMANDS[BASELINE], weights, video, tracks).seconds)
        own_seconds += statistics.median(own)
        peer_seconds += statistics.median(peer)

    def row(title: str, events: list[Path], speed: float) -> list[object]:
        pairs = list(zip(clips, events, strict=True))
        scores, each = score_crossings(scorer, pairs), (score_crossings(scorer, [pair])["F1"] for pair in pairs)
        return [title, scores["F1"], f"{scores['count_error_percent']}%", f"{speed:.2f}x", *each]

    rows = [row("mot entrance, events only", ours, peer_seconds / own_seconds)]
    for title, point in _LINE_ZONES.items():
        counted = [line_zone_events(clip, tracks, point) for clip, tracks in zip(clips, peers, strict=True)]
        rows.append(row(f"{BASELINE} + LineZone, {title}", counted, 1))
    rows.append(row(f"{BASELINE} + mot.Counter", list(map(counter_events, clips, peers)), 1))
    print_markdown(["Counter", "F1", "Count error", "Speed", *(clip.name for clip in clips)], rows)
