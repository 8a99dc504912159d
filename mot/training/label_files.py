"""Reading a few labelled frames of a video, in MOTChallenge's, YOLO's, COCO's or CVAT's form."""

import json
import re
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from mot.config.loading import read_yaml
from mot.core.geometry import boxes_around, from_xywh
from mot.core.records import Array
from mot.errors import SourceError, first_line
from mot.formats.delimited import read_numbers
from mot.formats.labels import PEDESTRIAN, challenge_classes
from mot.formats.reading import read_rows

_MAX_BYTES = 2**28
_NAME_LISTS = ("obj.names", "classes.txt", "data.yaml")
_NOT_FRAMES = ("classes", "labels", "train", "val", "test", "readme")
_PEOPLE = ("person", "people", "pedestrian", "head")
_ONE_CLASS = "person"


@dataclass
class _Found:
    """By frame, the name and box of each thing in it. A frame may be labelled as empty."""

    frames: dict[int, list[tuple[str, Array]]] = field(default_factory=dict)
    size: tuple[int, int] | None = None


def read_labels(path: Path, frame_size: tuple[int, int], wanted: str | None) -> tuple[str, dict[int, Array]]:
    """The class to teach, and its boxes in each labelled frame, by the frame's index."""
    try:
        with _unpacked(path) as place:
            found = _read(place, frame_size)
    except (
        OSError,
        ValueError,
        KeyError,
        TypeError,
        RecursionError,
        ElementTree.ParseError,
        zipfile.BadZipFile,
    ) as error:
        raise SourceError(f"cannot read the labels {path}: {type(error).__name__}: {first_line(error)}") from error
    names = sorted({name.casefold() for things in found.frames.values() for name, _ in things})
    if not names:
        raise SourceError(f"{path} holds no boxes")
    people = [name for name in names if name in _PEOPLE]
    chosen = names if len(names) == 1 else [name for name in names if name == wanted.casefold()] if wanted else people
    if len(chosen) != 1:
        raise SourceError(f"{path} has the classes {', '.join(names)}; name the one to teach with --classes")
    boxes = {
        index: np.array([box for name, box in things if name.casefold() == chosen[0]]).reshape(-1, 4)
        for index, things in sorted(found.frames.items())
    }
    _check_fit(path, np.concatenate(list(boxes.values())), found.size, frame_size)
    return wanted or (_ONE_CLASS if chosen[0] in _PEOPLE or chosen[0].isdecimal() else chosen[0]), boxes


def _check_fit(path: Path, boxes: Array, stated: tuple[int, int] | None, size: tuple[int, int]) -> None:
    if stated and stated != size:
        raise SourceError(f"{path} is for frames of {stated[0]}x{stated[1]}, but the video's are {size[0]}x{size[1]}")
    if not (np.isfinite(boxes).all() and (boxes[:, 2:] > boxes[:, :2]).all()):
        raise SourceError(f"{path} has a box with no width or height")
    if ((boxes[:, :2] >= size) | (boxes[:, 2:] <= 0)).any(axis=1).mean() > 0.1:
        raise SourceError(f"{path} does not fit the video: its boxes lie outside the frame of {size[0]}x{size[1]}")


@contextmanager
def _unpacked(path: Path) -> Iterator[Path]:
    if path.suffix.lower() != ".zip":
        if path.stat().st_size > _MAX_BYTES:
            raise SourceError(f"{path} is larger than the limit of 256 MiB")
        yield path
        return
    with zipfile.ZipFile(path) as archive, tempfile.TemporaryDirectory() as folder:
        members = [
            m for m in archive.infolist() if m.filename.lower().endswith((".txt", ".json", ".xml", *_NAME_LISTS))
        ]
        if sum(member.file_size for member in members) > _MAX_BYTES:
            raise SourceError(f"{path} holds more than the limit of 256 MiB of labels")
        archive.extractall(folder, members)
        yield Path(folder)


def _read(path: Path, size: tuple[int, int]) -> _Found:
    if path.is_dir():
        whole = [file for pattern in ("gt.txt", "*.json", "*.xml") for file in sorted(path.rglob(pattern))]
        return _read(whole[0], size) if whole else _yolo(path, size)
    match path.suffix.lower():
        case ".json":
            return _coco(path)
        case ".xml":
            return _cvat(path)
    rows, found = read_rows(path, size), _Found()
    kinds = challenge_classes(rows)
    names = rows.columns.get("class", np.full(len(rows.frames), _ONE_CLASS))
    names = names if kinds is None or PEDESTRIAN not in kinds else np.where(kinds == PEDESTRIAN, _ONE_CLASS, names)
    for index, name, box in zip(rows.frames.tolist(), names, rows.boxes, strict=True):
        found.frames.setdefault(index, []).append((name or _ONE_CLASS, box))
    return found


def _indices(names: list[str]) -> list[int]:
    """The last number in each name. CVAT's frame_000000 counts from 0, and MOTChallenge's 000001 from 1."""
    numbers = [re.findall(r"\d+", Path(name).stem) for name in names]
    if unnumbered := [name for name, found in zip(names, numbers, strict=True) if not found]:
        raise SourceError(f"'{unnumbered[0]}' does not say which frame it is; name it as frame_000123")
    last = [int(found[-1]) for found in numbers]
    from_one = all(Path(name).stem.isdecimal() for name in names) and 0 not in last
    return [number - from_one for number in last]


def _yolo(folder: Path, size: tuple[int, int]) -> _Found:
    files = [file for file in sorted(folder.rglob("*.txt")) if not file.stem.lower().startswith(_NOT_FRAMES)]
    lists = [file for name in _NAME_LISTS for file in (*folder.rglob(name), folder.parent / name) if file.is_file()]
    names: dict[int, str] = {}
    if lists:
        listed = (
            read_yaml(lists[0])["names"] if lists[0].suffix == ".yaml" else lists[0].read_text("utf-8-sig").splitlines()
        )
        names = {
            int(key): name.strip() for key, name in (listed.items() if isinstance(listed, dict) else enumerate(listed))
        }
    found = _Found()
    for index, file in zip(_indices([file.name for file in files]), files, strict=True):
        rows = read_numbers(file, least_columns=5)
        if rows.shape[1] > 6 or (np.abs(rows[:, 1:5]) > 2).any():
            raise SourceError(f"{file} must have rows of class, centre and size, in fractions of the frame")
        boxes = boxes_around(rows[:, 1:3], rows[:, 3:5]) * np.tile(size, 2)
        found.frames[index] = [
            (names.get(int(kind), f"{kind:.0f}"), box) for kind, box in zip(rows[:, 0], boxes, strict=True)
        ]
    return _without_unlabelled(found)


def _coco(path: Path) -> _Found:
    data = json.loads(path.read_bytes())
    images, names = data["images"], {category["id"]: category["name"] for category in data.get("categories", ())}
    frame_of = dict(zip((image["id"] for image in images), _indices([i["file_name"] for i in images]), strict=True))
    size = (int(images[0]["width"]), int(images[0]["height"])) if images and images[0].get("width") else None
    found = _Found({index: [] for index in frame_of.values()}, size)
    for each in data["annotations"]:
        name = names.get(each.get("category_id"), _ONE_CLASS)
        found.frames[frame_of[each["image_id"]]].append((name, from_xywh(np.array(each["bbox"], float))))
    return _without_unlabelled(found)


def _cvat(path: Path) -> _Found:
    root, found = ElementTree.parse(path).getroot(), _Found()

    def add(index: int, name: str, box: ElementTree.Element) -> None:
        corners = np.array([box.attrib[side] for side in ("xtl", "ytl", "xbr", "ybr")], float)
        found.frames.setdefault(index, []).append((name, corners))

    images = root.findall("image")
    for index, image in zip(_indices([image.attrib["name"] for image in images]), images, strict=True):
        found.size = int(image.attrib["width"]), int(image.attrib["height"])
        for box in image.findall("box"):
            add(index, box.attrib["label"], box)
    for track in root.findall("track"):
        for box in track.findall("box[@outside='0']"):
            add(int(box.attrib["frame"]), track.attrib["label"], box)
    if (stated := root.find(".//original_size")) is not None:
        found.size = int(stated.findtext("width", "")), int(stated.findtext("height", ""))
    return found


def _without_unlabelled(found: _Found) -> _Found:
    """Tools export every frame of a video. Where most have no box, those were not labelled, and are not empty."""
    filled = {index: things for index, things in found.frames.items() if things}
    return _Found(filled, found.size) if 2 * len(filled) < len(found.frames) else found
