"""Finding labelled footage in the folders that a user names."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from mot.core.geometry import boxes_around, from_xywh, occlusion
from mot.core.records import Array, Frame, labels_of
from mot.errors import SourceError, first_line
from mot.formats.delimited import read_numbers
from mot.formats.labels import ON_VEHICLE, PEDESTRIAN, STATIC_PERSON, challenge_classes
from mot.formats.reading import read_rows, with_ids
from mot.training.self_labelling import Labeller
from mot.video.images import list_images, read_image
from mot.video.sources import list_videos, open_source

_PARTS_PER_PHOTO = 2


@dataclass(frozen=True)
class Footage:
    """One video or set of photos. `labels` gives its `LABEL` records."""

    name: str
    kind: str  # 'sequence', 'single', 'stills' or 'clip'
    frames: Callable[[], Iterator[Frame]]
    labels: Callable[[], Array]
    detections: Path | None = None  # a sequence's own det.txt
    photos: Sequence[tuple[Path, Array, Path]] = ()  # in YOLO's layout: each file, its labels' rows and its outlines


def find_footage(folders: Sequence[Path], labeller: Labeller) -> list[Footage]:
    found = []
    for folder in folders:
        if not folder.is_dir():
            raise SourceError(f"the training folder '{folder}' does not exist")
        here = list(_search(folder, labeller))
        if not here:
            raise SourceError(f"'{folder}' holds no gt/gt.txt, groundtruth_rect.txt, boxes.json, YOLO labels or video")
        found += here
    return found


def _search(folder: Path, labeller: Labeller) -> Iterator[Footage]:
    if (labels := folder / "gt" / "gt.txt").is_file():
        detections = path if (path := folder / "det" / "det.txt").is_file() else None
        yield Footage(folder.name, "sequence", partial(frames_of, folder), partial(sequence_labels, labels), detections)
    elif (labels := folder / "groundtruth_rect.txt").is_file():
        yield Footage(folder.name, "single", partial(frames_of, folder), partial(_single_labels, labels))
    elif (labels := folder / "boxes.json").is_file():
        yield _photos(folder, _boxes_by_photo(labels), in_fractions=False)
    elif (folder / "images").is_dir() and (folder / "labels").is_dir():
        photos = _yolo_photos(folder)
        boxes = {path: boxes_around(rows[:, 1:3], rows[:, 3:5]) for path, rows, _ in photos}
        yield replace(_photos(folder, boxes, in_fractions=True), photos=photos)
    else:
        for video in list_videos(folder):
            yield Footage(video.name, "clip", partial(frames_of, video), partial(_clip_labels, video, labeller))
        for child in sorted(path for path in folder.iterdir() if path.is_dir()):
            yield from _search(child, labeller)


def with_photo_parts(item: Footage) -> Footage:
    """Photos gain a few boxes at random places, so that a follower also meets things that are not people."""

    def labels() -> Array:
        known, random = item.labels(), np.random.default_rng(0)
        frame_sizes = np.array([frame.size for frame in item.frames()]).repeat(_PARTS_PER_PHOTO, axis=0)
        count = len(frame_sizes)
        extents = np.exp(random.uniform(-2.6, -1.4, (count, 1)) + random.normal(0, 0.25, (count, 2))) * frame_sizes
        boxes = boxes_around(random.uniform(0.25, 0.75, (count, 2)) * frame_sizes, extents)
        return np.concatenate(
            [known, labels_of(np.arange(count) // _PARTS_PER_PHOTO, len(known) + np.arange(count), boxes)]
        )

    return replace(item, labels=labels) if item.kind == "stills" else item


def frames_of(path: Path) -> Iterator[Frame]:
    with closing(open_source(path)) as source:
        yield from source.frames()


def _clip_labels(video: Path, labeller: Labeller) -> Array:
    return labeller.label(video, frames_of(video))


def sequence_labels(path: Path) -> Array:
    rows = with_ids(read_rows(path), path)
    classes = challenge_classes(rows)
    rows = rows if classes is None else rows.select(np.isin(classes, (PEDESTRIAN, ON_VEHICLE, STATIC_PERSON)))
    labels = labels_of(rows.frames, rows.columns["id"], rows.boxes, rows.columns.get("visibility", 1.0))
    if "visibility" in rows.columns:
        return labels
    for frame in np.unique(labels["frame"]):  # MOT15 gives no visibility
        present = labels["frame"] == frame
        labels["visibility"][present] = 1 - occlusion(labels["box"][present])
    return labels


def _single_labels(path: Path) -> Array:
    boxes = from_xywh(read_numbers(path, least_columns=4))
    return labels_of(np.arange(len(boxes)), 0, boxes)


def _boxes_by_photo(path: Path) -> dict[Path, Array]:
    try:
        photos = json.loads(path.read_bytes()).items()
        return {
            path.parent / name: np.array([i["xyxy"] for i in items], float).reshape(-1, 4) for name, items in photos
        }
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise SourceError(f'{path} must map each photo to a list of {{"xyxy": [...]}}: {first_line(error)}') from error


def _yolo_photos(folder: Path) -> list[tuple[Path, Array, Path]]:
    """YOLO's layout: for each photo in images/, a file in labels/ with rows of class, centre and size in fractions."""
    found, images = [], folder / "images"
    for part in sorted([images, *(path for path in images.iterdir() if path.is_dir())]):
        for photo in list_images(part):
            path = (folder / "labels" / photo.relative_to(images)).with_suffix(".txt")
            rows = read_numbers(path, least_columns=5) if path.is_file() else np.empty((0, 5))
            if rows.shape[1] > 6 or (np.abs(rows[:, 1:5]) > 2).any():
                raise SourceError(f"{path} must have rows of class, centre and size, in fractions of the photo")
            found.append((photo, rows, folder / "masks" / path.relative_to(folder / "labels")))
    return found


def _photos(folder: Path, boxes: Mapping[Path, Array], in_fractions: bool) -> Footage:
    def frames() -> Iterator[Frame]:
        for index, path in enumerate(boxes):
            image = read_image(path)
            if image is None:
                raise SourceError(f"cannot read the photo {path}")
            yield Frame(image, float(index), index)

    def labels() -> Array:
        photo = np.repeat(np.arange(len(boxes)), [len(each) for each in boxes.values()])
        scale = np.array([(frame.size or ()) * 2 for frame in frames()]).reshape(-1, 4)[photo] if in_fractions else 1
        return labels_of(photo, np.arange(len(photo)), np.concatenate([np.empty((0, 4)), *boxes.values()]) * scale)

    return Footage(folder.name, "stills", frames, labels)
