"""Which shapes each camera had, and when. Events count under those that were in force at their time."""

import hashlib
import math
import sqlite3
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mot.config.counting import Shapes
from mot.core.records import Array
from mot.service.identities import with_ids

Place = tuple[str, str, str]  # the camera's id, the events' kind, and the shape's id


class Tenure(NamedTuple):
    camera: str
    layout: str
    shapes: Shapes
    since: float
    until: float

    def places(self) -> Iterator[Place]:
        yield from ((self.camera, "crossing", line.key) for line in self.shapes.lines)
        yield from ((self.camera, "visit", zone.key) for zone in self.shapes.zones)

    @property
    def entrances(self) -> list[str]:
        return [line.key for line in self.shapes.lines if line.entrance]


def as_json(shapes: Shapes) -> str:
    return shapes.model_dump_json(include=set(Shapes.model_fields), exclude_none=True)


def layout_id(shapes: Shapes) -> str:
    return hashlib.sha256(as_json(shapes).encode()).hexdigest()[:16]


def shapes_of(connection: sqlite3.Connection, layout: str) -> Shapes | None:
    row = connection.execute("SELECT shapes FROM layouts WHERE id = ?", (layout,)).fetchone()
    return row and _parsed(row[0])


@lru_cache(4096)
def _parsed(text: str) -> Shapes:
    """A layout of version 1 has no ids, and its names serve."""
    return with_ids(Shapes.model_validate_json(text), (), {})


def tenures(connection: sqlite3.Connection) -> list[Tenure]:
    """In time order. A camera's last one ends when it leaves the site file."""
    query = (
        "SELECT camera, layout, shapes, since FROM tenures LEFT JOIN layouts ON id = layout ORDER BY tenures.rowid DESC"
    )
    found, ends = [], dict[str, float]()
    for camera, layout, text, since in connection.execute(query):
        since = min(since, until := ends.get(camera, math.inf))  # the clock may have been set back
        if text:
            found.append(Tenure(camera, layout, _parsed(text), since, until))
        ends[camera] = since
    return found[::-1]


def entrance_at(known: list[Tenure], place: Place, times: Array) -> Array:
    """Whether a line was an entrance at each time. A crossing may be timed a moment outside the line's tenures."""
    own = [(t.since, place[2] in t.entrances) for t in known if t.camera == place[0] and place in t.places()]
    starts, entrances = np.array(own or [(0, False)]).T
    return entrances[np.maximum(np.searchsorted(starts, times, side="right") - 1, 0)] > 0


def labels(connection: sqlite3.Connection) -> dict[Place, str]:
    """The last name of every place, and under the kind 'camera', of every camera."""
    return {(camera, kind, place): name for camera, kind, place, name in connection.execute("SELECT * FROM labels")}
