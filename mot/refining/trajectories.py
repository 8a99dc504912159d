"""A recording's tracks, held track by track, and as steps again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from mot.appearance.memory import Likeness, unit_vectors
from mot.errors import SourceError
from mot.geometry import boxes_around, centres_and_sizes
from mot.records import Array, Frame, Origin, Step, Tracks
from mot.tracking.table import EVIDENCE_COLUMNS
from mot.tracking.tracker import Tracker

_PACKED_EVERY = 1000  # frames; an array for each would cost more than its contents


@dataclass(frozen=True)
class Trajectory:
    """One target. From `frames` on, each field has a row for each of its boxes, in time order."""

    id: int
    class_id: int
    look: Array  # a unit vector, or empty or zeros if unknown
    frames: Array
    times: Array
    values: Array  # centres and sizes
    scores: Array
    origins: Array
    evidence: Array

    def __len__(self) -> int:
        return len(self.frames)

    @property
    def measured(self) -> Array:
        return self.origins <= Origin.FOLLOWED

    def select(self, rows: Any) -> "Trajectory":
        return replace(self, **{field.name: getattr(self, field.name)[rows] for field in fields(self)[3:]})

    @staticmethod
    def joined(parts: Sequence["Trajectory"]) -> "Trajectory":
        names = (field.name for field in fields(Trajectory)[3:])
        columns = (np.concatenate([getattr(part, name) for part in parts]) for name in names)
        return Trajectory(parts[0].id, parts[0].class_id, parts[0].look, *columns)


class TrackLog:
    """Collects steps without their pictures. Boxes are kept in the first frame's pixels, should the size change."""

    def __init__(self) -> None:
        self.likeness = Likeness()
        self.frames: list[Frame] = []
        self._packed: list[Array] = [np.empty((0, 10 + EVIDENCE_COLUMNS))]
        self._recent: list[Array] = []
        self._looks: dict[int, Array] = {}

    def add(self, step: Step, evidence: Array | None = None) -> None:
        frame, tracks = step.frame, step.tracks
        self.frames.append(Frame(None, frame.time, frame.index, frame.size))
        scale, moment = self._scale(frame), np.tile((frame.index, frame.time), (len(tracks), 1))
        evidence = np.full((len(tracks), EVIDENCE_COLUMNS), np.nan) if evidence is None else evidence
        values, seen = centres_and_sizes(tracks.boxes) / scale, evidence / (*scale, 1, 1)
        self._recent.append(
            np.column_stack([tracks.ids, tracks.classes, moment, values, tracks.scores, tracks.origins, seen])
        )
        if len(self._recent) >= _PACKED_EVERY:
            self._packed, self._recent = [*self._packed, np.concatenate(self._recent)], []

    def add_tracked(self, step: Step, tracker: Tracker) -> None:
        """A step that this tracker has just made, with what its networks saw."""
        evidence, looks = tracker.evidence()
        self.add(step, evidence)
        if looks.size and (detected := step.tracks.origins == Origin.DETECTED).any():
            self.add_looks(step.tracks.ids[detected], looks[detected])

    def add_looks(self, ids: Array, looks: Array) -> None:
        """Unit vectors of targets in one frame."""
        self.likeness.observe(looks)
        for identity, look in zip(ids.tolist(), looks, strict=True):
            self._looks[identity] = self._looks.get(identity, 0) + look

    def trajectories(self) -> list[Trajectory]:
        rows = np.concatenate([*self._packed, *self._recent])
        rows = rows[np.isfinite(rows[:, :9]).all(axis=1) & (rows[:, 6:8] > 0).all(axis=1)]
        rows = rows[np.lexsort((rows[:, 2], rows[:, 0]))]
        if len(twice := rows[1:][(np.diff(rows[:, [0, 2]], axis=0) == 0).all(axis=1)]):
            raise SourceError(f"the id {twice[0, 0]:.0f} has two boxes at the frame of index {twice[0, 2]:.0f}")
        found = []
        for own in np.split(rows, np.flatnonzero(np.diff(rows[:, 0])) + 1) if len(rows) else ():
            look = unit_vectors(self._looks.get(int(own[0, 0]), np.empty(0))[None])[0]
            columns = own[:, 2].astype(int), own[:, 3], own[:, 4:8], own[:, 8], own[:, 9].astype(np.int8), own[:, 10:]
            found.append(Trajectory(int(own[0, 0]), int(own[0, 1]), look, *columns))
        return found

    def timeline(self) -> tuple[Array, Array]:
        """The index and time of each known frame."""
        return np.array([frame.index for frame in self.frames]), np.array([frame.time for frame in self.frames])

    def steps(self, trajectories: Sequence[Trajectory]) -> Iterator[Step]:
        """One for each frame that was added, and for each other one that the trajectories fill."""
        if not trajectories:
            yield from (Step(frame, Tracks()) for frame in self.frames)
            return
        everything, lengths = Trajectory.joined(trajectories), [len(each) for each in trajectories]
        ids, classes = np.repeat([(each.id, each.class_id) for each in trajectories], lengths, axis=0).T
        order, known = np.lexsort((ids, everything.frames)), {frame.index: frame for frame in self.frames}
        indices = np.union1d(list(known), everything.frames)
        frame = self.frames[0]
        for index, rows in zip(indices.tolist(), _split(order, everything.frames[order], indices), strict=True):
            frame = known.get(index) or Frame(None, float(everything.times[rows[0]]), index, frame.size)
            values = everything.values[rows] * self._scale(frame)
            boxes = boxes_around(values[:, :2], values[:, 2:])
            yield Step(
                frame, Tracks(ids[rows], boxes, everything.scores[rows], classes[rows], everything.origins[rows])
            )

    def _scale(self, frame: Frame) -> Array:
        first = self.frames[0].size
        return np.tile(np.divide(frame.size, first), 2) if frame.size and first else np.ones(4)


def _split(items: Array, keys: Array, wanted: Array) -> Iterator[Array]:
    starts, ends = np.searchsorted(keys, wanted), np.searchsorted(keys, wanted, side="right")
    return (items[start:end] for start, end in zip(starts, ends, strict=True))
