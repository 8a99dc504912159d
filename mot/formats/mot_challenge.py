"""Reading MOTChallenge text: frame, id, left, top, width, height, score and, in labels, class and visibility."""

from dataclasses import dataclass
from pathlib import Path

from mot.core.geometry import from_xywh
from mot.core.records import Array
from mot.formats.delimited import read_numbers
from mot.video.sequence import SequenceInfo, read_sequence_info

_LABEL_COLUMNS = 9  # since MOT16; results and detections have up to 7, or 10


@dataclass(frozen=True)
class MotChallengeRows:
    """Frames are numbered as in the file. A column that the file lacks is None."""

    frames: Array
    ids: Array
    boxes: Array
    scores: Array | None
    classes: Array | None
    visibility: Array | None


def read_mot_challenge(path: Path) -> MotChallengeRows:
    rows = read_numbers(path, least_columns=6)
    scores = None if rows.shape[1] == 6 or (rows[:, 6] == -1).all() else rows[:, 6]
    classes, visibility = (rows[:, 7], rows[:, 8]) if rows.shape[1] == _LABEL_COLUMNS else (None, None)
    return MotChallengeRows(rows[:, 0], rows[:, 1], from_xywh(rows[:, 2:6]), scores, classes, visibility)


def sequence_of(path: Path) -> SequenceInfo:
    """What is known of the sequence that a file of labels, detections or tracks lies in."""
    folder = path.resolve().parent
    return read_sequence_info(folder.parent if folder.name in ("gt", "det") else folder)
