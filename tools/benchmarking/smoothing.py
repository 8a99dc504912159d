"""What smoothing and refining gain. All variants share one run's detections."""

import time
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np

import mot
from benchmarking.crossings import score_crossings
from benchmarking.running import print_markdown
from mot.core.records import Array, no_evidence
from mot.core.rows import TrackRows
from mot.evaluation.jitter import acceleration_errors, label_trajectories
from mot.evaluation.tracks import score_tracks
from mot.formats.events import EventFiles
from mot.formats.text import mot_challenge_lines
from mot.pipeline.models import load_models
from mot.pipeline.stages import Stages
from mot.refining.refiner import Refiner
from mot.refining.track_log import TrackLog
from mot.smoothing.causal import CausalSmoother
from mot.training.datasets import sequence_labels
from mot.video.reader import FrameReader
from mot.video.sources import open_source

_NONE, _CAUSAL, _BLIND_CAUSAL = "None", "Causal LSTM", "Causal LSTM, no visual features"
_OFFLINE = {"Linear filling": "linear", "RTS": "rts", "LSTM, no visual features": "lstm", "LSTM": "lstm"}
Variants = dict[str, tuple[list[mot.Step], float]]  # the steps, and the seconds that they took


def print_smoothing(sequences: list[Path], weights: Path, scorer: Path | None, scratch: Path) -> None:
    results, rows = {sequence: _variants(sequence, weights) for sequence in sequences}, []
    tracking = sum(variants[_NONE][1] for variants in results.values())
    for name in results[sequences[0]]:
        tracks, events, errors = [], [], []
        for sequence, variants in results.items():
            steps, path = variants[name][0], scratch / f"smoothing-{sequence.name}.txt"
            path.write_text("".join(row for step in steps for row in mot_challenge_lines(TrackRows.of(step))))
            tracks.append((sequence, path))
            errors += _jitter(steps, sequence)
            if (sequence / "lines.yaml").exists():
                crossings = mot.Counter(sequence / "lines.yaml").count_all(steps).crossings
                EventFiles(path.with_suffix(".csv"), None, {}).write(crossings, [])
                events.append((sequence, path.with_suffix(".csv")))
        scores, jitter = score_tracks(tracks)[0], 100 * np.concatenate(errors).mean()
        added = "" if name == _NONE else f"{sum(variants[name][1] for variants in results.values()) / tracking:.1%}"
        f1 = score_crossings(scorer, events)["F1"] if scorer else ""
        rows.append([name, scores["HOTA"], scores["IDF1"], scores["MOTA"], f"{jitter:.3f}", f1, added])
    print_markdown(["Smoother", "HOTA", "IDF1", "MOTA", "Jitter", "Crossing F1", "Added time"], rows)


def _variants(sequence: Path, weights: Path) -> Variants:
    settings, log, tracked = mot.load_settings({"detector": str(weights)}), TrackLog(), []
    stages, started = Stages(settings, load_models(settings)), time.perf_counter()
    for frame in FrameReader(open_source(sequence)):
        step = stages.process(frame)
        log.add_tracked(step, stages.tracker)
        tracked.append(
            (mot.Step(mot.Frame(None, frame.time, frame.index, frame.size), step.tracks), stages.tracker.evidence())
        )
    variants: Variants = {_NONE: ([step for step, _ in tracked], time.perf_counter() - started)}
    for name in (_BLIND_CAUSAL, _CAUSAL):
        smoother, started = CausalSmoother(), time.perf_counter()
        steps = [replace(s, tracks=smoother.smooth(s.tracks, _shown_to(name, seen), s.frame)) for s, seen in tracked]
        variants[name] = steps, time.perf_counter() - started
    for name, kind in _OFFLINE.items():
        refiner, started = Refiner(mot.load_settings({"refine": {"smoother": kind}})), time.perf_counter()
        batches = (
            refiner.smooth([replace(track, evidence=_shown_to(name, track.evidence)) for track in batch])
            for batch in refiner.repair(log)
        )
        variants[name] = list(log.steps(batches)), time.perf_counter() - started
    return variants


def _shown_to(variant: str, evidence: Array) -> Array:
    return no_evidence(len(evidence)) if "no visual" in variant else evidence


def _jitter(steps: Iterable[mot.Step], sequence: Path) -> list[Array]:
    log = TrackLog()
    for step in steps:
        log.add(step)
    tracks = log.trajectories()
    labelled = label_trajectories(tracks, sequence_labels(sequence / "gt" / "gt.txt"))
    return list(map(acceleration_errors, tracks, labelled))
