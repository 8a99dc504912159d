"""Driving a run from the command line: progress, Ctrl-C, and the closing summary."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import cv2
import typer

from mot.cli.console import print_totals, say, with_progress
from mot.cli.options import local_files
from mot.cli.signals import stopping_on_signals
from mot.core.records import Step
from mot.errors import MotError, OutputError
from mot.pipeline.outputs import Outputs, Result, TrackOutputs
from mot.pipeline.profile_summary import describe_profile
from mot.pipeline.refined_run import RefinedRun


def run_to_end(
    outputs: Outputs[Result],
    results: Iterable[Result],
    summary_path: Path | None,
    tell: Callable[[dict[str, Any], str], None],
) -> None:
    """Writes each result and the summary. `tell` gets the summary, and a line that names the files written."""
    failure, started = None, time.perf_counter()
    with stopping_on_signals(outputs.run.stop) as signals:
        try:
            with outputs:
                for result in results:
                    outputs.write(result)
        except MotError as error:
            failure = error
    summary = outputs.run.summary() | {"seconds": time.perf_counter() - started}
    if failure:
        summary |= {"status": "partial", "error": str(failure)}
    if outputs.opened:
        if summary_path:
            try:
                outputs.write_summary(summary_path, summary)
            except OutputError as error:  # the totals are still told
                failure, summary_path = failure or error, None
        paths = local_files([*outputs.paths, *outputs.event_files.values(), summary_path])
        tell(summary, f"Wrote {', '.join(map(str, paths))}" if paths else "Nothing was saved; --output does that.")
    if failure:
        raise failure
    if signals:
        raise typer.Exit(128 + signals[0])


def track_to_end(outputs: TrackOutputs, summary_path: Path | None) -> None:
    run = outputs.run
    cv2.setNumThreads(1)  # decoding, detection and tracking fill the cores; idle helper threads would only spin

    def steps() -> Iterator[Step]:
        if isinstance(run, RefinedRun):
            run.reopen = run.reopen if outputs.need_pictures else None
            deque(with_progress(run.first_pass(), "Tracking", run.length), maxlen=0)
        yield from with_progress(run, "Refining" if isinstance(run, RefinedRun) else "Tracking", run.length)

    run_to_end(outputs, steps(), summary_path, _tell_of_tracking)


def _tell_of_tracking(summary: dict[str, Any], files: str) -> None:
    frames, seconds = summary["frames"], summary["seconds"]
    status = "" if summary["status"] == "ok" else f"{summary['status'].capitalize()}: "
    lines = [
        f"{status}{summary['tracks']} tracks in {frames} frames, {seconds:.1f} s ({frames / seconds:.0f} frames/s); "
        f"{summary['models']['detector']['name']} on {summary['detected_frames']} frames."
    ]
    if summary["view"]["decided"] and summary["view"]["of_people"]:
        lines.append(f"People are seen {describe_profile(summary['view'])}.")
    lines += summary["warnings"]
    if summary["dropped_frames"] or summary["postponed_detections"]:
        lines.append(
            f"To keep up, {summary['postponed_detections']} detections were put off "
            f"and {summary['dropped_frames']} live frames dropped."
        )
    if summary["reconnects"]:
        lines.append(f"The source was lost and found again {summary['reconnects']} times.")
    if summary["dropped_detections"]:
        lines.append(f"{summary['dropped_detections']} detections had no usable box.")
    say("\n".join([*lines, files]))
    print_totals(summary["counts"])
