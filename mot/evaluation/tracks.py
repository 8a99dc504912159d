"""HOTA, MOTA and IDF1 by trackeval, under MOTChallenge's rules."""

import contextlib
import io
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from mot.errors import SourceError, first_line, needing_extra
from mot.formats.delimited import read_numbers
from mot.video.sequence import read_sequence_info

Scores = dict[str, float]


def score_tracks(pairs: Sequence[tuple[Path, Path]]) -> tuple[Scores, list[Scores]]:
    """Combined scores, and those of each pair of sequence folder and MOTChallenge result file."""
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
    truth = read_numbers(folder / "gt" / "gt.txt", least_columns=7)
    if not len(truth):
        raise SourceError(f"{folder / 'gt' / 'gt.txt'} holds no labels")
    boxes = read_numbers(result, least_columns=6)[:, :6]
    length = read_sequence_info(folder).length or int(truth[:, 0].max())
    if not np.isfinite(boxes).all() or (boxes[:, 1] < 0).any():
        raise SourceError(f"{result} has a negative id or a value that is not finite; is it a file of detections?")
    if len(boxes) and not 1 <= boxes[:, 0].min() <= boxes[:, 0].max() <= length:
        raise SourceError(f"{result} has frames outside 1 to {length}, the length of {folder}")
    boxes[:, 1] = np.unique(boxes[:, 1], return_inverse=True)[1] + 1  # trackeval allocates by the largest id
    # Only labels with a class and a visibility mark the distractors that are neither hits nor false alarms.
    rules = "MOT15" if truth.shape[1] != 9 else "MOT20" if folder.resolve().name.startswith("MOT20") else "MOT17"
    with tempfile.TemporaryDirectory() as scratch:
        for path, rows in (("s/gt/gt.txt", truth), ("run/data/s.txt", boxes)):
            Path(scratch, path).parent.mkdir(parents=True)
            padded = np.pad(rows, ((0, 0), (0, max(0, 9 - rows.shape[1]))), constant_values=1)
            np.savetxt(Path(scratch, path), padded, fmt="%.10g", delimiter=",")
        options = {"GT_FOLDER": scratch, "TRACKERS_FOLDER": scratch, "TRACKERS_TO_EVAL": ["run"], "BENCHMARK": rules}
        try:
            dataset = trackeval.datasets.MotChallenge2DBox(
                options | {"SKIP_SPLIT_FOL": True, "SEQ_INFO": {"s": length}, "PRINT_CONFIG": False}
            )
            return dataset.get_preprocessed_seq_data(dataset.get_raw_seq_data("run", "s"), "pedestrian")
        except trackeval.utils.TrackEvalException as error:
            raise SourceError(f"cannot score {result} against {folder}: {first_line(error)}") from error


def _headline(hota: dict[str, Any], clear: dict[str, Any], identity: dict[str, Any]) -> Scores:
    shares = {key: hota[key] for key in ("HOTA", "DetA", "AssA")} | {"MOTA": clear["MOTA"], "IDF1": identity["IDF1"]}
    return {key: round(100 * float(np.mean(value)), 1) for key, value in shares.items()} | {
        "switches": int(clear["IDSW"])
    }
