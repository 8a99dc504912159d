"""Searching the tracker's settings with Optuna, on detections that are made once."""

import re
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, reduce
from pathlib import Path
from typing import Any

from mot.config.loading import assignments, load_settings
from mot.config.settings import Settings
from mot.core.records import Crossing
from mot.counting.counter import Counter
from mot.errors import SourceError, needing_extra
from mot.evaluation.counts import audit_counts
from mot.evaluation.datasets import has_pictures, sequences_in, track_sequence
from mot.evaluation.tally_sheet import read_tally
from mot.evaluation.tracks import score_tracks
from mot.formats.playback import Playback
from mot.formats.reading import SavedTracks

# Each is searched on a logarithmic scale.
_BOXES = {
    "tracker.confident_score": (0.2, 0.8),
    "tracker.start_score": (0.2, 0.85),
    "tracker.min_iou": (0.05, 0.4),
    "tracker.weak_min_iou": (0.25, 0.7),
    "tracker.lost_seconds": (0.5, 6.0),
    "tracker.hidden_seconds": (0.05, 1.5),
    "motion.position_noise": (0.005, 0.06),
    "motion.size_noise": (0.01, 0.1),
    "motion.acceleration": (0.08, 0.8),
}
_PICTURES = {"embedder.same": (0.35, 0.75), "embedder.weight": (0.5, 4.0), "follower.min_score": (0.25, 0.8)}
_HEADS = {"heads.confident_score": (0.15, 0.5), "heads.confirm_credit": (0.1, 2.0), "heads.lost_seconds": (0.3, 3.0)}
_COUNTING = {"counting.dead_band": (0.04, 0.3)}
_TOLERANCE = 2.0


@dataclass(frozen=True)
class Tuned:
    values: dict[str, float]
    searched: Sequence[Path]
    held_back: Sequence[Path]
    scores: dict[str, tuple[float, float]]  # before and after, on the 'searched' and the 'held-back' sequences

    @property
    def holds(self) -> bool:
        return self.scores["held-back"][1] > self.scores["held-back"][0]


def tune(
    dataset: Path,
    base: Settings,
    crossings: bool,
    own_detections: bool,
    trials: int,
    seed: int,
    progress: Callable[[Iterable[Any], str, int | None], Iterable[Any]],
) -> Tuned:
    """For HOTA, or for the F1 of `crossings`. Every second sequence is held back."""
    with needing_extra("evaluate"):
        import optuna
    needed = "lines.yaml" if crossings else "gt/gt.txt"
    sequences = [sequence for sequence in sequences_in(dataset) if (sequence / needed).is_file()]
    videos = sorted({_video_name(sequence) for sequence in sequences})
    if len(videos) < 2:
        raise SourceError(f"tuning needs at least two sequences with {needed}: some to search on, and some to check")
    searched, held_back = ([s for s in sequences if _video_name(s) in videos[start::2]] for start in (0, 1))
    with tempfile.TemporaryDirectory() as name:
        bench = _Bench(Path(name), base, crossings)
        for sequence in progress(sequences, "Detecting", len(sequences)):
            bench.prepare(sequence, own_detections)
        space = _BOXES | _COUNTING if crossings else dict(_BOXES)
        space |= (_PICTURES if any(map(has_pictures, sequences)) else {}) | (_HEADS if bench.saw_heads else {})
        optuna.logging.set_verbosity(optuna.logging.WARNING)
        study = optuna.create_study(
            direction="maximize", sampler=optuna.samplers.TPESampler(seed=seed, n_startup_trials=6)
        )
        present: dict[str, Any] = {key: reduce(getattr, key.split("."), base) for key in space}
        study.enqueue_trial({key: min(max(value, space[key][0]), space[key][1]) for key, value in present.items()})
        for _ in progress(range(trials), "Searching", trials):
            trial = study.ask()
            values = {key: trial.suggest_float(key, *limits, log=True) for key, limits in space.items()}
            study.tell(trial, bench.score(searched, values))
        best = {key: round(value, 3) for key, value in study.best_params.items()}
        groups = {"searched": searched, "held-back": held_back}
        return Tuned(
            best, searched, held_back, {key: (bench.score(g, {}), bench.score(g, best)) for key, g in groups.items()}
        )


def _video_name(sequence: Path) -> str:
    """MOT17 has each video three times, with the boxes of three detectors."""
    return re.sub(r"-(DPM|FRCNN|SDP)$", "", sequence.resolve().name)


class _Bench:
    def __init__(self, scratch: Path, base: Settings, crossings: bool) -> None:
        self._scratch, self._base, self._crossings, self.saw_heads = scratch, base, crossings, False
        self._detections: dict[Path, Path] = {}
        self._true_crossings = cache(_true_crossings)

    def prepare(self, sequence: Path, own_detections: bool) -> None:
        if own_detections or not has_pictures(sequence):
            self._detections[sequence] = sequence / "det" / "det.txt"
            return
        self._detections[sequence] = self._scratch / f"{sequence.resolve().name}-detections.csv"
        summary = track_sequence(sequence, self._config(sequence)).save(detections=self._detections[sequence])
        self.saw_heads |= summary["view"]["from"] == "above"

    def score(self, sequences: Sequence[Path], values: dict[str, float]) -> float:
        changes = [
            *assignments([f"{key}={value}" for key, value in values.items()]),
            {"detector": {"name": None, "classes": None}},
        ]
        pairs, counted, true = [], list[Crossing](), list[Crossing]()
        for sequence in sequences:
            run = track_sequence(sequence, [*self._config(sequence), *changes], self._detections[sequence])
            if self._crossings:
                counted += (replace(c, line=f"{sequence}/{c.line}") for step in run for c in step.crossings)
                true += (replace(c, line=f"{sequence}/{c.line}") for c in self._true_crossings(sequence))
            else:
                pairs.append((sequence, self._scratch / f"{sequence.resolve().name}.txt"))
                run.save(pairs[-1][1])
        if self._crossings:
            return audit_counts(counted, true, _TOLERANCE).scores()["F1"] or 0.0
        return score_tracks(pairs)[0]["HOTA"]

    def _config(self, sequence: Path) -> list[Any]:
        return [self._base, *[sequence / "lines.yaml"] * self._crossings]


def _true_crossings(sequence: Path) -> Sequence[Crossing]:
    """Its tally, or else its labels' own crossings."""
    settings = load_settings(sequence / "lines.yaml")
    if (tally := sequence / "tally.csv").is_file():
        return read_tally(tally, [line.name for line in settings.counting.lines], None)
    labels = Playback(SavedTracks(sequence / "gt" / "gt.txt", settings.source).parts(), str(sequence))
    return Counter(settings).count_rows(labels.rows()).crossings
