"""Finding the cameras in a batch's files, and each one's recordings in order."""

from collections.abc import Mapping
from contextlib import closing
from datetime import datetime, tzinfo
from functools import cache, partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from mot.errors import SourceError
from mot.reporting.file_names import start_in_name
from mot.reporting.timeline import Dated, gopro_chapter, instants_of
from mot.video.decoding import DecodedVideo

_FOLDERS_ABOVE = 4  # of the batch's own, in which a recorder may have written the date


class Slot(NamedTuple):
    """A recording's place in its camera's time."""

    camera: str | None  # None if the names hold nothing but times
    start: datetime  # as its name states it
    instant: float | None  # Unix time; None in an hour that came twice, if no neighbour settles it


class Camera(NamedTuple):
    name: str | None
    recordings: list[str]  # in order
    first: datetime
    last: datetime  # the end of the last recording


def find_cameras(
    files: Mapping[str, Path], pattern: str | None, zone: tzinfo
) -> tuple[list[Camera], dict[str, Slot], dict[str, str]]:
    """Returns the cameras, the slot of each file that has a time, and why some others' names are unclear."""
    groups: dict[str | None, list[Dated]] = {}
    cameras, slots, unclear = [], {}, {}
    for name, path in files.items():
        try:
            start, camera = _start_of(name, path, pattern)
        except SourceError as error:
            start, unclear[name] = None, str(error)
        if start:
            written = path.stat().st_mtime if path.exists() else 0
            groups.setdefault(camera, []).append(Dated(name, start, cache(partial(_length_of, path)), written))
    for camera, own in groups.items():
        instants = instants_of(own, zone)
        for each, instant in zip(own, instants, strict=True):
            stated = datetime.fromtimestamp(instant, zone) if instant and gopro_chapter(each.name) else each.start
            slots[each.name] = Slot(camera, stated, instant)
        starts = [
            instant or each.start.replace(tzinfo=zone).timestamp() for each, instant in zip(own, instants, strict=True)
        ]
        order = sorted(range(len(own)), key=starts.__getitem__)
        span = starts[order[0]], starts[order[-1]] + own[order[-1]].length()
        first, last = (datetime.fromtimestamp(moment, zone) for moment in span)
        cameras.append(Camera(camera, [own[index].name for index in order], first, last))
    return cameras, slots, unclear


def _start_of(name: str, path: Path, pattern: str | None) -> tuple[datetime | None, str | None]:
    depth = len(PurePosixPath(name).parts)
    for parts in range(depth, min(depth + _FOLDERS_ABOVE + 1, len(path.parts))):
        if (found := start_in_name("/".join(path.parts[-parts:]), pattern))[0]:
            return found
    if gopro_chapter(name):
        with closing(DecodedVideo(path, name)) as video:
            return video.created, str(PurePosixPath(name).parent).strip(".") or None
    return None, None


def _length_of(path: Path) -> float:
    try:
        with closing(DecodedVideo(path, path.name)) as video:
            return video.seconds or 0.0
    except SourceError:
        return 0.0
