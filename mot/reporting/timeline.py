"""Putting one camera's recordings on the clock, where their own times are not enough."""

import itertools
import re
from collections.abc import Callable, Sequence
from datetime import date, datetime, tzinfo
from typing import NamedTuple

_ABUTS = 20.0  # seconds; two recordings that follow each other are less than half of this apart
_GOPRO_CHAPTER = re.compile(r"(?:^|/)G(?:[HXP](\d\d)|OPR)(\d{4})\.mp4$", re.I)


class Dated(NamedTuple):
    name: str
    start: datetime  # without an offset, it is the time on the wall's clock
    length: Callable[[], float]  # in seconds; it is asked for only where it is needed
    written: float = 0.0  # when the file was, if that is known


def gopro_chapter(name: str) -> tuple[int, int] | None:
    """Returns the number of the recording and of its chapter. All chapters state the first one's start."""
    match = _GOPRO_CHAPTER.search(name)
    return match and (int(match[2]), int(match[1] or 0))


def instants_of(recordings: Sequence[Dated], zone: tzinfo) -> list[float | None]:
    """Returns the Unix time of each start. In the hour that comes twice, it is that at which another recording ends or
    begins, and otherwise None.
    """
    choices = [_possible(each.start, zone) for each in recordings]
    placed = {index: own[0] for index, own in enumerate(choices) if len(own) == 1}
    chapters = sorted(
        (chapter, index) for index, each in enumerate(recordings) if (chapter := gopro_chapter(each.name))
    )
    for ((number, _), before), ((next_number, _), index) in itertools.pairwise(chapters):
        if number == next_number and recordings[before].start == recordings[index].start and before in placed:
            placed[index] = placed[before] + recordings[before].length()
    nights: dict[date, list[int]] = {}
    for index in (index for index, own in enumerate(choices) if len(own) == 2):
        nights.setdefault(recordings[index].start.date(), []).append(index)
    for unplaced in nights.values():
        # Of two with one name but for a copy's number, the older file, or else the shorter name, came first.
        unplaced.sort(key=lambda i: (recordings[i].written, len(recordings[i].name), recordings[i].name))
        _place_by_neighbours(recordings, choices, placed, unplaced)
    return [placed.get(index) for index in range(len(recordings))]


def _place_by_neighbours(
    recordings: Sequence[Dated], choices: list[list[float]], placed: dict[int, float], unplaced: list[int]
) -> None:
    """Works forward from the last recording before that hour, and then back from the first one after it."""
    hour_begins, in_order = min(choices[index][0] for index in unplaced), sorted(placed, key=placed.__getitem__)
    before = [index for index in in_order if placed[index] < hour_begins][-1:]
    after = [index for index in in_order if placed[index] > hour_begins][:1]
    for forward, neighbour in [*((True, index) for index in before), *((False, index) for index in after)]:
        while unplaced:
            edge = placed[neighbour] + recordings[neighbour].length() * forward
            miss, _, index, start = min(
                (round(abs(start + (0 if forward else recordings[index].length()) - edge) / _ABUTS), rank, index, start)
                for rank, index in enumerate(unplaced if forward else unplaced[::-1])
                for start in choices[index]
            )
            if miss:
                break
            placed[neighbour := index] = start
            unplaced.remove(index)


def _possible(start: datetime, zone: tzinfo) -> list[float]:
    """A time that the clocks skipped is taken by the offset before, as by a recorder that changed a moment late."""
    if start.tzinfo:
        return [start.timestamp()]
    first, second = (start.replace(tzinfo=zone, fold=fold).timestamp() for fold in (0, 1))
    return [first, second] if second > first else [first]
