"""Finding the cameras in a batch's files, and each one's recordings in order."""

import filecmp
import itertools
import re
from collections.abc import Mapping
from contextlib import closing
from datetime import datetime, tzinfo
from functools import cache, partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from mot.errors import SourceError
from mot.reporting.file_names import Named, read_name
from mot.reporting.timeline import Dated, gopro_chapter, instants_of
from mot.video.decoding import DecodedVideo

_FOLDERS_ABOVE = 4  # of the batch's own, in which a recorder may have written the date
_CHANNEL = re.compile(r"ch|cam|^\D*$", re.I)  # an ending that is a name, and no serial number
_SECOND_STREAM = {r"\bRecS(?=\w\w\b)": "RecM", r"(?<=[-_])(?:sub|extra\d?)(?![a-z])": "main"}  # Reolink; Dahua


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


class Found(NamedTuple):
    cameras: list[Camera]
    slots: dict[str, Slot]  # of each file that has a time
    unclear: dict[str, str]  # why some others' names are
    repeats: list[str]  # the files that show what another does: copies, and a camera's second stream


def find_cameras(files: Mapping[str, Path], pattern: str | None, zone: tzinfo) -> Found:
    names: dict[str, Named] = {}
    groups: dict[str | None, list[Dated]] = {}
    cameras, slots, unclear, repeats = found = Found([], {}, {}, [])
    for name, path in files.items():
        try:
            if named := _name_of(name, path, pattern):
                names[name] = named
        except SourceError as error:
            unclear[name] = str(error)
    whose = _cameras_of(names)
    for name, camera in whose.items():
        path = files[name]
        written = path.stat().st_mtime if path.exists() else 0
        groups.setdefault(camera, []).append(Dated(name, names[name].start, cache(partial(_length_of, path)), written))
    for camera in list(groups):
        repeats += (own_repeats := _repeats(camera, groups, files))
        groups[camera] = [each for each in groups[camera] if each.name not in own_repeats]
    for camera, own in groups.items():
        if not own:
            continue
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
    return found


def _name_of(name: str, path: Path, pattern: str | None) -> Named | None:
    depth = len(PurePosixPath(name).parts)
    for parts in range(depth, min(depth + _FOLDERS_ABOVE + 1, len(path.parts))):
        if named := read_name("/".join(path.parts[-parts:]), pattern):
            return named
    if gopro_chapter(name):
        with closing(DecodedVideo(path, name)) as video:
            return Named(video.created, str(PurePosixPath(name).parent)) if video.created else None
    return None


def _cameras_of(names: Mapping[str, Named]) -> dict[str, str | None]:
    """The files themselves tell what their endings are: a channel's comes again, and a serial number does not."""
    alike: dict[str | None, dict[str, Named]] = {}
    for name, named in names.items():
        alike.setdefault(named.camera(""), {})[name] = named
    found = {}
    for own in alike.values():
        endings = {named.ending for named in own.values()}
        starts = sorted((named.start.replace(tzinfo=None), named.ending) for named in own.values())
        together = any(
            a != b and (later - start).total_seconds() <= 1 for (start, a), (later, b) in itertools.pairwise(starts)
        )
        serial = len(endings) == len(own) > 1 and not together and not any(map(_CHANNEL.search, endings))
        recurring = 1 < len(endings) <= len(own) / 2
        channels = together and (recurring or len({named.camera() for named in own.values()}) == 1)
        for name, named in own.items():
            found[name] = named.camera("" if serial else named.ending if channels else None)
    return found


def _repeats(camera: str | None, groups: Mapping[str | None, list[Dated]], files: Mapping[str, Path]) -> set[str]:
    main = camera
    for second, first in _SECOND_STREAM.items():
        main = main and re.sub(second, first, main)
    if main != camera and main in groups:
        return {each.name for each in groups[camera]}
    present = (each for each in groups[camera] if each.written)
    in_order = sorted(present, key=lambda each: (each.start.replace(tzinfo=None), len(each.name)))
    return {
        copy.name
        for each, copy in itertools.pairwise(in_order)
        if each.start == copy.start and filecmp.cmp(files[each.name], files[copy.name])
    }


def _length_of(path: Path) -> float:
    try:
        with closing(DecodedVideo(path, path.name)) as video:
            return video.seconds or 0.0
    except SourceError:
        return 0.0
