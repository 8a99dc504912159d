"""Driving a run from the command line: progress, Ctrl-C, and the closing summary."""

import json
import os
import time
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import typer

from mot.cli.console import print_totals, say, with_progress
from mot.cli.options import local_files
from mot.cli.signals import stopping_on_signals
from mot.errors import MotError
from mot.refining.run import RefinedRun
from mot.results.outputs import Outputs
from mot.results.paths import write_whole
from mot.run import Run


def run_to_end(run: Run, outputs: Outputs, summary_path: Path | None) -> None:
    failure = None
    started = time.perf_counter()
    with stopping_on_signals(run.stop) as signals:
        try:
            with outputs:
                if isinstance(run, RefinedRun):
                    run.reopen = run.reopen if outputs.need_pictures else None
                    deque(with_progress(run.first_pass(), "Tracking", run.length), maxlen=0)
                for step in with_progress(run, "Refining" if isinstance(run, RefinedRun) else "Tracking", run.length):
                    outputs.write(step)
        except MotError as error:
            failure = error
    summary: dict[str, Any] = run.summary()
    summary["seconds"] = time.perf_counter() - started - summary["loading_seconds"]
    if failure:
        summary |= {"status": "partial", "error": str(failure)}
    if outputs.opened:
        if summary_path:
            for key, path in (("events", outputs.events), ("visits", outputs.visits)):
                summary[key] = path and os.path.relpath(path.expanduser(), summary_path.parent)
            write_whole(summary_path, json.dumps(summary, indent=2).encode() + b"\n")
        say(_closing_words(summary, local_files([*outputs.paths, outputs.events, outputs.visits, summary_path])))
        print_totals(summary["counts"])
    if failure:
        raise failure
    if signals:
        raise typer.Exit(128 + signals[0])


def _closing_words(summary: dict[str, Any], paths: Sequence[Path]) -> str:
    frames, seconds = summary["frames"], summary["seconds"]
    status = "" if summary["status"] == "ok" else f"{summary['status'].capitalize()}: "
    lines = [
        f"{status}{summary['tracks']} tracks in {frames} frames, {seconds:.1f} s ({frames / seconds:.0f} frames/s); "
        f"{summary['models']['detector']['name']} on {summary['detector_calls']} frames."
    ]
    if summary["dropped_frames"] or summary["postponed_detections"]:
        lines.append(
            f"To keep up, {summary['postponed_detections']} detections were put off "
            f"and {summary['dropped_frames']} live frames dropped."
        )
    if summary["reconnects"]:
        lines.append(f"The source was lost and found again {summary['reconnects']} times.")
    if summary["dropped_detections"]:
        lines.append(f"{summary['dropped_detections']} detections had no usable box.")
    lines.append(f"Wrote {', '.join(map(str, paths))}" if paths else "Nothing was saved; --output does that.")
    return "\n".join(lines)
