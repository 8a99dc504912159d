"""Finding labelled footage in the folders that a user names."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from mot.core.geometry import from_xywh, occlusion
from mot.core.records import Array, Frame, labels_of
from mot.errors import SourceError, first_line
from mot.formats.delimited import read_numbers
from mot.formats.mot_challenge import read_mot_challenge
from mot.training.self_labelling import Labeller
from mot.video.images import read_image
from mot.video.sources import list_videos, open_source

_PEOPLE = (1, 2, 7)  # MOTChallenge's pedestrian, person on a vehicle and static person


@dataclass(frozen=True)
class Footage:
    """One video or set of photos. `labels` gives its `LABEL` records."""

    name: str
    kind: str  # 'sequence', 'single', 'stills' or 'clip'
    frames: Callable[[], Iterator[Frame]]
    labels: Callable[[], Array]


def find_footage(folders: Sequence[Path], labeller: Labeller) -> list[Footage]:
    found = []
    for folder in folders:
        if not folder.is_dir():
            raise SourceError(f"the training folder '{folder}' does not exist")
        here = list(_search(folder, labeller))
        if not here:
            raise SourceError(f"'{folder}' holds no gt/gt.txt, groundtruth_rect.txt, boxes.json or video")
        found += here
    return found


def _search(folder: Path, labeller: Labeller) -> Iterator[Footage]:
    if (labels := folder / "gt" / "gt.txt").is_file():
        yield Footage(folder.name, "sequence", partial(frames_of, folder), partial(sequence_labels, labels))
    elif (labels := folder / "groundtruth_rect.txt").is_file():
        yield Footage(folder.name, "single", partial(frames_of, folder), partial(_single_labels, labels))
    elif (labels := folder / "boxes.json").is_file():
        yield _stills(labels)
    else:
        for video in list_videos(folder):
            yield Footage(video.name, "clip", partial(frames_of, video), partial(_clip_labels, video, labeller))
        for child in sorted(path for path in folder.iterdir() if path.is_dir()):
            yield from _search(child, labeller)


def frames_of(path: Path) -> Iterator[Frame]:
    with closing(open_source(path)) as source:
        yield from source.frames()


def _clip_labels(video: Path, labeller: Labeller) -> Array:
    return labeller.label(video, frames_of(video))


def sequence_labels(path: Path) -> Array:
    rows = read_mot_challenge(path)
    labels = labels_of(rows.frames - 1, rows.ids, rows.boxes)
    if rows.classes is not None:
        labels["visibility"] = rows.visibility
        return labels[np.isin(rows.classes, _PEOPLE)]
    for frame in np.unique(labels["frame"]):  # MOT15 gives no visibility
        present = labels["frame"] == frame
        labels["visibility"][present] = 1 - occlusion(labels["box"][present])
    return labels


def _single_labels(path: Path) -> Array:
    boxes = from_xywh(read_numbers(path, least_columns=4))
    return labels_of(np.arange(len(boxes)), 0, boxes)


def _stills(path: Path) -> Footage:
    try:
        photos = json.loads(path.read_bytes())
        boxes = [(index, *item["xyxy"]) for index, items in enumerate(photos.values()) for item in items]
        table = np.array(boxes, dtype=float).reshape(-1, 5)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise SourceError(f'{path} must map each photo to a list of {{"xyxy": [...]}}: {first_line(error)}') from error

    def frames() -> Iterator[Frame]:
        for index, name in enumerate(photos):
            image = read_image(path.parent / name)
            if image is None:
                raise SourceError(f"cannot read the photo {path.parent / name}")
            yield Frame(image, float(index), index)

    labels = labels_of(table[:, 0], np.arange(len(table)), table[:, 1:])
    return Footage(path.parent.name, "stills", frames, lambda: labels)
