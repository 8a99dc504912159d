"""HOTA, MOTA and IDF1 by trackeval, under MOTChallenge's rules."""

import contextlib
import io
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from mot.core.geometry import to_xywh
from mot.core.records import Array
from mot.errors import SourceError, first_line, needing_extra
from mot.formats.boxes import BoxRows
from mot.formats.labels import PEDESTRIAN, challenge_classes
from mot.formats.reading import read_rows, with_ids
from mot.video.sequence import read_sequence_info

Scores = dict[str, float]


def score_tracks(pairs: Sequence[tuple[Path, Path]]) -> tuple[Scores, list[Scores]]:
    """Combined scores, and those of each pair of sequence folder and file of tracks."""
    with needing_extra("evaluate"), contextlib.redirect_stdout(io.StringIO()):  # it prints about other data sets
        import trackeval
    metrics = [
        trackeval.metrics.HOTA(),
        trackeval.metrics.CLEAR({"PRINT_CONFIG": False}),
        trackeval.metrics.Identity({"PRINT_CONFIG": False}),
    ]
    measured = []
    for folder, result in pairs:
        frames = _matched_frames(trackeval, folder, result)
        measured.append([metric.eval_sequence(frames) for metric in metrics])
    combined = [
        metric.combine_sequences({i: row[k] for i, row in enumerate(measured)}) for k, metric in enumerate(metrics)
    ]
    return _headline(*combined), [_headline(*row) for row in measured]


def _matched_frames(trackeval: Any, folder: Path, result: Path) -> Any:
    labels_path = folder / "gt" / "gt.txt"
    truth, found = (with_ids(read_rows(path), path) for path in (labels_path, result))
    if not len(truth.frames):
        raise SourceError(f"{labels_path} holds no labels")
    length = read_sequence_info(folder).length or int(truth.frames.max()) + 1
    if found.frames.max(initial=0) >= length:
        raise SourceError(f"{result} has frames outside 1 to {length}, the length of {folder}")
    # Only labels with classes mark the distractors that are neither hits nor false alarms.
    classes, found = challenge_classes(truth), found.considered()
    rules = "MOT15" if classes is None else "MOT20" if folder.resolve().name.startswith("MOT20") else "MOT17"
    if classes is not None:
        found = _people_among(found, labels_path)
    with tempfile.TemporaryDirectory() as scratch:
        _write(Path(scratch, "s/gt/gt.txt"), truth, classes)
        _write(Path(scratch, "run/data/s.txt"), found, None)
        options = {"GT_FOLDER": scratch, "TRACKERS_FOLDER": scratch, "TRACKERS_TO_EVAL": ["run"], "BENCHMARK": rules}
        try:
            dataset = trackeval.datasets.MotChallenge2DBox(
                options | {"SKIP_SPLIT_FOL": True, "SEQ_INFO": {"s": length}, "PRINT_CONFIG": False}
            )
            return dataset.get_preprocessed_seq_data(dataset.get_raw_seq_data("run", "s"), "pedestrian")
        except trackeval.utils.TrackEvalException as error:
            raise SourceError(f"cannot score {result} against {folder}: {first_line(error)}") from error


def _people_among(found: BoxRows, labels_path: Path) -> BoxRows:
    """A result in the labels' own form numbers its classes as they do."""
    if "visibility" in found.columns:
        found = found.with_class_names(labels_path)
    classes = challenge_classes(found)
    return found if classes is None else found.select(classes == PEDESTRIAN)


def _write(path: Path, rows: BoxRows, classes: Array | None) -> None:
    ones = np.ones(len(rows.frames))
    ids = np.unique(rows.columns.get("id", ones), return_inverse=True)[1] + 1  # trackeval allocates by the largest id
    marks = rows.columns.get("considered", ones), ones if classes is None else classes, ones
    path.parent.mkdir(parents=True)
    np.savetxt(path, np.column_stack([rows.frames + 1, ids, to_xywh(rows.boxes), *marks]), "%.10g", ",")


def _headline(hota: dict[str, Any], clear: dict[str, Any], identity: dict[str, Any]) -> Scores:
    shares = {key: hota[key] for key in ("HOTA", "DetA", "AssA")} | {"MOTA": clear["MOTA"], "IDF1": identity["IDF1"]}
    return {key: round(100 * float(np.mean(value)), 1) for key, value in shares.items()} | {
        "switches": int(clear["IDSW"])
    }
