"""Running and scoring a whole MOTChallenge data set."""

import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mot.config.loading import Config
from mot.errors import SourceError
from mot.evaluation.tracks import score_tracks
from mot.formats.reading import ENDINGS
from mot.pipeline.track import track
from mot.pipeline.tracking_run import Run
from mot.tables.tracks import Table
from mot.video.images import list_images
from mot.video.sequence import read_sequence_info
from mot.video.sources import list_videos

_MARKS = ("seqinfo.ini", "gt/gt.txt", "det/det.txt", "tally.csv")
_DEPTH = 2  # as in MOT17/train/MOT17-02


def sequences_in(dataset: Path) -> list[Path]:
    """The folder itself, or those below it, that are sequences."""
    dataset = dataset.expanduser()
    for depth in range(_DEPTH + 1):
        folders = sorted(dataset.glob("/".join("*" * depth))) if depth else [dataset]
        if found := [folder for folder in folders if any((folder / mark).is_file() for mark in _MARKS)]:
            if len({folder.resolve().name for folder in found}) < len(found):
                raise SourceError(f"'{dataset}' has several sequences of one name; give one of its folders")
            return found
    raise SourceError(f"'{dataset}' holds no sequence: a folder with {' or '.join(_MARKS)}")


def has_pictures(sequence: Path) -> bool:
    images = sequence / read_sequence_info(sequence).image_folder
    return bool(list_videos(sequence) or list_images(images if images.is_dir() else sequence))


def track_sequence(sequence: Path, config: Config, detections: Path | None = None) -> Run:
    """One without pictures is tracked on its own det.txt."""
    if has_pictures(sequence):
        return track(sequence, config, detections=detections)
    return track(None, config, detections=detections or sequence / "det" / "det.txt")


def paired(dataset: Path, results: Path) -> list[tuple[Path, Path]]:
    """Each labelled sequence, and its file in the folder `results`. A missing one would flatter the score."""
    sequences, results = [s for s in sequences_in(dataset) if (s / "gt" / "gt.txt").is_file()], results.expanduser()
    if not sequences:
        raise SourceError(f"no sequence of '{dataset}' has labels, in gt/gt.txt")
    if results.is_file() and len(sequences) == 1:
        return [(sequences[0], results)]
    pairs = []
    for sequence in sequences:
        files = (
            folder / f"{sequence.resolve().name}{end}" for folder in (results, results / "data") for end in ENDINGS
        )
        if (file := next(filter(Path.is_file, files), None)) is None:
            raise SourceError(f"'{results}' holds no tracks of {sequence.resolve().name}")
        pairs.append((sequence, file))
    return pairs


def evaluate(dataset: str | Path, results: str | Path | Table | Mapping[str, Table]) -> dict[str, Any]:
    """HOTA, MOTA and IDF1 over a data set, with each one's under 'sequences'.

    `results` is a folder with a file for each sequence, or tables by the sequences' names, or one sequence's tracks.
    """
    with tempfile.TemporaryDirectory() as scratch:
        if isinstance(results, Table):
            results = {sequences_in(Path(dataset))[0].resolve().name: results}
        for name, table in results.items() if isinstance(results, Mapping) else ():
            table.save(Path(scratch, f"{Path(name).name}.parquet"))
        pairs = paired(Path(dataset), Path(scratch if isinstance(results, Mapping) else results))
        combined, each = score_tracks(pairs)
    return {**combined, "sequences": {pair[0].resolve().name: scores for pair, scores in zip(pairs, each, strict=True)}}
