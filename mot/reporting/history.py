"""What a report is made from, whether it comes from a store or from recordings."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple, Protocol

import numpy as np

from mot.core.quality import MAX_GAP, Grade, Reason, Stretch
from mot.core.records import Array
from mot.reporting.footprints import Footprints
from mot.reporting.periods import Calendar
from mot.reporting.watch import Watch

Scope = Literal["site", "line", "zone"]
DEFAULT_NAME = "Visitor counts"


@dataclass(frozen=True)
class Series:
    """One place between two times."""

    scope: Scope
    name: str
    totals: Array  # `TOTAL` records, in time order
    watch: Watch | None  # if it is known
    carried: int = 0  # visits under way at the beginning
    entrance: bool = False  # at some time
    shared: Array = field(default_factory=lambda: np.empty((0, 2)))  # the spans in which it was one of several
    # The last sighting and the stay so far of those who are in a zone now. In `totals`, their visits end there.
    present: Array = field(default_factory=lambda: np.empty((0, 2)))


class Outage(NamedTuple):
    """A time in which a camera's counts were not good."""

    camera: str
    start: float
    end: float
    grade: Grade
    reason: Reason


def outages_in(camera: str, stretches: Iterable[Stretch], begins: float, ends: float) -> list[Outage]:
    """Takes a camera's stretches in time order. Those of one fault that nearly touch are joined."""
    found: list[Outage] = []
    for start, end, grade, reason in stretches:
        if reason and end > begins and start < ends:
            joins = found and found[-1][3:] == (grade, reason) and start - found[-1].end <= MAX_GAP
            found.append(
                Outage(camera, found.pop().start if joins else max(start, begins), min(end, ends), grade, reason)
            )
    return found


class ClassChoice(NamedTuple):
    only: Sequence[str] = ()
    split: bool = False  # add each line and zone again, for each class

    def takes(self, name: str) -> bool:
        return not self.only or name.casefold() in {wanted.casefold() for wanted in self.only}


EVERY_CLASS = ClassChoice()


class History(Protocol):
    """One site. Nothing after the Unix time `until` is known yet."""

    name: str
    calendar: Calendar
    until: float
    footprints: Sequence[Sequence[Footprints]]  # by camera
    flows: Mapping[tuple[str, str], int]  # by origin and destination

    def days(self) -> tuple[date, date]:
        """The first and the last that it knows of."""
        ...

    def series(self, edges: Array) -> Iterator[Series]:
        """The site, if it has an entrance, and then each place. `edges` are those of whole quarter hours."""
        ...

    def outages(self, begins: float, ends: float) -> list[Outage]: ...
