"""A recording's tracks, held track by track, and as steps again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

import numpy as np

from mot.appearance.similarity import Similarity, unit_vectors
from mot.core.geometry import boxes_around, centres_and_sizes
from mot.core.records import EVIDENCE, Anchor, Array, Frame, Origin, Step, Tracks, no_evidence
from mot.errors import SourceError

_PACKED_EVERY = 1000  # frames; an array for each would cost more than its contents
_COLUMNS = ("frames", "times", "values", "scores", "origins", "evidence")
_ROW = np.dtype(
    [
        *((name, int) for name in ("id", "class_id", "frames")),
        *((name, float) for name in ("times", "scores")),
        ("values", float, 4),
        ("origins", np.int8),
        ("evidence", EVIDENCE),
    ]
)


@dataclass(frozen=True)
class Trajectory:
    """One target. From `frames` on, each field has a row for each of its boxes, in time order."""

    id: int
    class_id: int
    embedding: Array  # a unit vector, or empty or zeros if unknown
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
        return replace(self, **{name: getattr(self, name)[rows] for name in _COLUMNS})

    @staticmethod
    def joined(parts: Sequence["Trajectory"]) -> "Trajectory":
        columns: dict[str, Any] = {name: np.concatenate([getattr(part, name) for part in parts]) for name in _COLUMNS}
        return replace(parts[0], **columns)


class Witness(Protocol):
    """A tracker, or the stages around one: it knows what the networks saw of the tracks in its last step."""

    def evidence(self) -> Array: ...

    def embeddings(self) -> Array: ...


class TrackLog:
    """Collects steps without their pictures. Boxes are kept in the first frame's pixels, should the size change."""

    def __init__(self) -> None:
        self.similarity = Similarity()
        self.frames: list[Frame] = []
        self._anchors: dict[int, Anchor] = {}  # by frame index
        self._packed: list[Array] = [np.empty(0, _ROW)]
        self._recent: list[Array] = []
        self._embeddings: dict[int, Array] = {}

    def add(self, step: Step, evidence: Array | None = None) -> None:
        frame, tracks = step.frame, step.tracks
        self.frames.append(Frame(None, frame.time, frame.index, frame.size))
        self._anchors[frame.index] = tracks.anchor
        scale, rows = self._scale(frame), np.empty(len(tracks), _ROW)
        rows["id"], rows["class_id"], rows["frames"], rows["times"] = (
            tracks.ids,
            tracks.classes,
            frame.index,
            frame.time,
        )
        rows["values"], rows["scores"], rows["origins"] = (
            centres_and_sizes(tracks.boxes) / scale,
            tracks.scores,
            tracks.origins,
        )
        rows["evidence"] = no_evidence(len(tracks)) if evidence is None else evidence
        rows["evidence"]["box"] /= scale
        self._recent.append(rows)
        if len(self._recent) >= _PACKED_EVERY:
            self._packed, self._recent = [*self._packed, np.concatenate(self._recent)], []

    def add_tracked(self, step: Step, tracker: Witness) -> None:
        """A step that this tracker has just made, with what its networks saw."""
        self.add(step, tracker.evidence())
        embeddings = tracker.embeddings()
        if embeddings.size and (detected := step.tracks.origins == Origin.DETECTED).any():
            self.add_embeddings(step.tracks.ids[detected], embeddings[detected])

    def add_embeddings(self, ids: Array, embeddings: Array) -> None:
        """Unit vectors of targets in one frame."""
        self.similarity.observe(embeddings)
        for identity, embedding in zip(ids.tolist(), embeddings, strict=True):
            self._embeddings[identity] = self._embeddings.get(identity, 0) + embedding

    def trajectories(self) -> list[Trajectory]:
        rows = np.concatenate([*self._packed, *self._recent])
        usable = np.isfinite(rows["values"]).all(axis=1) & (rows["values"][:, 2:] > 0).all(axis=1)
        rows = rows[usable & np.isfinite(rows["scores"])]
        rows = rows[np.lexsort((rows["frames"], rows["id"]))]
        if len(twice := rows[1:][(np.diff(rows["id"]) == 0) & (np.diff(rows["frames"]) == 0)]):
            raise SourceError(f"the id {twice['id'][0]} has two boxes at the frame of index {twice['frames'][0]}")
        found = []
        for own in np.split(rows, np.flatnonzero(np.diff(rows["id"])) + 1) if len(rows) else ():
            identity, columns = int(own["id"][0]), {name: own[name].copy() for name in _COLUMNS}
            embedding = unit_vectors(self._embeddings.get(identity, np.empty(0))[None])[0]
            found.append(
                Trajectory(identity, Counter(own["class_id"].tolist()).most_common(1)[0][0], embedding, **columns)
            )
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
        frame, anchor = self.frames[0], Anchor.BOTTOM
        for index, rows in zip(indices.tolist(), _split(order, everything.frames[order], indices), strict=True):
            frame = known.get(index) or Frame(None, float(everything.times[rows[0]]), index, frame.size)
            anchor = self._anchors.get(index, anchor)
            values = everything.values[rows] * self._scale(frame)
            boxes = boxes_around(values[:, :2], values[:, 2:])
            yield Step(
                frame,
                Tracks(ids[rows], boxes, everything.scores[rows], classes[rows], everything.origins[rows], anchor),
            )

    def _scale(self, frame: Frame) -> Array:
        first = self.frames[0].size
        return np.tile(np.divide(frame.size, first), 2) if frame.size and first else np.ones(4)


def _split(items: Array, keys: Array, wanted: Array) -> Iterator[Array]:
    starts, ends = np.searchsorted(keys, wanted), np.searchsorted(keys, wanted, side="right")
    return (items[start:end] for start, end in zip(starts, ends, strict=True))
