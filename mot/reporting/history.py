"""What a report is made from, whether it comes from a store or from recordings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple, Protocol

import numpy as np

from mot.core.records import Array
from mot.reporting.footprints import Footprints
from mot.reporting.periods import Calendar

Scope = Literal["site", "line", "zone"]
DEFAULT_NAME = "Visitor counts"


@dataclass(frozen=True)
class Series:
    """One place between two times."""

    scope: Scope
    name: str
    totals: Array  # `TOTAL` records, in time order
    watched: Array | None  # seconds of each quarter hour, if that is known
    carried: int = 0  # visits under way at the beginning
    entrance: bool = False  # at some time
    shared: Array = field(default_factory=lambda: np.empty((0, 2)))  # the spans in which it was one of several


class Outage(NamedTuple):
    camera: str
    start: float
    end: float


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
