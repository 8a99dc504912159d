"""What the counter remembers of each target, and carrying that over when a tracker changes someone's id."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Self

from mot.core.state import PassageState, SightingState, StayState, TargetState
from mot.counting.passages import Passage, Sighting, Stay
from mot.counting.places import PlacedLine

HANDOVER_SECONDS = 2.0
_LEAST_REACH, _MOST_REACH = 0.2, 0.5  # box heights from where the vanished target should be by now
_MAX_GROWTH = 1.35
_PASSING_SECONDS = 2.0  # between the head and the feet of someone who walks over a line
MARK_SECONDS = 0.4


@dataclass(slots=True)
class Target:
    first_id: int
    class_id: int
    last: Sighting
    passages: list[Passage]
    stays: list[Stay]
    marks: tuple[Sighting, Sighting]  # its first sightings in the last two periods of `MARK_SECONDS`
    class_votes: Counter[int] = field(default_factory=Counter)
    in_view: bool = False  # known to be seen after `last`, in rows that were thinned out
    shift: tuple[float, float] | None = (0, 0)  # from its counting point to an earlier one that it is still counted by

    @classmethod
    def restored(cls, saved: TargetState, lines: Iterable[str | None], zones: Iterable[str | None]) -> Self:
        """`lines` and `zones` give the saved name of each present one, or None if it is new."""
        passages = [Passage(**dict(saved.passages[name])) if name in saved.passages else Passage() for name in lines]
        stays = [Stay(**dict(saved.stays[name])) if name in saved.stays else Stay() for name in zones]
        return cls(
            saved.first_id,
            saved.class_id,
            Sighting(**dict(saved.last)),
            passages,
            stays,
            (Sighting(**dict(saved.marks[0])), Sighting(**dict(saved.marks[1]))),
            Counter(saved.class_votes),
            shift=saved.shift,
        )

    def snapshot(self, identity: int, lines: Iterable[str], zones: Iterable[str]) -> TargetState:
        return TargetState(
            id=identity,
            first_id=self.first_id,
            class_id=self.class_id,
            last=SightingState(**self.last._asdict()),
            marks=(SightingState(**self.marks[0]._asdict()), SightingState(**self.marks[1]._asdict())),
            class_votes=self.class_votes,
            shift=self.shift,
            passages={name: PassageState(**asdict(each)) for name, each in zip(lines, self.passages, strict=True)},
            stays={name: StayState(**asdict(each)) for name, each in zip(zones, self.stays, strict=True)},
        )

    def shift_from(self, x: float, y: float, lines: Sequence[PlacedLine]) -> tuple[float, float]:
        """Returns `shift`. If the counting point has just changed, it is settled first, from the new point.

        The old point stays only for someone who is passing a line that now lies between the two.
        """
        if self.shift is not None:
            return self.shift
        (_, old_x, old_y, _), (across, down), passing, parted = self.last, self.velocity, False, []
        for line, passage in zip(lines, self.passages, strict=True):
            if ((depth := line.depth(old_x, old_y)) > 0) != (line.depth(x, y) > 0):
                approach = (depth - line.depth(old_x + across, old_y + down)) * (1 if depth > 0 else -1)
                passing |= passage.counted or approach * _PASSING_SECONDS > abs(depth - line.depth(x, y))
                parted.append(passage)
        self.shift = (old_x - x, old_y - y) if passing else (0, 0)
        if not passing:
            self.last, *marks = (s._replace(x=s.x + x - old_x, y=s.y + y - old_y) for s in (self.last, *self.marks))
            self.marks = marks[0], marks[1]
            for passage in parted:
                passage.side = 0
        return self.shift

    def vote(self, class_id: int, sightings: int) -> None:
        """Its class is the one that it was most often given."""
        self.class_votes[class_id] += sightings
        if self.class_votes[class_id] > self.class_votes[self.class_id]:
            self.class_id = class_id

    @property
    def velocity(self) -> tuple[float, float]:
        """In fractions of the frame a second."""
        earlier, last = self.marks[0], self.last
        seconds = last.time - earlier.time or math.inf
        return (last.x - earlier.x) / seconds, (last.y - earlier.y) / seconds

    def move_to(self, now: Sighting) -> None:
        if now.time // MARK_SECONDS != self.marks[1].time // MARK_SECONDS:
            self.marks = self.marks[1], now
        self.last = now


def predecessor(now: Sighting, class_id: int, vanished: Iterable[tuple[int, Target]], aspect: float) -> int | None:
    """The id of the vanished target whose extrapolated path best fits a new one, if any. `aspect` is the frame's."""
    candidates = []
    for identity, target in vanished:
        last = target.last
        if target.class_id == class_id and last.height / _MAX_GROWTH < now.height < last.height * _MAX_GROWTH:
            across, down = (speed * (now.time - last.time) for speed in target.velocity)
            miss = math.hypot((now.x - last.x - across) * aspect, now.y - last.y - down) / now.height
            if miss < min(_LEAST_REACH + math.hypot(across * aspect, down) / now.height, _MOST_REACH):
                candidates.append((miss, identity))
    return min(candidates)[1] if candidates else None
