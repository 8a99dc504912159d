"""A recording's tracks, held compactly: taken in frame by frame, read track by track, and given out by frame again."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Protocol

import numpy as np

from mot.appearance.similarity import Similarity, unit_vectors
from mot.core.geometry import boxes_around, centres_and_sizes
from mot.core.records import EVIDENCE, Array, Frame, Origin, Step, Tracks, no_evidence
from mot.core.rows import TrackRows, run_starts, runs_of
from mot.errors import SourceError
from mot.refining.filling import LEAD_SECONDS
from mot.refining.trajectories import Trajectory

_ROW = np.dtype(
    [("id", "i8"), ("moment", "i4"), ("class", "i4"), ("values", "f4", 4), ("score", "f4"), ("origin", "i1")]
)
_MOMENT = np.dtype([("frame", "i8"), ("time", "f8"), ("size", "i4", 2), ("anchor", "i1")])


class Witness(Protocol):
    """A tracker, or the stages around one: it knows what the networks saw of the tracks in its last step."""

    def evidence(self) -> Array: ...

    def embeddings(self) -> Array: ...


class TrackLog:
    """Add everything first, then read. Boxes are kept in the first frame's pixels, should the size change."""

    def __init__(self) -> None:
        self.similarity = Similarity()
        self.size: tuple[int, int] | None = None
        # Byte arrays grow in place, where joining parts would for a moment take twice the memory.
        self._rows, self._moments, self._evidence = bytearray(), bytearray(), bytearray()
        self._embeddings: dict[int, Array] = {}

    def __len__(self) -> int:
        """The number of frames."""
        return len(self._moments) // _MOMENT.itemsize

    def add(self, step: Step) -> Array:
        """Returns a mask of the tracks whose boxes were usable."""
        frame, rows = step.frame, TrackRows.of(step)
        return self._add(rows, [(frame.index, frame.time, frame.size or 0, step.tracks.anchor)], np.zeros(len(rows)))

    def add_rows(self, rows: TrackRows) -> None:
        starts = run_starts(rows.frames)
        columns = (column[starts] for column in (rows.frames, rows.times, rows.frame_sizes, rows.anchors))
        self._add(rows, np.rec.fromarrays(list(columns), _MOMENT), np.cumsum(starts) - 1)

    def add_tracked(self, step: Step, tracker: Witness) -> None:
        """A step that this tracker has just made, with what its networks saw. Add all steps so, or none."""
        evidence = tracker.evidence()[self.add(step)]
        evidence["box"] /= self._scales(np.array([step.frame.size or (0, 0)]))
        self._evidence += evidence.tobytes()
        embeddings = tracker.embeddings()
        if embeddings.size and (detected := step.tracks.origins == Origin.DETECTED).any():
            self.add_embeddings(step.tracks.ids[detected], embeddings[detected])

    def add_embeddings(self, ids: Array, embeddings: Array) -> None:
        """Unit vectors of targets in one frame."""
        self.similarity.observe(embeddings)
        for identity, embedding in zip(ids.tolist(), embeddings, strict=True):
            self._embeddings[identity] = self._embeddings.get(identity, 0) + embedding

    def ids(self) -> list[int]:
        return list(self._rows_by_id)

    def trajectory(self, identity: int) -> Trajectory:
        chosen = self._rows_by_id[identity]
        rows = np.frombuffer(self._rows, _ROW)[chosen]
        frames, times = (column[rows["moment"]] for column in self._timeline)
        if len(twice := frames[1:][np.diff(frames) <= 0]):
            raise SourceError(f"the id {identity} has two boxes at the frame of index {twice[0]}")
        evidence = np.frombuffer(self._evidence, EVIDENCE)[chosen] if self._evidence else no_evidence(len(rows))
        embedding = unit_vectors(self._embeddings.get(identity, np.empty(0))[None])[0]
        kinds, votes = np.unique(rows["class"], return_counts=True)
        columns = frames, times, rows["values"].astype(float), rows["score"].astype(float), rows["origin"], evidence
        return Trajectory(identity, int(kinds[votes.argmax()]), embedding, *columns)

    def trajectories(self) -> list[Trajectory]:
        return list(map(self.trajectory, self.ids()))

    def timeline(self) -> tuple[Array, Array]:
        """The index and time of each known frame."""
        return self._timeline

    def rows(self, batches: Iterable[Sequence[Trajectory]]) -> Iterator[TrackRows]:
        """From batches of tracks in the order of their starts. Only those under way are held."""
        held = TrackRows.joined([])
        for batch in filter(None, batches):
            held = TrackRows.joined([held, new := self._as_rows(batch)])
            settled = held.times < new.times.min() - 2 * LEAD_SECONDS
            yield _by_frame(held.select(settled))
            held = held.select(~settled)
        yield _by_frame(held)

    def steps(self, batches: Iterable[Sequence[Trajectory]]) -> Iterator[Step]:
        """One for each frame that was added."""
        filled = (step for rows in self.rows(batches) for step in rows.steps())
        step = next(filled, None)
        for index, time, size, anchor in np.frombuffer(self._moments, _MOMENT):
            while step and step.frame.index < index:
                step = next(filled, None)
            frame = Frame(None, float(time), int(index), tuple(size.tolist()) if size.all() else None)
            yield step if step and step.frame.index == index else Step(frame, Tracks(anchor=anchor))

    @cached_property
    def _timeline(self) -> tuple[Array, Array]:
        moments = np.frombuffer(self._moments, _MOMENT)
        return moments["frame"].copy(), moments["time"].copy()

    @cached_property
    def _rows_by_id(self) -> dict[int, Array]:
        ids = np.frombuffer(self._rows, _ROW)["id"]
        order = np.argsort(ids, kind="stable").astype(np.uint32)
        return {int(ids[order[span.start]]): order[span] for span in runs_of(ids[order])}

    def _add(self, rows: TrackRows, moments: Array | list[tuple[object, ...]], moment_of_row: Array) -> Array:
        moments, packed = np.array(moments, _MOMENT), np.empty(len(rows), _ROW)
        if not self._moments and moments["size"][0].all():
            self.size = tuple(moments["size"][0].tolist())
        packed["id"], packed["class"], packed["moment"] = rows.ids, rows.classes, len(self) + moment_of_row
        packed["values"] = centres_and_sizes(rows.boxes) / self._scales(rows.frame_sizes)
        packed["score"], packed["origin"] = rows.scores, rows.origins
        usable = np.isfinite(packed["values"].sum(axis=1) + packed["score"]) & (packed["values"][:, 2:] > 0).all(axis=1)
        self._rows += packed[usable].tobytes()
        self._moments += moments.tobytes()
        return usable

    def _as_rows(self, tracks: Sequence[Trajectory]) -> TrackRows:
        every, lengths = Trajectory.joined(tracks), [len(track) for track in tracks]
        ids, classes = np.repeat([(track.id, track.class_id) for track in tracks], lengths, axis=0).T
        known = np.frombuffer(self._moments, _MOMENT)[np.searchsorted(self._timeline[0], every.frames, "right") - 1]
        values = every.values * self._scales(known["size"])
        boxes, unknown = boxes_around(values[:, :2], values[:, 2:]), np.full((len(ids), 3), np.nan)
        own = ids, boxes, every.scores, classes, every.origins, unknown
        return TrackRows(every.frames, every.times, known["size"], known["anchor"], *own)

    def _scales(self, frame_sizes: Array) -> Array:
        return np.tile(np.where(frame_sizes > 0, frame_sizes / self.size, 1), 2) if self.size else np.ones(4)


def _by_frame(rows: TrackRows) -> TrackRows:
    return rows.select(np.lexsort((rows.ids, rows.frames)))
