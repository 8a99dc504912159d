"""Many frames' tracks as columns, for the work that would be slow step by step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from mot.core.records import Anchor, Array, FirstSighting, Frame, Step, Tracks

Size = tuple[int, int]


@dataclass(frozen=True, eq=False)
class TrackRows:
    """A row for each track in each frame, in the order of the frames."""

    frames: Array
    times: Array
    frame_sizes: Array  # width and height, or zeros if unknown
    anchors: Array
    ids: Array
    boxes: Array
    scores: Array
    classes: Array
    origins: Array
    first_seen: Array  # as `FirstSighting`, in a track's first row; otherwise NaN

    @classmethod
    def of(cls, step: Step) -> "TrackRows":
        frame, tracks, count = step.frame, step.tracks, len(step.tracks)
        first_seen = np.full((count, 3), np.nan)
        for identity, sighting in tracks.first_seen.items():
            first_seen[tracks.ids == identity] = sighting
        shared = np.full(count, frame.index), np.full(count, float(frame.time)), np.full((count, 2), frame.size or 0)
        own = tracks.ids, tracks.boxes, tracks.scores, tracks.classes, tracks.origins
        return cls(*shared, np.full(count, tracks.anchor.value), *own, first_seen)

    @classmethod
    def joined(cls, parts: Sequence["TrackRows"]) -> "TrackRows":
        parts = parts or [cls.of(Step(Frame(None, 0.0), Tracks()))]
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))

    def __len__(self) -> int:
        return len(self.ids)

    def select(self, rows: Any) -> "TrackRows":
        return TrackRows(*(column[rows] for column in vars(self).values()))

    def stretches(self) -> Iterator[tuple["TrackRows", Size | None, Anchor]]:
        """The parts in which the frame's size and the anchor stay the same."""
        for span in runs_of(self.frame_sizes[:, 0], self.frame_sizes[:, 1], self.anchors):
            yield self.select(span), self._size_at(span.start), Anchor(self.anchors[span.start])

    def steps(self) -> Iterator[Step]:
        debuts: dict[int, dict[int, FirstSighting]] = {}  # by frame and id
        for row in np.flatnonzero(np.isfinite(self.first_seen).all(axis=1)):
            debuts.setdefault(self.frames[row], {})[int(self.ids[row])] = FirstSighting(*self.first_seen[row].tolist())
        for span in runs_of(self.frames):
            frame = Frame(None, float(self.times[span.start]), int(self.frames[span.start]), self._size_at(span.start))
            columns = self.ids[span], self.boxes[span], self.scores[span], self.classes[span], self.origins[span]
            yield Step(frame, Tracks(*columns, self.anchors[span.start], debuts.get(frame.index)))

    def _size_at(self, row: int) -> Size | None:
        width, height = self.frame_sizes[row].tolist()
        return (width, height) if width > 0 and height > 0 else None


def run_starts(*columns: Array) -> Array:
    """A mask of the rows that differ, in any column, from the row before."""
    starts = np.ones(len(columns[0]), bool)
    starts[1:] = np.logical_or.reduce([column[1:] != column[:-1] for column in columns])
    return starts


def runs_of(*columns: Array) -> Iterator[slice]:
    """The stretches of equal rows."""
    starts = np.flatnonzero(run_starts(*columns)).tolist()
    return map(slice, starts, [*starts[1:], len(columns[0])])
