"""Accuracy and speed beside the other trackers."""

import statistics
from dataclasses import dataclass
from pathlib import Path

from benchmarking.running import OURS, PEER, Result, print_markdown, run_once
from mot.evaluation.tracks import score_tracks

BASELINE, FLOOR = "int8 ByteTrack", "decoding alone"
COMMANDS = {
    "mot": OURS,
    "ultralytics ByteTrack": (*PEER, "bytetrack", "--size", "640"),
    BASELINE: (*PEER, "bytetrack", "--size", "640", "--int8"),
    "mot fast": (*OURS, "--config", "fast"),
    "mot entrance": (*OURS, "--config", "entrance"),
    FLOOR: (*PEER, "decoding"),
}
MORE_PEERS = {
    "mot accurate": (*OURS, "--config", "accurate"),
    "YOLO.track as installed": (*PEER, "yolo-track"),
    "ultralytics ByteTrack, 960 px": (*PEER, "bytetrack", "--size", "960"),
    "ultralytics ByteTrack, 1280 px": (*PEER, "bytetrack", "--size", "1280"),
    "boxmot OccluBoost": (*PEER, "boxmot", "--size", "640"),
    "boxmot OccluBoost, 960 px": (*PEER, "boxmot", "--size", "960"),
    "roboflow BoT-SORT": (*PEER, "roboflow", "--size", "640"),
    "roboflow BoT-SORT, 960 px": (*PEER, "roboflow", "--size", "960"),
}
_REPEATED = ("mot", BASELINE, "mot fast")  # those whose ratios matter most


@dataclass(frozen=True)
class Entry:
    results: dict[Path, Result]  # by sequence, from the first round
    seconds: dict[Path, float]  # the median over the rounds
    scores: dict[str, float]

    @property
    def speed(self) -> float:
        return sum(result.frames for result in self.results.values()) / sum(self.seconds.values())


def race(sequences: list[Path], weights: Path, scratch: Path, rounds: int, all_peers: bool) -> dict[str, Entry]:
    commands = COMMANDS | (MORE_PEERS if all_peers else {})
    runs: dict[str, dict[Path, list[Result]]] = {name: {sequence: [] for sequence in sequences} for name in commands}
    for lap in range(rounds):
        for sequence in sequences:  # taking turns on each video spreads the machine's drift over all of them
            for number, (name, command) in enumerate(commands.items()):
                tracks, lines = scratch / f"{number}-{sequence.name}.txt", sequence / "lines.yaml"
                counting = ("--config", lines, "--events", tracks.with_suffix(".csv"))
                extra = counting if name == "mot entrance" and lines.exists() else ()
                if lap == 0 or name in _REPEATED:
                    runs[name][sequence].append(run_once((*command, *extra), weights, sequence / "video.mp4", tracks))
    return {
        name: Entry(
            {sequence: results[0] for sequence, results in laps.items()},
            {sequence: statistics.median(result.seconds for result in results) for sequence, results in laps.items()},
            score_tracks([(sequence, results[0].tracks) for sequence, results in laps.items()])[0],
        )
        for name, laps in runs.items()
    }


def print_race(entries: dict[str, Entry]) -> None:
    rows = []
    for name, entry in sorted(entries.items(), key=lambda item: (not item[0].startswith("mot"), item[0] == FLOOR)):
        results = entry.results.values()
        share = sum(result.detected_frames for result in results) / sum(result.frames for result in results)
        quality = [""] * 4 if name == FLOOR else [*(entry.scores[k] for k in ("HOTA", "IDF1", "MOTA")), f"{share:.0%}"]
        ratio = f"{entry.speed / entries[BASELINE].speed:.2f}x"
        rows.append([name, *quality, f"{entry.speed:.0f}", ratio, f"{max(r.megabytes for r in results):.0f}"])
    header = "Tracker", "HOTA", "IDF1", "MOTA", "Frames detected", "Frames/s", f"Over {BASELINE}"
    print_markdown([*header, "Peak MB"], rows)


def plot_race(entries: dict[str, Entry], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 5), layout="constrained")
    axes, unit = figure.subplots(), entries[BASELINE].speed
    for name, entry in entries.items():
        if name != FLOOR:
            point, colour = (entry.speed / unit, entry.scores["HOTA"]), "#0f7fa8" if name[:3] == "mot" else "#6b7280"
            axes.plot(*point, "o", color=colour)
            axes.annotate(name, point, xytext=(5, 3), textcoords="offset points", color=colour, fontsize=8)
    axes.axvline(entries[FLOOR].speed / unit, color="#e08a1e", linestyle="--", label="decoding alone")
    axes.set(xscale="log", xlabel=f"Speed over {BASELINE}", ylabel="HOTA")
    axes.set_xticks([0.25, 0.5, 1, 2, 4], ["0.25x", "0.5x", "1x", "2x", "4x"])
    axes.minorticks_off()
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(path, dpi=110)
