"""Tracklet linking: joining the pieces of one target's track, by motion and appearance."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from mot.appearance.similarity import Similarity
from mot.core.records import Array
from mot.refining.trajectories import Trajectory

_END_SECONDS = 1.0  # of each end, from which its speed and size are taken
_REACH, _REACH_PER_SECOND = 0.3, 0.25  # box sizes from where the two ends say that the target should be
_SIZE_TOLERANCE = 0.3
_NEUTRAL_SIMILARITY, _SIMILARITY_WEIGHT = 0.55, 3.0
_MAX_COST = 0.7
_END = np.dtype([("position", float, 2), ("velocity", float, 2), ("size", float)])


def join(pieces: Iterable[Trajectory], similarity: Similarity, max_gap: float) -> list[list[int]]:
    """The ids of each target's pieces, by the time of the first. The surest joins are made first."""
    described = sorted(map(_described, pieces), key=lambda piece: piece.begins)
    successor: dict[int, int] = {}
    continued: set[int] = set()
    for _, earlier, later in sorted(_candidates(described, similarity, max_gap)):
        if earlier not in successor and later not in continued:
            successor[earlier] = later
            continued.add(later)
    chains = [[first] for first in range(len(described)) if first not in continued]
    for chain in chains:
        while chain[-1] in successor:
            chain.append(successor[chain[-1]])
    return [[described[index].id for index in chain] for chain in chains]


class _Piece(NamedTuple):
    """All that joining needs, so that the boxes of a long recording are not held a second time."""

    id: int
    class_id: int
    embedding: Array
    begins: float
    ends: float
    head: Array
    tail: Array


def _described(track: Trajectory) -> _Piece:
    return _Piece(
        track.id, track.class_id, track.embedding, track.times[0], track.times[-1], end_of(track, 0), end_of(track, -1)
    )


def _candidates(pieces: Sequence[_Piece], similarity: Similarity, max_gap: float) -> Iterator[tuple[float, int, int]]:
    starts, classes = np.array([piece.begins for piece in pieces]), np.array([piece.class_id for piece in pieces])
    heads = np.array([piece.head for piece in pieces], _END)
    embeddings = np.zeros((len(pieces), max((len(piece.embedding) for piece in pieces), default=0)), np.float32)
    for embedding, piece in zip(embeddings, pieces, strict=True):
        embedding[: len(piece.embedding)] = piece.embedding
    for index, piece in enumerate(pieces):
        later = np.arange(*np.searchsorted(starts, piece.ends + np.array([0, max_gap]), side="right"))
        later = later[classes[later] == piece.class_id]
        tail, head, gaps = piece.tail, heads[later], starts[later] - piece.ends
        expected_move = (head["velocity"] + tail["velocity"]) / 2 * gaps[:, None]
        miss = np.hypot(*(head["position"] - tail["position"] - expected_move).T)
        distance = miss / ((head["size"] + tail["size"]) / 2) / (_REACH + _REACH_PER_SECOND * gaps)
        growth = np.log(head["size"] / tail["size"]) / _SIZE_TOLERANCE
        similar = np.nan_to_num(
            similarity.between(embeddings[index, None], embeddings[later])[0] - _NEUTRAL_SIMILARITY, nan=-0.1
        )
        costs = np.hypot(distance, growth) - _SIMILARITY_WEIGHT * similar
        yield from ((cost, index, other) for cost, other in zip(costs, later.tolist(), strict=True) if cost < _MAX_COST)


def end_of(piece: Trajectory, end: int) -> Array:
    """Its position, velocity and size at its first (0) or last (-1) box."""
    near = np.abs(piece.times - piece.times[end]) <= _END_SECONDS
    times, values = piece.times[near] - piece.times[near].mean(), piece.values[near]
    velocity = times @ values[:, :2] / (times @ times + 0.01)  # a brief piece tells little about speed
    return np.array((piece.values[end, :2], velocity, np.median(values[:, 2:].max(axis=1))), _END)
