"""One target's progress across one line, and its stay in one zone."""

from dataclasses import dataclass
from typing import NamedTuple

from mot.core.timing import TIME_SLACK
from mot.counting.places import PlacedLine, PlacedPolygon

_FIRST_BAND = 0.2  # a target is first seen late, so a part of the dead band settles where it comes from
_SPARSE_SECONDS, _SPARSE_BANDS = 0.19, 1.0  # sightings this far apart are too few to wait for a second one


class Sighting(NamedTuple):
    time: float
    x: float  # in fractions of the frame
    y: float
    height: float  # of the box, in fractions of the frame's


@dataclass(slots=True)
class Passage:
    """Hysteresis: a target changes sides once it is clear of the dead band, and was across at the sighting before.

    At a low frame rate, one sighting across is enough.
    """

    side: int = 0  # 1 inside, -1 outside, 0 not yet known
    crossed_at: float | None = None  # when it last stepped over the line, if that was between the ends
    counted: bool = False  # it has changed sides

    def advance(self, line: PlacedLine, before: Sighting, now: Sighting, band: float) -> float | None:
        """The time of the crossing that this sighting completes, if any; `side` then gives its direction."""
        was, depth = line.depth(before.x, before.y), line.depth(now.x, now.y)
        side = 1 if depth > 0 else -1
        if self.side == 0 and (abs(was) > band * _FIRST_BAND or (side * was > 0 and abs(depth) > band * _FIRST_BAND)):
            self.side = 1 if was > 0 else -1
        if stepped_over := (was > 0) != (depth > 0):
            share = was / (was - depth)
            between_ends = line.spans(before.x + share * (now.x - before.x), before.y + share * (now.y - before.y))
            self.crossed_at = before.time + share * (now.time - before.time) if between_ends else None
        sparse = now.time - before.time >= _SPARSE_SECONDS and abs(depth) > band * _SPARSE_BANDS
        if self.side == -side and abs(depth) > band and (sparse or not stepped_over):
            self.side, self.counted = side, True
            return self.crossed_at
        return None


@dataclass(slots=True)
class Stay:
    """A stay starts with two sightings inside, and ends with two outside, the second clear of the dead band."""

    start: float | None = None
    last_inside: float = 0.0

    def lasted(self, seconds: float) -> bool:
        return self.start is not None and self.last_inside - self.start >= seconds - TIME_SLACK

    def advance(self, zone: PlacedPolygon, before: Sighting, now: Sighting, band: float) -> tuple[float, float] | None:
        """The start and end of the stay that this sighting ends, if any."""
        depth = zone.depth(now.x, now.y)
        if depth >= 0:
            if self.start is None and zone.depth(before.x, before.y) >= 0:
                self.start = before.time
            self.last_inside = now.time
        elif depth < -band and self.last_inside < before.time:
            return self.end()
        return None

    def end(self) -> tuple[float, float] | None:
        start, self.start = self.start, None
        return None if start is None else (start, self.last_inside)
