"""Running one contestant on one video, in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from mot.detection.loading import DEFAULT

OURS = (sys.executable, str(Path(__file__).parent.with_name("track_mot.py")))
PEER = (sys.executable, "-P", str(Path(__file__).with_name("peers.py")))


@dataclass(frozen=True)
class Result:
    tracks: Path
    frames: int
    detected_frames: int
    seconds: float  # from the first frame to the last result, without model loading
    megabytes: float


def run_once(
    command: Sequence[str | Path], weights: Path, video: Path, tracks: Path, option: str = "--output"
) -> Result:
    """`option` is the one that names the file `tracks`."""
    summary = tracks.with_suffix(".json")
    # Naming mot's detector would spare it the choice of view, and of detector. It finds its default in MOT_MODELS.
    is_ours = tuple(command[: len(OURS)]) == OURS
    detector = (
        ("--detector", weights)
        if not is_ours
        else ()
        if weights.name == DEFAULT
        else ("--set", f"detector.side={weights}")
    )
    environment = os.environ | {"MOT_MODELS": str(weights.parent)}
    files = [*detector, "--source", video, option, tracks, "--summary", summary]
    with tempfile.TemporaryFile("w+") as log:
        process = subprocess.Popen([str(word) for word in (*command, *files)], stdout=log, stderr=log, env=environment)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        if process.returncode:
            log.seek(0)
            sys.exit(log.read())
    run = json.loads(summary.read_text())
    return Result(
        tracks, run["frames"], run.get("detected_frames", run["detector_calls"]), run["seconds"], usage.ru_maxrss / 1024
    )


def print_markdown(header: Sequence[object], rows: Iterable[Sequence[object]]) -> None:
    for cells in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, cells)) + " |")
    print(flush=True)
